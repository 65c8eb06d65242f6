/**
 * Any object with `x` and `y`, getters included.
 */
export type Point = {
    x: number;
    y: number;
};
/**
 * Where a result goes: an earlier result, `{}`, or nothing for a fresh one.
 */
export type Out<T> = Partial<T> | null | undefined;
/**
 * `x`, `y` is the top-left corner.
 */
export type RectLike = Point & ({
    width: number;
    height: number;
} | {
    w: number;
    h: number;
});
/**
 * A box given by its sides.
 */
export type Edges = {
    left: number;
    top: number;
    right: number;
    bottom: number;
};
/**
 * A `Mat2D` or a PixiJS `Matrix`.
 */
export type Matrix = {
    a: number;
    b: number;
    c: number;
    d: number;
    tx: number;
    ty: number;
};
/**
 * Or a `DOMMatrix`, as a canvas's `getTransform()` gives.
 */
export type MatrixLike = Matrix | {
    a: number;
    b: number;
    c: number;
    d: number;
    e: number;
    f: number;
};
export type Easing = (t: number) => number;
export type EasingName = "linear" | `${"quad" | "cubic" | "quart" | "quint" | "sine" | "expo" | "circ" | "back" | "elastic" | "bounce"}${"In" | "Out" | "InOut"}`;
/**
 * `[{x, y}, ...]`, flat numbers, or a list such as a path.
 */
export type Points = readonly Point[] | Column | {
    count?: number;
    rows?: Column;
    x: Column;
    y: Column;
};
/**
 * Safe to store as JSON.
 */
export type RngState = {
    version: number;
    state: number[];
};
import type { Column } from '../types.js';
