/**
 * The C++ `Vec2` class and the C++ collision, interpolation and curve functions, as Embind binds them.
 * Every `Vec2` made or returned here lives in wasm memory until its `delete()` is called.
 * @returns {Readonly<Core>}
 */
export function loadCore(): Readonly<Core>;
/**
 * What `loadCore` gives. Each function takes the arguments of its namesake in the main entry.
 */
export type Core = {
    /**
     * The C++ class, with the constructor, `fromAngle` and the methods of the main entry's `Vec2`. Its `fromAngle` takes no `out`.
     */
    Vec2: Embind["Vec2"];
    circleOverlap: typeof main.circleOverlap;
    circleRectOverlap: typeof main.circleRectOverlap;
    pointInCircle: typeof main.pointInCircle;
    pointInRect: typeof main.pointInRect;
    aabbOverlap: typeof main.aabbOverlap;
    overlap: typeof main.overlap;
    lineIntercept: typeof lineIntercept;
    lerp: typeof main.lerp;
    interpolate: typeof main.lerp;
    inverseLerp: typeof main.inverseLerp;
    remap: typeof main.remap;
    smoothstep: typeof main.smoothstep;
    smootherstep: typeof main.smootherstep;
    dampedLerp: typeof main.dampedLerp;
    clamp: typeof main.clamp;
    limit: typeof main.clamp;
    between: typeof main.between;
    accelerate: typeof main.accelerate;
    advance: typeof main.advance;
    easeIn: typeof main.easeIn;
    easeOut: typeof main.easeOut;
    easeInOut: typeof main.easeInOut;
    quadBezier: typeof main.quadBezier;
    cubicBezier: typeof main.cubicBezier;
    catmullRom: typeof main.catmullRom;
    quadBezier2D: (p0: main.Point, p1: main.Point, p2: main.Point, t: number, out?: main.Out<main.Point>) => main.Point;
    cubicBezier2D: (p0: main.Point, p1: main.Point, p2: main.Point, p3: main.Point, t: number, out?: main.Out<main.Point>) => main.Point;
    catmullRom2D: (p0: main.Point, p1: main.Point, p2: main.Point, p3: main.Point, t: number, out?: main.Out<main.Point>) => main.Point;
};
import type { MainModule as Embind } from './generated/core.js';
import type * as main from './index.js';
import { lineIntercept } from './math/simple-tests.js';
