/**
 * @typedef {object} RoadPoint
 * @property {{ x?: number, y?: number, z?: number }} world A missing coordinate is 0.
 * @property {{ x?: number, y?: number, z?: number }} [camera]
 * @property {{ x?: number, y?: number, scale?: number }} [screen]
 */
/**
 * The pseudo-3D road projection. Sets `p.camera` to `p.world` minus the camera. If that is in front of the
 * camera, it also sets `p.screen` (whole pixels, and the scale) and returns true.
 * @param {RoadPoint} p
 * @param {number} cameraX
 * @param {number} cameraY
 * @param {number} cameraZ
 * @param {number} cameraDepth
 * @param {number} width
 * @param {number} height
 * @example
 * const p = { world: { x: 100, z: 400 }, screen: {} };
 * project(p, 0, 200, 0, 1, 800, 600); // => true
 * p.screen; // => { x: 500, y: 450, scale: 0.0025 }
 */
export function project(p: RoadPoint, cameraX: number, cameraY: number, cameraZ: number, cameraDepth: number, width: number, height: number): boolean;
export type RoadPoint = {
    /**
     * A missing coordinate is 0.
     */
    world: {
        x?: number;
        y?: number;
        z?: number;
    };
    camera?: {
        x?: number;
        y?: number;
        z?: number;
    } | undefined;
    screen?: {
        x?: number;
        y?: number;
        scale?: number;
    } | undefined;
};
