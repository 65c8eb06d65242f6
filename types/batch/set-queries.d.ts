/**
 * The rows that overlap one shape of any kind, in the set's order.
 * @param {AnyShapeSet | PointSet} set
 * @param {Shape} shape
 * @param {number | null} [mask] Only rows whose `layer` shares a bit with it.
 * @param {Out<IndexList>} [out]
 * @returns {IndexList}
 * @example
 * const found = findOverlapping({ x: [0, 50], y: [0, 0], radius: 4 }, box(45, 0, 10, 10, 1));
 * [found.count, found.index[0]]; // => [1, 1]
 */
export function findOverlapping(set: AnyShapeSet | PointSet, shape: Shape, mask?: number | null, out?: Out<IndexList>): IndexList;
/**
 * For each point, the row at the least `distance` up to `maxDistance`, or -1. Ties go to the lowest row. A
 * set passed as both never finds a row itself.
 * @param {PointSet} points A size, if it has one, is ignored.
 * @param {AnyShapeSet | PointSet} set
 * @param {number} maxDistance
 * @param {Out<NearestList>} [out]
 * @returns {NearestList}
 * @example
 * const nearest = findNearest({ x: [0], y: [0] }, { x: [90, 30], y: [0, 40], radius: 5 }, 100);
 * [nearest.index[0], nearest.distance[0]]; // => [1, 45]
 */
export function findNearest(points: PointSet, set: AnyShapeSet | PointSet, maxDistance: number, out?: Out<NearestList>): NearestList;
/**
 * Up to `k` rows within `maxDistance` of a point, by rising `distance`. Ties go to the lowest row.
 * @param {Point} point
 * @param {AnyShapeSet | PointSet} set
 * @param {number} k A whole number, or Infinity for all.
 * @param {number} maxDistance
 * @param {number | null} [mask] Only rows whose `layer` shares a bit with it.
 * @param {Out<NearestList>} [out]
 * @returns {NearestList}
 * @example
 * const near = findKNearest({ x: 0, y: 0 }, { x: [90, 30, 60], y: [0, 0, 0], radius: 5 }, 2, 100);
 * [near.count, near.index[0], near.index[1], near.distance[1]]; // => [2, 1, 2, 55]
 */
export function findKNearest(point: Point, set: AnyShapeSet | PointSet, k: number, maxDistance: number, mask?: number | null, out?: Out<NearestList>): NearestList;
/**
 * For each mover, its first hit on a target within `dt`, or -1, as `sweep` gives it. Targets stand still.
 * @param {MoverSet} movers
 * @param {number} dt
 * @param {AnyShapeSet} targets
 * @param {Out<HitList>} [out]
 * @returns {HitList}
 * @example
 * const bullets = { x: [0], y: [0], radius: 2, vx: 6000, vy: 0 };
 * const hits = sweepMany(bullets, 1 / 60, { x: [50], y: [-20], width: 1, height: 40 });
 * [hits.index[0], hits.t[0]]; // => [0, 0.48]
 */
export function sweepMany(movers: MoverSet, dt: number, targets: AnyShapeSet, out?: Out<HitList>): HitList;
/**
 * Every hit of every mover within `dt`, as `sweep` gives it: for shots that pierce. The hits are sorted by
 * the mover's row `a`, then by `t`, then by the target's row `b`. Targets stand still.
 * @param {MoverSet} movers
 * @param {number} dt
 * @param {AnyShapeSet} targets
 * @param {Out<PairHitList>} [out]
 * @returns {PairHitList}
 * @example
 * const shots = { x: [0], y: [0], radius: 2, vx: 6000, vy: 0 };
 * const hits = sweepAll(shots, 1 / 60, { x: [80, 30], y: [0, 0], radius: 3 });
 * [hits.count, hits.b[0], hits.t[0], hits.b[1]]; // => [2, 1, 0.25, 0]
 */
export function sweepAll(movers: MoverSet, dt: number, targets: AnyShapeSet, out?: Out<PairHitList>): PairHitList;
/**
 * For each ray, the first target that it meets, or -1, as `raycast` gives it.
 * @param {RaySet} rays
 * @param {AnyShapeSet} targets
 * @param {Out<HitList>} [out]
 * @returns {HitList}
 * @example
 * const hits = raycastMany({ x1: 0, y1: 0, x2: [10, -10], y2: [0, 0] }, { x: [6], y: [0], radius: 2 });
 * [hits.index[0], hits.t[0], hits.index[1]]; // => [0, 0.4, -1]
 */
export function raycastMany(rays: RaySet, targets: AnyShapeSet, out?: Out<HitList>): HitList;
import type { AnyShapeSet } from '../types.js';
import type { PointSet } from '../types.js';
import type { Shape } from '../types.js';
import type { IndexList } from '../types.js';
import type { Out } from '../types.js';
import type { NearestList } from '../types.js';
import type { Point } from '../types.js';
import type { MoverSet } from '../types.js';
import type { HitList } from '../types.js';
import type { PairHitList } from '../types.js';
import type { RaySet } from '../types.js';
