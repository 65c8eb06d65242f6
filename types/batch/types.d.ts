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
    /**
     * Two rows with the same value, other than 0, never meet. Crowd calls take no notice of it.
     */
    ignoreGroup?: number | Column | undefined;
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
 * Turned boxes in columns. `x`, `y` is the centre, and `radius` rounds the corners.
 */
export type BoxSet = PointSet & {
    type: "box";
    rotation: Column | number;
    radius?: Column | number;
} & ({
    width: Column | number;
    height: Column | number;
} | {
    w: Column | number;
    h: Column | number;
});
/**
 * Capsules or segments in columns, from `x`, `y` to `x + dx`, `y + dy`.
 */
export type CapsuleSet = PointSet & {
    dx: Column | number;
    dy: Column | number;
} & ({
    type: "capsule";
    radius: Column | number;
} | {
    type: "segment";
});
/**
 * Shapes of one kind in columns.
 */
export type AnyShapeSet = ShapeSet | BoxSet | CapsuleSet;
/**
 * Pairs of integers, such as `findPairs`, `sweepAll` or `world.contacts` gives.
 */
export type PairColumns = {
    count: number;
    a: Column;
    b: Column;
};
export type PairChanges = {
    entered: {
        count: number;
        a: Int32Array;
        b: Int32Array;
    };
    exited: {
        count: number;
        a: Int32Array;
        b: Int32Array;
    };
};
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
 * Rays in columns.
 */
export type RaySet = {
    x1: Column | number;
    y1: Column | number;
    x2: Column | number;
    y2: Column | number;
} & Rows & LayerColumns;
/**
 * Each normal points from `b` to `a`.
 */
export type ContactList = PairList & {
    depth: Float64Array;
    normalX: Float64Array;
    normalY: Float64Array;
};
/**
 * Row numbers, or ids.
 */
export type IndexList = {
    count: number;
    index: Int32Array;
    skipped: number;
};
/**
 * Where `index` is -1, `distance` is Infinity.
 */
export type NearestList = IndexList & {
    distance: Float64Array;
};
/**
 * Where `index` is -1, `t` is Infinity.
 */
export type HitList = IndexList & {
    t: Float64Array;
    normalX: Float64Array;
    normalY: Float64Array;
};
/**
 * Mover `a` hits target `b`.
 */
export type PairHitList = PairList & {
    t: Float64Array;
    normalX: Float64Array;
    normalY: Float64Array;
};
/**
 * Rows with velocities.
 */
export type MoverSet = (AnyShapeSet | PointSet) & {
    vx: Column | number;
    vy: Column | number;
};
