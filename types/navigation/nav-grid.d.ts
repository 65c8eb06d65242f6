/**
 * Finds the way across a tile map. A step goes to one of a cell's eight neighbours, and a diagonal one needs both
 * cells beside it open. It costs its length times the mean of the two cells' factors.
 * @example
 * const grid = new NavGrid({ tiles: [0, 1, 0, 0], columns: 2, tileSize: 10 });
 * grid.findPath({ x: 5, y: 5 }, { x: 15, y: 15 }); // => { count: 3, length: 20 }
 * grid.setTile(0, 1, 1);
 * grid.canReach({ x: 5, y: 5 }, { x: 15, y: 15 }); // => false
 */
export class NavGrid {
    /**
     * Copies a map. Solid and one-way tiles block, and so does the outside. Slopes, shaped tiles and what
     * `world.rasterize` found block with their true shapes.
     * @param {NavMap} map
     */
    constructor(map: NavMap);
    /**
     * A cheapest path, or `null` if there is none, or if either point is inside a solid or outside the map.
     * @param {Point} from
     * @param {Point} to
     * @param {FindPathOptions | null} [options]
     * @param {Out<Waypoints>} [out]
     * @returns {Waypoints | null}
     */
    findPath(from: Point, to: Point, options?: FindPathOptions | null, out?: Out<Waypoints>): Waypoints | null;
    /**
     * Whether there is a path. It does not search for one.
     * @param {Point} from
     * @param {Point} to
     * @param {WalkerOptions | null} [options]
     */
    canReach(from: Point, to: Point, options?: WalkerOptions | null): boolean;
    /**
     * A tile's number as it was given, or 0 outside the map.
     * @param {number} column
     * @param {number} row
     * @returns {number}
     */
    getTile(column: number, row: number): number;
    /**
     * Changes one tile. Every later search sees it.
     * @overload
     * @param {number} column
     * @param {number} row
     * @param {number} tile
     * @returns {void}
     */
    setTile(column: number, row: number, tile: number): void;
    /**
     * Replaces the cells that a smaller map covers, such as `world.rasterize(doorway, 16)`. They must have the
     * size and the alignment of the grid's. A map with no kinds of its own is read by the grid's.
     * @param {NavMap} map
     */
    setArea(map: NavMap): void;
    /**
     * A field that leads from each cell to the cheapest of the goals. Without `closest`, a goal that is inside a
     * solid or outside the map is ignored. So is a row of a list that holds NaN, or whose `layer` is 0.
     * @param {Point | Points} goals
     * @param {FlowOptions | null} [options]
     * @param {FlowField | null} [field] An earlier result, to refill.
     * @returns {FlowField}
     */
    flowTo(goals: Point | Points, options?: FlowOptions | null, field?: FlowField | null): FlowField;
    /** Frees the grid's memory now, instead of when it is collected. Any later use throws, but its fields live on. */
    dispose(): void;
    #private;
}
import type { Point } from '../types.js';
import type { FindPathOptions } from './types.js';
import type { Waypoints } from './types.js';
import type { Out } from '../types.js';
import type { WalkerOptions } from './types.js';
import type { NavMap } from './types.js';
import type { Points } from '../types.js';
import type { FlowOptions } from './types.js';
import { FlowField } from './flow-field.js';
