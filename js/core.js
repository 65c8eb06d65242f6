import { core } from './generated/core.js';
import { checkEdges, lineIntercept, notRectangle } from './math/simple-tests.js';

/** @import { MainModule as Embind } from './generated/core.js' */
/** @import * as main from './index.js' */
/** @import { Out, Point } from './types.js' */

/**
 * What `loadCore` gives. Each function takes the arguments of its namesake in the main entry.
 * @typedef {object} Core
 * @property {Embind['Vec2']} Vec2 The C++ class, with the constructor, `fromAngle` and the methods of the main entry's `Vec2`. Its `fromAngle` takes no `out`.
 * @property {typeof main.circleOverlap} circleOverlap
 * @property {typeof main.circleRectOverlap} circleRectOverlap
 * @property {typeof main.pointInCircle} pointInCircle
 * @property {typeof main.pointInRect} pointInRect
 * @property {typeof main.aabbOverlap} aabbOverlap
 * @property {typeof main.overlap} overlap
 * @property {typeof main.lineIntercept} lineIntercept
 * @property {typeof main.lerp} lerp
 * @property {typeof main.lerp} interpolate
 * @property {typeof main.inverseLerp} inverseLerp
 * @property {typeof main.remap} remap
 * @property {typeof main.smoothstep} smoothstep
 * @property {typeof main.smootherstep} smootherstep
 * @property {typeof main.dampedLerp} dampedLerp
 * @property {typeof main.clamp} clamp
 * @property {typeof main.clamp} limit
 * @property {typeof main.between} between
 * @property {typeof main.accelerate} accelerate
 * @property {typeof main.advance} advance
 * @property {typeof main.easeIn} easeIn
 * @property {typeof main.easeOut} easeOut
 * @property {typeof main.easeInOut} easeInOut
 * @property {typeof main.quadBezier} quadBezier
 * @property {typeof main.cubicBezier} cubicBezier
 * @property {typeof main.catmullRom} catmullRom
 * @property {(p0: Point, p1: Point, p2: Point, t: number, out?: Out<Point>) => Point} quadBezier2D
 * @property {(p0: Point, p1: Point, p2: Point, p3: Point, t: number, out?: Out<Point>) => Point} cubicBezier2D
 * @property {(p0: Point, p1: Point, p2: Point, p3: Point, t: number, out?: Out<Point>) => Point} catmullRom2D
 */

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

/** @returns {Core} */
function publicBindings() {
  const module = core.start();
  returnThis(/** @type {any} */ (module.Vec2).prototype);
  return {
    Vec2: module.Vec2,
    circleOverlap: module.circleOverlap,
    circleRectOverlap: module.circleRectOverlap,
    pointInCircle: module.pointInCircle,
    pointInRect: module.pointInRect,
    lineIntercept,
    lerp: module.lerp,
    interpolate: module.lerp,
    inverseLerp: module.inverseLerp,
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
    aabbOverlap: (a, b) => module.aabbOverlap(spelledOut('a', a), spelledOut('b', b)),
    overlap(box1, box2) {
      checkEdges('box1', box1);
      checkEdges('box2', box2);
      return module.overlap(box1, box2);
    },
  };
}

/** @type {Readonly<Core> | undefined} */
let bindings;

/**
 * The C++ `Vec2` class and the C++ collision, interpolation and curve functions, as Embind binds them.
 * Every `Vec2` made or returned here lives in wasm memory until its `delete()` is called.
 * @returns {Readonly<Core>}
 */
export function loadCore() {
  return (bindings ??= Object.freeze(publicBindings()));
}
