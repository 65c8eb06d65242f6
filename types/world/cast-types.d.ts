export type FilterOptions = {
    /**
     * Only bodies whose `layer` shares a bit with it are seen.
     */
    mask?: number | undefined;
    /**
     * An id, or an array of ids.
     */
    ignore?: number | Column | null | undefined;
    /**
     * The default is true for `query`, `nearest` and `outlines`, and else false.
     */
    sensors?: boolean | undefined;
    /**
     * False leaves one-way surfaces out.
     */
    oneWay?: boolean | undefined;
    /**
     * The side from which they stop a cast or a light. The default is (0, -1).
     */
    up?: Point | undefined;
};
/**
 * A mask, or more.
 */
export type Filter = number | FilterOptions | null;
/**
 * `column` and `row` are -1 unless it is a tile.
 */
export type WorldHit = Hit & {
    id: number;
    column: number;
    row: number;
};
/**
 * `x` and `y` are the point of each hit.
 */
export type WorldHitList = {
    count: number;
    id: Int32Array;
    t: Float64Array;
    x: Float64Array;
    y: Float64Array;
    normalX: Float64Array;
    normalY: Float64Array;
};
/**
 * The corners of a polygon, in order.
 */
export type Outline = {
    count: number;
    x: Float64Array;
    y: Float64Array;
};
import type { Column } from '../types.js';
import type { Point } from '../types.js';
import type { Hit } from '../types.js';
