// The files that a map refers to. One that cannot be had is remembered, and fails only what needs it.
import { describe } from '../errors.js';

/** @import { TiledReader } from './types.js' */

/**
 * @typedef {object} File
 * @property {any} [json] Missing if the file was not read.
 * @property {(caller: string) => any} require Gives the JSON, or throws why it was not read.
 */

/**
 * @param {any} json
 * @returns {File}
 */
export const fileOf = (json) => ({ json, require: () => json });

/**
 * Whether a value is XML, as text or as a parsed document.
 * @param {any} value
 */
export const isXml = (value) =>
  typeof value === 'string' ? value.trimStart().startsWith('<') : value?.documentElement !== undefined;

/**
 * A path without its `.` and `..`, taken from the folder of the file `from`.
 * @param {string} source
 * @param {string} [from]
 */
export function resolvePath(source, from = '') {
  /** @type {string[]} */
  const steps = [];
  for (const step of [...from.split('/').slice(0, -1), ...source.split('/')]) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** @param {any} json */
export const isTileset = (json) =>
  json?.tilewidth !== undefined && json.layers === undefined && json.orientation === undefined;

const MARKS = {
  tileset: isTileset,
  template: (/** @type {any} */ json) => typeof json?.object === 'object' && json.object !== null,
};

/**
 * @param {TiledReader | undefined} read
 * @param {'tileset' | 'template'} what
 * @param {string} source
 * @param {string} [template] The template that names the file, if the map does not.
 * @returns {Promise<File>}
 */
export async function readFile(read, what, source, template) {
  let reason =
    'pass loadTiledMap a read function, as in {read: (source) => fetch(source).then((reply) => reply.json())}';
  let xml = /\.(tsx|tx|xml)$/i.test(source);
  /** @type {ErrorOptions | undefined} */
  let options;
  try {
    if (read) {
      const json = await (template === undefined ? read(source) : read(source, template));
      if (MARKS[what](json)) return fileOf(json);
      xml ||= isXml(json);
      reason = `read gave ${describe(json)}, not the parsed JSON of a ${what}`;
    }
  } catch (cause) {
    reason = `read failed: ${cause instanceof Error ? cause.message : describe(cause)}`;
    options = { cause };
  }
  if (xml) {
    const option = what === 'tileset' ? 'Embed tilesets' : 'Detach templates';
    reason += `. The file is XML: in Tiled, save it as JSON, or turn on "${option}" in Preferences and export the map`;
  }
  return {
    require(caller) {
      throw new Error(`${caller}: the ${what} ${JSON.stringify(source)} was not read; ${reason}`, options);
    },
  };
}
