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
     * A body on a floor walks up a ledge no higher than this. The default is 0.
     */
    step?: number | undefined;
    /**
     * A mask. Moving bodies whose `layer` shares a bit with it are shoved along, until they are blocked. The default is 0.
     */
    push?: number | undefined;
    /**
     * A body that clips a corner by no more than this is shifted past it, but never up onto a ledge. The default is 0.
     */
    nudge?: number | undefined;
    /**
     * Ignore one-way surfaces.
     */
    dropThrough?: boolean | undefined;
    /**
     * Only bodies whose `layer` shares a bit with it block this move.
     */
    mask?: number | undefined;
    /**
     * An id, or an array of ids, that this move takes no notice of.
     */
    ignore?: number | Column | undefined;
    /**
     * List in `crossed` the sensors on the way.
     */
    sensors?: boolean | undefined;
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
    /**
     * The normal of the last wall hit; (0, 0) if none.
     */
    wallNormal: Vec2;
    /**
     * The body has no way out of an overlap, and is where it overlaps least without sinking into a wall or floor.
     */
    crushed: boolean;
    hits: MoveHits;
    /**
     * With the option `sensors`, the ids of the sensors that the body overlapped anywhere on its way, in the order met. Otherwise it is empty.
     */
    crossed: IndexList;
};
export type BounceOptions = {
    /**
     * The default is 1.
     */
    restitution?: number | undefined;
    /**
     * The move stops after this many (16), so that a game can remove a brick and go on.
     */
    maxHits?: number | undefined;
    /**
     * Only bodies whose `layer` shares a bit with it block this move.
     */
    mask?: number | undefined;
    /**
     * An id, or an array of ids, that this move takes no notice of.
     */
    ignore?: number | Column | undefined;
    /**
     * List in `crossed` the sensors on the way.
     */
    sensors?: boolean | undefined;
};
export type Bounce = {
    /**
     * Above 0 only if `maxHits` ended the move.
     */
    timeLeft: number;
    hits: MoveHits;
    /**
     * With the option `sensors`, the ids of the sensors that the body overlapped anywhere on its way, in the order met. Otherwise it is empty.
     */
    crossed: IndexList;
};
export type CarryOptions = {
    /**
     * Radians by which a box or a polygon turns about its position. The default is 0.
     */
    turn?: number | undefined;
    /**
     * Only bodies whose `layer` shares a bit with it are carried or pushed.
     */
    mask?: number | undefined;
    /**
     * An id, or an array of ids, of bodies that are neither carried nor pushed.
     */
    ignore?: number | Column | undefined;
};
export type Carry = {
    /**
     * The ids, rising, of the bodies that rode on the platform or on its riders.
     */
    carried: IndexList;
    /**
     * The ids, rising, of the bodies that it pressed against something that would not give way.
     */
    crushed: IndexList;
};
/**
 * Circles or rectangles in columns, with velocities.
 */
export type SlidingSet = ShapeSet & WritableVectors & {
    vx: FloatColumn;
    vy: FloatColumn;
};
/**
 * The rows that hit something, each with the body that it hit first. `crushed` lists the rows that had no way out of an overlap.
 */
export type BumpList = IndexList & {
    id: Int32Array;
    normalX: Float64Array;
    normalY: Float64Array;
    crushed: IndexList;
};
import type { Point } from '../types.js';
import type { Column } from '../types.js';
import type { Vec2 } from '../math/vec2.js';
import type { IndexList } from '../types.js';
import type { ShapeSet } from '../types.js';
import type { WritableVectors } from '../types.js';
import type { FloatColumn } from '../types.js';
