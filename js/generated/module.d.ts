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
  multiplyMatrices(): void;
  applyMatrix(): void;
  project(): void;
  distance(): void;
  closestPoint(): void;
  area(): void;
  centroid(): void;
  bounds(): void;
  aimAhead(): boolean;
  invertMatrix(): boolean;
  applyInverseMatrix(): boolean;
  intersects(): boolean;
  contact(): boolean;
  sweep(): boolean;
  raycast(): boolean;
  contains(): boolean;
  segmentIntersection(): boolean;
  findOverlapping(_0: number): number;
  findNearest(_0: number): number;
  sweepMany(_0: number): number;
  raycastMany(_0: number): number;
  separate(_0: number): void;
  batchAdvance(_0: number, _1: number, _2: number): void;
  batchAdd(_0: number): void;
  batchSub(_0: number): void;
  batchScale(_0: number): void;
  batchLerp(_0: number): void;
  batchDamp(_0: number): void;
  batchEase(_0: number, _1: number): void;
  batchBezierEase(_0: number): void;
  batchNoise(_0: number): void;
  batchLength(_0: number): void;
  batchNormalize(_0: number): void;
  batchRotate(_0: number): void;
  batchTransform(_0: number): void;
  batchSample(_0: number, _1: number, _2: number): void;
  pathPoint(_0: number): void;
  pathTangent(_0: number): void;
  pathLength(_0: number): void;
  pathDistanceAlong(_0: number): void;
  pathAimAhead(_0: number): number;
  seedFromText(_0: number): void;
  randomWeighted(_0: number): number;
  randomSwaps(_0: number): void;
  findPairs(_0: number): number;
  stageUniform(_0: number): void;
  stageSet(_0: number, _1: number, _2: number, _3: number): void;
  contactsOfBlock(_0: number): number;
  mailboxAddress(): number;
  transferAddress(): number;
  polylinePath(_0: number, _1: number): number;
  bezierPath(_0: number, _1: number): number;
  catmullRomPath(_0: number, _1: number): number;
  preparePolygon(_0: number): number;
  prepareHull(_0: number): number;
  transformShape(): number;
  renewShelf(_0: number): number;
  numberPairs(_0: number): number;
  stageColumn(_0: number, _1: number, _2: number): number;
  createWorld(): number;
  roomForTiles(_0: number): number;
  destroyWorld(_0: number, _1: number): void;
  addBody(_0: number, _1: number): number;
  addTileMap(_0: number, _1: number): number;
  removeBody(_0: number, _1: number): void;
  hasBody(_0: number, _1: number): number;
  getPosition(_0: number, _1: number): void;
  setPosition(_0: number, _1: number): void;
  setPositions(_0: number, _1: number): void;
  setRotation(_0: number, _1: number): void;
  setShape(_0: number, _1: number): void;
  setLayers(_0: number, _1: number): void;
  setTile(_0: number, _1: number): void;
  updateWorld(_0: number, _1: number): void;
  queryWorld(_0: number, _1: number): number;
  nearestInWorld(_0: number, _1: number): number;
  raycastWorld(_0: number, _1: number): number;
  sweepWorld(_0: number, _1: number): number;
  visibility(_0: number, _1: number): number;
  moveAndSlide(_0: number, _1: number): number;
  moveAndBounce(_0: number, _1: number): number;
  moverHit(_0: number, _1: number): void;
  lerp(_0: number, _1: number, _2: number): number;
  inverseLerp(_0: number, _1: number, _2: number): number;
  remap(_0: number, _1: number, _2: number, _3: number, _4: number, _5: boolean): number;
  smoothstep(_0: number): number;
  smootherstep(_0: number): number;
  clamp(_0: number, _1: number, _2: number): number;
  between(_0: number, _1: number, _2: number): boolean;
  advance(_0: number, _1: number, _2: number): number;
  moveToward(_0: number, _1: number, _2: number): number;
  easeIn(_0: number, _1: number, _2: number): number;
  easeOut(_0: number, _1: number, _2: number): number;
  easeInOut(_0: number, _1: number, _2: number): number;
  ease(_0: number, _1: number): number;
  bezierEasing(_0: number, _1: number, _2: number, _3: number, _4: number): number;
  wrap(_0: number, _1: number, _2: number): number;
  pingPong(_0: number, _1: number): number;
  dampedLerp(_0: number, _1: number, _2: number, _3: number): number;
  damp(_0: number, _1: number, _2: number, _3: number): number;
  spring(_0: number, _1: number, _2: number, _3: number, _4: number): void;
  quadBezier(_0: number, _1: number, _2: number, _3: number): number;
  cubicBezier(_0: number, _1: number, _2: number, _3: number, _4: number): number;
  catmullRom(_0: number, _1: number, _2: number, _3: number, _4: number): number;
  toRad(_0: number): number;
  toDeg(_0: number): number;
  normalizeAngle(_0: number): number;
  normalizeAnglePositive(_0: number): number;
  angleDelta(_0: number, _1: number): number;
  lerpAngle(_0: number, _1: number, _2: number): number;
  rotatePoint(_0: number, _1: number, _2: number, _3: number, _4: number): void;
  sin(_0: number): number;
  cos(_0: number): number;
  tan(_0: number): number;
  asin(_0: number): number;
  acos(_0: number): number;
  atan2(_0: number, _1: number): number;
  exp(_0: number): number;
  log(_0: number): number;
  pow(_0: number, _1: number): number;
  matrixFromTransform(_0: number, _1: number, _2: number, _3: number, _4: number): void;
  brighten(_0: number, _1: number): number;
  mixColor(_0: number, _1: number, _2: number): number;
  noise2D(_0: number, _1: number, _2: number): number;
  fbm2D(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number): number;
  seedFromNumber(_0: number): void;
  randomRange(_0: number, _1: number): number;
  randomInteger(_0: number, _1: number): number;
  randomGaussian(_0: number, _1: number): number;
  randomInCircle(_0: number): void;
  randomFill(_0: number, _1: number, _2: number): void;
  aabbOverlap(_0: Rect, _1: Rect): boolean;
  overlap(_0: Edges, _1: Edges): boolean;
  circleOverlap(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number): boolean;
  pointInCircle(_0: number, _1: number, _2: number, _3: number, _4: number): boolean;
  pointInRect(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number): boolean;
  circleRectOverlap(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number, _6: number): boolean;
  lineIntercept(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number, _6: number, _7: number): boolean;
  quadBezier2D(_0: Point, _1: Point, _2: Point, _3: number): Point;
  cubicBezier2D(_0: Point, _1: Point, _2: Point, _3: Point, _4: number): Point;
  catmullRom2D(_0: Point, _1: Point, _2: Point, _3: Point, _4: number): Point;
  rotateVector(_0: number, _1: number, _2: number): void;
  vectorFromAngle(_0: number, _1: number): void;
  angleBetween(_0: number, _1: number, _2: number, _3: number): number;
  signedAngle(_0: number, _1: number, _2: number, _3: number): number;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): MainModule;
