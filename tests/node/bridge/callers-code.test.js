// A caller's getters, setters and proxies may call the package, and a call that throws changes nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { throwsType } from '../support/check.js';
import { at } from '../support/oracle.js';

const { batch, box, capsule, circle, polygon, rect, World } = gm;
const crowd = () => ({
  x: [0, 6, 9, 40],
  y: [0, 1, 7, 3],
  vx: [9, -3, 1, -60],
  vy: [0, 2, -5, 0],
  radius: 5,
});
const listed = () => ({ ...crowd(), x: Float32Array.of(0, 6, 9, 40), rows: [3, 0, 1], layer: [1, 1, 1, 1] });
const rays = () => ({ x1: [-20, 50], y1: [0, 2], x2: [30, 0], y2: 1 });
const vectors = () => ({ x: [1, 2], y: [3, 5] });
const matrix = () => ({ a: 2, b: 1, c: -1, d: 2, tx: 5, ty: 7 });
const hook = () => ({ type: 'polygon', points: [0, 0, 14, 0, 14, 5, 5, 5, 5, 14, 0, 14] });
const map = () => ({
  tiles: [0, 0, 0, 1, 2, 1],
  columns: 3,
  tileSize: 20,
  kinds: { 2: { left: 1, right: 0.5 } },
});
const path = () => gm.Path.catmullRom([0, 0, 10, 5, 20, 0]);

/** The map is 1, a ball 2, a lift 3 and a coin 4. */
function room() {
  const world = new World();
  world.addTileMap(map());
  world.add(circle(8, 5, 4));
  world.add(rect(0, 9, 16, 2), { static: true });
  world.add(circle(20, 5, 9), { sensor: true });
  return world;
}

const inRoom =
  (method) =>
  (...args) => {
    const world = room();
    return [world[method](...args), world.save().bytes];
  };

/** Each call, and a function that makes its arguments. */
const CALLS = [
  [gm.intersects, () => [circle(0, 0, 1), circle(100, 0, 5)]],
  [gm.contact, () => [hook(), box(6, 6, 8, 4, 1), {}]],
  [gm.distance, () => [{ type: 'triangle', x: 30, y: 0, x2: 40, y2: 0, x3: 30, y3: 9 }, hook(), {}]],
  [gm.sweep, () => [capsule(-20, 0, -20, 5, 2), at(40, 1), hook(), {}]],
  [gm.raycast, () => [at(-9, 2), at(9, 3), { minX: 0, minY: 0, maxX: 4, maxY: 9 }, {}]],
  [gm.closestPoint, () => [hook(), at(20, 20), {}]],
  [gm.segmentIntersection, () => [gm.segment(0, 0, 9, 0), gm.segment(3, 0, 20, 0), {}]],
  [gm.bounds, () => [box(1, 2, 3, 4, 5), {}]],
  [gm.transformShape, () => [hook(), matrix()]],
  [polygon, () => [[at(0, 0), at(4, 0), at(0, 3)], { x: 1, rotation: 2 }]],
  [gm.findContactsBetween, () => [crowd(), listed(), {}]],
  [gm.findOverlapping, () => [listed(), hook(), null, {}]],
  [gm.findNearest, () => [crowd(), listed(), 99, {}]],
  [gm.findKNearest, () => [at(3, 3), listed(), 2, 99, null, {}]],
  [gm.sweepMany, () => [crowd(), 1, listed(), {}]],
  [gm.sweepAll, () => [crowd(), 1, listed(), {}]],
  [gm.raycastMany, () => [rays(), crowd(), {}]],
  [gm.separate, () => [listed(), { iterations: 2 }]],
  [gm.avoid, () => [crowd(), 0.1]],
  [gm.writePositions, () => [listed(), [{}, {}, {}, {}]]],
  [gm.readPositions, () => [[at(1, 2), at(3, 4), at(5, 6), at(7, 8)], listed()]],
  [batch.integrate, () => [{ ...listed(), ay: 3 }, 0.5]],
  [batch.transform, () => [vectors(), matrix(), vectors()]],
  [batch.add, () => [vectors(), at(1, 2), vectors()]],
  [batch.lerp, () => [[0, 1], [5, 9], 0.5, [0, 0]]],
  [gm.aimAhead, () => [at(0, 0), 5, at(40, 0), at(0, 3), {}]],
  [gm.spring, () => [{ value: 0, velocity: 1 }, 9, 0.2, 0.1]],
  [gm.project, () => [{ world: { x: 100, z: 400 } }, 0, 200, 0, 1, 800, 600]],
  [gm.Mat2D.fromTransform, () => [1, 2, 3, 4, 5, matrix()]],
  [(...args) => path().aimAhead(...args), () => [at(5, 9), 30, 2, 4, {}]],
  [(...args) => path().sampleMany(...args), () => [{ distance: [3, 12] }, vectors()]],
  [(items) => new gm.Rng(1).shuffle(items), () => [[1, 2, 3, 4, 5, 6]]],
  [(items) => new gm.Rng(1).fill(items), () => [[0, 0, 0]]],
  [
    (...args) => new gm.Rng(1).weighted(...args),
    () => [
      [1, 2, 3],
      [1, 5, 2],
    ],
  ],
  [inRoom('add'), () => [hook(), { layer: 2, static: true }]],
  [inRoom('addTileMap'), () => [map(), { layer: 2 }]],
  [
    inRoom('setPositions'),
    () => [
      [2, 4],
      [1, 2],
      [3, 4],
    ],
  ],
  [inRoom('query'), () => [circle(9, 9, 9), { ignore: [4] }, {}]],
  [inRoom('nearest'), () => [at(30, 0), 3, 99, { mask: 1 }, {}]],
  [inRoom('raycast'), () => [at(30, 0), at(30, 40), { ignore: 2 }, {}]],
  [inRoom('sweepAll'), () => [circle(8, -9, 2), at(0, 50), { up: at(0, -1) }, {}]],
  [inRoom('raycastMany'), () => [rays(), { mask: 1 }, {}]],
  [inRoom('visibility'), () => [at(30, 0), 50, null, {}]],
  [inRoom('outlines'), () => [rect(0, 0, 50, 50), null, {}]],
  [inRoom('queryTiles'), () => [1, circle(20, 20, 9), {}]],
  [inRoom('moveAndSlide'), () => [2, at(30, 40), 1, { up: at(0, -1), sensors: true }, {}]],
  [inRoom('moveAndBounce'), () => [2, at(30, 40), 1, { maxHits: 3 }, {}]],
  [inRoom('moveAndCarry'), () => [3, at(2, -1), { mask: 1 }, {}]],
  [inRoom('slideMany'), () => [listed(), 1, { mask: 1 }, {}]],
  [(...args) => new gm.NavGrid(map()).findPath(...args), () => [at(5, 5), at(50, 9), { radius: 1 }, {}]],
  [(goal, set) => new gm.NavGrid(map()).flowTo(goal).steer(set, 3), () => [at(50, 9), listed()]],
];

/** The same value, but every read and write of its objects and plain arrays runs `meddle` first. */
function spied(value, meddle) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  return new Proxy(value, {
    get: (target, key) => (meddle(), Object.isFrozen(target) ? target[key] : spied(target[key], meddle)),
    set: (target, key, item) => (meddle(), Reflect.set(target, key, item)),
  });
}

/** Other numbers of the same kinds, so that a nested call leaves different things in shared memory. */
function skewed(value, key) {
  if (typeof value === 'number')
    return /^[xy]\d?$|^v[xy]$|^t[xy]$|^distance$/.test(key) ? value + 1.5 : value;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return value.map((item) => skewed(item, key));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, skewed(item, name)]));
}

test('a call gives the same results when its arguments call the package at every read and write', () => {
  CALLS.forEach(([call, argumentsOf], index) => {
    const plain = argumentsOf();
    const expected = JSON.stringify([call(...plain), plain]);
    let [turn, active] = [0, true];
    const meddle = () => {
      if (!active) return;
      for (const [other, othersOf] of [CALLS[index], CALLS[turn++ % CALLS.length]])
        other(...othersOf().map((value) => skewed(value, '')));
    };
    const watched = argumentsOf().map((value) => spied(value, meddle));
    const result = call(...watched);
    active = false;
    assert.ok(turn > 0);
    assert.equal(JSON.stringify([result, watched]), expected, `call ${index}`);
  });
});

test('a getter may grow wasm memory and sweep the shelf', () => {
  const first = polygon([0, 0, 10, 0, 0, 10]);
  const ring = Array.from({ length: 2000 }, (_, k) => gm.Vec2.fromAngle((k * Math.PI) / 1000, 50));
  const second = {
    ...circle(0, 0, 1),
    get x() {
      for (let k = 0; k < 20; k++) gm.area(polygon(ring));
      gm.findOverlapping({ x: new Float64Array(1e6), y: new Float64Array(1e6) }, circle(9, 9, 1));
      return -4;
    },
  };
  assert.equal(gm.distance(first, second), 3);
});

test('a getter that disposes of the world gets an error, not freed memory', () => {
  const world = room();
  const options = {
    get snap() {
      return world.dispose();
    },
  };
  throwsType(() => world.moveAndSlide(2, at(1, 1), 1, options), /disposed/);
});

test('a call that cannot write its results changes nothing', () => {
  const world = room();
  const before = world.save().bytes.slice();
  const velocity = at(30, 40);
  const earlier = () => room().moveAndSlide(2, at(0, 9), 1);
  for (const out of [
    Object.freeze({}),
    Object.freeze(earlier()),
    { ...earlier(), hits: Object.freeze(earlier().hits) },
    { ...earlier(), floorNormal: Object.freeze(at(0, 0)) },
  ])
    assert.throws(() => world.moveAndSlide(2, velocity, 1, null, out), TypeError);
  assert.throws(() => world.moveAndSlide(2, Object.freeze(at(30, 40)), 1), TypeError);
  throwsType(() => world.moveAndBounce(2, velocity, 1, null, Object.freeze({})), /out is frozen/);
  throwsType(() => world.moveAndCarry(3, velocity, null, Object.freeze({})), /out is frozen/);

  const set = crowd();
  throwsType(() => world.slideMany(set, 1, null, Object.freeze({})), /out is frozen/);
  throwsType(() => gm.separate({ ...set, y: Object.freeze([...set.y]) }), /set\.y is frozen/);
  throwsType(() => gm.avoid({ ...set, vy: Object.freeze([...set.vy]) }, 1), /set\.vy is frozen/);
  throwsType(() => batch.integrate({ ...set, y: Object.freeze([...set.y]) }, 1), /set\.y is frozen/);
  assert.deepEqual([world.save().bytes, velocity, set], [before, at(30, 40), crowd()]);

  const rng = new gm.Rng(1);
  throwsType(() => rng.shuffle(Object.freeze([1, 2, 3])), /items is frozen/);
  throwsType(() => rng.fill(Object.freeze([1, 2, 3])), /array is frozen/);
  assert.deepEqual(rng.getState(), new gm.Rng(1).getState());
});

test('a set is not taken as the list to fill', () => {
  const set = { ...crowd(), count: 4 };
  throwsType(() => gm.findPairs(set, set), /out is one of the inputs/);
  throwsType(() => gm.findContactsBetween(crowd(), set, set), /out is one of the inputs/);
  throwsType(() => gm.sweepMany(set, 1, crowd(), set), /out is one of the inputs/);
  assert.deepEqual(set, { ...crowd(), count: 4 });
});
