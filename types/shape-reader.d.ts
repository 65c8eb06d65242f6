/**
 * Begins a call with one shape.
 * @param {string} callerName
 * @param {string} shapeName
 * @param {Shape} shape
 */
export function sendShape(callerName: string, shapeName: string, shape: Shape): void;
/**
 * Begins a call with two shapes.
 * @param {string} callerName
 * @param {Shape} a
 * @param {Shape} b
 */
export function sendShapes(callerName: string, a: Shape, b: Shape): void;
/**
 * @param {string} callerName
 * @param {string} pointName
 * @param {Point} point
 * @param {number} at
 */
export function sendPoint(callerName: string, pointName: string, point: Point, at: number): void;
/** @import { Point, Shape } from './types.js' */
export const CIRCLE: 0;
export const RECTANGLE: 1;
export const BOX: 2;
export const CAPSULE: 3;
export const FIRST_SHAPE: 16;
export const OPERANDS: 32;
export const X: 1;
export const Y: 2;
export const WIDTH: 3;
export const HEIGHT: 4;
export const ROTATION: 6;
import type { Shape } from './types.js';
import type { Point } from './types.js';
