/**
 * `v + w` for every row.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {VectorOperand} w
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [1, 2], y: [0, 0] };
 * batch.add(v, { x: 10, y: 5 }, v); // => { x: [11, 12], y: [5, 5] }
 */
export function add<T extends WritableVectors>(v: VectorColumns, w: VectorOperand, out: T, count?: number): T;
/**
 * `v - w` for every row.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {VectorOperand} w
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [5], y: [5] };
 * batch.sub(v, { x: [1], y: [2] }, v); // => { x: [4], y: [3] }
 */
export function sub<T extends WritableVectors>(v: VectorColumns, w: VectorOperand, out: T, count?: number): T;
/**
 * Every row times `factor`.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {Column | number} factor
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [1], y: [2] };
 * batch.scale(v, 3, v); // => { x: [3], y: [6] }
 */
export function scale<T extends WritableVectors>(v: VectorColumns, factor: Column | number, out: T, count?: number): T;
/**
 * Every row at unit length. (0, 0) stays.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [3], y: [4] };
 * batch.normalize(v, v); // => { x: [0.6], y: [0.8] }
 */
export function normalize<T extends WritableVectors>(v: VectorColumns, out: T, count?: number): T;
/**
 * The length of every row.
 * @template {FloatColumn} T
 * @param {VectorColumns} v
 * @param {T} out
 * @param {number} [count]
 * @example
 * batch.length({ x: [3], y: [4] }, [0]); // => [5]
 */
export function length<T extends FloatColumn>(v: VectorColumns, out: T, count?: number): T;
/**
 * Every row turned by `angle`, from +x toward +y.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {Column | number} angle
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [2], y: [0] };
 * batch.rotate(v, Math.PI / 2, v); // => { x: [0], y: [2] }
 */
export function rotate<T extends WritableVectors>(v: VectorColumns, angle: Column | number, out: T, count?: number): T;
/**
 * Every row under a matrix.
 * @template {WritableVectors} T
 * @param {VectorColumns} v
 * @param {MatrixLike} matrix
 * @param {T} out
 * @param {number} [count]
 * @example
 * const v = { x: [1], y: [2] };
 * batch.transform(v, new Mat2D(2, 0, 0, 2, 10, 0), v); // => { x: [12], y: [4] }
 */
export function transform<T extends WritableVectors>(v: VectorColumns, matrix: MatrixLike, out: T, count?: number): T;
/**
 * In place: `ax` and `ay`, if there, into `vx` and `vy`, and then those into `x` and `y`.
 * @template {WritableVectors & Rows & { vx: Column | number, vy: Column | number, ax?: Column | number, ay?: Column | number }} T
 * @param {T} set
 * @param {number} dt
 * @param {number} [count]
 * @example
 * batch.integrate({ x: [0], y: [0], vx: [4], vy: [0], ay: 8 }, 0.5); // => { x: [2], y: [2], vy: [4] }
 */
export function integrate<T extends WritableVectors & Rows & {
    vx: Column | number;
    vy: Column | number;
    ax?: Column | number;
    ay?: Column | number;
}>(set: T, dt: number, count?: number): T;
/**
 * Columns, or one vector for all rows.
 */
export type VectorOperand = {
    x: Column | number;
    y: Column | number;
};
import type { WritableVectors } from '../types.js';
import type { VectorColumns } from '../types.js';
import type { Column } from '../types.js';
import type { FloatColumn } from '../types.js';
import type { MatrixLike } from '../types.js';
import type { Rows } from '../types.js';
