import assert from 'node:assert/strict';
import { test } from 'node:test';
import { avoid, NavGrid, rect, World } from 'gamemath-wasm';
import { enclose } from '../../play/support/rooms.js';
import { forSeeds, near, throwsRange } from '../support/check.js';
import { at, drawnMap, PlainGrid, randomMap } from './plain-grid.js';

const DT = 1 / 60;

function setOf(places, size, Column = Float32Array) {
  const column = (axis) => Column.from(places, (place) => place[axis] ?? 0);
  return { x: column('x'), y: column('y'), vx: column('vx'), vy: column('vy'), ...size };
}

function worldOf(map) {
  const world = new World();
  world.addTileMap(map);
  return world;
}

test('a rectangle that fits a door exactly passes it, with dt or without', () => {
  const map = { ...drawnMap('.......', '.......', '.......', '##.####', '.......', '.......'), tileSize: 16 };
  forSeeds(12, ({ between }, seed) => {
    const goal = { x: between(8, 104), y: between(72, 88) };
    const [world, field] = [worldOf(map), new NavGrid(map).flowTo(goal, { radius: 8 })];
    const set = setOf(
      Array.from({ length: 21 }, () => ({ x: between(0, 96), y: between(0, 32) })),
      { width: 16, height: 16 },
    );
    for (let frame = 0; frame < 300; frame++) {
      field.steer(set, 60, seed % 2 ? DT : undefined);
      world.slideMany(set, DT);
    }
    set.x.forEach((x, row) => near({ x: x + 8, y: set.y[row] + 8 }, goal, 1.01));
  });
});

test('given dt, a walker of any speed arrives, and stops on the goal', () => {
  forSeeds(40, (dice) => {
    const map = { ...randomMap(dice, { largest: 24 }), tileSize: 8, x: 0, y: 0 };
    const [plain, world] = [new PlainGrid(map), worldOf(map)];
    enclose(world, rect(0, 0, 8 * plain.columns, 8 * plain.rows));
    const anyPlace = () => {
      const { x, y } = plain.centreOf(dice.pick(plain.openCells()));
      return { x: x + dice.between(-1, 1), y: y + dice.between(-1, 1) };
    };
    const goal = anyPlace();
    const field = new NavGrid(map).flowTo(goal, { diagonal: dice.below(4) > 0 });
    const starts = Array.from({ length: 21 }, anyPlace).filter((place) => field.distanceAt(place) < Infinity);
    const set = setOf(starts, { radius: 3 }, dice.pick([Float32Array, Float64Array]));
    const speed = dice.pick([300, 1000, 1e5]);
    for (let frame = 0; frame < 150; frame++) {
      field.steer(set, speed, 1 / 30);
      world.slideMany(set, 1 / 30);
    }
    set.x.forEach((x, row) => near({ x, y: set.y[row] }, goal, 1e-4));
    near([...set.vx, ...set.vy], Array(2 * starts.length).fill(0), 1e-3);
  });
  throwsRange(
    () => new NavGrid(drawnMap('.')).flowTo([]).steer(setOf([]), 1, -1),
    /dt must be a number from 0/,
  );
});

test('rows that are pushed off the map, or into a wall, are led back', () => {
  const field = new NavGrid({ tiles: new Uint8Array(400), columns: 20, tileSize: 16 }).flowTo({
    x: 4,
    y: 160,
  });
  const places = Array.from({ length: 100 }, (_, k) => ({
    x: 20 + 13 * (k % 10),
    y: 100 + 13 * Math.floor(k / 10),
  }));
  const [world, set] = [new World(), setOf(places, { radius: 6 })];
  for (let frame = 0; frame < 600; frame++) {
    field.steer(set, 60, DT);
    if (frame < 400) avoid(set, DT);
    world.slideMany(set, DT);
  }
  set.x.forEach((x, row) => near({ x, y: set.y[row] }, { x: 4, y: 160 }, 1e-3));

  const walled = new NavGrid(drawnMap('..###')).flowTo(at(0, 0));
  near(
    [at(2, 0), at(3, 0), at(-9, 0)].map((place) => walled.directionAt(place).x),
    [-1, 0, 1],
    0,
  );
});

test('a squad that is sent off an axis keeps its shape', () => {
  const goal = { x: 100 + 3000 * Math.cos(0.3665), y: 100 + 3000 * Math.sin(0.3665) };
  const field = new NavGrid({ tiles: new Uint8Array(200 * 100), columns: 200, tileSize: 16 }).flowTo(goal);
  const places = Array.from({ length: 100 }, (_, k) => ({
    x: 40 + 14 * (k % 10),
    y: 40 + 14 * Math.floor(k / 10),
  }));
  const set = setOf(places, {}, Float64Array);
  field.steer(set, 1);
  places.forEach(({ x, y }, row) =>
    near(Math.atan2(set.vy[row], set.vx[row]), Math.atan2(goal.y - y, goal.x - x)),
  );
});

test('parked rows are no goals', () => {
  const grid = new NavGrid(drawnMap('.......'));
  const goals = { x: [NaN, 1.5, 2.5, 6.5], y: [0.5, 0.5, NaN, 0.5], layer: Uint8Array.of(1, 0, 1, 2) };
  const distanceTo = (more) => grid.flowTo({ ...goals, ...more }).distanceAt(at(0, 0));
  assert.deepEqual([{}, { rows: [0, 1, 3] }, { layer: 1 }, { layer: 0 }].map(distanceTo), [
    6,
    6,
    1,
    Infinity,
  ]);
});
