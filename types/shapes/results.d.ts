/** @import { HitRecord, WorldHitRecord } from '../generated/records.js' */
/**
 * The object to fill: `out`, or a new one.
 * @param {string} caller
 * @param {unknown} out
 * @returns {any}
 */
export function resultFor(caller: string, out: unknown): any;
/**
 * @param {string} caller
 * @param {unknown} out
 * @param {HitRecord | WorldHitRecord} record
 */
export function fillHit(caller: string, out: unknown, record: HitRecord | WorldHitRecord): any;
import type { HitRecord } from '../generated/records.js';
import type { WorldHitRecord } from '../generated/records.js';
