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
 * Read by its fields. A sprite, known by its `getBounds`, is not one.
 */
export type PlainShape = (RectLike & {
    getBounds?: undefined;
}) | (Point & {
    radius: number;
}) | {
    minX: number;
    minY: number;
    maxX: number;
    maxY: number;
};
/**
 * A shape of PixiJS 7 or 8, or of Phaser's `Geom`.
 */
export type LibraryShape = (RectLike & {
    type: number | "rectangle" | "roundedRectangle" | "circle" | "ellipse" | "polygon" | "triangle";
}) | (Point & {
    halfWidth: number;
    halfHeight: number;
}) | (Point & {
    x2: number;
    y2: number;
    x3: number;
    y3: number;
}) | {
    type: number;
    x1: number;
    y1: number;
    x2: number;
    y2: number;
    x3?: number;
    y3?: number;
} | {
    type: string | number;
    points: Points;
};
export type ForeignShape = PlainShape | LibraryShape;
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
     * Within `depth` of both shapes. With a concave polygon, it is where they touch after the push.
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
import type { Point } from '../types.js';
import type { RectLike } from '../types.js';
import type { Points } from '../types.js';
import type { Vec2 } from '../math/vec2.js';
