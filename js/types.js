// The public types. Nothing here exists at run time.

/** @typedef {{ x: number, y: number }} Point Any object with `x` and `y`, getters included. */

/**
 * Where a result goes: an earlier result, `{}`, or nothing for a fresh one.
 * @template T
 * @typedef {Partial<T> | null | undefined} Out
 */

/** @typedef {Point & ({ width: number, height: number } | { w: number, h: number })} RectLike `x`, `y` is the top-left corner. */

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges A box given by its sides. */

/** @typedef {Float32Array | Float64Array | Int8Array | Int16Array | Int32Array | Uint8Array | Uint8ClampedArray | Uint16Array | Uint32Array} TypedArray */

/** @typedef {TypedArray | readonly number[]} Column One number for each row. */

/**
 * Which rows of a set take part.
 * @typedef {object} Rows
 * @property {number} [count] How many rows, or how many of `rows`. The default is all.
 * @property {Column} [rows] The live row numbers, as an ECS query gives them.
 */

/**
 * Two rows can meet when each one's `layer` shares a bit with the other's `mask`.
 * @typedef {object} LayerColumns
 * @property {Column | number} [layer] The default is 1.
 * @property {Column | number} [mask] The default is all 32 bits.
 */

/** @typedef {{ x: Column, y: Column } & Rows & LayerColumns} PointSet Points in columns. */

/** @typedef {PointSet & ({ radius: Column | number } | { width: Column | number, height: Column | number } | { w: Column | number, h: Column | number })} ShapeSet Circles or rectangles in columns. */

/**
 * Entries past `count` mean nothing, in this list and all others.
 * @typedef {object} PairList
 * @property {number} count
 * @property {Int32Array} a
 * @property {Int32Array} b
 * @property {number} skipped How many rows were left out for holding NaN or Infinity.
 */

/** @typedef {(t: number) => number} Easing */

/** @typedef {'linear' | `${'quad' | 'cubic' | 'quart' | 'quint' | 'sine' | 'expo' | 'circ' | 'back' | 'elastic' | 'bounce'}${'In' | 'Out' | 'InOut'}`} EasingName */

/** @typedef {Float32Array | Float64Array | number[]} FloatColumn A column that results can be written to. */

/** @typedef {{ x: Column, y: Column } & Rows} VectorColumns */

/** @typedef {{ x: FloatColumn, y: FloatColumn }} WritableVectors */

/** @typedef {readonly Point[] | Column} Points `[{x, y}, …]`, or flat numbers. */

/** @typedef {{ a: number, b: number, c: number, d: number, tx: number, ty: number }} Matrix A `Mat2D` or a PixiJS `Matrix`. */

/** @typedef {{ version: number, state: number[] }} RngState Safe to store as JSON. */

export {};
