/**
 * A file in the JSON form. What is not text is taken to be in that form already.
 * @param {string} name How errors call the file.
 * @param {unknown} file
 * @returns {any}
 */
export function jsonOf(name: string, file: unknown): any;
