/**
 * A tile map with `costs`: by tile number, a factor of at least 1 on the length of a step. A tile that is named
 * there does not block.
 */
export type NavMap = TileMap & {
    costs?: Record<number, number> | Map<number, number>;
    detail?: Raster["detail"];
};
export type WalkerOptions = {
    /**
     * Ways keep to where a circle this large fits. The default is 0.
     */
    radius?: number | undefined;
    /**
     * Whether steps may be diagonal. The default is true.
     */
    diagonal?: boolean | undefined;
};
/**
 * `smooth` drops the points that the walker can skip in a straight line at no more cost. With `closest`, a path
 * that cannot reach its goal ends at the nearest place that it can reach, and where the walker fits.
 */
export type FindPathOptions = WalkerOptions & {
    smooth?: boolean;
    closest?: boolean;
};
/**
 * Cells that cost more than `maxDistance` to reach have no way. `closest` is as for a path.
 */
export type FlowOptions = WalkerOptions & {
    maxDistance?: number;
    closest?: boolean;
};
/**
 * The start, the points where the way turns, and the goal.
 */
export type Waypoints = {
    count: number;
    x: Float64Array;
    y: Float64Array;
    /**
     * Of the line through the points, with no costs in it.
     */
    length: number;
};
/**
 * Points, circles or rectangles in columns, with velocities to write.
 */
export type SteeredSet = PointSet & {
    vx: FloatColumn;
    vy: FloatColumn;
} & { [size in "radius" | "width" | "height" | "w" | "h"]?: Column | number; };
import type { TileMap } from '../types.js';
import type { Raster } from '../types.js';
import type { PointSet } from '../types.js';
import type { FloatColumn } from '../types.js';
import type { Column } from '../types.js';
