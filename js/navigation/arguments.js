// Checks a NavGrid's options, and copies them into records.
import { optionalObject, wrongNumber } from '../errors.js';
import { MAX_COORDINATE } from '../generated/constants.js';

/** @import { FlowOptions, WalkerOptions } from './types.js' */

/**
 * @param {string} caller
 * @param {WalkerOptions | null | undefined} options
 * @param {Required<WalkerOptions>} record
 */
export function readWalker(caller, options, record) {
  optionalObject(caller, 'options', options);
  record.radius = 0;
  record.diagonal = true;
  if (options == null) return;
  // A default by `??` would turn a fraction into garbage.
  const { radius, diagonal } = options;
  if (typeof radius === 'number' && radius >= 0 && radius <= MAX_COORDINATE) record.radius = radius;
  else if (radius != null)
    throw wrongNumber(caller, 'radius', 'a finite number of at least 0', options.radius);
  record.diagonal = Boolean(diagonal ?? true);
}

/**
 * @param {string} caller
 * @param {FlowOptions | null | undefined} options
 * @param {Required<FlowOptions>} record
 */
export function readFlowOptions(caller, options, record) {
  readWalker(caller, options, record);
  record.maxDistance = Infinity;
  record.closest = Boolean(options?.closest);
  if (options == null) return;
  const { maxDistance } = options;
  if (typeof maxDistance === 'number' && maxDistance >= 0) record.maxDistance = maxDistance;
  else if (maxDistance != null) throw wrongNumber(caller, 'maxDistance', 'at least 0', options.maxDistance);
}
