/**
 * A new `Vec2`, or the `out` that was passed.
 * @template T
 * @typedef {T extends object ? (T extends Point ? T : T & Point) : Vec2} VectorResult
 */
/**
 * Fills `out`, or makes a new vector.
 * @param {Out<Point>} out
 * @param {number} x
 * @param {number} y
 * @returns {any}
 */
export function vectorResult(out: Out<Point>, x: number, y: number): any;
/**
 * The same, from the vector that a module has just replied with.
 * @param {WasmModule} module
 * @param {Out<Point>} out
 * @returns {any}
 */
export function receiveVector(module: WasmModule, out: Out<Point>): any;
/**
 * Fills a vector of a result from one of a record, and makes it if it is not there.
 * @param {Point | undefined} old
 * @param {Point} source
 */
export function refillVector(old: Point | undefined, { x, y }: Point): Point;
/** @import { WasmModule } from '../bridge/module.js' */
/** @import { Out, Point } from '../types.js' */
/**
 * A 2D vector. Methods return a new vector; their `…Self` forms change this one and return it.
 * @example
 * const velocity = new Vec2(3, 4).withLength(10);
 * new Vec2(1, 1).addScaledSelf(velocity, 0.5); // => { x: 4, y: 5 }
 */
export class Vec2 {
    /**
     * The vector with the given heading and length.
     * @template {Out<Point>} [T=undefined]
     * @param {number} angle
     * @param {number} [length]
     * @param {T} [out]
     * @returns {VectorResult<T>}
     */
    static fromAngle<T extends Out<Point> = undefined>(angle: number, length?: number, out?: T): VectorResult<T>;
    /**
     * @param {number} [x]
     * @param {number} [y]
     */
    constructor(x?: number, y?: number);
    x: number;
    y: number;
    /**
     * Sets both fields.
     * @param {number} x
     * @param {number} y
     */
    set(x: number, y: number): this;
    /**
     * Takes the fields of `v`.
     * @param {Point} v
     */
    copy(v: Point): this;
    /** A new vector with the same fields. */
    clone(): Vec2;
    /**
     * Whether both fields are within `epsilon` of those of `v`.
     * @param {Point} v
     * @param {number} [epsilon]
     */
    equals(v: Point, epsilon?: number): boolean;
    /**
     * The dot product.
     * @param {Point} v
     */
    dot(v: Point): number;
    /**
     * The cross product: positive if `v` is turned from this vector as +y is from +x.
     * @param {Point} v
     */
    cross(v: Point): number;
    /** The length. */
    length(): number;
    /** The squared length. */
    lengthSq(): number;
    /**
     * The distance to position `v`.
     * @param {Point} v
     */
    distanceTo(v: Point): number;
    /**
     * The squared distance to position `v`.
     * @param {Point} v
     */
    distanceSqTo(v: Point): number;
    /** The heading of this direction, in -π..π. */
    angle(): number;
    /**
     * The heading from this position to position `v`.
     * @param {Point} v
     */
    angleTo(v: Point): number;
    /**
     * The turn from this direction to direction `v`, in -π..π.
     * @param {Point} v
     */
    signedAngle(v: Point): number;
    /**
     * Adds `v` times `s`, in place.
     * @param {Point} v
     * @param {number} s
     */
    addScaledSelf(v: Point, s: number): this;
    /**
     * The sum of this vector and `v`.
     * @param {Point} v
     */
    add(v: Point): Vec2;
    /**
     * `add`, in place.
     * @param {Point} v
     */
    addSelf(v: Point): this;
    /**
     * This vector minus `v`.
     * @param {Point} v
     */
    sub(v: Point): Vec2;
    /**
     * `sub`, in place.
     * @param {Point} v
     */
    subSelf(v: Point): this;
    /**
     * This vector times `s`.
     * @param {number} s
     */
    scale(s: number): Vec2;
    /**
     * `scale`, in place.
     * @param {number} s
     */
    scaleSelf(s: number): this;
    /** The opposite vector. */
    negate(): Vec2;
    /** `negate`, in place. */
    negateSelf(): this;
    /** This vector after a quarter turn, from +x toward +y. */
    perp(): Vec2;
    /** `perp`, in place. */
    perpSelf(): this;
    /** The unit vector in this direction. The zero vector stays (0, 0). */
    normalize(): Vec2;
    /** `normalize`, in place. */
    normalizeSelf(): this;
    /**
     * The vector in this direction with the given length.
     * @param {number} length
     */
    withLength(length: number): Vec2;
    /**
     * `withLength`, in place.
     * @param {number} length
     */
    withLengthSelf(length: number): this;
    /**
     * This vector, shortened to `max` if it is longer.
     * @param {number} max
     */
    limit(max: number): Vec2;
    /**
     * `limit`, in place.
     * @param {number} max
     */
    limitSelf(max: number): this;
    /**
     * This vector turned by `angle`, from +x toward +y.
     * @param {number} angle
     */
    rotate(angle: number): Vec2;
    /**
     * `rotate`, in place.
     * @param {number} angle
     */
    rotateSelf(angle: number): this;
    /**
     * The point a fraction `t` of the way to `v`.
     * @param {Point} v
     * @param {number} t
     */
    lerp(v: Point, t: number): Vec2;
    /**
     * `lerp`, in place.
     * @param {Point} v
     * @param {number} t
     */
    lerpSelf(v: Point, t: number): this;
    /**
     * This vector bounced off a surface with the given unit normal.
     * @param {Point} normal
     */
    reflect(normal: Point): Vec2;
    /**
     * `reflect`, in place.
     * @param {Point} normal
     */
    reflectSelf(normal: Point): this;
    /**
     * The part of this vector along `axis`; (0, 0) if `axis` is zero.
     * @param {Point} axis
     */
    projectOnto(axis: Point): Vec2;
    /**
     * `projectOnto`, in place.
     * @param {Point} axis
     */
    projectOntoSelf(axis: Point): this;
    /**
     * This position moved `step` toward `target`, and never past it.
     * @param {Point} target
     * @param {number} step
     */
    moveToward(target: Point, step: number): Vec2;
    /**
     * `moveToward`, in place.
     * @param {Point} target
     * @param {number} step
     */
    moveTowardSelf(target: Point, step: number): this;
}
/**
 * A new `Vec2`, or the `out` that was passed.
 */
export type VectorResult<T> = T extends object ? (T extends Point ? T : T & Point) : Vec2;
import type { Point } from '../types.js';
import type { Out } from '../types.js';
import type { WasmModule } from '../bridge/module.js';
