/**
 * @param {any} group A map, or a group layer.
 * @param {Layer} [parent]
 * @returns {Layer[]}
 */
export function layersIn(group: any, parent?: Layer, depth?: number): Layer[];
/**
 * The one layer of a type that has this path, or else this name or id.
 * @param {string} caller
 * @param {Layer[]} layers
 * @param {'tilelayer' | 'objectgroup'} type
 * @param {string | number} name
 */
export function findLayer(caller: string, layers: Layer[], type: "tilelayer" | "objectgroup", name: string | number): Layer;
/**
 * A layer that is not a group. `path` has the names of its groups and its own, and `x`, `y` is the sum of
 * their offsets.
 * @typedef {{ saved: any, path: string, x: number, y: number }} Layer
 */
/** Of groups, and of the elements of an XML file. */
export const MAX_DEPTH: 256;
export function nameOf(layer: Layer): string;
/**
 * A layer that is not a group. `path` has the names of its groups and its own, and `x`, `y` is the sum of
 * their offsets.
 */
export type Layer = {
    saved: any;
    path: string;
    x: number;
    y: number;
};
