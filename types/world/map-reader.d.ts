/**
 * A tile as an unsigned number. A flipped one is negative in an Int32Array, but -1 is how Phaser and others
 * write an empty cell, and their tiles count from 0.
 * @param {string} caller
 * @param {string} name
 * @param {number} tile
 */
export function checkedTile(caller: string, name: string, tile: number): number;
/**
 * @param {string} caller
 * @param {string} name
 * @param {any} size
 */
export function readSize(caller: string, name: string, size: any): {
    width: number;
    height: any;
};
/**
 * The entries of an object or a Map that is keyed by tile number, in order, less those that hold nothing.
 * @template T
 * @param {string} caller
 * @param {string} name
 * @param {Readonly<Record<number, T>> | ReadonlyMap<number, T>} table
 * @returns {[tile: number, value: T][]}
 */
export function tileEntries<T>(caller: string, name: string, table: Readonly<Record<number, T>> | ReadonlyMap<number, T>): [tile: number, value: T][];
/**
 * @param {string} caller
 * @param {TileMap} map
 */
export function readMap(caller: string, map: TileMap): {
    kinds: CheckedKind[];
    x: number;
    y: number;
    tiles: Uint32Array<ArrayBufferLike>;
    columns: number;
    rows: number;
    tileWidth: number;
    tileHeight: any;
};
/**
 * @param {string} caller
 * @param {CheckedKind[]} kinds
 */
export function checkKindLimits(caller: string, kinds: CheckedKind[]): void;
/**
 * @param {CheckedKind} kind
 * @param {number} width The cell's.
 * @param {number} height
 */
export function kindRecordOf({ tile, form, oneWay, left, right, shapes, frame }: CheckedKind, width: number, height: number): TileKindRecord & {
    tile: number;
    form: number;
    oneWay: boolean;
    left: number;
    right: number;
};
export type CheckedKind = {
    /**
     * 0 for the default kind.
     */
    tile: number;
    /**
     * For errors.
     */
    name: string;
    form: number;
    oneWay: boolean;
    left: number;
    right: number;
    shapes: readonly Shape[];
    frame: {
        x: number;
        y: number;
        width: number;
        height: number;
    } | null;
};
import type { TileMap } from '../types.js';
import { TileKindRecord } from '../generated/records.js';
import type { Shape } from '../types.js';
