/** @import { Point, Points, RectLike } from '../types.js' */
/** @import { Vec2 } from '../math/vec2.js' */

/** @typedef {{ type: 'circle', x: number, y: number, radius: number }} CircleShape */

/** @typedef {{ type: 'rectangle', x: number, y: number, width: number, height: number }} RectShape */

/** @typedef {{ type: 'box', x: number, y: number, width: number, height: number, rotation: number, radius?: number }} BoxShape A `radius` rounds the corners. */

/** @typedef {{ type: 'segment', x: number, y: number, dx: number, dy: number }} SegmentShape */

/** @typedef {{ type: 'capsule', x: number, y: number, dx: number, dy: number, radius: number }} CapsuleShape */

/** @typedef {{ type: 'placedPolygon', x: number, y: number, rotation: number, points: readonly Readonly<Point>[] }} PolygonShape */

/** @typedef {CircleShape | RectShape | BoxShape | SegmentShape | CapsuleShape | PolygonShape} OwnShape */

/** @typedef {(RectLike & { getBounds?: undefined }) | (Point & { radius: number }) | { minX: number, minY: number, maxX: number, maxY: number }} PlainShape Read by its fields. A sprite, known by its `getBounds`, is not one. */

/** @typedef {(RectLike & { type: number | 'rectangle' | 'roundedRectangle' | 'circle' | 'ellipse' | 'polygon' | 'triangle' }) | (Point & { halfWidth: number, halfHeight: number }) | (Point & { x2: number, y2: number, x3: number, y3: number }) | { type: number, x1: number, y1: number, x2: number, y2: number, x3?: number, y3?: number } | { type: string | number, points: Points }} LibraryShape A shape of PixiJS 7 or 8, or of Phaser's `Geom`. */

/** @typedef {PlainShape | LibraryShape} ForeignShape */

/** @typedef {OwnShape | ForeignShape} Shape */

/**
 * @typedef {object} Contact
 * @property {number} depth Moving the first shape by `normal * depth` separates the two.
 * @property {Vec2} normal Unit length, from the second shape to the first.
 * @property {Vec2} point Within `depth` of both shapes. With a concave polygon, it is where they touch after the push.
 */

/**
 * @typedef {object} Hit
 * @property {number} t The fraction of the move, 0 to 1.
 * @property {Vec2} point On the shape that was hit.
 * @property {Vec2} normal Unit length, out of the shape that was hit.
 * @property {boolean} startedInside Then `t` is 0, and the normal is that of the contact.
 */

export {};
