/**
 * Two heights from the tile's bottom, 0 to 1.
 */
export type TileSlope = {
    left: number;
    right: number;
    oneWay?: boolean;
};
export type TileShapes = {
    /**
     * From the cell's top-left corner, in world units. They may overhang the cell.
     */
    shapes: readonly Shape[];
    oneWay?: boolean | undefined;
    /**
     * The tile's picture, inside which the shapes are flipped, if it is not the cell.
     */
    frame?: {
        x?: number;
        y?: number;
        width: number;
        height: number;
    } | undefined;
};
export type TileKind = "empty" | "solid" | "oneWay" | TileSlope | TileShapes;
/**
 * What TypeScript takes a name such as `'oneWay'` for, in an object that is kept in a variable. The call checks it.
 */
export type AnyName = string & {};
export type TileMap = {
    /**
     * Row by row, as in a Tiled layer's `data`, flip bits included; or an array of rows. 0 is empty.
     */
    tiles: Column | readonly Column[];
    /**
     * It may be left out only with an array of rows.
     */
    columns?: number | undefined;
    tileSize: number | {
        width: number;
        height: number;
    } | {
        w: number;
        h: number;
    };
    /**
     * By tile number.
     */
    kinds?: Readonly<Record<number, TileKind | AnyName>> | ReadonlyMap<number, TileKind | AnyName> | undefined;
    /**
     * For a tile that `kinds` does not name. It is 'solid' by default.
     */
    defaultKind?: TileKind | AnyName | undefined;
    x?: number | undefined;
    y?: number | undefined;
};
/**
 * A tile map of 0 and 1. Its `detail` tells a `NavGrid` the true shapes, in a form that may change.
 */
export type Raster = {
    tiles: Uint8Array;
    columns: number;
    tileSize: number | {
        width: number;
        height: number;
    };
    x: number;
    y: number;
    detail: {
        coverage: Uint8Array;
        outlines: Float64Array;
    };
};
export type TileList = {
    count: number;
    column: Int32Array;
    row: Int32Array;
};
import type { Shape } from '../types.js';
import type { Column } from '../types.js';
