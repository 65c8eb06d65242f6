export type BodyOptions<Data> = {
    /**
     * The default is 1.
     */
    layer?: number | undefined;
    /**
     * The layers that it meets. The default is all.
     */
    mask?: number | undefined;
    /**
     * It seldom moves, costs nearly nothing a frame, and never pairs with another static body.
     */
    static?: boolean | undefined;
    /**
     * It has contacts and events, but blocks nothing.
     */
    sensor?: boolean | undefined;
    /**
     * It stops movers and casts only from above.
     */
    oneWay?: boolean | undefined;
    data?: Data | undefined;
};
/**
 * Line segments, each from (`x1`, `y1`) to (`x2`, `y2`), in order of their bodies' ids.
 */
export type SegmentList = {
    count: number;
    x1: Float64Array;
    y1: Float64Array;
    x2: Float64Array;
    y2: Float64Array;
    id: Int32Array;
};
/**
 * A saved world.
 */
export type Snapshot<Data = any> = {
    /**
     * Equal for worlds that have had the same changes.
     */
    bytes: Uint8Array;
    /**
     * The bodies' `data` values, in an order that only `restore` needs.
     */
    data: (Data | undefined)[];
};
/**
 * A body's shape, as `getShape` gives it.
 */
export type BodyShape = OwnShape | {
    type: "roundedRectangle";
    x: number;
    y: number;
    width: number;
    height: number;
    radius: number;
};
import type { OwnShape } from '../types.js';
