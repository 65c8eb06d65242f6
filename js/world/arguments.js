// Checks the arguments of a World's methods, and puts them in the mailbox.
import { bitsOf, numberIn, optionalObject, wrongNumber, wrongType } from '../errors.js';
import { mailbox } from '../bridge/memory.js';
import { MAX_COORDINATE } from '../bridge/points.js';
import { OPERANDS, sendPoint, sendShape } from '../shapes/shape-reader.js';

/** @import { BodyOptions, Filter, Point, Shape } from '../types.js' */

// As in bindings/world.hpp.
export const OPTIONS = OPERANDS + 4;

/**
 * @param {string} caller
 * @param {string} name
 * @param {number} id
 */
export function checkedId(caller, name, id) {
  if (typeof id === 'number' && (id | 0) === id) return id;
  throw wrongNumber(caller, name, 'the id of a body', id);
}

/**
 * @param {string} caller
 * @param {number} layer
 * @param {number} mask
 */
export function sendLayers(caller, layer, mask) {
  mailbox[OPTIONS] = bitsOf(caller, 'layer', layer);
  mailbox[OPTIONS + 1] = bitsOf(caller, 'mask', mask);
}

/**
 * Returns the bits of `Traits` in src/world/body.hpp.
 * @param {string} caller
 * @param {BodyOptions<unknown> | null | undefined} options
 */
export function sendBodyOptions(caller, options) {
  optionalObject(caller, 'options', options);
  sendLayers(caller, options?.layer ?? 1, options?.mask ?? -1);
  return (options?.static ? 1 : 0) | (options?.sensor ? 2 : 0) | (options?.oneWay ? 4 : 0);
}

/**
 * The core holds a rounded rectangle by its centre, but the game goes on placing it by its corner.
 * @param {string} caller
 * @param {Shape} shape
 */
export function sendBodyShape(caller, shape) {
  sendShape(caller, 'shape', shape);
  const { type, width, height } = /** @type {any} */ (shape);
  mailbox[OPERANDS] = type === 'roundedRectangle' ? width / 2 : 0;
  mailbox[OPERANDS + 1] = type === 'roundedRectangle' ? height / 2 : 0;
}

/**
 * @param {string} caller
 * @param {Filter | undefined} filter
 * @param {boolean} sensors The default.
 */
export function sendFilter(caller, filter, sensors) {
  if (typeof filter === 'object' && filter !== null) {
    mailbox[OPTIONS] = bitsOf(caller, 'filter.mask', filter.mask ?? -1);
    mailbox[OPTIONS + 1] = checkedId(caller, 'filter.ignore', filter.ignore ?? 0);
    mailbox[OPTIONS + 2] = (filter.sensors ?? sensors) ? 1 : 0;
  } else if (filter == null || typeof filter === 'number') {
    mailbox[OPTIONS] = bitsOf(caller, 'filter', filter ?? -1);
    mailbox[OPTIONS + 1] = 0;
    mailbox[OPTIONS + 2] = sensors ? 1 : 0;
  } else throw wrongType(caller, 'filter', 'a mask or {mask, ignore, sensors}', filter);
}

/**
 * @param {string} caller
 * @param {Point} velocity
 * @param {number} dt
 * @param {unknown} options
 */
export function sendMove(caller, velocity, dt, options) {
  optionalObject(caller, 'options', options);
  sendPoint(caller, 'velocity', velocity, OPERANDS);
  // If it cannot be written, this throws before the body has moved.
  velocity.x = mailbox[OPERANDS];
  mailbox[OPERANDS + 2] = numberIn(caller, 'dt', dt, 0, MAX_COORDINATE);
}
