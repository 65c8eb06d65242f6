export * from './types.js';
export { preload } from './runtime.js';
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
export { findPairs, findPairsBetween } from './pairs.js';
