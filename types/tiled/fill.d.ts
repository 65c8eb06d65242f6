/**
 * Simple outlines that do not overlap, and together cover what the even-odd rule fills.
 * @param {Point[]} points
 * @returns {Point[][]}
 */
export function fillOf(points: Point[]): Point[][];
export type Edge = {
    top: Point;
    bottom: Point;
};
/**
 * An edge's part in one slab. It has no `edge` if an end was moved off that.
 */
export type Side = {
    edge?: Edge;
    top: Point;
    bottom: Point;
};
export type Trapezoid = {
    left: Side;
    right: Side;
};
/**
 * Its two sides, from the top down.
 */
export type Piece = {
    left: Point[];
    right: Point[];
    last: Trapezoid;
};
import type { Point } from '../types.js';
