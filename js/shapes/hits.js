// Reads the records that the core leaves in the mailbox.
import { requireObject } from '../errors.js';
import { mailbox } from '../bridge/memory.js';
import { Vec2 } from '../math/vec2.js';

/** @import { Point } from '../types.js' */

/**
 * The record to fill: `out`, or a new one.
 * @param {string} caller
 * @param {unknown} out
 * @returns {any}
 */
export function recordFor(caller, out) {
  if (out == null) return {};
  requireObject(caller, 'out', out);
  return out;
}

/**
 * Fills a nested vector of a record, and makes it if it is not there.
 * @param {Point | undefined} old
 * @param {number} at
 */
export function vectorAt(old, at) {
  const vector = old ?? new Vec2();
  vector.x = mailbox[at];
  vector.y = mailbox[at + 1];
  return vector;
}

/**
 * @param {string} caller
 * @param {unknown} out
 */
export function readHit(caller, out) {
  const hit = recordFor(caller, out);
  hit.t = mailbox[0];
  hit.point = vectorAt(hit.point, 3);
  hit.normal = vectorAt(hit.normal, 1);
  hit.startedInside = mailbox[5] === 1;
  return hit;
}
