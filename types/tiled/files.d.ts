/**
 * A path without its `.` and `..`, taken from the folder of the file `from`.
 * @param {string} source
 * @param {string} [from]
 */
export function resolvePath(source: string, from?: string): string;
/**
 * @param {TiledReader | undefined} read
 * @param {'tileset' | 'template'} what
 * @param {string} source
 * @param {string} [template] The template that `source` is relative to, if that is not the map.
 * @returns {Promise<File>}
 */
export function readFile(read: TiledReader | undefined, what: "tileset" | "template", source: string, template?: string): Promise<File>;
export function fileOf(json: any): File;
export function isTileset(json: any): boolean;
export type File = {
    /**
     * Missing if the file was not read.
     */
    json?: any;
    /**
     * Gives the JSON, or throws why it was not read.
     */
    require: (caller: string) => any;
};
import type { TiledReader } from './types.js';
