/**
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 * @param {number[]} points A polygon's are appended, as flat numbers.
 */
export function readKindShape(caller: string, name: string, shape: any, points: number[]): KindShapeRecord;
import { KindShapeRecord } from '../generated/records.js';
