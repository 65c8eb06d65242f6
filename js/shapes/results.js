// Fills a caller's result objects from the core's records.
import { requireObject } from '../errors.js';
import { refillVector } from '../math/vec2.js';

/** @import { HitRecord, WorldHitRecord } from '../generated/records.js' */

/**
 * The object to fill: `out`, or a new one.
 * @param {string} caller
 * @param {unknown} out
 * @returns {any}
 */
export function resultFor(caller, out) {
  if (out == null) return {};
  requireObject(caller, 'out', out);
  return out;
}

/**
 * @param {string} caller
 * @param {unknown} out
 * @param {HitRecord | WorldHitRecord} record
 */
export function fillHit(caller, out, record) {
  const hit = resultFor(caller, out);
  hit.t = record.t;
  hit.point = refillVector(hit.point, record.point);
  hit.normal = refillVector(hit.normal, record.normal);
  hit.startedInside = record.startedInside;
  return hit;
}
