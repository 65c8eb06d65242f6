/**
 * @param {string} name How errors call the layer.
 * @param {any} layer
 * @returns {Promise<TileData>}
 */
export function decodeTiles(name: string, layer: any): Promise<TileData>;
/**
 * Gives the layers of an infinite map the same bounds, if those are within the limit. A grid ends at its
 * layer's bounds, and a layer of walls may be far smaller than its floor.
 * @param {TileData[]} layers
 */
export function shareBounds(layers: TileData[]): void;
/**
 * All the tiles in one fresh array, row by row.
 * @param {TileData} data
 */
export function joinChunks({ x, y, width, height, chunks }: TileData): Uint32Array<ArrayBuffer>;
/**
 * In tiles.
 */
export type Area = {
    x: number;
    y: number;
    width: number;
    height: number;
};
export type TileData = Area & {
    infinite: boolean;
    chunks: (Area & {
        tiles: Uint32Array;
    })[];
};
