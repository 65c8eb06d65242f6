// An Emscripten library: what the C++ asks of JS. js/runtime.js supplies the properties of Module.
/* global addToLibrary, Module, stackRestore, _emscripten_stack_get_base, wasmTable, readLatin1String */

addToLibrary({
  hostFail__deps: ['$stackRestore', 'emscripten_stack_get_base'],
  hostFail: (failure, subject, value) => {
    // The error leaves every wasm frame at once, and JS never calls back in, so the whole stack is free.
    stackRestore(_emscripten_stack_get_base());
    throw Module['errorFor'](failure, subject, value);
  },

  hostMemoryGrew: () => Module['onMemoryGrowth']?.(),

  hostExposePlain__deps: ['$wasmTable', '$readLatin1String'],
  hostExposePlain: (name, pointer) => {
    Module['plainFunctions']?.push([readLatin1String(name), wasmTable.get(pointer)]);
  },
});
