/** The Embind functions. The module starts on the first call. */
export function core(): Bindings;
/** The functions bound with `exposeHot`, without Embind's overhead. They give booleans as 0 and 1. */
export function hot(): Bindings;
/**
 * Begins a call that the core may refuse, and returns the Embind functions.
 * @param {string} caller
 */
export function begin(caller: string): import("./generated/module.js").MainModule;
/**
 * Starts the WebAssembly module now, behind a loading screen say, instead of on first use.
 * @returns {Promise<void>} Rejects, with the cure, if the module cannot start here.
 * @example
 * await preload();
 */
export function preload(): Promise<void>;
export type Bindings = import("./generated/module.js").MainModule;
