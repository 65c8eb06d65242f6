export { preload } from '../bridge/module.js';
export * from './types.js';
export { Vec2 } from './vec2.js';
export {
  aabbOverlap,
  circleOverlap,
  circleRectOverlap,
  lineIntercept,
  overlap,
  pointInCircle,
  pointInRect,
} from './simple-tests.js';
export {
  accelerate,
  advance,
  between,
  clamp,
  clamp as limit,
  easeIn,
  easeInOut,
  easeOut,
  inverseLerp,
  lerp,
  lerp as interpolate,
  moveToward,
  pingPong,
  remap,
  smootherstep,
  smoothstep,
  wrap,
} from './interpolation.js';
export * from './damping.js';
export * from './angles.js';
export * from './elementary.js';
export * from './curves.js';
export { bezierEasing, ease } from './easing.js';
export { Mat2D } from './mat2d.js';
export * from './color.js';
export * from './projection.js';
export * from './noise.js';
export { Rng } from './rng.js';
export * from './random.js';
