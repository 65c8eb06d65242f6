/**
 * Tiles that the layer does not use get their kinds too, since `setTile` may place them. But a fault in one
 * of those does not fail the layer.
 * @param {string} caller
 * @param {Uint32Array} tiles
 * @param {Contents} contents
 * @param {TileMapOptions['kindOf']} kindOf
 */
export function kindsOf(caller: string, tiles: Uint32Array, contents: Contents, kindOf: TileMapOptions["kindOf"]): Record<number, TileKind>;
import type { Contents } from './level.js';
import type { TileMapOptions } from './types.js';
import type { TileKind } from '../types.js';
