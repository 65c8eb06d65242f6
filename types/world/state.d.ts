/**
 * @param {string} caller
 * @param {number} id
 */
export function checkedId(caller: string, id: number, name?: string): number;
/** What JS keeps of a World: where the core has it, and its bodies' `data`. */
export class WorldState extends Handle {
    constructor();
    /**
     * By slot, so that a snapshot can copy it with one plain loop.
     * @type {any[]}
     */
    data: any[];
    /**
     * @param {number} id
     * @param {unknown} data
     */
    added(id: number, data: unknown): number;
    /** @param {number} id Of a body in the world. */
    dataOf(id: number): any;
    /**
     * @param {number} id
     * @param {unknown} value
     */
    setData(id: number, value: unknown): void;
}
import { Handle } from '../bridge/handle.js';
