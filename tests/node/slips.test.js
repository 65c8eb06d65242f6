import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { throwsType } from './support/check.js';

const { circle, rect, World } = gm;
const [ORIGIN, FAR] = [
  { x: 0, y: 0 },
  { x: 100, y: 0 },
];

test('an earlier result in the place of options or a filter is refused', () => {
  const world = new World();
  world.add(rect(50, -10, 10, 20), { static: true });
  const id = world.add(circle(0, 100, 1));
  const calls = {
    query: [circle(0, 0, 5)],
    nearest: [ORIGIN, 1, 100],
    outlines: [rect(0, 0, 9, 9)],
    raycast: [ORIGIN, FAR],
    raycastAll: [ORIGIN, FAR],
    sweep: [circle(0, 0, 5), FAR],
    sweepAll: [circle(0, 0, 5), FAR],
    visibility: [ORIGIN, 10],
    moveAndSlide: [id, { x: 1, y: 0 }, 1],
    moveAndBounce: [id, { x: 1, y: 0 }, 1],
    moveAndCarry: [id, { x: 1, y: 0 }],
  };
  for (const [method, args] of Object.entries(calls)) {
    const earlier = world[method](...args);
    throwsType(() => world[method](...args, earlier), new RegExp(`${method}: \\w+ is an earlier result`));
    assert.equal(world[method](...args, null, earlier), earlier);
  }
  assert.equal(world.getPosition(id).x, 6);
});

test('an out in the place of an optional number is refused', () => {
  throwsType(() => gm.Vec2.fromAngle(1, new gm.Vec2()), /length must be a number, with out after it/);
  throwsType(() => new gm.Rng(1).inCircle(new gm.Vec2()), /radius/);
  throwsType(() => gm.Mat2D.fromTransform(1, 2, 3, new gm.Mat2D()), /scaleX/);
});

test("another library's name for an option is refused, unless the real one is there too", () => {
  const world = new World();
  const names = {
    isStatic: 'static',
    isSensor: 'sensor',
    isTrigger: 'sensor',
    oneway: 'oneWay',
    isOneWay: 'oneWay',
  };
  for (const [wrong, right] of Object.entries(names)) {
    const message = new RegExp(`called ${right}, not .*${wrong}`);
    throwsType(() => world.add(circle(0, 0, 1), { [wrong]: true }), message);
    throwsType(() => world.addTileMap({ tiles: [[1]], tileSize: 1 }, { [wrong]: true }), message);
    assert.equal(
      world.getOptions(world.add(circle(0, 0, 1), { [wrong]: true, [right]: false }))[right],
      false,
    );
  }
  assert.equal(world.size, 5);
});

test('a sensor flag in the wrong place is refused', () => {
  const world = new World();
  const hero = world.add(circle(0, 0, 1));
  for (const move of ['moveAndSlide', 'moveAndBounce'])
    throwsType(() => world[move](hero, { x: 1, y: 0 }, 1, { sensor: true }), /called sensors, not sensor/);
  const map = { tiles: [[1]], tileSize: 1, sensor: true };
  throwsType(() => world.addTileMap(map), /sensor belongs in the options/);
  assert.deepEqual([world.size, world.getPosition(hero).x], [1, 0]);
  assert.ok(world.getOptions(world.addTileMap(map, map)).sensor);
});

test('a move with its arguments out of order blames the first that is wrong', () => {
  const world = new World();
  const hero = world.add(circle(0, 0, 1));
  throwsType(() => world.moveAndSlide({ x: 1, y: 0 }, hero, 1), /: id must/);
  throwsType(() => world.moveAndSlide(hero, 1, 0, 1), /: velocity must/);
  throwsType(() => world.moveAndCarry(hero, 1, 2), /: delta must/);
});

test('a world in the place of a map, and a set in the place of a filter, name the right call', () => {
  const world = new World();
  throwsType(() => new gm.NavGrid(world), /world\.rasterize/);
  throwsType(
    () => new gm.NavGrid({ tiles: [[0]], tileSize: 1 }).setArea(rect(0, 0, 1, 1)),
    /world\.rasterize/,
  );
  const shots = { x: [0], y: [0], vx: 1, vy: 0, radius: 1 };
  throwsType(() => world.sweepMany(shots, 1, shots), /the function sweepMany/);
});

test("a tile kind with a body's options is refused", () => {
  const add = (kind) => new World().addTileMap({ tiles: [[1]], tileSize: 1, kinds: { 1: kind } });
  for (const extra of [{ sensor: true }, { layer: 2 }, { mask: 0 }]) {
    for (const kind of [{}, { left: 1, right: 1 }, { shapes: [circle(0, 0, 1)] }])
      throwsType(() => add({ ...kind, ...extra }), /kinds\[1\].*add a second map/);
  }
  throwsType(() => add({ left: 1, right: 1, oneway: true }), /called oneWay/);
});

test('the simple tests refuse objects, and point to intersects', () => {
  for (const name of ['pointInCircle', 'circleOverlap', 'pointInRect', 'circleRectOverlap', 'lineIntercept'])
    throwsType(() => gm[name](circle(0, 0, 1), rect(0, 0, 1, 1)), new RegExp(`${name}: .*intersects`));
  throwsType(() => gm.pointInRect(0, 0, rect(0, 0, 1, 1)), /intersects/);
});

test('a random range with one end asks for both, and draws nothing', () => {
  const rng = new gm.Rng(3);
  gm.seedRandom(3);
  for (const draw of [() => gm.random(10), () => rng.range(10), () => rng.fill(new Float64Array(1), 10)])
    throwsType(draw, /both ends/);
  assert.deepEqual([gm.random(), rng.next()], Array(2).fill(new gm.Rng(3).next()));
});

test('randomBool takes a probability', () => {
  gm.seedRandom(5);
  const count = Array.from({ length: 10000 }, () => gm.randomBool(0.01)).filter(Boolean).length;
  assert.ok(Math.abs(count - 100) < 40);
});

test('bounds leaves the type of a Phaser or PixiJS 7 rectangle', () => {
  for (const type of [1, 5])
    assert.deepEqual(gm.bounds(circle(5, 5, 2), { type }), { type, x: 3, y: 3, width: 4, height: 4 });
  assert.equal(gm.bounds(circle(5, 5, 2), circle(0, 0, 1)).type, 'rectangle');
});
