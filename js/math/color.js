import { numberIn, wrongType } from '../errors.js';
import { math } from '../generated/math.js';

/**
 * A string for a string, and a number for a number.
 * @template C
 * @typedef {C extends string ? string : number} SameForm
 */

/** Alpha comes last, as in CSS. After `0x` libraries disagree on its place, so it is not taken there. */
const COLOR_TEXT = /^(?:#?(?:[\da-f]{3}){1,2}|#(?:[\da-f]{4}){1,2}|0x[\da-f]{6})$/i;
const OPAQUE = 255;

/**
 * The six or eight hex digits of a colour's text.
 * @param {string} caller
 * @param {string} name
 * @param {unknown} color
 */
function digitsOf(caller, name, color) {
  const text = typeof color === 'string' ? color.trim() : '';
  if (!COLOR_TEXT.test(text))
    throw wrongType(caller, name, "a colour: '#rrggbb', '#rgb', '#rrggbbaa', '#rgba' or 0xRRGGBB", color);
  const digits = text.replace(/^(#|0x)/i, '');
  return digits.length < 6 ? digits.replace(/./g, (digit) => digit + digit) : digits;
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {string | number} color
 */
function rgbOf(caller, name, color) {
  if (typeof color === 'number' && (color & 0xffffff) === color) return color;
  return parseInt(digitsOf(caller, name, color).slice(0, 6), 16);
}

/**
 * For a colour that has been checked; `undefined` if it gives none.
 * @param {string | number} color
 */
function alphaOf(color) {
  const digits = typeof color === 'string' && digitsOf('', '', color).slice(6);
  return digits ? parseInt(digits, 16) : undefined;
}

/**
 * @param {string | number} model
 * @param {number} rgb
 * @param {number | undefined} alpha
 * @returns {any}
 */
function inFormOf(model, rgb, alpha) {
  if (typeof model === 'number') return rgb;
  return `#${rgb.toString(16).padStart(6, '0')}${alpha?.toString(16).padStart(2, '0') ?? ''}`;
}

/**
 * @param {string} caller
 * @param {string | number} color
 * @param {number} percent
 * @param {number} sign
 */
function shift(caller, color, percent, sign) {
  const rgb = rgbOf(caller, 'color', color);
  const change = sign * numberIn(caller, 'percent', percent, -Infinity, Infinity);
  return inFormOf(color, math.start().brighten(rgb, change), alphaOf(color));
}

/**
 * Adds `percent` of 255 to each channel. A colour is the number `0xRRGGBB`, or text: `'#rrggbb'`, `'#rgb'`
 * or `'0xrrggbb'`. With `'#rrggbbaa'` or `'#rgba'`, its alpha is kept.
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
 * Alpha is mixed too if either has one, unless `a` is a number.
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
  const core = math.start();
  const rgb = core.mixColor(rgbOf('mixColor', 'a', a), rgbOf('mixColor', 'b', b), share);
  const from = alphaOf(a);
  const to = alphaOf(b);
  // An alpha alone is a colour with only its lowest channel.
  return inFormOf(
    a,
    rgb,
    (from ?? to) === undefined ? undefined : core.mixColor(from ?? OPAQUE, to ?? OPAQUE, share),
  );
}
