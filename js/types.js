// The public types. Nothing here exists at run time.

/** @import { Vec2 } from './math/vec2.js' */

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

/** @typedef {{ type: 'circle', x: number, y: number, radius: number }} CircleShape */

/** @typedef {{ type: 'rectangle', x: number, y: number, width: number, height: number }} RectShape */

/** @typedef {{ type: 'box', x: number, y: number, width: number, height: number, rotation: number, radius?: number }} BoxShape A `radius` rounds the corners. */

/** @typedef {{ type: 'segment', x: number, y: number, dx: number, dy: number }} SegmentShape */

/** @typedef {{ type: 'capsule', x: number, y: number, dx: number, dy: number, radius: number }} CapsuleShape */

/** @typedef {{ type: 'placedPolygon', x: number, y: number, rotation: number, points: readonly Readonly<Point>[] }} PolygonShape */

/** @typedef {CircleShape | RectShape | BoxShape | SegmentShape | CapsuleShape | PolygonShape} OwnShape */

/** @typedef {RectLike | (Point & { radius: number }) | (Point & { x2: number, y2: number, x3: number, y3: number }) | { type: string, points: Points } | { minX: number, minY: number, maxX: number, maxY: number }} ForeignShape PixiJS's shapes and bounds. */

/** @typedef {OwnShape | ForeignShape} Shape */

/**
 * @typedef {object} Contact
 * @property {number} depth Moving the first shape by `normal * depth` separates the two.
 * @property {Vec2} normal Unit length, from the second shape to the first.
 * @property {Vec2} point Within `depth` of both shapes.
 */

/**
 * @typedef {object} Hit
 * @property {number} t The fraction of the move, 0 to 1.
 * @property {Vec2} point On the shape that was hit.
 * @property {Vec2} normal Unit length, out of the shape that was hit.
 * @property {boolean} startedInside Then `t` is 0, and the normal is that of the contact.
 */

/** @typedef {{ x1: Column | number, y1: Column | number, x2: Column | number, y2: Column | number } & Rows & LayerColumns} RaySet Rays in columns. */

/** @typedef {PairList & { depth: Float64Array, normalX: Float64Array, normalY: Float64Array }} ContactList Each normal points from `b` to `a`. */

/** @typedef {{ count: number, index: Int32Array, skipped: number }} IndexList Row numbers, or ids. */

/** @typedef {IndexList & { distance: Float64Array }} NearestList Where `index` is -1, `distance` is Infinity. */

/** @typedef {IndexList & { t: Float64Array, normalX: Float64Array, normalY: Float64Array }} HitList Where `index` is -1, `t` is Infinity. */

/**
 * @template Data
 * @typedef {object} BodyOptions
 * @property {number} [layer] The default is 1.
 * @property {number} [mask] The layers that it meets. The default is all.
 * @property {boolean} [static] It seldom moves, costs nearly nothing a frame, and never pairs with another static body.
 * @property {boolean} [sensor] It has contacts and events, but blocks nothing.
 * @property {boolean} [oneWay] It stops movers and casts only from above.
 * @property {Data} [data]
 */

/** @typedef {number | { mask?: number, ignore?: number, sensors?: boolean } | null} Filter A mask, or more. `ignore` is an id. `sensors` defaults to true for `query` and `nearest`, else false. */

/** @typedef {'empty' | 'solid' | 'oneWay' | { left: number, right: number }} TileKind A slope has two heights from the tile's bottom, 0 to 1. */

/**
 * @typedef {object} TileMap
 * @property {Column} tiles Row by row, as in a Tiled layer's `data`, flip bits included. 0 is empty.
 * @property {number} columns
 * @property {number | { width: number, height: number }} tileSize
 * @property {Record<number, TileKind> | Map<number, TileKind>} [kinds] By tile number. The default is solid.
 * @property {number} [x]
 * @property {number} [y]
 */

/** @typedef {Hit & { id: number, column: number, row: number }} WorldHit `column` and `row` are -1 unless it is a tile. */

/** @typedef {{ count: number, id: Int32Array, x: Float64Array, y: Float64Array, normalX: Float64Array, normalY: Float64Array, column: Int32Array, row: Int32Array }} MoveHits In time order. `x`, `y` is the point that was hit. */

/**
 * @typedef {object} SlideOptions
 * @property {Point} [up] The default is (0, -1). With (0, 0) every surface is a wall, as in a top-down game.
 * @property {number} [maxSlope] The steepest floor, in radians. The default is 50°.
 * @property {number} [snap] A body that was on a floor, and is not jumping, is pulled down to one this near. The default is 0.
 * @property {boolean} [dropThrough] Ignore one-way surfaces.
 */

/**
 * @typedef {object} Slide
 * @property {boolean} onFloor The move ended on a floor.
 * @property {boolean} onWall It hit a wall.
 * @property {boolean} onCeiling It hit a ceiling.
 * @property {Vec2} floorNormal (0, 0) in the air.
 * @property {number} floorId -1 in the air.
 * @property {MoveHits} hits
 */

/** @typedef {{ hits: MoveHits, timeLeft: number }} Bounce `timeLeft` is above 0 only if `maxHits` ended the move. */

/** @typedef {{ count: number, x: Float64Array, y: Float64Array }} Outline The corners of a polygon, in order. */

export {};
