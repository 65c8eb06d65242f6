// An Emscripten library: what the C++ asks of JS. js/bridge/module.js supplies the properties of Module.
/* global addToLibrary, Module, stackRestore, _emscripten_stack_get_base, AsciiToString */

addToLibrary({
  hostFail__deps: ['$stackRestore', 'emscripten_stack_get_base', '$AsciiToString'],
  hostFail: (message, error, subject, value) => {
    // The error leaves every wasm frame at once, and JS never calls back in, so the whole stack is free.
    stackRestore(_emscripten_stack_get_base());
    throw Module['errorFor'](AsciiToString(message), error, subject, value);
  },

  hostMemoryGrew: () => Module['onMemoryGrowth']?.(),
});
