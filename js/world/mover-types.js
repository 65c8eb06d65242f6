/** @import { Column, FloatColumn, IndexList, Point, ShapeSet, WritableVectors } from '../types.js' */
/** @import { Vec2 } from '../math/vec2.js' */

/** @typedef {{ count: number, id: Int32Array, x: Float64Array, y: Float64Array, normalX: Float64Array, normalY: Float64Array, column: Int32Array, row: Int32Array }} MoveHits In time order. `x`, `y` is the point that was hit. */

/**
 * @typedef {object} SlideOptions
 * @property {Point} [up] The default is (0, -1). With (0, 0) every surface is a wall, as in a top-down game.
 * @property {number} [maxSlope] The steepest floor, in radians. The default is 50°.
 * @property {number} [snap] A body that was on a floor, and is not jumping, is pulled down to one this near. The default is 0.
 * @property {number} [step] A body on a floor walks up a ledge no higher than this. The default is 0.
 * @property {number} [push] A mask. Moving bodies whose `layer` shares a bit with it are shoved along, until they are blocked. The default is 0.
 * @property {number} [nudge] A body that clips a corner by no more than this is shifted past it, but never up onto a ledge. The default is 0.
 * @property {boolean} [dropThrough] Ignore one-way surfaces.
 * @property {number} [mask] Only bodies whose `layer` shares a bit with it block this move.
 * @property {number | Column} [ignore] An id, or an array of ids, that this move takes no notice of.
 * @property {boolean} [sensors] List in `crossed` the sensors on the way.
 */

/**
 * @typedef {object} Slide
 * @property {boolean} onFloor The move ended on a floor.
 * @property {boolean} onWall It hit a wall.
 * @property {boolean} onCeiling It hit a ceiling.
 * @property {Vec2} floorNormal (0, 0) in the air.
 * @property {number} floorId -1 in the air.
 * @property {Vec2} wallNormal The normal of the last wall hit; (0, 0) if none.
 * @property {boolean} crushed The body has no way out of an overlap, and is where it overlaps least without sinking into a wall or floor.
 * @property {MoveHits} hits
 * @property {IndexList} crossed With the option `sensors`, the ids of the sensors that the body overlapped anywhere on its way, in the order met. Otherwise it is empty.
 */

/**
 * @typedef {object} BounceOptions
 * @property {number} [restitution] The default is 1.
 * @property {number} [maxHits] The move stops after this many (16), so that a game can remove a brick and go on.
 * @property {number} [mask] Only bodies whose `layer` shares a bit with it block this move.
 * @property {number | Column} [ignore] An id, or an array of ids, that this move takes no notice of.
 * @property {boolean} [sensors] List in `crossed` the sensors on the way.
 */

/**
 * @typedef {object} Bounce
 * @property {number} timeLeft Above 0 only if `maxHits` ended the move.
 * @property {MoveHits} hits
 * @property {IndexList} crossed With the option `sensors`, the ids of the sensors that the body overlapped anywhere on its way, in the order met. Otherwise it is empty.
 */

/**
 * @typedef {object} CarryOptions
 * @property {number} [turn] Radians by which a box or a polygon turns about its position. The default is 0.
 * @property {number} [mask] Only bodies whose `layer` shares a bit with it are carried or pushed.
 * @property {number | Column} [ignore] An id, or an array of ids, of bodies that are neither carried nor pushed.
 */

/**
 * @typedef {object} Carry
 * @property {IndexList} carried The ids, rising, of the bodies that rode on the platform or on its riders.
 * @property {IndexList} crushed The ids, rising, of the bodies that it pressed against something that would not give way.
 */

/** @typedef {ShapeSet & WritableVectors & { vx: FloatColumn, vy: FloatColumn }} SlidingSet Circles or rectangles in columns, with velocities. */

/** @typedef {IndexList & { id: Int32Array, normalX: Float64Array, normalY: Float64Array, crushed: IndexList }} BumpList The rows that hit something, each with the body that it hit first. `crushed` lists the rows that had no way out of an overlap. */

export {};
