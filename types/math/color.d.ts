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
export function brighten<C extends string | number>(color: C, percent: number): SameForm<C>;
/**
 * Takes `percent` of 255 from each channel.
 * @template {string | number} C
 * @param {C} color
 * @param {number} percent
 * @returns {SameForm<C>}
 * @example
 * darken(0x336699, 20); // => 0x003366
 */
export function darken<C extends string | number>(color: C, percent: number): SameForm<C>;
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
export function mixColor<C extends string | number>(a: C, b: string | number, t: number): SameForm<C>;
/**
 * A string for a string, and a number for a number.
 */
export type SameForm<C> = C extends string ? string : number;
