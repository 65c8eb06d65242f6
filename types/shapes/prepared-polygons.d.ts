/**
 * @param {string} caller
 * @param {Float64Array} numbers
 */
export function sendPoints(caller: string, numbers: Float64Array): import("../generated/geometry.js").MainModule;
/**
 * The frozen outline of a polygon that the core has just handed over. It stays prepared while it lives.
 * @param {PreparedPolygonRecord} polygon
 * @returns {readonly Readonly<Point>[]}
 */
export function outlineOf({ block, outline }: PreparedPolygonRecord): readonly Readonly<Point>[];
/**
 * The same for another library's ellipse.
 * @param {string} caller
 * @param {Point} radii
 * @param {object} key
 */
export function preparedEllipse(caller: string, { x: radiusX, y: radiusY }: Point, key: object): Prepared;
export function readOutline(caller: string, name: string, points: Points): Float64Array<ArrayBuffer>;
export function prepareEllipse(caller: string, radiusX: number, radiusY: number): void;
export function receivePolygon(): PreparedPolygonRecord;
export function preparedFor(caller: string, name: string, points: any, key: object): Prepared;
import { PreparedPolygonRecord } from '../generated/records.js';
import type { Point } from '../types.js';
import { Prepared } from '../bridge/shelf.js';
import type { Points } from '../types.js';
