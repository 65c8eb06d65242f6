// A wasm module that starts on its first use, and the views of its memory.
import { ERROR_TYPE_TYPE } from '../generated/constants.js';

/** @import { Shelf } from './shelf.js' */

/**
 * The modules of this program. A bundler drops those that nothing calls, and then they never get here.
 * @type {WasmModule[]}
 */
const modules = [];

/** @param {unknown} cause */
function cureFor(cause) {
  if (typeof WebAssembly !== 'object') {
    return 'this engine has no WebAssembly. Turn it on (Lockdown Mode and --jitless turn it off)';
  }
  if (cause instanceof ReferenceError) {
    return `${cause.message}, as under jsdom. Run the test in the node environment, or copy TextDecoder from 'node:util' to globalThis`;
  }
  if (globalThis.navigator?.userAgent === 'Cloudflare-Workers') {
    return 'a Cloudflare Worker may start WebAssembly only while it loads. Put `await preload()` at the top level of its module';
  }
  // Chrome before 115 refuses a synchronous start with the same word as a content security policy.
  if (/Content.Security|CSP|unsafe-eval|disallowed(?! on the main thread)/i.test(String(cause))) {
    return "WebAssembly is forbidden here. Add 'wasm-unsafe-eval' to script-src in the content security policy";
  }
  if (cause instanceof RangeError && !/main thread/.test(cause.message))
    return 'there is no memory for it. Free some and call again';
  return 'it needs WebAssembly with SIMD. Upgrade to Chrome 115, Safari 17, a current Firefox, Node 20 or later';
}

/**
 * Growth replaces the views, so read them after a call that may allocate.
 * @template [Functions=any]
 */
export class WasmModule {
  /** @type {any} */
  #functions;
  #create;
  #binary;

  /** The address of the record that a call sends or receives. */
  mailbox = 0;
  /** The public function that a failure inside the core will be reported for. */
  caller = '';
  /** How many copies the call in progress has staged. */
  staged = 0;
  /** The names of its sets, each with a dot, by their `argument`. @type {string[]} */
  setNames = [];
  /** Whether it has been given an address on the shelf. */
  holdsShelf = false;
  /** @type {Shelf | null} */
  shelf = null;
  /** How many of its bytes in use the collector has been shown. See handle.js. */
  weighed = 0;
  /** The views of the window that results leave through, once they are made. @type {any[][] | null} */
  windows = null;

  /** @type {Uint8Array} */
  heapU8 = /** @type {any} */ (null);
  /** @type {Int32Array} */
  heapI32 = /** @type {any} */ (null);
  /** @type {Float32Array} */
  heapF32 = /** @type {any} */ (null);
  /** @type {Float64Array} */
  heapF64 = /** @type {any} */ (null);

  /**
   * @param {(options: object) => any} create Emscripten's factory.
   * @param {() => Uint8Array} binary
   */
  constructor(create, binary) {
    this.#create = create;
    this.#binary = binary;
    modules.push(this);
  }

  /**
   * The bound functions.
   * @returns {Functions}
   */
  start() {
    return this.#functions ?? this.#instantiate();
  }

  /**
   * The bound functions, for a call that stages copies or that the core may refuse. None of the caller's
   * code may run from here until the results are out of wasm memory.
   * @param {string} caller
   */
  begin(caller) {
    this.caller = caller;
    this.staged = 0;
    this.holdsShelf = false;
    return this.start();
  }

  /**
   * The address of room that lasts for the call in progress.
   * @param {number} bytes
   * @returns {number}
   */
  stage(bytes) {
    return this.#functions.stage(this.staged++, bytes);
  }

  #instantiate() {
    /** @type {any} */
    let instance;
    try {
      instance = this.#create({
        wasmBinary: this.#binary(),
        errorFor: this.#errorFor.bind(this),
        onMemoryGrowth: () => instance && this.#attach(instance.HEAPU8),
      });
    } catch (cause) {
      throw new Error(`gamemath-wasm could not start: ${cureFor(cause)}.`, { cause });
    }
    this.#attach(instance.HEAPU8);
    this.mailbox = instance.mailboxAddress();
    // As a prototype, the table's functions are constants that the engine can call directly.
    return (this.#functions = Object.create(Object.fromEntries(Object.entries(instance))));
  }

  /** @param {Uint8Array} bytes */
  #attach(bytes) {
    this.heapU8 = bytes;
    this.heapI32 = new Int32Array(bytes.buffer);
    this.heapF32 = new Float32Array(bytes.buffer);
    this.heapF64 = new Float64Array(bytes.buffer);
    this.windows = null;
  }

  /**
   * @param {string} message A `Failure`'s, in src/support/failure.hpp.
   * @param {number} type
   * @param {number} subject
   * @param {number} value
   */
  #errorFor(message, type, subject, value) {
    /** @type {Record<string, unknown>} */
    const fields = { subject, value, set: this.setNames[subject] };
    const text = message.replace(/\{(subject|value|set)\}/g, (_, name) => String(fields[name]));
    return new (type === ERROR_TYPE_TYPE ? TypeError : RangeError)(`${this.caller}: ${text}`);
  }
}

/**
 * Starts the WebAssembly modules that the program uses now, behind a loading screen say, instead of each on
 * its first use.
 * @returns {Promise<void>} Rejects, with the cure, if they cannot start here.
 * @example
 * await preload();
 */
export async function preload() {
  for (const module of modules) module.start();
}
