import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circle, NavGrid, rect, World } from 'gamemath-wasm';
import { forSeeds } from '../support/check.js';
import { PlainGrid, randomMap } from './plain-grid.js';

const WALKERS = 40;

/** The outside blocks a grid but not a world. */
function worldOf(map, plain) {
  const world = new World();
  const [width, height] = [plain.columns * plain.width, plain.rows * plain.height];
  world.addTileMap(map);
  for (const side of [-1, 1]) {
    world.add(rect(map.x + side * width, map.y - height, width, 3 * height), { static: true });
    world.add(rect(map.x - width, map.y + side * height, 3 * width, height), { static: true });
  }
  return world;
}

/**
 * Walks each from its start at `stride` a frame. The walk is measured by time, so that a walker who is held
 * up at a corner counts as going further. Returns how many had a way.
 */
function play({ world, grid, radius, starts, goal, stride, slack }) {
  const field = grid.flowTo(goal, { radius });
  const paths = starts.map((start) => grid.findPath(start, goal, { radius }));
  starts.forEach((start, row) => assert.equal(field.distanceAt(start) < Infinity, paths[row] !== null));
  const [x, y, vx, vy] = ['x', 'y', 'x', 'y'].map((axis) =>
    Float64Array.from(starts, (start) => start[axis]),
  );
  const walkers = { x, y, vx, vy, radius, rows: [...starts.keys()].filter((row) => paths[row]) };
  const walking = walkers.rows.length;
  for (let walked = 0; walkers.rows.length > 0; walked += stride) {
    walkers.rows = walkers.rows.filter((row) => Math.hypot(x[row] - goal.x, y[row] - goal.y) > stride);
    const late = walkers.rows.find((row) => walked > 1.1 * paths[row].length + slack);
    if (late !== undefined)
      assert.fail(`from ${starts[late].x}, ${starts[late].y}, a walker is still at ${x[late]}, ${y[late]}`);
    field.steer(walkers, stride);
    world.slideMany(walkers, 1);
  }
  return walking;
}

function playRandomMap(dice, radiusInSides, cover) {
  const map = randomMap(dice, { largest: 24, cover });
  const plain = new PlainGrid(map);
  const side = Math.min(plain.width, plain.height);
  const radius = radiusInSides * side;
  const places = Array.from({ length: 4 * WALKERS }, () => ({
    x: map.x + dice.between(0, plain.columns * plain.width),
    y: map.y + dice.between(0, plain.rows * plain.height),
  }));
  const [goal, ...starts] = places.filter((place) => plain.fits(place, radius)).slice(0, WALKERS);
  if (!goal) return 0;
  const [world, grid] = [worldOf(map, plain), new NavGrid(map)];
  // A path's first and last legs may clip a corner, which a walker has to go round.
  const slack = Math.max(plain.width, plain.height) / 3;
  return play({ world, grid, radius, starts, goal, stride: dice.between(0.03, 0.2) * side, slack });
}

test('walkers under half a tile in radius arrive from anywhere, and snag on no corner', () => {
  let arrived = 0;
  forSeeds(40, (dice) => (arrived += playRandomMap(dice, dice.pick([0.05, 0.25, 0.4, 0.49]), 0.4)));
  assert.ok(arrived > 800, `${arrived} arrived`);
});

test('so do larger walkers, given their radius', () => {
  let arrived = 0;
  forSeeds(40, (dice) => (arrived += playRandomMap(dice, dice.between(0.5, 1.8), 0.1)));
  assert.ok(arrived > 500, `${arrived} arrived`);
});

test('on open ground, even the shortest walk is within a tenth of its path', () => {
  forSeeds(20, ({ between, pick }) => {
    const map = { tiles: new Uint8Array(400), columns: 20, tileSize: 16, x: 0, y: 0 };
    const anyPlace = () => ({ x: between(100, 220), y: between(100, 220) });
    const [world, grid] = [worldOf(map, new PlainGrid(map)), new NavGrid(map)];
    const starts = Array.from({ length: WALKERS }, anyPlace);
    const walk = { world, grid, radius: pick([1, 7, 20]), starts, goal: anyPlace(), stride: 0.5, slack: 0 };
    assert.equal(play(walk), WALKERS);
  });
});

test('walkers cross a level of shapes by its raster', () => {
  forSeeds(5, ({ between }) => {
    const world = new World();
    for (let k = 0; k < 12; k++)
      world.add(circle(between(100, 540), between(100, 380), 25), { static: true });
    const grid = new NavGrid(world.rasterize(rect(0, 0, 640, 480), 16));
    const starts = Array.from({ length: WALKERS }, () => ({ x: between(20, 60), y: between(20, 460) }));
    const goal = { x: 600, y: 240 };
    assert.equal(play({ world, grid, radius: 10, starts, goal, stride: 2, slack: 0 }), WALKERS);
  });
});
