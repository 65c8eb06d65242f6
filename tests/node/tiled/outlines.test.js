import assert from 'node:assert/strict';
import { test } from 'node:test';
import { area, World } from 'gamemath-wasm';
import { loadTiledMap } from 'gamemath-wasm/tiled';
import { forSeeds, near } from '../support/check.js';
import { mapOf, objectLayer, pointsOf, shapedTile, tileLayer, tilesetOf } from './maps.js';

const ROOM = pointsOf(0, 0, 96, 0, 96, 96, 0, 96, 0, 0, 16, 16, 16, 80, 80, 80, 80, 16, 16, 16);

async function shapesOf(polygon) {
  const level = await loadTiledMap(mapOf([objectLayer('Walls', [{ polygon }])]));
  return level.shapes('Walls').map(({ shape }) => shape);
}

const areaOf = (shapes) => shapes.reduce((sum, shape) => sum + area(shape), 0);

/** The even-odd rule, by a ray that goes up. */
const isFilled = (points, { x, y }) =>
  points.filter((a, k) => {
    const b = points[(k + 1) % points.length];
    return a.x <= x !== b.x <= x && a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x) < y;
  }).length % 2;

test('a missed closing click, a room and a bow tie have the areas that Tiled fills', async () => {
  // The fourth edge crosses the top at x = c, and the last runs back to (0, 0) above it.
  const c = (0.25 * 32) / 32.5;
  near(areaOf(await shapesOf(pointsOf(0, 0, 32, 0, 32, 32, 0, 32, 0.25, -0.5))), 1024 - 16 * c + c / 4);
  const room = await shapesOf(ROOM);
  near([room.length, areaOf(room)], [2, 96 * 96 - 64 * 64]);
  near((await shapesOf(pointsOf(0, 0, 8, 8, 8, 0, 0, 8))).map(area), { length: 2, 0: 16, 1: 16 });
});

test('each filled place is in one piece, and no other place is in any', async () => {
  const cases = [];
  forSeeds(300, (random, seed) => {
    const onGrid = () => ({ x: 16 * random.below(5) - 32, y: 16 * random.below(5) - 32 });
    const slip =
      (size) =>
      ({ x, y }) => ({ x: x + random.between(-size, size), y: y + random.between(-size, size) });
    const place = [
      () => random.point(32),
      onGrid,
      () => slip(random.pick([0, 0, 1e-14, 1e-10, 3e-8, 1e-7, 1e-5, 0.3]))(onGrid()),
      () => (({ x, y }) => ({ x: 0.6 * x - 0.8 * y, y: 0.8 * x + 0.6 * y }))(onGrid()),
    ][seed % 4];
    const points = Array.from({ length: 4 + random.below(30) }, place);
    cases.push({ seed, points, probes: Array.from({ length: 100 }, () => random.point(40)) });
  });
  for (const { seed, points, probes } of cases) {
    const shapes = await shapesOf(points);
    for (const probe of probes) {
      const holding = shapes.filter((shape) => isFilled(shape.points, probe));
      assert.equal(holding.length, isFilled(points, probe), `seed ${seed} at ${probe.x}, ${probe.y}`);
    }
  }
});

test('a room drawn on a tile is hollow', async () => {
  const tiles = [shapedTile(0, { polygon: ROOM })];
  const tilesets = [tilesetOf({ tilewidth: 96, tileheight: 96, tiles })];
  const map = mapOf([tileLayer('Ground', 1, [1])], { tilewidth: 96, tileheight: 96, tilesets });
  const world = new World();
  world.addTileMap((await loadTiledMap(map)).tileMap('Ground'));
  near(world.raycast({ x: 48, y: 48 }, { x: 0, y: 0 }).point, { x: 16, y: 16 });
  near(world.raycast({ x: 48, y: 48 }, { x: 200, y: 48 }).point, { x: 80, y: 48 });
});

test('a scribble past the limit is refused', async () => {
  const star = Array.from({ length: 1001 }, (_, k) => ({ x: Math.cos(3.1 * k), y: Math.sin(3.1 * k) }));
  await assert.rejects(shapesOf(star), { name: 'RangeError', message: /object 1 .*crossings.*4,096/ });
});
