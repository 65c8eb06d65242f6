/**
 * Checks a matrix, and copies it into a record.
 * @param {string} caller
 * @param {any} m
 * @param {Mat2DRecord} record
 */
export function readMatrix(caller: string, m: any, record: Mat2DRecord): void;
/**
 * An affine matrix with the fields of PixiJS and Canvas. Methods change it in place and return it.
 * They take a `DOMMatrix` too, and a canvas's `setTransform` takes a `Mat2D`.
 * @example
 * const matrix = Mat2D.fromTransform(100, 50, Math.PI / 2, 2);
 * matrix.apply({ x: 10, y: 0 }); // => { x: 100, y: 70 }
 */
export class Mat2D {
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
    static fromTransform(x: number, y: number, rotation?: number, scaleX?: number, scaleY?: number, out?: Mat2D | null): Mat2D;
    /**
     * @param {number} [a]
     * @param {number} [b]
     * @param {number} [c]
     * @param {number} [d]
     * @param {number} [tx]
     * @param {number} [ty]
     */
    constructor(a?: number, b?: number, c?: number, d?: number, tx?: number, ty?: number);
    a: number;
    b: number;
    c: number;
    d: number;
    tx: number;
    ty: number;
    set e(value: number);
    /** `tx`, as a `DOMMatrix` calls it. */
    get e(): number;
    set f(value: number);
    /** `ty`, as a `DOMMatrix` calls it. */
    get f(): number;
    /**
     * Sets all six fields.
     * @param {number} a
     * @param {number} b
     * @param {number} c
     * @param {number} d
     * @param {number} tx
     * @param {number} ty
     */
    set(a: number, b: number, c: number, d: number, tx: number, ty: number): this;
    /**
     * Takes the fields of `m`.
     * @param {MatrixLike} m
     */
    copy(m: MatrixLike): this;
    /** A new matrix with the same fields. */
    clone(): Mat2D;
    /**
     * Makes this matrix apply `m` first, and then itself.
     * @param {MatrixLike} m
     */
    append(m: MatrixLike): Mat2D;
    /**
     * Makes this matrix apply itself first, and then `m`.
     * @param {MatrixLike} m
     */
    prepend(m: MatrixLike): Mat2D;
    /** Makes this matrix its inverse. If it has none, that is a `RangeError`. */
    invert(): this;
    /**
     * The point under this matrix.
     * @template {Out<Point>} [T=undefined]
     * @param {Point} point
     * @param {T} [out]
     * @returns {VectorResult<T>}
     */
    apply<T extends Out<Point> = undefined>(point: Point, out?: T): VectorResult<T>;
    /**
     * The point under the inverse of this matrix. If it has none, that is a `RangeError`.
     * @template {Out<Point>} [T=undefined]
     * @param {Point} point
     * @param {T} [out]
     * @returns {VectorResult<T>}
     */
    applyInverse<T extends Out<Point> = undefined>(point: Point, out?: T): VectorResult<T>;
}
import { Mat2DRecord } from '../generated/records.js';
import type { MatrixLike } from '../types.js';
import type { Point } from '../types.js';
import type { Out } from '../types.js';
import type { VectorResult } from './vec2.js';
