/**
 * @param {string} caller
 * @param {NavMap} map
 */
export function readNavMap(caller: string, map: NavMap): {
    kinds: import("../world/map-reader.js").CheckedKind[];
    x: number;
    y: number;
    tiles: Uint32Array<ArrayBufferLike>;
    columns: number;
    rows: number;
    tileWidth: number;
    tileHeight: any;
} & {
    costs: Map<number, number>;
    detail: {
        coverage: Uint8Array<any>;
        outlines: Float64Array<any>;
    } | null;
    hasKinds: boolean;
};
/**
 * @param {string} caller
 * @param {CheckedMap} map
 * @param {Map<number, number> | null} costs Null to read the tiles as the grid's own are.
 */
export function callFor(caller: string, map: CheckedMap, costs: Map<number, number> | null, column?: number, row?: number): NavGridCallRecord;
/**
 * The column and row of a grid at which a smaller map starts.
 * @param {string} caller
 * @param {CheckedMap} area
 * @param {CheckedMap} grid
 */
export function cornerIn(caller: string, area: CheckedMap, grid: CheckedMap): number[];
/**
 * The costs by which a smaller map is read, or null if it says nothing of what its tiles are.
 * @param {string} caller
 * @param {CheckedMap} area
 * @param {CheckedMap} grid
 */
export function costsIn(caller: string, area: CheckedMap, grid: CheckedMap): Map<number, number> | null;
export type CheckedMap = ReturnType<typeof readNavMap>;
import type { NavMap } from './types.js';
import { NavGridCallRecord } from '../generated/records.js';
