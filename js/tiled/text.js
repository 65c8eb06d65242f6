// The text of a map, tileset or template, in either of Tiled's formats.
import { describe } from '../errors.js';
import { jsonOfXml } from './xml.js';

/**
 * A file in the JSON form. What is not text is taken to be in that form already.
 * @param {string} name How errors call the file.
 * @param {unknown} file
 * @returns {any}
 */
export function jsonOf(name, file) {
  if (typeof file !== 'string') return file;
  // A byte order mark counts as white space.
  const text = file.trimStart();
  if (/^<(!doctype )?html/i.test(text))
    throw new TypeError(`${name} is a web page, as a server sends for a missing file; check its address`);
  if (text.startsWith('<')) return jsonOfXml(name, file);
  if (!text.startsWith('{'))
    throw new TypeError(`${name} must be a file's text, XML or JSON, but is ${describe(file)}`);
  try {
    return JSON.parse(file.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new RangeError(`${name} is broken JSON: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}
