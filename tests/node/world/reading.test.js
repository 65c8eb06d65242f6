import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { entries, forSeeds, near, throwsRange, throwsType } from '../support/check.js';
import { at } from '../support/oracle.js';
import { KINDS, randomSetting, randomShape } from '../support/shapes.js';

const { circle, rect, World } = gm;
const segmentsOf = (list) =>
  entries(list, 'x1', 'y1', 'x2', 'y2', 'id').map(([x1, y1, x2, y2, id]) => ({
    from: at(x1, y1),
    to: at(x2, y2),
    id,
  }));
const lengthOf = (segments) =>
  segments.reduce((sum, { from, to }) => sum + Math.hypot(to.x - from.x, to.y - from.y), 0);

test('ids rise, also once slots are reused', () => {
  const [world, held] = [new World(), []];
  assert.equal(world.ids().count, 0);
  for (let k = 0; k < 1500; k++) {
    held.push(world.add(circle(k, 0, 1)));
    if (k % 3 > 0) world.remove(held.splice((k * 7) % held.length, 1)[0]);
  }
  assert.deepEqual(
    entries(world.ids({}), 'index').flat(),
    held.sort((a, b) => a - b),
  );
});

test('a shape comes back as it was given, where it now lies', () => {
  forSeeds(100, (random) => {
    const [world, setting] = [new World(), randomSetting(random)];
    const id = world.add(circle(0, 0, 1));
    for (const kind of KINDS) {
      const shape = randomShape(random, kind, setting);
      assert.deepEqual(world.getShape(world.add(shape)), shape);
      world.setShape(id, shape);
      const moved = { ...shape, ...random.point(1e4) };
      world.setPosition(id, moved.x, moved.y);
      if ('rotation' in shape) world.setRotation(id, (moved.rotation = random.between(-50, 50)));
      assert.deepEqual(world.getShape(id), moved);
      assert.deepEqual(gm.bounds(world.getShape(id)), gm.bounds(moved));
    }
  });
});

test('thin capsules, rounded shapes, maps and options come back too', () => {
  const world = new World();
  const rounded = { type: 'roundedRectangle', x: 1, y: 2, width: 20, height: 10, radius: 3 };
  for (const shape of [gm.capsule(0, 0, 3, 4, 0), { ...gm.box(1, 2, 8, 6, 9), radius: 2 }, rounded])
    assert.deepEqual(world.getShape(world.add(shape)), shape);
  world.setRotation(3, 1);
  assert.deepEqual(world.getShape(3), { ...gm.box(11, 7, 20, 10, 1), radius: 3 });
  assert.deepEqual(world.getShape(world.add({ x: 1, y: 2, w: 3, h: 4 })), rect(1, 2, 3, 4));

  const map = world.addTileMap({ tiles: [1], columns: 1, tileSize: 8 }, { layer: 2 ** 31, sensor: true });
  assert.equal(world.getShape(map), null);
  const options = { layer: 2 ** 31, mask: 2 ** 32 - 1, static: true, sensor: true, oneWay: false };
  assert.deepEqual(world.getOptions(map), options);
  const id = world.add(circle(0, 0, 1), { oneWay: true });
  world.setLayers(id, 4, 6);
  assert.deepEqual(world.getOptions(id), { layer: 4, mask: 6, static: false, sensor: false, oneWay: true });
  throwsRange(() => world.getShape(99), /World.getShape: id 99/);
  throwsRange(() => world.getOptions(99), /World.getOptions: id 99/);
});

test('outlines lie on the rims of the bodies that meet the area, and reach all round them', () => {
  forSeeds(40, (random) => {
    const world = new World();
    const shapes = KINDS.map((kind) => randomShape(random, kind, { size: 10, centre: random.point(30) }));
    for (const shape of shapes)
      world.add(shape, { sensor: random.below(2) === 0, static: random.below(2) === 0 });
    const area = rect(...Object.values(random.point(20)), ...Object.values(random.point(40)));
    const segments = segmentsOf(world.outlines(area));
    shapes.forEach((shape, k) => {
      const own = segments.filter(({ id }) => id === k + 1);
      assert.equal(own.length > 0, gm.distance(shape, area) === 0);
      if (own.length === 0) return;
      for (const { from } of own) near(gm.distance(shape, circle(from.x, from.y, 0)), 0);
      const enclosed = own.reduce((sum, { from, to }) => sum + (from.x * to.y - from.y * to.x) / 2, 0);
      if (shape.type === 'segment') near(lengthOf(own), Math.hypot(shape.dx, shape.dy));
      else near(enclosed, gm.area(shape), 0.01 * gm.area(shape) + 1e-9);
    });
  });
});

test('the outline of a map is exactly the sides between solid and empty cells', () => {
  forSeeds(30, (random) => {
    const [world, columns, size, corner] = [new World(), 9, random.pick([16, 0.1, 7.3]), random.point(1000)];
    const tiles = Array.from({ length: 63 }, () => +(random.below(3) > 0));
    world.addTileMap({ tiles, columns, tileSize: size, ...corner });
    const solid = (column, row) => column >= 0 && column < columns && tiles[row * columns + column] === 1;
    const area = rect(
      corner.x + size * random.between(-4, 4),
      corner.y + size * random.between(-4, 4),
      9 * size,
      8 * size,
    );
    const drawn = segmentsOf(world.outlines(area)).map(({ from, to }) =>
      gm.segment(from.x, from.y, to.x, to.y),
    );
    for (let k = 0; k < 10 * 8 * 2; k++) {
      const [column, row, upright] = [k % 10, Math.floor(k / 10) % 8, k >= 80];
      const middle = circle(
        corner.x + size * (column + (upright ? 0 : 0.5)),
        corner.y + size * (row + (upright ? 0.5 : 0)),
        size / 1000,
      );
      const exposed = solid(column, row) !== (upright ? solid(column - 1, row) : solid(column, row - 1));
      const times = drawn.filter((segment) => gm.intersects(segment, middle)).length;
      if (!exposed || gm.contains(area, middle)) assert.equal(times, +exposed);
    }
  });
});

test('outlines follow the filter, and refill a list', () => {
  const [world, area, out] = [new World(), rect(-9, -9, 50, 50), {}];
  const [sensor, ledge] = [
    world.add(rect(0, 0, 1, 1), { sensor: true }),
    world.add(gm.segment(0, 5, 9, 5), { oneWay: true, layer: 2 }),
  ];
  const idsFor = (filter) => [...new Set(entries(world.outlines(area, filter, out), 'id').flat())];
  assert.deepEqual(
    [null, 2, { sensors: false }, { oneWay: false }, { ignore: [sensor, ledge] }].map(idsFor),
    [[sensor, ledge], [ledge], [ledge], [sensor], []],
  );
  throwsType(() => world.outlines(circle(0, 0, 9)), /World.outlines: area must be a rectangle/);
});

test('a raster has 1 where a body overlaps the cell', () => {
  forSeeds(20, (random) => {
    const world = new World();
    const lattice = random.below(2) === 0;
    const shapes = Array.from({ length: 3 }, () =>
      randomShape(random, random.pick(KINDS), { size: 16, centre: at(0, 0), lattice }),
    );
    for (const shape of shapes) world.add(shape, { static: random.below(2) === 0 });
    world.add(circle(0, 0, 99), { sensor: true });
    const { tiles, columns, tileSize, x, y } = world.rasterize(rect(-32, -24, 63, 48), 2);
    assert.deepEqual({ columns, tileSize, x, y }, { columns: 32, tileSize: 2, x: -32, y: -24 });
    const expected = Array.from({ length: 32 * 24 }, (_, k) => {
      const cell = rect(2 * (k % 32) - 32, 2 * (k >> 5) - 24, 2, 2);
      return +shapes.some((shape) => gm.intersects(cell, shape));
    });
    assert.deepEqual([...tiles], expected);
  });
});

test('a raster takes oblong cells and a filter, and refuses what it cannot hold', () => {
  const world = new World();
  world.addTileMap({
    tiles: [0, 1, 2, 0],
    columns: 2,
    tileSize: { width: 4, height: 2 },
    kinds: { 2: 'oneWay' },
  });
  const tilesFor = (filter) => [
    ...world.rasterize(rect(8, 4, -8, -4), { width: 4, height: 2 }, filter).tiles,
  ];
  assert.deepEqual([null, { oneWay: false }, 2].map(tilesFor), [
    [0, 1, 1, 0],
    [0, 1, 0, 0],
    [0, 0, 0, 0],
  ]);
  assert.equal(world.rasterize(rect(0, 0, 0.1 * 3, 0.1), 0.1).columns, 3);
  throwsRange(() => world.rasterize(rect(0, 0, 1e6, 1e6), 1), /limit of 67,108,864/);
  throwsRange(() => world.rasterize(rect(0, 0, 0, 9), 1), /area has no width or no height/);
  throwsRange(() => world.rasterize(rect(0, 0, 9, 9), 0), /tileSize/);
});
