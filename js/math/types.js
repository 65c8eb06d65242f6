/** @import { Column } from '../types.js' */

/** @typedef {{ x: number, y: number }} Point Any object with `x` and `y`, getters included. */

/**
 * Where a result goes: an earlier result, `{}`, or nothing for a fresh one.
 * @template T
 * @typedef {Partial<T> | null | undefined} Out
 */

/** @typedef {Point & ({ width: number, height: number } | { w: number, h: number })} RectLike `x`, `y` is the top-left corner. */

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges A box given by its sides. */

/** @typedef {{ a: number, b: number, c: number, d: number, tx: number, ty: number }} Matrix A `Mat2D` or a PixiJS `Matrix`. */

/** @typedef {Matrix | { a: number, b: number, c: number, d: number, e: number, f: number }} MatrixLike Or a `DOMMatrix`, as a canvas's `getTransform()` gives. */

/** @typedef {(t: number) => number} Easing */

/** @typedef {'linear' | `${'quad' | 'cubic' | 'quart' | 'quint' | 'sine' | 'expo' | 'circ' | 'back' | 'elastic' | 'bounce'}${'In' | 'Out' | 'InOut'}`} EasingName */

/** @typedef {readonly Point[] | Column | { count?: number, rows?: Column, x: Column, y: Column }} Points `[{x, y}, ...]`, flat numbers, or a list such as a path. */

/** @typedef {{ version: number, state: number[] }} RngState Safe to store as JSON. */

export {};
