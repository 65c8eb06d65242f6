/** @import { VectorResult } from '../math/vec2.js' */
/** @import { Column, Out, Point } from '../types.js' */
/** @import { SteeredSet } from './types.js' */
/**
 * For `NavGrid.flowTo`, which fills them.
 * @type {WeakMap<FlowField, Handle>}
 */
export const fieldHandles: WeakMap<FlowField, Handle>;
/**
 * Which way to go from every cell of a grid, as `NavGrid.flowTo` found it. It keeps its answers when the grid
 * changes. A new one has no way anywhere, until `flowTo` fills it.
 * @example
 * const grid = new NavGrid({ tiles: [0, 0, 0], columns: 3, tileSize: 10 });
 * const field = grid.flowTo({ x: 25, y: 5 });
 * field instanceof FlowField; // => true
 * field.distanceAt({ x: 5, y: 5 }); // => 20
 * field.directionAt({ x: 5, y: 5 }); // => { x: 1, y: 0 }
 * const enemies = { x: [5], y: [5], vx: [0], vy: [0] };
 * field.steer(enemies, 60);
 * enemies.vx; // => [60]
 */
export class FlowField {
    /**
     * The cost from the point's cell to the goal's, or Infinity where there is no way.
     * @param {Point} point
     * @returns {number}
     */
    distanceAt(point: Point): number;
    /**
     * A unit vector to walk along: straight toward the next turn of the way, or the goal. From outside the map,
     * or from just inside a solid, it leads back. It is (0, 0) on the goal, and where there is no way.
     * @template {Out<Point>} [T=undefined]
     * @param {Point} point
     * @param {T} [out]
     * @returns {VectorResult<T>}
     */
    directionAt<T extends Out<Point> = undefined>(point: Point, out?: T): VectorResult<T>;
    /**
     * Sets each row's `vx` and `vy` to the direction at its centre, times `speed`. A row whose position or speed
     * is NaN or Infinity keeps its velocity.
     * @param {SteeredSet} set
     * @param {Column | number} speed
     * @param {number} [dt] The seconds that the rows will move for. Given that, a row slows so as not to overshoot
     *   its goal or a turn, and stops on the goal.
     */
    steer(set: SteeredSet, speed: Column | number, dt?: number): void;
    /** Frees the field's memory now, instead of when it is collected. Any later use throws. */
    dispose(): void;
    #private;
}
import { Handle } from '../bridge/handle.js';
import type { Point } from '../types.js';
import type { Out } from '../types.js';
import type { VectorResult } from '../math/vec2.js';
import type { SteeredSet } from './types.js';
import type { Column } from '../types.js';
