import { blame, errorFor } from './failures.js';
import wasmBinary from '../generated/binary.js';
import createModule from '../generated/module.js';
import { attachMemory } from './memory.js';

/** @typedef {import('../generated/module.js').MainModule} Bindings */

/** @type {Bindings | undefined} */
let embindFunctions;

/** @type {Bindings | undefined} */
let plainFunctions;

/** @param {unknown} cause */
function cureFor(cause) {
  if (typeof WebAssembly !== 'object') {
    return 'this engine has no WebAssembly. Turn it on (Lockdown Mode and --jitless turn it off)';
  }
  if (/Content.Security|CSP|unsafe-eval|disallowed/i.test(String(cause))) {
    return "WebAssembly is forbidden here. Add 'wasm-unsafe-eval' to script-src in the content security policy";
  }
  if (cause instanceof RangeError) return 'there is no memory for it. Free some and call again';
  return 'it needs WebAssembly with SIMD. Use Chrome 115, Safari 17, a current Firefox, Node 20 or later';
}

function start() {
  /** @type {[string, Function][]} */
  const plain = [];
  /** @type {Bindings} */
  let module;
  try {
    module = createModule({
      wasmBinary: wasmBinary(),
      errorFor,
      plainFunctions: plain,
      onMemoryGrowth: () => module && attachMemory(module),
    });
  } catch (cause) {
    throw new Error(`gamemath-wasm could not start: ${cureFor(cause)}.`, { cause });
  }
  attachMemory(module);
  // As a prototype, the table's functions are constants that the engine can call directly.
  plainFunctions = Object.create(Object.fromEntries(plain));
  embindFunctions = module;
}

/** The Embind functions. The module starts on the first call. */
export function core() {
  if (embindFunctions === undefined) start();
  return /** @type {Bindings} */ (embindFunctions);
}

/** The functions bound with `exposeHot`, without Embind's overhead. They give booleans as 0 and 1. */
export function hot() {
  if (plainFunctions === undefined) start();
  return /** @type {Bindings} */ (plainFunctions);
}

/**
 * Begins a call that the core may refuse, and returns the Embind functions.
 * @param {string} caller
 */
export function begin(caller) {
  blame(caller);
  return core();
}

/**
 * Starts the WebAssembly module now, behind a loading screen say, instead of on first use.
 * @returns {Promise<void>} Rejects, with the cure, if the module cannot start here.
 * @example
 * await preload();
 */
export async function preload() {
  core();
}
