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
 * @property {Column | number} [ignoreGroup] Two rows with the same value, other than 0, never meet. Crowd calls take no notice of it.
 */

/** @typedef {{ x: Column, y: Column } & Rows & LayerColumns} PointSet Points in columns. */

/** @typedef {PointSet & ({ radius: Column | number } | { width: Column | number, height: Column | number } | { w: Column | number, h: Column | number })} ShapeSet Circles or rectangles in columns. */

/** @typedef {PointSet & { type: 'box', rotation: Column | number, radius?: Column | number } & ({ width: Column | number, height: Column | number } | { w: Column | number, h: Column | number })} BoxSet Turned boxes in columns. `x`, `y` is the centre, and `radius` rounds the corners. */

/** @typedef {PointSet & { dx: Column | number, dy: Column | number } & ({ type: 'capsule', radius: Column | number } | { type: 'segment' })} CapsuleSet Capsules or segments in columns, from `x`, `y` to `x + dx`, `y + dy`. */

/** @typedef {ShapeSet | BoxSet | CapsuleSet} AnyShapeSet Shapes of one kind in columns. */

/** @typedef {{ count: number, a: Column, b: Column }} PairColumns Pairs of integers, such as `findPairs`, `sweepAll` or `world.contacts` gives. */

/** @typedef {{ entered: { count: number, a: Int32Array, b: Int32Array }, exited: { count: number, a: Int32Array, b: Int32Array } }} PairChanges */

/**
 * Entries past `count` mean nothing, in this list and all others.
 * @typedef {object} PairList
 * @property {number} count
 * @property {Int32Array} a
 * @property {Int32Array} b
 * @property {number} skipped How many rows were left out for holding NaN or Infinity.
 */

/** @typedef {Float32Array | Float64Array | number[]} FloatColumn A column that results can be written to. */

/** @typedef {{ x: Column, y: Column } & Rows} VectorColumns */

/** @typedef {{ x: FloatColumn, y: FloatColumn }} WritableVectors */

/** @typedef {{ x1: Column | number, y1: Column | number, x2: Column | number, y2: Column | number } & Rows & LayerColumns} RaySet Rays in columns. */

/** @typedef {PairList & { depth: Float64Array, normalX: Float64Array, normalY: Float64Array }} ContactList Each normal points from `b` to `a`. */

/** @typedef {{ count: number, index: Int32Array, skipped: number }} IndexList Row numbers, or ids. */

/** @typedef {IndexList & { distance: Float64Array }} NearestList Where `index` is -1, `distance` is Infinity. */

/** @typedef {IndexList & { t: Float64Array, normalX: Float64Array, normalY: Float64Array }} HitList Where `index` is -1, `t` is Infinity. */

/** @typedef {PairList & { t: Float64Array, normalX: Float64Array, normalY: Float64Array }} PairHitList Mover `a` hits target `b`. */

/** @typedef {(AnyShapeSet | PointSet) & { vx: Column | number, vy: Column | number }} MoverSet Rows with velocities. */

export {};
