/**
 * @template Data
 * @typedef {object} BodyOptions
 * @property {number} [layer] The default is 1.
 * @property {number} [mask] The layers that it meets. The default is all.
 * @property {boolean} [static] It seldom moves, costs nearly nothing a frame, and never pairs with another static body.
 * @property {boolean} [sensor] It has contacts and events, but blocks nothing.
 * @property {boolean} [oneWay] It stops movers and casts only from above.
 * @property {Data} [data]
 */

export {};
