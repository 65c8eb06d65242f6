/**
 * Checks a shape, and copies it into a record.
 * @param {WasmModule} module Prepares a polygon that is not prepared yet.
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 * @param {ShapeDescriptionRecord} record
 * @returns {ShapeDescriptionRecord}
 */
export function readShape(module: WasmModule, caller: string, name: string, shape: any, record: ShapeDescriptionRecord): ShapeDescriptionRecord;
export type Reader = (caller: string, name: string, shape: any, record: ShapeDescriptionRecord) => void;
export type PolygonReader = (...args: [...Parameters<Reader>, module: WasmModule]) => void;
import type { WasmModule } from '../bridge/module.js';
import type { ShapeDescriptionRecord } from '../generated/records.js';
