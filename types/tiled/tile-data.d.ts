/**
 * @param {string} name How errors call the layer.
 * @param {any} layer
 * @returns {Promise<TileData>}
 */
export function decodeTiles(name: string, layer: any): Promise<TileData>;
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
    chunks: (Area & {
        tiles: Uint32Array;
    })[];
};
