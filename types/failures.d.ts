/**
 * Names the public function that a failure inside the core will be reported for.
 * @param {string} name
 */
export function blame(name: string): void;
/**
 * @param {number} failure
 * @param {number} subject
 * @param {number} value
 */
export function errorFor(failure: number, subject: number, value: number): RangeError;
export const MAX_ROWS: 4194304;
/** The names of the two sets of the call in progress, each with a dot. */
export const setNames: string[];
