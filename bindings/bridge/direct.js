// An Emscripten library for the modules whose functions take and give only numbers. Embind would wrap each
// in an invoker that converts its arguments. Numbers need none, so this hands JS the wasm function itself,
// which is several times cheaper to call. A boolean arrives as 0 or 1.
/* global addToLibrary, EMBIND_GEN_MODE, EMSCRIPTEN_VERSION, Module, wasmTable, AsciiToString */

// This replaces private functions of Embind, whose arguments change without notice. To upgrade, compare them
// with src/lib/libembind.js, change this number, and run tests/node/bridge/direct.test.js.
const CHECKED_VERSION = '4.0.9';
if (EMSCRIPTEN_VERSION.split('-')[0] !== CHECKED_VERSION)
  throw new Error(`direct.js is written for Emscripten ${CHECKED_VERSION}, not ${EMSCRIPTEN_VERSION}`);

const TYPES = 'void bool integer bigint float std_string std_wstring emval memory_view'.split(' ');

// Emscripten also runs the bindings to write their declarations, and then needs its own registrations.
if (!EMBIND_GEN_MODE) {
  addToLibrary({
    _embind_register_function__deps: ['$wasmTable', '$AsciiToString'],
    _embind_register_function: (name, argumentCount, types, signature, invoker, target) => {
      Module[AsciiToString(name)] = wasmTable.get(target);
    },
  });
  for (const type of TYPES)
    addToLibrary({ [`_embind_register_${type}__deps`]: [], [`_embind_register_${type}`]: () => {} });
}
