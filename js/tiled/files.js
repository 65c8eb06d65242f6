// The files that a map refers to. One that cannot be had is remembered, and fails only what needs it.
import { describe } from '../errors.js';
import { jsonOf } from './text.js';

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
 * A path without its `.` and `..`, taken from the folder of the file `from`.
 * @param {string} source
 * @param {string} [from]
 */
export function resolvePath(source, from = '') {
  if (/^(\/|[a-z]+:)/i.test(source)) return source;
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
 * The arguments to try `read` with. One that takes only a path needs it from the map's folder, unless it looks
 * files up by the names that were saved.
 * @param {TiledReader} read
 * @param {string} source
 * @param {string} [template]
 * @returns {Parameters<TiledReader>[]}
 */
function namesOf(read, source, template) {
  if (template === undefined) return [[source]];
  const path = resolvePath(source, template);
  if (path === source) return [[source, template]];
  return read.length === 1 ? [[path], [source, template]] : [[source, template], [path]];
}

/**
 * @param {TiledReader | undefined} read
 * @param {'tileset' | 'template'} what
 * @param {string} source
 * @param {string} [template] The template that `source` is relative to, if that is not the map.
 * @returns {Promise<File>}
 */
export async function readFile(read, what, source, template) {
  let reason =
    'pass loadTiledMap a read function, as in {read: (source) => fetch(source).then((reply) => reply.text())}';
  /** @type {ErrorOptions | undefined} */
  let options;
  for (const names of read ? namesOf(read, source, template) : []) {
    try {
      const json = jsonOf('it', await read?.(...names));
      if (MARKS[what](json)) return fileOf(json);
      reason = `read gave ${describe(json)}, not the text or the parsed JSON of a ${what}`;
    } catch (cause) {
      reason = `read failed: ${cause instanceof Error ? cause.message : describe(cause)}`;
      if (cause instanceof SyntaxError && /\.(tsx|tx|xml)$/i.test(source))
        reason += '. The file is XML, so give its text, as reply.text() does';
      options = { cause };
    }
  }
  return {
    require(caller) {
      throw new Error(`${caller}: the ${what} ${JSON.stringify(source)} was not read; ${reason}`, options);
    },
  };
}
