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
export type TypedArray = Float32Array | Float64Array | Int8Array | Int16Array | Int32Array | Uint8Array | Uint8ClampedArray | Uint16Array | Uint32Array;
/**
 * One number for each row.
 */
export type Column = TypedArray | readonly number[];
/**
 * Which rows of a set take part.
 */
export type Rows = {
    /**
     * How many rows, or how many of `rows`. The default is all.
     */
    count?: number | undefined;
    /**
     * The live row numbers, as an ECS query gives them.
     */
    rows?: Column | undefined;
};
/**
 * Two rows can meet when each one's `layer` shares a bit with the other's `mask`.
 */
export type LayerColumns = {
    /**
     * The default is 1.
     */
    layer?: number | Column | undefined;
    /**
     * The default is all 32 bits.
     */
    mask?: number | Column | undefined;
};
/**
 * Points in columns.
 */
export type PointSet = {
    x: Column;
    y: Column;
} & Rows & LayerColumns;
/**
 * Circles or rectangles in columns.
 */
export type ShapeSet = PointSet & ({
    radius: Column | number;
} | {
    width: Column | number;
    height: Column | number;
} | {
    w: Column | number;
    h: Column | number;
});
/**
 * Entries past `count` mean nothing, in this list and all others.
 */
export type PairList = {
    count: number;
    a: Int32Array;
    b: Int32Array;
    /**
     * How many rows were left out for holding NaN or Infinity.
     */
    skipped: number;
};
export type Easing = (t: number) => number;
export type EasingName = "linear" | `${"quad" | "cubic" | "quart" | "quint" | "sine" | "expo" | "circ" | "back" | "elastic" | "bounce"}${"In" | "Out" | "InOut"}`;
/**
 * A column that results can be written to.
 */
export type FloatColumn = Float32Array | Float64Array | number[];
export type VectorColumns = {
    x: Column;
    y: Column;
} & Rows;
export type WritableVectors = {
    x: FloatColumn;
    y: FloatColumn;
};
/**
 * `[{x, y}, …]`, or flat numbers.
 */
export type Points = readonly Point[] | Column;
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
 * Safe to store as JSON.
 */
export type RngState = {
    version: number;
    state: number[];
};
