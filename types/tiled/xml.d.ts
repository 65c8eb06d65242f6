/**
 * The parser knows only XML's five named entities, so none can grow, or lead to another file.
 * @param {string} name How errors call the file.
 * @param {string} file
 */
export function jsonOfXml(name: string, file: string): {
    tileoffset: Record<string, any> | undefined;
    grid: Record<string, any> | undefined;
    tiles: {
        imagewidth: any;
        imageheight: any;
        objectgroup: {
            objects: {
                x: number;
                y: number;
            }[];
        } | undefined;
    }[];
    name: string;
    tilecount: number | undefined;
} | {
    tilesets: {
        tileoffset: Record<string, any> | undefined;
        grid: Record<string, any> | undefined;
        tiles: {
            imagewidth: any;
            imageheight: any;
            objectgroup: {
                objects: {
                    x: number;
                    y: number;
                }[];
            } | undefined;
        }[];
        name: string;
        tilecount: number | undefined;
    }[];
    layers: any[];
} | {
    object: Record<string, any> | undefined;
    tileset: Record<string, any> | undefined;
};
/**
 * A node that is text has no name, attributes or children.
 */
export type Element = {
    name: string;
    attributes: Record<string, string>;
    children: Element[];
    text: string;
    /**
     * Where it begins in the file.
     */
    start: number;
};
