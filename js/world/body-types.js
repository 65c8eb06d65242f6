/** @import { OwnShape } from '../types.js' */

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

/**
 * Line segments, each from (`x1`, `y1`) to (`x2`, `y2`), in order of their bodies' ids.
 * @typedef {object} SegmentList
 * @property {number} count
 * @property {Float64Array} x1
 * @property {Float64Array} y1
 * @property {Float64Array} x2
 * @property {Float64Array} y2
 * @property {Int32Array} id
 */

/**
 * A saved world.
 * @template [Data=any]
 * @typedef {object} Snapshot
 * @property {Uint8Array} bytes Equal for worlds that have had the same changes.
 * @property {(Data | undefined)[]} data The bodies' `data` values, in an order that only `restore` needs.
 */

/** @typedef {OwnShape | { type: 'roundedRectangle', x: number, y: number, width: number, height: number, radius: number }} BodyShape A body's shape, as `getShape` gives it. */

export {};
