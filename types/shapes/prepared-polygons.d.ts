/**
 * @param {WasmModule} module
 * @param {string} caller
 * @param {Float64Array} numbers
 */
export function sendPoints(module: WasmModule, caller: string, numbers: Float64Array): any;
/**
 * The frozen outline of a polygon that the core has just handed over. It stays prepared while it lives.
 * @param {WasmModule} module
 * @param {PreparedPolygonRecord} polygon
 * @returns {readonly Readonly<Point>[]}
 */
export function outlineOf(module: WasmModule, { block, outline }: PreparedPolygonRecord): readonly Readonly<Point>[];
/**
 * The same for another library's ellipse.
 * @param {WasmModule} module
 * @param {string} caller
 * @param {Point} radii
 * @param {object} key
 */
export function preparedEllipse(module: WasmModule, caller: string, { x: radiusX, y: radiusY }: Point, key: object): Prepared;
export function readOutline(caller: string, name: string, points: Points): Float64Array<ArrayBuffer>;
export function prepareEllipse(module: WasmModule, caller: string, radiusX: number, radiusY: number): any;
export function receivePolygon(module: WasmModule): PreparedPolygonRecord;
export function preparedFor(module: WasmModule, caller: string, name: string, points: any, key: object): Prepared;
import type { WasmModule } from '../bridge/module.js';
import { PreparedPolygonRecord } from '../generated/records.js';
import type { Point } from '../types.js';
import { Prepared } from '../bridge/shelf.js';
import type { Points } from '../types.js';
