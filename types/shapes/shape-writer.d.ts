/** @import { OwnShape } from '../types.js' */
/**
 * The shape that the core has just replied with.
 * @param {boolean} isCapsule Whether a segment is a capsule, which it may be with no radius.
 * @returns {OwnShape}
 */
export function receiveShape(isCapsule: boolean): OwnShape;
import type { OwnShape } from '../types.js';
