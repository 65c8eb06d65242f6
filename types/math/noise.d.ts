/**
 * Smooth simplex noise in -1..1, with features about 1 unit wide.
 * @param {number} x
 * @param {number} y
 * @param {number} [seed]
 * @example
 * between(noise2D(3.7, 1.2, 42), -1, 1); // => true
 */
export function noise2D(x: number, y: number, seed?: number): number;
/**
 * @typedef {object} FractalOptions
 * @property {number} [seed] The default is 0.
 * @property {number} [octaves] 1 to 32; the default is 4.
 * @property {number} [lacunarity] How much finer each octave is; the default is 2.
 * @property {number} [gain] How much each octave weighs beside the last; the default is 0.5.
 */
/**
 * Octaves of `noise2D`, summed and scaled back into -1..1.
 * @param {number} x
 * @param {number} y
 * @param {FractalOptions} [options]
 * @example
 * fbm2D(3.7, 1.2, { octaves: 1, seed: 42 }); // => noise2D(3.7, 1.2, 42)
 */
export function fbm2D(x: number, y: number, options?: FractalOptions): number;
export type FractalOptions = {
    /**
     * The default is 0.
     */
    seed?: number | undefined;
    /**
     * 1 to 32; the default is 4.
     */
    octaves?: number | undefined;
    /**
     * How much finer each octave is; the default is 2.
     */
    lacunarity?: number | undefined;
    /**
     * How much each octave weighs beside the last; the default is 0.5.
     */
    gain?: number | undefined;
};
