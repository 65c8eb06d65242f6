import { numberIn, requireObject } from '../errors.js';
import { kernel } from '../batch/kernel-stage.js';
import { mailbox } from '../bridge/memory.js';
import { stagePoints } from '../bridge/points.js';
import { begin, hot } from '../bridge/module.js';
import { Prepared } from '../bridge/shelf.js';
import { vectorResult } from './vec2.js';

/** @import { Column, FloatColumn, Out, Point, Points, Rows } from '../types.js' */
/** @import { VectorResult } from './vec2.js' */

const MAX_POINTS = 1048576;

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
  /** @type {Prepared | null} */
  #curve;
  #length;

  /**
   * @private
   * @param {Prepared} curve
   */
  constructor(curve) {
    if (!(curve instanceof Prepared))
      throw new TypeError('Path: make one with Path.polyline, Path.bezier or Path.catmullRom');
    this.#curve = curve;
    hot().pathLength(curve.offset());
    this.#length = mailbox[0];
  }

  /**
   * Straight lines through two or more points.
   * @param {Points} points
   * @param {{ closed?: boolean }} [options]
   */
  static polyline(points, options) {
    const module = begin('Path.polyline');
    const count = stagePoints('Path.polyline', 'points', points, 2, MAX_POINTS);
    return new Path(new Prepared(module.polylinePath(count, options?.closed ? 1 : 0)));
  }

  /**
   * Cubic Bézier curves that share their ends: 3n + 1 points. Closing adds a line back to the first.
   * @param {Points} points
   * @param {{ closed?: boolean }} [options]
   */
  static bezier(points, options) {
    const module = begin('Path.bezier');
    const count = stagePoints('Path.bezier', 'points', points, 4, MAX_POINTS);
    if (count % 3 !== 1) throw new RangeError(`Path.bezier: points has ${count} points, but needs 3n + 1`);
    return new Path(new Prepared(module.bezierPath(count, options?.closed ? 1 : 0)));
  }

  /**
   * A smooth curve through two or more points.
   * @param {Points} points
   * @param {{ closed?: boolean, alpha?: number }} [options] `alpha` is 0 for uniform, 0.5 (the default) for centripetal, 1 for chordal.
   */
  static catmullRom(points, options) {
    const module = begin('Path.catmullRom');
    const count = stagePoints('Path.catmullRom', 'points', points, 2, MAX_POINTS);
    mailbox[0] = numberIn('Path.catmullRom', 'alpha', options?.alpha ?? 0.5, 0, 1);
    return new Path(new Prepared(module.catmullRomPath(count, options?.closed ? 1 : 0)));
  }

  /** @param {string} caller */
  #open(caller) {
    if (this.#curve === null) throw new TypeError(`${caller}: this Path has been disposed`);
    begin(caller);
    return this.#curve.offset();
  }

  /** The whole length. */
  get length() {
    if (this.#curve === null) this.#open('Path.length');
    return this.#length;
  }

  /**
   * The point at `distance` along the path.
   * @template {Out<Point>} [T=undefined]
   * @param {number} distance
   * @param {T} [out]
   * @returns {VectorResult<T>}
   */
  pointAt(distance, out) {
    const path = this.#open('Path.pointAt');
    mailbox[0] = distance;
    hot().pathPoint(path);
    return vectorResult(out, mailbox[0], mailbox[1]);
  }

  /**
   * The unit direction at `distance` along the path.
   * @template {Out<Point>} [T=undefined]
   * @param {number} distance
   * @param {T} [out]
   * @returns {VectorResult<T>}
   */
  tangentAt(distance, out) {
    const path = this.#open('Path.tangentAt');
    mailbox[0] = distance;
    hot().pathTangent(path);
    return vectorResult(out, mailbox[0], mailbox[1]);
  }

  /**
   * The distance along the path of its point nearest to `point`.
   * @param {Point} point
   */
  distanceAlong(point) {
    const path = this.#open('Path.distanceAlong');
    mailbox[0] = point.x;
    mailbox[1] = point.y;
    hot().pathDistanceAlong(path);
    return mailbox[0];
  }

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
  aimAhead(shooter, speed, distance, pathSpeed, out) {
    const path = this.#open('Path.aimAhead');
    mailbox[0] = shooter.x;
    mailbox[1] = shooter.y;
    mailbox[2] = speed;
    mailbox[3] = distance;
    mailbox[4] = pathSpeed;
    return hot().pathAimAhead(path) ? vectorResult(out, mailbox[0], mailbox[1]) : null;
  }

  /**
   * `pointAt`, and `tangentAt` if `out` has those columns, for every row.
   * @template {{ x: FloatColumn, y: FloatColumn, tangentX?: FloatColumn, tangentY?: FloatColumn }} T
   * @param {{ distance: Column } & Rows} followers
   * @param {T} out
   */
  sampleMany(followers, out) {
    const caller = 'Path.sampleMany';
    const path = this.#open(caller);
    const count = kernel.openSet(caller, 'followers.', followers, 'distance', undefined);
    requireObject(caller, 'out', out);
    kernel.input('followers.', 'distance', followers.distance);
    kernel.outputVectors(out);
    const { tangentX, tangentY } = out;
    const withTangents = tangentX != null || tangentY != null;
    if (withTangents) {
      kernel.output('out.', 'tangentX', tangentX);
      kernel.output('out.', 'tangentY', tangentY);
    }
    hot().batchSample(count, path, withTangents ? 1 : 0);
    kernel.close();
    return out;
  }

  /** Frees the curve now. Collection does the same, so this is optional. Any later use throws. */
  dispose() {
    this.#curve = null;
  }
}
