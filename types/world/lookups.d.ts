/** @import { ShapeDescriptionRecord } from '../generated/records.js' */
/** @import { Filter, Out, Point, SegmentList, Shape, TileMap } from '../types.js' */
/** @import { WorldState } from './state.js' */
/**
 * @param {WorldState} world
 * @param {Shape} shape
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function query(world: WorldState, shape: Shape, filter: Filter | undefined, out: unknown): any;
/**
 * @param {WorldState} world
 * @param {Point} point
 * @param {number} k
 * @param {number} maxDistance
 * @param {Filter | undefined} filter
 * @param {unknown} out
 */
export function nearest(world: WorldState, point: Point, k: number, maxDistance: number, filter: Filter | undefined, out: unknown): any;
/**
 * @param {WorldState} world
 * @param {Shape} area
 * @param {Filter | undefined} filter
 * @param {Out<SegmentList>} out
 */
export function outlines(world: WorldState, area: Shape, filter: Filter | undefined, out: Out<SegmentList>): any;
/**
 * @param {WorldState} world
 * @param {Shape} area
 * @param {TileMap['tileSize']} tileSize
 * @param {Filter | undefined} filter
 */
export function rasterize(world: WorldState, area: Shape, tileSize: TileMap["tileSize"], filter: Filter | undefined): {
    tiles: Uint8Array<ArrayBuffer>;
    columns: number;
    tileSize: number | {
        width: number;
        height: any;
    };
    x: number;
    y: number;
    detail: {
        coverage: Uint8Array<ArrayBuffer>;
        outlines: Float64Array<ArrayBuffer>;
    };
};
import type { WorldState } from './state.js';
import type { Shape } from '../types.js';
import type { Filter } from '../types.js';
import type { Point } from '../types.js';
import type { SegmentList } from '../types.js';
import type { Out } from '../types.js';
import type { TileMap } from '../types.js';
