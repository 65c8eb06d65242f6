import { refuseOut } from '../errors.js';
import { Vec2Record } from '../generated/records.js';
import { vectors } from '../generated/vectors.js';

/** @import { WasmModule } from '../bridge/module.js' */
/** @import { Out, Point } from '../types.js' */

/**
 * A 2D vector. Methods return a new vector; their `…Self` forms change this one and return it.
 * @example
 * const velocity = new Vec2(3, 4).withLength(10);
 * new Vec2(1, 1).addScaledSelf(velocity, 0.5); // => { x: 4, y: 5 }
 */
export class Vec2 {
  /**
   * @param {number} [x]
   * @param {number} [y]
   */
  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  /**
   * The vector with the given heading and length.
   * @template {Out<Point>} [T=undefined]
   * @param {number} angle
   * @param {number} [length]
   * @param {T} [out]
   * @returns {VectorResult<T>}
   */
  static fromAngle(angle, length = 1, out) {
    refuseOut('Vec2.fromAngle', 'length', length);
    vectors.start().vectorFromAngle(angle, length);
    return receiveVector(vectors, out);
  }

  /**
   * Sets both fields.
   * @param {number} x
   * @param {number} y
   */
  set(x, y) {
    this.x = x;
    this.y = y;
    return this;
  }

  /**
   * Takes the fields of `v`.
   * @param {Point} v
   */
  copy(v) {
    return this.set(v.x, v.y);
  }

  /** A new vector with the same fields. */
  clone() {
    return new Vec2(this.x, this.y);
  }

  /**
   * Whether both fields are within `epsilon` of those of `v`.
   * @param {Point} v
   * @param {number} [epsilon]
   */
  equals(v, epsilon = 0) {
    if (this.x === v.x && this.y === v.y) return true;
    return Math.abs(this.x - v.x) <= epsilon && Math.abs(this.y - v.y) <= epsilon;
  }

  /**
   * The dot product.
   * @param {Point} v
   */
  dot(v) {
    return this.x * v.x + this.y * v.y;
  }

  /**
   * The cross product: positive if `v` is turned from this vector as +y is from +x.
   * @param {Point} v
   */
  cross(v) {
    return this.x * v.y - this.y * v.x;
  }

  /** The length. */
  length() {
    return Math.sqrt(this.lengthSq());
  }

  /** The squared length. */
  lengthSq() {
    return this.x * this.x + this.y * this.y;
  }

  /**
   * The distance to position `v`.
   * @param {Point} v
   */
  distanceTo(v) {
    return Math.sqrt(this.distanceSqTo(v));
  }

  /**
   * The squared distance to position `v`.
   * @param {Point} v
   */
  distanceSqTo(v) {
    const dx = v.x - this.x;
    const dy = v.y - this.y;
    return dx * dx + dy * dy;
  }

  /** The heading of this direction, in -π..π. */
  angle() {
    return vectors.start().angleBetween(0, 0, this.x, this.y);
  }

  /**
   * The heading from this position to position `v`.
   * @param {Point} v
   */
  angleTo(v) {
    return vectors.start().angleBetween(this.x, this.y, v.x, v.y);
  }

  /**
   * The turn from this direction to direction `v`, in -π..π.
   * @param {Point} v
   */
  signedAngle(v) {
    return vectors.start().signedAngle(this.x, this.y, v.x, v.y);
  }

  /**
   * Adds `v` times `s`, in place.
   * @param {Point} v
   * @param {number} s
   */
  addScaledSelf(v, s) {
    this.x += v.x * s;
    this.y += v.y * s;
    return this;
  }

  /**
   * The sum of this vector and `v`.
   * @param {Point} v
   */
  add(v) {
    return this.clone().addSelf(v);
  }

  /**
   * `add`, in place.
   * @param {Point} v
   */
  addSelf(v) {
    this.x += v.x;
    this.y += v.y;
    return this;
  }

  /**
   * This vector minus `v`.
   * @param {Point} v
   */
  sub(v) {
    return this.clone().subSelf(v);
  }

  /**
   * `sub`, in place.
   * @param {Point} v
   */
  subSelf(v) {
    this.x -= v.x;
    this.y -= v.y;
    return this;
  }

  /**
   * This vector times `s`.
   * @param {number} s
   */
  scale(s) {
    return this.clone().scaleSelf(s);
  }

  /**
   * `scale`, in place.
   * @param {number} s
   */
  scaleSelf(s) {
    this.x *= s;
    this.y *= s;
    return this;
  }

  /** The opposite vector. */
  negate() {
    return this.clone().negateSelf();
  }

  /** `negate`, in place. */
  negateSelf() {
    return this.set(-this.x, -this.y);
  }

  /** This vector after a quarter turn, from +x toward +y. */
  perp() {
    return this.clone().perpSelf();
  }

  /** `perp`, in place. */
  perpSelf() {
    return this.set(-this.y, this.x);
  }

  /** The unit vector in this direction. The zero vector stays (0, 0). */
  normalize() {
    return this.clone().normalizeSelf();
  }

  /** `normalize`, in place. */
  normalizeSelf() {
    const length = this.length();
    return length === 0 ? this.set(0, 0) : this.set(this.x / length, this.y / length);
  }

  /**
   * The vector in this direction with the given length.
   * @param {number} length
   */
  withLength(length) {
    return this.clone().withLengthSelf(length);
  }

  /**
   * `withLength`, in place.
   * @param {number} length
   */
  withLengthSelf(length) {
    return this.normalizeSelf().scaleSelf(length);
  }

  /**
   * This vector, shortened to `max` if it is longer.
   * @param {number} max
   */
  limit(max) {
    return this.clone().limitSelf(max);
  }

  /**
   * `limit`, in place.
   * @param {number} max
   */
  limitSelf(max) {
    return this.length() > max ? this.withLengthSelf(max) : this;
  }

  /**
   * This vector turned by `angle`, from +x toward +y.
   * @param {number} angle
   */
  rotate(angle) {
    return this.clone().rotateSelf(angle);
  }

  /**
   * `rotate`, in place.
   * @param {number} angle
   */
  rotateSelf(angle) {
    vectors.start().rotateVector(this.x, this.y, angle);
    const { x, y } = received.receive(vectors);
    return this.set(x, y);
  }

  /**
   * The point a fraction `t` of the way to `v`.
   * @param {Point} v
   * @param {number} t
   */
  lerp(v, t) {
    return this.clone().lerpSelf(v, t);
  }

  /**
   * `lerp`, in place.
   * @param {Point} v
   * @param {number} t
   */
  lerpSelf(v, t) {
    this.x += (v.x - this.x) * t;
    this.y += (v.y - this.y) * t;
    return this;
  }

  /**
   * This vector bounced off a surface with the given unit normal.
   * @param {Point} normal
   */
  reflect(normal) {
    return this.clone().reflectSelf(normal);
  }

  /**
   * `reflect`, in place.
   * @param {Point} normal
   */
  reflectSelf(normal) {
    return this.addScaledSelf(normal, -2 * this.dot(normal));
  }

  /**
   * The part of this vector along `axis`; (0, 0) if `axis` is zero.
   * @param {Point} axis
   */
  projectOnto(axis) {
    return this.clone().projectOntoSelf(axis);
  }

  /**
   * `projectOnto`, in place.
   * @param {Point} axis
   */
  projectOntoSelf(axis) {
    const { x, y } = axis;
    const axisSq = x * x + y * y;
    if (axisSq === 0) return this.set(0, 0);
    const share = this.dot(axis) / axisSq;
    return this.set(x * share, y * share);
  }

  /**
   * This position moved `step` toward `target`, and never past it.
   * @param {Point} target
   * @param {number} step
   */
  moveToward(target, step) {
    return this.clone().moveTowardSelf(target, step);
  }

  /**
   * `moveToward`, in place.
   * @param {Point} target
   * @param {number} step
   */
  moveTowardSelf(target, step) {
    const gap = this.distanceTo(target);
    return gap <= step || gap === 0 ? this.copy(target) : this.lerpSelf(target, step / gap);
  }
}

/**
 * A new `Vec2`, or the `out` that was passed.
 * @template T
 * @typedef {T extends object ? (T extends Point ? T : T & Point) : Vec2} VectorResult
 */

/**
 * Fills `out`, or makes a new vector.
 * @param {Out<Point>} out
 * @param {number} x
 * @param {number} y
 * @returns {any}
 */
export function vectorResult(out, x, y) {
  if (out == null) return new Vec2(x, y);
  out.x = x;
  out.y = y;
  return out;
}

/** It is read into locals at once, so one serves every call, nested ones too. */
const received = /* @__PURE__ */ new Vec2Record();

/**
 * The same, from the vector that a module has just replied with.
 * @param {WasmModule} module
 * @param {Out<Point>} out
 * @returns {any}
 */
export function receiveVector(module, out) {
  received.read(module, module.mailbox);
  return vectorResult(out, received.x, received.y);
}

/**
 * Fills a vector of a result from one of a record, and makes it if it is not there.
 * @param {Point | undefined} old
 * @param {Point} source
 */
export function refillVector(old, { x, y }) {
  const vector = old ?? new Vec2();
  vector.x = x;
  vector.y = y;
  return vector;
}
