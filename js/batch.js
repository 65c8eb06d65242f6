export { damp, ease, lerp, noise2D } from './batch-numbers.js';
export { add, integrate, length, normalize, rotate, scale, sub, transform } from './batch-vectors.js';
