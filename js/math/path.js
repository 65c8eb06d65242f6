import { readPoints } from '../bridge/points.js';
import { Prepared } from '../bridge/shelf.js';
import { numberIn, requireObject } from '../errors.js';
import { kernels } from '../generated/kernels.js';
import { NewPathCallRecord, NewPathRecord, SampleCallRecord } from '../generated/records.js';
import { receiveVector } from './vec2.js';

/** @import { Column, FloatColumn, Out, Point, Points, Rows } from '../types.js' */
/** @import { VectorResult } from './vec2.js' */

const MAX_POINTS = 1048576;

/**
 * @param {string} caller
 * @param {Float64Array} points
 * @param {{ closed?: boolean } | undefined} options
 */
function sendPoints(caller, points, options) {
  const call = NewPathCallRecord.take();
  call.points.set(points);
  call.closed = Boolean(options?.closed);
  return call.send(kernels, caller);
}

const receivePath = () => NewPathRecord.take().receive(kernels).release();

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
   * @param {NewPathRecord} made
   */
  constructor(made) {
    if (!(made instanceof NewPathRecord))
      throw new TypeError('Path: make one with Path.polyline, Path.bezier or Path.catmullRom');
    this.#curve = new Prepared(made.block.copyBytes(kernels));
    this.#length = made.length;
  }

  /**
   * Straight lines through two or more points.
   * @param {Points} points
   * @param {{ closed?: boolean }} [options]
   */
  static polyline(points, options) {
    const caller = 'Path.polyline';
    sendPoints(caller, readPoints(caller, 'points', points, 2, MAX_POINTS), options).polylinePath();
    return new Path(receivePath());
  }

  /**
   * Cubic Bézier curves that share their ends: 3n + 1 points. Closing adds a line back to the first.
   * @param {Points} points
   * @param {{ closed?: boolean }} [options]
   */
  static bezier(points, options) {
    const caller = 'Path.bezier';
    const numbers = readPoints(caller, 'points', points, 4, MAX_POINTS);
    const count = numbers.length / 2;
    if (count % 3 !== 1) throw new RangeError(`${caller}: points has ${count} points, but needs 3n + 1`);
    sendPoints(caller, numbers, options).bezierPath();
    return new Path(receivePath());
  }

  /**
   * A smooth curve through two or more points.
   * @param {Points} points
   * @param {{ closed?: boolean, alpha?: number }} [options] `alpha` is 0 for uniform, 0.5 (the default) for centripetal, 1 for chordal.
   */
  static catmullRom(points, options) {
    const caller = 'Path.catmullRom';
    const numbers = readPoints(caller, 'points', points, 2, MAX_POINTS);
    const alpha = numberIn(caller, 'alpha', options?.alpha ?? 0.5, 0, 1);
    sendPoints(caller, numbers, options).catmullRomPath(alpha);
    return new Path(receivePath());
  }

  /** @param {string} caller */
  #open(caller) {
    if (this.#curve === null) throw new TypeError(`${caller}: this Path has been disposed`);
    return this.#curve;
  }

  /**
   * Begins a call, and returns where the core finds the curve.
   * @param {string} caller
   */
  #address(caller) {
    const curve = this.#open(caller);
    kernels.begin(caller);
    curve.stage(kernels);
    return curve.address;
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
    kernels.start().pathPoint(this.#address('Path.pointAt'), distance);
    return receiveVector(kernels, out);
  }

  /**
   * The unit direction at `distance` along the path.
   * @template {Out<Point>} [T=undefined]
   * @param {number} distance
   * @param {T} [out]
   * @returns {VectorResult<T>}
   */
  tangentAt(distance, out) {
    kernels.start().pathTangent(this.#address('Path.tangentAt'), distance);
    return receiveVector(kernels, out);
  }

  /**
   * The distance along the path of its point nearest to `point`.
   * @param {Point} point
   */
  distanceAlong(point) {
    const { x, y } = point;
    return kernels.start().pathDistanceAlong(this.#address('Path.distanceAlong'), x, y);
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
    const { x, y } = shooter;
    const path = this.#address('Path.aimAhead');
    const meets = kernels.start().pathAimAhead(path, x, y, speed, distance, pathSpeed);
    return meets ? receiveVector(kernels, out) : null;
  }

  /**
   * `pointAt`, and `tangentAt` if `out` has those columns, for every row.
   * @template {{ x: FloatColumn, y: FloatColumn, tangentX?: FloatColumn, tangentY?: FloatColumn }} T
   * @param {{ distance: Column } & Rows} followers
   * @param {T} out
   */
  sampleMany(followers, out) {
    const caller = 'Path.sampleMany';
    const call = SampleCallRecord.take();
    call.path = this.#open(caller);
    requireObject(caller, 'followers', followers);
    const { distance } = followers;
    const rows = call.rows.openKernel(
      caller,
      'followers.',
      'distance',
      distance,
      followers.count,
      followers.rows,
    );
    requireObject(caller, 'out', out);
    rows.column(call.distance, 'distance', distance);
    rows.output(call.points.x, 'x', out.x, 'out.');
    rows.output(call.points.y, 'y', out.y, 'out.');
    const { tangentX, tangentY } = out;
    call.withTangents = tangentX != null || tangentY != null;
    if (call.withTangents) {
      rows.output(call.tangents.x, 'tangentX', tangentX, 'out.');
      rows.output(call.tangents.y, 'tangentY', tangentY, 'out.');
    }
    call.lend(kernels, caller).samplePath();
    rows.writeBack(kernels);
    call.release();
    return out;
  }

  /** Frees the curve now. Collection does the same, so this is optional. Any later use throws. */
  dispose() {
    this.#curve = null;
  }
}
