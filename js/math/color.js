import { numberIn, wrongType } from '../errors.js';
import { math } from '../generated/math.js';

/**
 * A string for a string, and a number for a number.
 * @template C
 * @typedef {C extends string ? string : number} SameForm
 */

/**
 * @param {string} caller
 * @param {string} name
 * @param {string | number} color
 */
function parse(caller, name, color) {
  if (typeof color === 'number' && (color & 0xffffff) === color) return color;
  if (typeof color !== 'string' || !/^#?(?:[\da-f]{3}){1,2}$/i.test(color)) {
    throw wrongType(caller, name, "a colour: '#rrggbb', '#rgb' or 0xRRGGBB", color);
  }
  const digits = color.replace('#', '');
  return parseInt(digits.length === 3 ? digits.replace(/./g, (digit) => digit + digit) : digits, 16);
}

/**
 * @param {string | number} model
 * @param {number} color
 * @returns {any}
 */
const inFormOf = (model, color) =>
  typeof model === 'number' ? color : `#${color.toString(16).padStart(6, '0')}`;

/**
 * @param {string} caller
 * @param {string | number} color
 * @param {number} percent
 * @param {number} sign
 */
function shift(caller, color, percent, sign) {
  const rgb = parse(caller, 'color', color);
  return inFormOf(
    color,
    math.start().brighten(rgb, sign * numberIn(caller, 'percent', percent, -Infinity, Infinity)),
  );
}

/**
 * Adds `percent` of 255 to each channel. A colour is `'#rrggbb'`, `'#rgb'` or `0xRRGGBB`.
 * @template {string | number} C
 * @param {C} color
 * @param {number} percent
 * @returns {SameForm<C>}
 * @example
 * brighten('#036', 20); // => '#336699'
 */
export function brighten(color, percent) {
  return shift('brighten', color, percent, 1);
}

/**
 * Takes `percent` of 255 from each channel.
 * @template {string | number} C
 * @param {C} color
 * @param {number} percent
 * @returns {SameForm<C>}
 * @example
 * darken(0x336699, 20); // => 0x003366
 */
export function darken(color, percent) {
  return shift('darken', color, percent, -1);
}

/**
 * The colour a fraction `t` (clamped) of the way from `a` to `b`, channel by channel, in the form of `a`.
 * @template {string | number} C
 * @param {C} a
 * @param {string | number} b
 * @param {number} t
 * @returns {SameForm<C>}
 * @example
 * mixColor('#f00', '#00f', 0.5); // => '#800080'
 */
export function mixColor(a, b, t) {
  const share = numberIn('mixColor', 't', t, -Infinity, Infinity);
  return inFormOf(a, math.start().mixColor(parse('mixColor', 'a', a), parse('mixColor', 'b', b), share));
}
