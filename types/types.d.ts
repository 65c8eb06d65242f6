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
export type CircleShape = {
    type: "circle";
    x: number;
    y: number;
    radius: number;
};
export type RectShape = {
    type: "rectangle";
    x: number;
    y: number;
    width: number;
    height: number;
};
/**
 * A `radius` rounds the corners.
 */
export type BoxShape = {
    type: "box";
    x: number;
    y: number;
    width: number;
    height: number;
    rotation: number;
    radius?: number;
};
export type SegmentShape = {
    type: "segment";
    x: number;
    y: number;
    dx: number;
    dy: number;
};
export type CapsuleShape = {
    type: "capsule";
    x: number;
    y: number;
    dx: number;
    dy: number;
    radius: number;
};
export type PolygonShape = {
    type: "placedPolygon";
    x: number;
    y: number;
    rotation: number;
    points: readonly Readonly<Point>[];
};
export type OwnShape = CircleShape | RectShape | BoxShape | SegmentShape | CapsuleShape | PolygonShape;
/**
 * PixiJS's shapes and bounds.
 */
export type ForeignShape = RectLike | (Point & {
    radius: number;
}) | (Point & {
    x2: number;
    y2: number;
    x3: number;
    y3: number;
}) | {
    type: string;
    points: Points;
} | {
    minX: number;
    minY: number;
    maxX: number;
    maxY: number;
};
export type Shape = OwnShape | ForeignShape;
export type Contact = {
    /**
     * Moving the first shape by `normal * depth` separates the two.
     */
    depth: number;
    /**
     * Unit length, from the second shape to the first.
     */
    normal: Vec2;
    /**
     * Within `depth` of both shapes.
     */
    point: Vec2;
};
export type Hit = {
    /**
     * The fraction of the move, 0 to 1.
     */
    t: number;
    /**
     * On the shape that was hit.
     */
    point: Vec2;
    /**
     * Unit length, out of the shape that was hit.
     */
    normal: Vec2;
    /**
     * Then `t` is 0, and the normal is that of the contact.
     */
    startedInside: boolean;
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
export type BodyOptions<Data> = {
    /**
     * The default is 1.
     */
    layer?: number | undefined;
    /**
     * The layers that it meets. The default is all.
     */
    mask?: number | undefined;
    /**
     * It seldom moves, costs nearly nothing a frame, and never pairs with another static body.
     */
    static?: boolean | undefined;
    /**
     * It has contacts and events, but blocks nothing.
     */
    sensor?: boolean | undefined;
    /**
     * It stops movers and casts only from above.
     */
    oneWay?: boolean | undefined;
    data?: Data | undefined;
};
/**
 * A mask, or more. `ignore` is an id. `sensors` defaults to true for `query` and `nearest`, else false.
 */
export type Filter = number | {
    mask?: number;
    ignore?: number;
    sensors?: boolean;
} | null;
/**
 * A slope has two heights from the tile's bottom, 0 to 1.
 */
export type TileKind = "empty" | "solid" | "oneWay" | {
    left: number;
    right: number;
};
export type TileMap = {
    /**
     * Row by row, as in a Tiled layer's `data`, flip bits included. 0 is empty.
     */
    tiles: Column;
    columns: number;
    tileSize: number | {
        width: number;
        height: number;
    };
    /**
     * By tile number. The default is solid.
     */
    kinds?: Record<number, TileKind> | Map<number, TileKind> | undefined;
    x?: number | undefined;
    y?: number | undefined;
};
/**
 * `column` and `row` are -1 unless it is a tile.
 */
export type WorldHit = Hit & {
    id: number;
    column: number;
    row: number;
};
/**
 * In time order. `x`, `y` is the point that was hit.
 */
export type MoveHits = {
    count: number;
    id: Int32Array;
    x: Float64Array;
    y: Float64Array;
    normalX: Float64Array;
    normalY: Float64Array;
    column: Int32Array;
    row: Int32Array;
};
export type SlideOptions = {
    /**
     * The default is (0, -1). With (0, 0) every surface is a wall, as in a top-down game.
     */
    up?: Point | undefined;
    /**
     * The steepest floor, in radians. The default is 50°.
     */
    maxSlope?: number | undefined;
    /**
     * A body that was on a floor, and is not jumping, is pulled down to one this near. The default is 0.
     */
    snap?: number | undefined;
    /**
     * Ignore one-way surfaces.
     */
    dropThrough?: boolean | undefined;
};
export type Slide = {
    /**
     * The move ended on a floor.
     */
    onFloor: boolean;
    /**
     * It hit a wall.
     */
    onWall: boolean;
    /**
     * It hit a ceiling.
     */
    onCeiling: boolean;
    /**
     * (0, 0) in the air.
     */
    floorNormal: Vec2;
    /**
     * -1 in the air.
     */
    floorId: number;
    hits: MoveHits;
};
/**
 * `timeLeft` is above 0 only if `maxHits` ended the move.
 */
export type Bounce = {
    hits: MoveHits;
    timeLeft: number;
};
/**
 * The corners of a polygon, in order.
 */
export type Outline = {
    count: number;
    x: Float64Array;
    y: Float64Array;
};
import type { Vec2 } from './vec2.js';
