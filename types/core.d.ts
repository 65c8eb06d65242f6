/**
 * The C++ `Vec2` class and the C++ collision, interpolation and curve functions, as Embind binds them.
 * Every `Vec2` made or returned here lives in wasm memory until its `delete()` is called.
 */
export function loadCore(): Readonly<{
    Vec2: {
        new (): import("./generated/module.js").Vec2;
        new (_0: number): import("./generated/module.js").Vec2;
        new (_0: number, _1: number): import("./generated/module.js").Vec2;
        fromAngle(_0: number): import("./generated/module.js").Vec2;
        fromAngle(_0: number, _1: number): import("./generated/module.js").Vec2;
    };
    circleOverlap: (_0: number, _1: number, _2: number, _3: number, _4: number, _5: number) => boolean;
    circleRectOverlap: (_0: number, _1: number, _2: number, _3: number, _4: number, _5: number, _6: number) => boolean;
    pointInCircle: (_0: number, _1: number, _2: number, _3: number, _4: number) => boolean;
    pointInRect: (_0: number, _1: number, _2: number, _3: number, _4: number, _5: number) => boolean;
    lineIntercept: typeof lineIntercept;
    /** @type {(a: RectLike, b: RectLike) => boolean} */
    aabbOverlap: (a: RectLike, b: RectLike) => boolean;
    overlap(box1: Edges, box2: Edges): boolean;
}>;
import { lineIntercept } from './simple-tests.js';
import type { RectLike } from './types.js';
import type { Edges } from './types.js';
