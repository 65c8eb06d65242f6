import { refuseOut, wrongType } from '../errors.js';
import { Mat2DRecord } from '../generated/records.js';
import { vectors } from '../generated/vectors.js';
import { vectorResult } from './vec2.js';

/** @import { MatrixLike, Out, Point } from '../types.js' */
/** @import { VectorResult } from './vec2.js' */

/**
 * @param {string} caller
 * @param {Mat2D} m
 */
function determinantOf(caller, m) {
  const determinant = m.a * m.d - m.b * m.c;
  if (determinant === 0)
    throw new RangeError(`${caller}: the matrix (${m.a}, ${m.b}, ${m.c}, ${m.d}) has no inverse`);
  return determinant;
}

// A DOMMatrix calls its translation `e` and `f`.
const txOf = (/** @type {any} */ m) => m.tx ?? m.e;
const tyOf = (/** @type {any} */ m) => m.ty ?? m.f;

/**
 * @param {Mat2D} target
 * @param {MatrixLike} outer
 * @param {MatrixLike} inner
 */
function multiplyInto(target, outer, inner) {
  const { a, b, c, d } = outer;
  const x = txOf(inner);
  const y = tyOf(inner);
  return target.set(
    a * inner.a + c * inner.b,
    b * inner.a + d * inner.b,
    a * inner.c + c * inner.d,
    b * inner.c + d * inner.d,
    a * x + c * y + txOf(outer),
    b * x + d * y + tyOf(outer),
  );
}

/**
 * An affine matrix with the fields of PixiJS and Canvas. Methods change it in place and return it.
 * They take a `DOMMatrix` too, and a canvas's `setTransform` takes a `Mat2D`.
 * @example
 * const matrix = Mat2D.fromTransform(100, 50, Math.PI / 2, 2);
 * matrix.apply({ x: 10, y: 0 }); // => { x: 100, y: 70 }
 */
export class Mat2D {
  /**
   * @param {number} [a]
   * @param {number} [b]
   * @param {number} [c]
   * @param {number} [d]
   * @param {number} [tx]
   * @param {number} [ty]
   */
  constructor(a = 1, b = 0, c = 0, d = 1, tx = 0, ty = 0) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
  }

  /** `tx`, as a `DOMMatrix` calls it. */
  get e() {
    return this.tx;
  }

  set e(value) {
    this.tx = value;
  }

  /** `ty`, as a `DOMMatrix` calls it. */
  get f() {
    return this.ty;
  }

  set f(value) {
    this.ty = value;
  }

  /**
   * The matrix that scales, then turns, then moves, as a sprite's does.
   * @param {number} x
   * @param {number} y
   * @param {number} [rotation]
   * @param {number} [scaleX]
   * @param {number} [scaleY] The default is `scaleX`.
   * @param {Mat2D | null} [out]
   * @returns {Mat2D}
   */
  static fromTransform(x, y, rotation = 0, scaleX = 1, scaleY = scaleX, out) {
    refuseOut('Mat2D.fromTransform', 'rotation', rotation);
    refuseOut('Mat2D.fromTransform', 'scaleX', scaleX);
    refuseOut('Mat2D.fromTransform', 'scaleY', scaleY);
    vectors.start().matrixFromTransform(x, y, rotation, scaleX, scaleY);
    const { a, b, c, d, tx, ty } = Mat2DRecord.take().receive(vectors).release();
    return Mat2D.prototype.set.call(out ?? new Mat2D(), a, b, c, d, tx, ty);
  }

  /**
   * Sets all six fields.
   * @param {number} a
   * @param {number} b
   * @param {number} c
   * @param {number} d
   * @param {number} tx
   * @param {number} ty
   */
  set(a, b, c, d, tx, ty) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
    return this;
  }

  /**
   * Takes the fields of `m`.
   * @param {MatrixLike} m
   */
  copy(m) {
    return this.set(m.a, m.b, m.c, m.d, txOf(m), tyOf(m));
  }

  /** A new matrix with the same fields. */
  clone() {
    return new Mat2D().copy(this);
  }

  /**
   * Makes this matrix apply `m` first, and then itself.
   * @param {MatrixLike} m
   */
  append(m) {
    return multiplyInto(this, this, m);
  }

  /**
   * Makes this matrix apply itself first, and then `m`.
   * @param {MatrixLike} m
   */
  prepend(m) {
    return multiplyInto(this, m, this);
  }

  /** Makes this matrix its inverse. If it has none, that is a `RangeError`. */
  invert() {
    const scale = determinantOf('Mat2D.invert', this);
    const { a, b, c, d, tx, ty } = this;
    return this.set(
      d / scale,
      (0 - b) / scale,
      (0 - c) / scale,
      a / scale,
      (c * ty - d * tx) / scale,
      (b * tx - a * ty) / scale,
    );
  }

  /**
   * The point under this matrix.
   * @template {Out<Point>} [T=undefined]
   * @param {Point} point
   * @param {T} [out]
   * @returns {VectorResult<T>}
   */
  apply(point, out) {
    const { x, y } = point;
    return vectorResult(out, this.a * x + this.c * y + this.tx, this.b * x + this.d * y + this.ty);
  }

  /**
   * The point under the inverse of this matrix. If it has none, that is a `RangeError`.
   * @template {Out<Point>} [T=undefined]
   * @param {Point} point
   * @param {T} [out]
   * @returns {VectorResult<T>}
   */
  applyInverse(point, out) {
    const scale = determinantOf('Mat2D.applyInverse', this);
    const x = point.x - this.tx;
    const y = point.y - this.ty;
    return vectorResult(out, (this.d * x - this.c * y) / scale, (this.a * y - this.b * x) / scale);
  }
}

/**
 * Checks a matrix, and copies it into a record.
 * @param {string} caller
 * @param {any} m
 * @param {Mat2DRecord} record
 */
export function readMatrix(caller, m, record) {
  const tx = m && txOf(m);
  const ty = m && tyOf(m);
  if (
    typeof tx !== 'number' ||
    typeof ty !== 'number' ||
    typeof m.a !== 'number' ||
    typeof m.b !== 'number' ||
    typeof m.c !== 'number' ||
    typeof m.d !== 'number'
  ) {
    throw wrongType(caller, 'matrix', 'a matrix {a, b, c, d, tx, ty}', m);
  }
  record.a = m.a;
  record.b = m.b;
  record.c = m.c;
  record.d = m.d;
  record.tx = tx;
  record.ty = ty;
}
