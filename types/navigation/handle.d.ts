/** Owns a grid or a field in wasm memory, until it is collected or disposed. */
export class Handle {
    /** @param {Held} held */
    constructor(held: Held);
    /**
     * Ask for it after reading the caller's arguments, since a getter may have disposed of the object.
     * @param {string} caller
     */
    address(caller: string): number;
    dispose(): void;
    #private;
}
export type Held = {
    address: number;
    destroy: "destroyGrid" | "destroyField";
    type: string;
};
