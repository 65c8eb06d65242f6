import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circle, NavGrid, polygon, rect, Rng, segment, World } from 'gamemath-wasm';
import { fits, randomLevel, randomPlace, walk } from '../../play/support/rooms.js';
import { entries, forSeeds, near, throwsRange, throwsType } from '../support/check.js';
import { at, drawnMap } from './plain-grid.js';

const TREE = { shapes: [rect(6, 0, 4, 16), circle(8, -8, 12)] };
const pointsOf = (path) => path && entries(path, 'x', 'y');
const point = (x, y) => ({ x, y });

function worldOf(...shapes) {
  const world = new World();
  for (const shape of shapes) world.add(shape, { static: true });
  return world;
}

/** All that a grid says of the ways between some places. */
function answersOf(grid, [goal, ...places], radius) {
  const field = grid.flowTo(goal, { radius });
  return places.map((place) => [pointsOf(grid.findPath(place, goal, { radius })), field.distanceAt(place)]);
}

test('a walker that touches furniture has a way from it and to it', () => {
  const grid = new NavGrid(worldOf(circle(100, 100, 26)).rasterize(rect(0, 0, 208, 208), 16));
  const [far, options] = [point(10, 10), { radius: 7 }];
  const toFar = grid.flowTo(far, options);
  for (let degrees = 0; degrees < 360; degrees++) {
    const angle = (degrees * Math.PI) / 180;
    const around = (reach) => point(100 + reach * Math.cos(angle), 100 + reach * Math.sin(angle));
    const spot = around(33);
    assert.ok(grid.findPath(spot, far, options) && grid.findPath(far, spot, options));
    assert.ok(toFar.distanceAt(spot) + grid.flowTo(spot, options).distanceAt(far) < Infinity);
    assert.equal(grid.findPath(around(25), far, options) ?? grid.findPath(far, around(25)), null);
    assert.equal(grid.flowTo(around(25)).distanceAt(far), Infinity);
  }
});

test('a fence parts a map wherever it stands, and each side keeps its own ways', () => {
  for (const x of [32, 33, 39.9, 40]) {
    for (const tileSize of [16, { width: 16, height: 4 }]) {
      const grid = new NavGrid(worldOf(segment(x, -10, x, 74)).rasterize(rect(0, 0, 80, 64), tileSize));
      const [left, right] = [point(x - 0.01, 30), point(x + 0.01, 30)];
      assert.equal(grid.canReach(point(8, 8), point(72, 8)) || grid.canReach(left, right), false);
      assert.ok(grid.canReach(left, point(8, 8)) && grid.canReach(right, point(72, 8)));
      assert.equal(grid.flowTo(left).distanceAt(right), Infinity);
    }
  }
});

test('rounding shuts no door', () => {
  for (let door = 0; door < 30; door++) {
    const tiles = Array.from({ length: 90 }, (_, k) => +(k >= 30 && k < 60 && k !== 30 + door));
    const world = new World();
    world.addTileMap({ tiles, columns: 30, tileSize: 0.32 });
    const map = world.rasterize(rect(0, 0, 30 * 0.32, 3 * 0.32), 0.32);
    assert.deepEqual([...map.tiles], tiles);
    assert.ok(new NavGrid(map).canReach(point(0.16, 0.16), point(0.16, 0.8), { radius: 0.16 }));
  }
});

test('a walker takes every door of whole tiles that it fits, and no other', () => {
  for (const tileSize of [0.3, 16, 0.7]) {
    for (let width = 1; width <= 6; width++) {
      const tiles = Array.from(
        { length: 15 * 15 },
        (_, k) => +(k >= 105 && k < 120 && !(k >= 109 && k < 109 + width)),
      );
      const grid = new NavGrid({ tiles, columns: 15, tileSize });
      const ends = [3.6, 11.4].map((row) => point(7.3 * tileSize, row * tileSize));
      for (const spare of [-0.01, 0, 0.5, 0.99])
        assert.equal(grid.canReach(...ends, { radius: ((width - spare) * tileSize) / 2 }), spare >= 0);
    }
  }
});

test('a finer grid keeps a corridor', () => {
  const world = worldOf(rect(64, 0, 64, 64), rect(64, 96, 64, 64));
  for (const size of [32, 16, 8])
    assert.ok(
      new NavGrid(world.rasterize(rect(0, 0, 192, 160), size)).canReach(point(20, 20), point(170, 140), {
        radius: 10,
      }),
    );
});

test('a walker goes round an overhang, which goes with its tile', () => {
  const map = { tiles: new Uint8Array(30), columns: 5, tileSize: 16, kinds: { 1: TREE } };
  map.tiles[12] = 1;
  const [world, grid, from, to] = [new World(), new NavGrid(map), point(8, 24), point(72, 24)];
  world.addTileMap(map);
  const field = grid.flowTo(to, { radius: 4 });
  grid.setTile(2, 2, 0);
  assert.ok(walk(world, field, [from], to, { radius: 4, stride: 1, longest: 200 })[0] < Infinity);
  assert.equal(grid.findPath(from, to, { radius: 4 }).length, 64);
});

test("a kind's shapes may be spelt as other libraries do, and a bad one is named", () => {
  const gridWith = (shape) =>
    new NavGrid({ ...drawnMap('...', '.2.', '...'), kinds: { 2: { shapes: [shape] } } });
  for (const shape of [
    polygon([0.1, 0.1, 0.9, 0.1, 0.5, 0.9]),
    { type: 'polygon', points: [0.5, 0.9, 0.9, 0.1, 0.1, 0.1] },
    { type: 'triangle', x: 0.1, y: 0.1, x2: 0.9, y2: 0.1, x3: 0.5, y3: 0.9 },
    { type: 'ellipse', x: 0.5, y: 0.5, halfWidth: 0.4, halfHeight: 0.2 },
    { type: 'roundedRectangle', x: 0, y: 0, width: 1, height: 1, radius: 0.45 },
  ]) {
    const reaches = (place) => gridWith(shape).canReach(at(0, 0), place);
    assert.deepEqual([at(1, 1), point(1.05, 1.95)].map(reaches), [false, true]);
  }
  throwsType(() => gridWith(5), /NavGrid: kinds\[2\].shapes\[0\] must be a shape/);
});

test('a raster whose tiles the game has changed is read as they are', () => {
  const map = worldOf(circle(40, 24, 30)).rasterize(rect(0, 0, 96, 48), 16);
  const crosses = (more) => new NavGrid({ ...map, ...more }).canReach(point(2, 24), point(88, 24));
  assert.deepEqual([crosses(), crosses({ costs: { 1: 3 } })], [false, true]);
  const stored = JSON.parse(JSON.stringify({ ...map, tiles: [...map.tiles] }));
  assert.ok(new NavGrid(stored).canReach(point(71, 24), point(88, 24)));
  assert.ok(crosses({ tiles: map.tiles.slice().fill(0, 6, 12) }));
});

test('closest ends at the nearest place where the walker fits', () => {
  const endOf = (grid, from, to, radius) =>
    pointsOf(grid.findPath(from, to, { radius, closest: true })).at(-1);
  const [x, y] = endOf(
    new NavGrid({ tiles: [[0, 0, 0, 1]], tileSize: 32 }),
    point(16, 16),
    point(95, 16),
    10,
  );
  assert.ok(x <= 86 && x > 85.99 && y === 16);
  const grid = new NavGrid(worldOf(circle(100, 100, 26)).rasterize(rect(0, 0, 208, 208), 16));
  near(endOf(grid, point(10, 10), point(109, 112), 4), [118, 124], 0.1);
});

test('with closest, a field to a building leads to its sides, from each region', () => {
  const map = drawnMap('.......#..', '.......#..', '..###..#..', '..###..#..', '..###..#..', '.......#..');
  const [world, field] = [new World(), new NavGrid(map).flowTo(at(3, 3), { radius: 0.25, closest: true })];
  world.addTileMap(map);
  const set = {
    x: [0.5, 3.2, 6.5, 9.5],
    y: [3.1, 0.5, 3.9, 0.5],
    vx: [0, 0, 0, 0],
    vy: [0, 0, 0, 0],
    radius: 0.25,
  };
  for (let frame = 0; frame < 60; frame++) {
    field.steer(set, 0.2, 1);
    world.slideMany(set, 1);
  }
  near(set, { x: [1.75, 3.5, 5.25, 8.25], y: [3.5, 1.75, 3.5, 3.5], vx: [0, 0, 0, 0] }, 1e-4);
});

test('getTile gives what was given, and setArea checks its cells', () => {
  const grid = new NavGrid({
    tiles: [0, 0x80000007, 0, 0],
    columns: 2,
    tileSize: 0.1,
    x: 0.3,
    costs: { 5: 3 },
  });
  const patch = { tiles: [5, 6], columns: 2, tileSize: 0.1, x: 0.4, y: 0.1 };
  for (const wrong of [{ tileSize: 0.2 }, { x: 0.45 }, { costs: { 6: 2 } }])
    throwsRange(() => grid.setArea({ ...patch, ...wrong }), /NavGrid.setArea: /);
  assert.equal(grid.getTile(1, 1), 0);
  grid.setArea(patch);
  assert.deepEqual(
    [grid.getTile(1, 0), grid.getTile(1, 1), grid.getTile(2, 0), grid.getTile(-1, 1)],
    [0x80000007, 5, 0, 0],
  );
  near(grid.flowTo(point(0.35, 0.15)).distanceAt(point(0.45, 0.15)), 0.2);
  throwsRange(() => grid.getTile(0.5, 0), /column must be an integer/);
});

test('a door opens and shuts by setArea, whatever it is made of', () => {
  const doorway = rect(64, 32, 16, 64);
  for (const shape of [doorway, rect(64, 32, 3, 64), segment(64, 32, 64, 96), segment(80, 32, 80, 96)]) {
    const world = worldOf(rect(60, 0, 24, 32), rect(60, 96, 24, 32));
    const grid = new NavGrid(world.rasterize(rect(0, 0, 160, 128), 16));
    const isOpen = () => {
      grid.setArea(world.rasterize(doorway, 16));
      return grid.canReach(point(8, 8), point(150, 8), { radius: 6 });
    };
    const door = world.add(shape, { static: true });
    assert.equal(isOpen(), false);
    world.remove(door);
    assert.equal(isOpen(), true);
  }
});

test('a grid that was edited answers as one that was made so', () => {
  forSeeds(16, (dice, seed) => {
    const level = randomLevel(dice, seed % 2 ? 'everything' : 'shaped tiles');
    const { world, area, side, grid } = level;
    let { map } = level;
    const radius = dice.pick([0.3, 0.8]) * side;
    const places = Array.from({ length: 12 }, () => randomPlace(dice, level, radius));
    answersOf(grid, places, radius);
    for (let edit = 0; edit < 12; edit++) {
      const [column, row] = [dice.below(16), dice.below(14)];
      if (seed % 2 === 0) {
        grid.setTile(column, row, (map.tiles[row * map.columns + column] = dice.below(7)));
        continue;
      }
      const [x, y] = [area.x + column * side, area.y + row * side];
      const id = world.add(circle(x + 2 * side, y + 2 * side, dice.between(0.1, 1.9) * side), {
        static: true,
      });
      grid.setArea(world.rasterize(rect(x, y, 4 * side, 4 * side), side));
      if (edit % 3 > 0) world.remove(id);
      grid.setArea(world.rasterize(rect(x, y, 4 * side, 4 * side), side));
      map = world.rasterize(area, side);
    }
    const free = places.filter((place) => fits(world, place, 0.999 * radius));
    assert.deepEqual(answersOf(grid, free, radius), answersOf(new NavGrid(map), free, radius));
  });
});

test('the closest place of a pocket does not draw the walkers outside it', () => {
  const goal = { x: 380, y: 100 };
  for (let seed = 0; seed < 40; seed++) {
    const rng = new Rng(seed);
    const world = new World();
    for (let k = 0; k < 30; k++)
      world.add(circle(rng.range(40, 240), rng.range(20, 180), rng.range(10, 20)), { static: true });
    const grid = new NavGrid(world.rasterize(rect(0, 0, 400, 200), 8));
    const [plain, closest] = [false, true].map((closest) => grid.flowTo(goal, { radius: 4.5, closest }));
    for (let y = 4; y < 200; y += 8) {
      for (let x = 4; x < 260; x += 8) {
        // Where a far larger walker has a way, this one is in no pocket, nor in the mouth of one.
        if (y < 16 || y > 184 || world.query(circle(x, y, 9)).count > 0) continue;
        if (!grid.canReach({ x, y }, goal, { radius: 12 })) continue;
        assert.equal(closest.distanceAt({ x, y }), plain.distanceAt({ x, y }), `seed ${seed} at ${x}, ${y}`);
      }
    }
  }
});
