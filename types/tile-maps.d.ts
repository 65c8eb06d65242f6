/**
 * A flipped tile is negative in an Int32Array. But -1 is how some editors write an empty cell.
 * @param {string} caller
 * @param {string} name
 * @param {number} tile
 */
export function checkedTile(caller: string, name: string, tile: number): number;
/** @param {TileMap} map */
export function sendTileMap(map: TileMap): void;
import type { TileMap } from './types.js';
