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
 * @param {Templates} templates
 * @param {Mat2D} fit From the tile's image to its frame.
 * @param {Mat2D} parent From that frame to the one wanted. It must not stretch.
 * @returns {TiledPart[]}
 */
export function partsOf({ tileset, id, saved, path }: Tile, templates: Templates, fit: Mat2D, parent: Mat2D): TiledPart[];
/**
 * The collision shapes of a tile object's tile, or else its markers, or else its frame.
 * @param {any} object
 * @param {Tile} tile
 * @param {Templates} templates
 * @param {Mat2D} parent
 * @returns {{ shape: OwnShape, part?: Omit<TiledPart, 'shape'> }[]}
 */
export function shapesOfTileObject(object: any, tile: Tile, templates: Templates, parent: Mat2D): {
    shape: OwnShape;
    part?: Omit<TiledPart, "shape">;
}[];
export function imageSizeOf({ tileset, saved }: Tile): {
    width: any;
    height: any;
};
export function solidOf(parts: TiledPart[]): TiledPart[];
import type { Tile } from './tilesets.js';
import { Mat2D } from '../math/mat2d.js';
import type { Templates } from './templates.js';
import type { TiledPart } from './types.js';
import type { OwnShape } from '../types.js';
