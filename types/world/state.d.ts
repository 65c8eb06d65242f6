/**
 * @param {string} caller
 * @param {number} id
 */
export function checkedId(caller: string, id: number, name?: string): number;
/** What JS keeps of a World: where the core has it, and its bodies' `data`. */
export class WorldState {
    /**
     * By slot, so that a snapshot can copy it with one plain loop.
     * @type {any[]}
     */
    data: any[];
    /**
     * Ask for it after reading the caller's arguments, since a getter may have disposed of the world.
     * @param {string} caller
     */
    address(caller: string): number;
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
    dispose(): void;
    #private;
}
