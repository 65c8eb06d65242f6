/** @import { BodyOptions, Column, IndexList, Out, Point, Shape } from '../types.js' */
/** @import { WorldState } from './state.js' */
/**
 * Checks a body's options, copies them into a record, and returns its `data`.
 * @param {string} caller
 * @param {BodyOptions<unknown> | null | undefined} options
 * @param {BodyOptionsRecord} record
 */
export function readBodyOptions(caller: string, options: BodyOptions<unknown> | null | undefined, { layers, traits }: BodyOptionsRecord): unknown;
/**
 * @param {WorldState} world
 * @param {Shape} shape
 * @param {BodyOptions<unknown>} [options]
 */
export function add(world: WorldState, shape: Shape, options?: BodyOptions<unknown>): number;
/**
 * @param {WorldState} world
 * @param {number} id
 */
export function remove(world: WorldState, id: number): void;
/**
 * @param {WorldState} world
 * @param {number} id
 */
export function has(world: WorldState, id: number): boolean;
/**
 * @param {WorldState} world
 * @param {number} id
 */
export function data(world: WorldState, id: number): any;
/**
 * @param {WorldState} world
 * @param {number} id
 * @param {unknown} value
 */
export function setData(world: WorldState, id: number, value: unknown): void;
/**
 * @param {WorldState} world
 * @param {Out<IndexList>} out
 */
export function ids(world: WorldState, out: Out<IndexList>): any;
/**
 * @param {WorldState} world
 * @param {number} id
 */
export function getShape(world: WorldState, id: number): any;
/**
 * @param {WorldState} world
 * @param {number} id
 */
export function getOptions(world: WorldState, id: number): {
    layer: number;
    mask: number;
    static: boolean;
    sensor: boolean;
    oneWay: boolean;
};
/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Out<Point>} out
 */
export function getPosition(world: WorldState, id: number, out: Out<Point>): any;
/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} x
 * @param {number} y
 */
export function setPosition(world: WorldState, id: number, x: number, y: number): void;
/**
 * @param {WorldState} world
 * @param {Column} ids
 * @param {Column} x
 * @param {Column} y
 * @param {number} [count]
 */
export function setPositions(world: WorldState, ids: Column, x: Column, y: Column, count?: number): void;
/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} rotation
 */
export function setRotation(world: WorldState, id: number, rotation: number): void;
/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Shape} shape
 */
export function setShape(world: WorldState, id: number, shape: Shape): void;
/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} layer
 * @param {number} mask
 */
export function setLayers(world: WorldState, id: number, layer: number, mask: number): void;
export function size(world: WorldState): number;
import type { BodyOptions } from '../types.js';
import { BodyOptionsRecord } from '../generated/records.js';
import type { WorldState } from './state.js';
import type { Shape } from '../types.js';
import type { IndexList } from '../types.js';
import type { Out } from '../types.js';
import type { Point } from '../types.js';
import type { Column } from '../types.js';
