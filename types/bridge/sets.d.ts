/** The JS side of `Set`: shapes or points in the caller's columns. */
export class SetArgument {
    /** Also takes the call's other columns over these rows, such as velocities. */
    rows: RowsArgument;
    count: number;
    round: boolean;
    x: ColumnArgument;
    y: ColumnArgument;
    width: ColumnArgument;
    height: ColumnArgument;
    layer: ColumnArgument;
    mask: ColumnArgument;
    numbers: number;
    argument: number;
    listing: number;
    group: ColumnArgument;
    /** @type {number} */
    kind: number;
    rotation: ColumnArgument;
    radius: ColumnArgument;
    /**
     * Reads circles or rectangles.
     * @param {string} caller
     * @param {string} owner The argument's name and a dot.
     * @param {any} set
     * @param {boolean} [orPoints] Whether a set with no size is a set of points.
     */
    readShapes(caller: string, owner: string, set: any, orPoints?: boolean): RowsArgument;
    /**
     * The same, or boxes, capsules or segments.
     * @param {string} caller
     * @param {string} owner
     * @param {any} set
     * @param {boolean} [orPoints]
     */
    readAnyShapes(caller: string, owner: string, set: any, orPoints?: boolean): RowsArgument;
    /**
     * Adds `ignoreGroup` to the set that was just read, for a query between rows.
     * @param {any} set
     */
    readGroups(set: any): void;
    /**
     * Reads circles or rectangles, for a call that changes `x` and `y`.
     * @param {string} caller
     * @param {string} owner
     * @param {any} set
     */
    readShapesToMove(caller: string, owner: string, set: any): RowsArgument;
    /**
     * Reads a set as points, whatever size it has.
     * @param {string} caller
     * @param {string} owner
     * @param {any} set
     */
    readPoints(caller: string, owner: string, set: any): RowsArgument;
    /**
     * Reads rays as their starts, and their ends into two more columns.
     * @param {string} caller
     * @param {any} rays
     * @param {ColumnArgument} endX
     * @param {ColumnArgument} endY
     */
    readRays(caller: string, rays: any, endX: ColumnArgument, endY: ColumnArgument): RowsArgument;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    #private;
}
import { RowsArgument } from './selection.js';
import { ColumnArgument } from './columns.js';
import type { WasmModule } from './module.js';
