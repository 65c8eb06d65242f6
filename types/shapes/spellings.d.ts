/**
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 * @param {unknown} type The shape's.
 */
export function spellingOf(caller: string, name: string, shape: any, type: unknown): "polygon" | "circle" | "rectangle" | "roundedRectangle" | "triangle" | "phaserEllipse" | "line" | "pixi7Ellipse" | "pixi8Ellipse" | "bounds";
