/** @import { BodyOptions, Shape, TileMap } from '../types.js' */
/** @import { WorldState } from './state.js' */
/**
 * @param {WorldState} world
 * @param {TileMap} map
 * @param {BodyOptions<unknown>} [options]
 */
export function addTileMap(world: WorldState, map: TileMap, options?: BodyOptions<unknown>): number;
/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} column
 * @param {number} row
 * @param {number} tile
 */
export function setTile(world: WorldState, id: number, column: number, row: number, tile: number): void;
/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} column
 * @param {number} row
 */
export function getTile(world: WorldState, id: number, column: number, row: number): number;
/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Shape} shape
 * @param {unknown} out
 */
export function queryTiles(world: WorldState, id: number, shape: Shape, out: unknown): any;
import type { WorldState } from './state.js';
import type { TileMap } from '../types.js';
import type { BodyOptions } from '../types.js';
import type { Shape } from '../types.js';
