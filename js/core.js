import { core } from './generated/core.js';
import { checkEdges, lineIntercept, notRectangle } from './math/simple-tests.js';

/** @import { Edges, Out, Point, RectLike } from './types.js' */

/**
 * Embind reads one spelling of a rectangle.
 * @param {string} name
 * @param {any} rect
 */
function spelledOut(name, rect) {
  const width = rect?.width ?? rect?.w;
  const height = rect?.height ?? rect?.h;
  if (typeof width !== 'number' || typeof height !== 'number') throw notRectangle(name, rect);
  return { x: rect.x, y: rect.y, width, height };
}

/**
 * Embind would return a second handle to the same vector, so the in-place methods get their `this` here.
 * @param {any} prototype
 */
function returnThis(prototype) {
  for (const name of Object.keys(prototype).filter((key) => /Self$|^set$|^copy$/.test(key))) {
    const method = prototype[name];
    prototype[name] = function (/** @type {unknown[]} */ ...args) {
      method.apply(this, args);
      return this;
    };
  }
}

/**
 * Embind returns a new `{x, y}`; this adds the optional `out`.
 * @template {unknown[]} A
 * @param {(...args: A) => Point} curve
 * @param {number} arity
 * @returns {(...args: [...A, out?: Out<Point>]) => Point}
 */
function withOut(curve, arity) {
  return (...args) => {
    const point = curve(.../** @type {A} */ (args.slice(0, arity)));
    return Object.assign(args[arity] ?? {}, point);
  };
}

function publicBindings() {
  const module = core.start();
  returnThis(/** @type {any} */ (module.Vec2).prototype);
  return Object.freeze({
    Vec2: module.Vec2,
    circleOverlap: module.circleOverlap,
    circleRectOverlap: module.circleRectOverlap,
    pointInCircle: module.pointInCircle,
    pointInRect: module.pointInRect,
    lineIntercept,
    lerp: module.lerp,
    interpolate: module.lerp,
    inverseLerp: module.inverseLerp,
    /** @type {typeof import('./math/interpolation.js').remap} */
    remap: (v, fromMin, fromMax, toMin, toMax, clamped = false) =>
      module.remap(v, fromMin, fromMax, toMin, toMax, clamped),
    smoothstep: module.smoothstep,
    smootherstep: module.smootherstep,
    dampedLerp: module.dampedLerp,
    clamp: module.clamp,
    limit: module.clamp,
    between: module.between,
    accelerate: module.advance,
    advance: module.advance,
    easeIn: module.easeIn,
    easeOut: module.easeOut,
    easeInOut: module.easeInOut,
    quadBezier: module.quadBezier,
    cubicBezier: module.cubicBezier,
    catmullRom: module.catmullRom,
    quadBezier2D: withOut(module.quadBezier2D, 4),
    cubicBezier2D: withOut(module.cubicBezier2D, 5),
    catmullRom2D: withOut(module.catmullRom2D, 5),
    /** @type {(a: RectLike, b: RectLike) => boolean} */
    aabbOverlap: (a, b) => module.aabbOverlap(spelledOut('a', a), spelledOut('b', b)),
    /** @type {(box1: Edges, box2: Edges) => boolean} */
    overlap(box1, box2) {
      checkEdges('box1', box1);
      checkEdges('box2', box2);
      return module.overlap(box1, box2);
    },
  });
}

/** @type {ReturnType<typeof publicBindings> | undefined} */
let bindings;

/**
 * The C++ `Vec2` class and the C++ collision, interpolation and curve functions, as Embind binds them.
 * Every `Vec2` made or returned here lives in wasm memory until its `delete()` is called.
 */
export function loadCore() {
  return (bindings ??= publicBindings());
}
