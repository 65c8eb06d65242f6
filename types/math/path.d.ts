/**
 * A curve that is looked up by distance, so that followers move at constant speed. Past an end it clamps,
 * or wraps if it is closed.
 * @example
 * const path = Path.polyline([0, 0, 30, 0, 30, 40]);
 * path.length; // => 70
 * path.pointAt(50); // => { x: 30, y: 20 }
 * path.distanceAlong({ x: 10, y: -5 }); // => 10
 */
export class Path {
    /**
     * Straight lines through two or more points.
     * @param {Points} points
     * @param {{ closed?: boolean }} [options]
     */
    static polyline(points: Points, options?: {
        closed?: boolean;
    }): Path;
    /**
     * Cubic Bézier curves that share their ends: 3n + 1 points. Closing adds a line back to the first.
     * @param {Points} points
     * @param {{ closed?: boolean }} [options]
     */
    static bezier(points: Points, options?: {
        closed?: boolean;
    }): Path;
    /**
     * A smooth curve through two or more points.
     * @param {Points} points
     * @param {{ closed?: boolean, alpha?: number }} [options] `alpha` is 0 for uniform, 0.5 (the default) for centripetal, 1 for chordal.
     */
    static catmullRom(points: Points, options?: {
        closed?: boolean;
        alpha?: number;
    }): Path;
    /**
     * @private
     * @param {NewPathRecord} made
     */
    private constructor();
    /** The whole length. */
    get length(): number;
    /**
     * The point at `distance` along the path.
     * @template {Out<Point>} [T=undefined]
     * @param {number} distance
     * @param {T} [out]
     * @returns {VectorResult<T>}
     */
    pointAt<T extends Out<Point> = undefined>(distance: number, out?: T): VectorResult<T>;
    /**
     * The unit direction at `distance` along the path.
     * @template {Out<Point>} [T=undefined]
     * @param {number} distance
     * @param {T} [out]
     * @returns {VectorResult<T>}
     */
    tangentAt<T extends Out<Point> = undefined>(distance: number, out?: T): VectorResult<T>;
    /**
     * The distance along the path of its point nearest to `point`.
     * @param {Point} point
     */
    distanceAlong(point: Point): number;
    /**
     * Where a shot at `speed` first meets a follower that is now at `distance` and moves at `pathSpeed`;
     * `null` if it never can. At the end of an open path the follower waits.
     * @template {Out<Point>} [T=undefined]
     * @param {Point} shooter
     * @param {number} speed
     * @param {number} distance
     * @param {number} pathSpeed
     * @param {T} [out]
     * @returns {VectorResult<T> | null}
     */
    aimAhead<T extends Out<Point> = undefined>(shooter: Point, speed: number, distance: number, pathSpeed: number, out?: T): VectorResult<T> | null;
    /**
     * `pointAt`, and `tangentAt` if `out` has those columns, for every row.
     * @template {{ x: FloatColumn, y: FloatColumn, tangentX?: FloatColumn, tangentY?: FloatColumn }} T
     * @param {{ distance: Column } & Rows} followers
     * @param {T} out
     */
    sampleMany<T extends {
        x: FloatColumn;
        y: FloatColumn;
        tangentX?: FloatColumn;
        tangentY?: FloatColumn;
    }>(followers: {
        distance: Column;
    } & Rows, out: T): T;
    /** Frees the curve now. Collection does the same, so this is optional. Any later use throws. */
    dispose(): void;
    #private;
}
import type { Point } from '../types.js';
import type { Out } from '../types.js';
import type { VectorResult } from './vec2.js';
import type { FloatColumn } from '../types.js';
import type { Column } from '../types.js';
import type { Rows } from '../types.js';
import type { Points } from '../types.js';
