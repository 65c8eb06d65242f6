/** @import { Point } from '../types.js' */
/** @import { Vec2 } from '../math/vec2.js' */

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

/**
 * @typedef {object} BounceOptions
 * @property {number} [restitution] The default is 1.
 * @property {number} [maxHits] The move stops after this many (16), so that a game can remove a brick and go on.
 */

/** @typedef {{ hits: MoveHits, timeLeft: number }} Bounce `timeLeft` is above 0 only if `maxHits` ended the move. */

export {};
