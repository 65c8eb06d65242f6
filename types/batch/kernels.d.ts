export { damp, ease, lerp, noise2D } from "./number-kernels.js";
export { add, integrate, length, normalize, rotate, scale, sub, transform } from "./vector-kernels.js";
