/**
 * Runs `make`, and says in any error which object it was about.
 * @template T
 * @param {string} subject
 * @param {() => T} make
 */
export function naming<T>(subject: string, make: () => T): T;
/**
 * The shapes of an object that is not a tile.
 * @param {any} object
 * @param {Mat2D} parent From the frame that the object is in, to the one wanted.
 * @param {boolean} [stretched] Whether `parent` stretches unevenly.
 * @returns {OwnShape[]}
 */
export function shapesOfObject(object: any, parent: Mat2D, stretched?: boolean): OwnShape[];
/**
 * How Tiled draws a tile in a frame of some size: `matrix` leads from the image to the frame, and the
 * tileset's drawing offset moves the frame by `offset`.
 * @param {Tile} tile
 * @param {{ width: number, height: number }} frame
 */
export function fitOf(tile: Tile, frame: {
    width: number;
    height: number;
}): {
    matrix: Mat2D;
    offset: {
        x: number;
        y: number;
    };
};
/**
 * The shapes drawn on a tile in Tiled's collision editor.
 * @param {Tile} tile
 * @param {Mat2D} fit From the tile's image to its frame.
 * @param {Mat2D} parent From that frame to the one wanted. It must not stretch.
 */
export function collisionShapesOf({ tileset, id, saved }: Tile, fit: Mat2D, parent: Mat2D): OwnShape[];
/**
 * The collision shapes of a tile object's tile, or else its frame.
 * @param {any} object
 * @param {Tile} tile
 * @param {Mat2D} parent
 */
export function shapesOfTileObject(object: any, tile: Tile, parent: Mat2D): OwnShape[];
export function translation(x: number, y: number): Mat2D;
export function imageSizeOf({ tileset, saved }: Tile): {
    width: any;
    height: any;
};
import { Mat2D } from '../index.js';
import type { OwnShape } from '../types.js';
import type { Tile } from './tilesets.js';
