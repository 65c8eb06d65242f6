/**
 * The C++ `Vec2` class and the C++ collision, interpolation and curve functions, as Embind binds them.
 * Every `Vec2` made or returned here lives in wasm memory until its `delete()` is called.
 */
export function loadCore(): Readonly<{
    Vec2: {
        new (): import("./generated/core.js").Vec2;
        new (_0: number): import("./generated/core.js").Vec2;
        new (_0: number, _1: number): import("./generated/core.js").Vec2;
        fromAngle(_0: number): import("./generated/core.js").Vec2;
        fromAngle(_0: number, _1: number): import("./generated/core.js").Vec2;
    };
    circleOverlap: (_0: number, _1: number, _2: number, _3: number, _4: number, _5: number) => boolean;
    circleRectOverlap: (_0: number, _1: number, _2: number, _3: number, _4: number, _5: number, _6: number) => boolean;
    pointInCircle: (_0: number, _1: number, _2: number, _3: number, _4: number) => boolean;
    pointInRect: (_0: number, _1: number, _2: number, _3: number, _4: number, _5: number) => boolean;
    lineIntercept: typeof lineIntercept;
    lerp: (_0: number, _1: number, _2: number) => number;
    interpolate: (_0: number, _1: number, _2: number) => number;
    inverseLerp: (_0: number, _1: number, _2: number) => number;
    /** @type {typeof import('./math/interpolation.js').remap} */
    remap: typeof import("./math/interpolation.js").remap;
    smoothstep: (_0: number) => number;
    smootherstep: (_0: number) => number;
    dampedLerp: (_0: number, _1: number, _2: number, _3: number) => number;
    clamp: (_0: number, _1: number, _2: number) => number;
    limit: (_0: number, _1: number, _2: number) => number;
    between: (_0: number, _1: number, _2: number) => boolean;
    accelerate: (_0: number, _1: number, _2: number) => number;
    advance: (_0: number, _1: number, _2: number) => number;
    easeIn: (_0: number, _1: number, _2: number) => number;
    easeOut: (_0: number, _1: number, _2: number) => number;
    easeInOut: (_0: number, _1: number, _2: number) => number;
    quadBezier: (_0: number, _1: number, _2: number, _3: number) => number;
    cubicBezier: (_0: number, _1: number, _2: number, _3: number, _4: number) => number;
    catmullRom: (_0: number, _1: number, _2: number, _3: number, _4: number) => number;
    quadBezier2D: (_0: import("./generated/core.js").Point, _1: import("./generated/core.js").Point, _2: import("./generated/core.js").Point, _3: number, out?: Out<Point>) => Point;
    cubicBezier2D: (_0: import("./generated/core.js").Point, _1: import("./generated/core.js").Point, _2: import("./generated/core.js").Point, _3: import("./generated/core.js").Point, _4: number, out?: Out<Point>) => Point;
    catmullRom2D: (_0: import("./generated/core.js").Point, _1: import("./generated/core.js").Point, _2: import("./generated/core.js").Point, _3: import("./generated/core.js").Point, _4: number, out?: Out<Point>) => Point;
    /** @type {(a: RectLike, b: RectLike) => boolean} */
    aabbOverlap: (a: RectLike, b: RectLike) => boolean;
    overlap(box1: Edges, box2: Edges): boolean;
}>;
import { lineIntercept } from './math/simple-tests.js';
import type { Point } from './types.js';
import type { Out } from './types.js';
import type { RectLike } from './types.js';
import type { Edges } from './types.js';
