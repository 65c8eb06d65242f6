// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPU8: any;
}
interface WasmModule {
}

export interface ClassHandle {
  isAliasOf(other: ClassHandle): boolean;
  delete(): void;
  deleteLater(): this;
  isDeleted(): boolean;
  // @ts-ignore - If targeting lower than ESNext, this symbol might not exist.
  [Symbol.dispose](): void;
}
export interface Vec2 extends ClassHandle {
  x: number;
  y: number;
  clone(): Vec2;
  negate(): Vec2;
  normalize(): Vec2;
  perp(): Vec2;
  negateSelf(): void;
  normalizeSelf(): void;
  perpSelf(): void;
  copy(_0: Point): void;
  equals(_0: Point): boolean;
  add(_0: Point): Vec2;
  addSelf(_0: Point): void;
  sub(_0: Point): Vec2;
  subSelf(_0: Point): void;
  reflect(_0: Point): Vec2;
  reflectSelf(_0: Point): void;
  projectOnto(_0: Point): Vec2;
  projectOntoSelf(_0: Point): void;
  addScaledSelf(_0: Point, _1: number): void;
  set(_0: number, _1: number): void;
  equals(_0: Point, _1: number): boolean;
  dot(_0: Point): number;
  cross(_0: Point): number;
  length(): number;
  lengthSq(): number;
  distanceTo(_0: Point): number;
  distanceSqTo(_0: Point): number;
  angle(): number;
  angleTo(_0: Point): number;
  signedAngle(_0: Point): number;
  scale(_0: number): Vec2;
  scaleSelf(_0: number): void;
  rotate(_0: number): Vec2;
  rotateSelf(_0: number): void;
  lerp(_0: Point, _1: number): Vec2;
  lerpSelf(_0: Point, _1: number): void;
  moveToward(_0: Point, _1: number): Vec2;
  moveTowardSelf(_0: Point, _1: number): void;
  limit(_0: number): Vec2;
  limitSelf(_0: number): void;
  withLength(_0: number): Vec2;
  withLengthSelf(_0: number): void;
}

export type Rect = {
  x: number,
  y: number,
  width: number,
  height: number
};

export type Edges = {
  left: number,
  top: number,
  right: number,
  bottom: number
};

export type Point = {
  x: number,
  y: number
};

interface EmbindModule {
  Vec2: {
    new(): Vec2;
    new(_0: number): Vec2;
    new(_0: number, _1: number): Vec2;
    fromAngle(_0: number): Vec2;
    fromAngle(_0: number, _1: number): Vec2;
  };
  findPairs(_0: number): number;
  stageUniform(_0: number): void;
  stageSet(_0: number, _1: number, _2: number, _3: number): void;
  mailboxAddress(): number;
  transferAddress(): number;
  numberPairs(_0: number): number;
  stageColumn(_0: number, _1: number, _2: number): number;
  aabbOverlap(_0: Rect, _1: Rect): boolean;
  overlap(_0: Edges, _1: Edges): boolean;
  circleOverlap(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number): boolean;
  pointInCircle(_0: number, _1: number, _2: number, _3: number, _4: number): boolean;
  pointInRect(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number): boolean;
  circleRectOverlap(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number, _6: number): boolean;
  lineIntercept(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number, _6: number, _7: number): boolean;
  rotateVector(_0: number, _1: number, _2: number): void;
  vectorFromAngle(_0: number, _1: number): void;
  angleBetween(_0: number, _1: number, _2: number, _3: number): number;
  signedAngle(_0: number, _1: number, _2: number, _3: number): number;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): MainModule;
