/** Counts the sweeps. An offset holds until the next. */
export let sweeps: number;
export class Prepared {
    /**
     * Copies a block that the core has just handed over.
     * @param {number} blockAddress
     */
    constructor(blockAddress: number);
    /** Where the core finds the block. This may sweep the shelf. */
    offset(): number;
    #private;
}
