export * from './types.js';
export { preload } from './bridge/module.js';
export { Vec2 } from './math/vec2.js';
export {
  aabbOverlap,
  circleOverlap,
  circleRectOverlap,
  lineIntercept,
  overlap,
  pointInCircle,
  pointInRect,
} from './math/simple-tests.js';
export { findContacts, findContactsBetween, findPairs, findPairsBetween } from './batch/pairs.js';
export { diffPairs } from './batch/pair-changes.js';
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
} from './math/interpolation.js';
export * from './math/damping.js';
export * from './math/angles.js';
export * from './math/elementary.js';
export * from './math/curves.js';
export { bezierEasing, ease } from './math/easing.js';
export { Mat2D } from './math/mat2d.js';
export * from './math/color.js';
export * from './math/projection.js';
export * from './math/noise.js';
export { Rng } from './math/rng.js';
export * from './math/random.js';
export { Path } from './math/path.js';
export * as batch from './batch/kernels.js';
export * from './batch/positions.js';
export * from './shapes/factories.js';
export * from './shapes/measures.js';
export * from './shapes/queries.js';
export * from './batch/set-queries.js';
export * from './batch/crowds.js';
export { World } from './world/world.js';
export { FlowField } from './navigation/flow-field.js';
export { NavGrid } from './navigation/nav-grid.js';
