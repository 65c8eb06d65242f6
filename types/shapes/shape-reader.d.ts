/**
 * Checks a shape, and copies it into a record.
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 * @param {ShapeDescriptionRecord} record
 * @returns {ShapeDescriptionRecord}
 */
export function readShape(caller: string, name: string, shape: any, record: ShapeDescriptionRecord): ShapeDescriptionRecord;
export type Reader = (caller: string, name: string, shape: any, record: ShapeDescriptionRecord) => void;
import type { ShapeDescriptionRecord } from '../generated/records.js';
