import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { entries, forSeeds, near } from '../support/check.js';
import { level } from '../support/levels.js';
import { along, at } from '../support/oracle.js';
import { KINDS, randomSetting, randomShape } from '../support/shapes.js';

/** How far the outline is from the origin, one way. */
function reachOf(outline, origin, way) {
  const corners = entries(outline, 'x', 'y').map(([x, y]) => new gm.Vec2(x - origin.x, y - origin.y));
  const crossings = corners.flatMap((from, k) => {
    const to = corners[(k + 1) % corners.length];
    return from.cross(way) >= 0 && to.cross(way) < 0 ? from.cross(to) / way.cross(to.sub(from)) : [];
  });
  assert.equal(crossings.length, 1, 'the outline is not a star about the origin');
  return crossings[0];
}

test('the outline is where rays stop', () => {
  forSeeds(300, (random, seed) => {
    const { size, centre, lattice } = randomSetting(random);
    const world = new gm.World();
    const kinds = seed % 2 ? KINDS : ['rect', 'box', 'segment', 'convex', 'concave'];
    const step = () => size * (lattice ? random.below(21) - 10 : random.between(-10, 10));
    for (let k = random.below(40); k > 0; k--) {
      const shape = randomShape(random, random.pick(kinds), {
        size,
        centre: along(centre, at(step(), step())),
        lattice,
      });
      world.add(shape, {
        sensor: random.below(9) === 0,
        oneWay: shape.type === 'rectangle' && random.below(4) === 0,
      });
    }
    const tiles = Array.from({ length: 900 }, () =>
      random.below(12) ? 0 : 1 + random.below(3) + random.below(8) * 2 ** 29,
    );
    if (random.below(2))
      world.addTileMap({
        tiles,
        columns: 30,
        tileSize: size,
        kinds: { 2: { left: 0, right: 1 }, 3: 'oneWay' },
        ...along(centre, at(-15, -15), size),
      });
    const [origin, radius] = [along(centre, at(step(), step()), 0.25), size * random.between(1, 20)];
    const outline = world.visibility(origin, radius);
    if (outline.count === 0)
      return assert.ok(world.raycast(origin, along(origin, at(0, -size))).startedInside);
    // Within rounding of the top of a one-way surface, half of the outline has no size.
    if (world.raycast(along(origin, at(0, -1e-6 * size)), along(origin, at(0, size)))?.t < 2e-6) return;
    for (let ray = 0; ray < 50; ray++) {
      const way = gm.Vec2.fromAngle(random.between(0, 7));
      const hit = world.raycast(origin, along(origin, way, radius));
      // The rim and round shapes are drawn as chords.
      const chords = !hit || hit.t > 0.999 ? 5e-4 * radius : (seed % 2) * 0.05 * size;
      near(reachOf(outline, origin, way), radius * (hit?.t ?? 1), chords + 1e-4 * size);
    }
  });
});

test('a light that is a rounding error off a line of the grid is stopped by the tiles beyond it', () => {
  const tiles = new Uint8Array(256 * 256);
  tiles[4 * 256 + 7] = 1;
  const sparse = new gm.World();
  sparse.addTileMap({ tiles, columns: 256, tileSize: 1, y: -4 });
  const solid = new gm.World();
  solid.addTileMap({ tiles: tiles.fill(1), columns: 256, tileSize: 1 });
  const way = new gm.Vec2(0.8, 0.6);
  for (const gap of [1e-17, 1e-16, 1e-15, 3e-14, 1e-12]) {
    const origin = at(6.5, -gap);
    near(reachOf(sparse.visibility(origin, 20), origin, way), 0.5 / 0.8, 1e-9);
    for (const x of [6.5, 7]) {
      const heights = entries(solid.visibility(at(x, -gap), 20), 'y').flat();
      near(Math.min(...heights), -20, 0.02);
      near(Math.max(...heights), 0, 1e-6);
    }
  }
});

test('a room of tiles is lit to its walls, with no light through the seams', () => {
  const world = level('##### #...# #...# #####', { asMap: true });
  for (const origin of [at(32, 32), at(20.5, 41)]) {
    const corners = entries(world.visibility(origin, 1e4), 'x', 'y').flat();
    near(
      [gm.area(gm.polygon(corners)), gm.bounds(gm.polygon(corners))],
      [48 * 32, gm.rect(16, 16, 48, 32)],
      1e-6,
    );
  }
  assert.equal(world.visibility(at(8, 8), 100).count, 0);
});

test('a shadow begins at the tangents of a circle, however near', () => {
  for (const gap of [1e-4, 3, 40]) {
    const world = new gm.World();
    const way = gm.Vec2.fromAngle(0.05);
    world.add(gm.circle(way.x * (5 + gap), way.y * (5 + gap), 5));
    const outline = world.visibility(at(0, 0), 1000);
    const edge = Math.asin(5 / (5 + gap));
    for (const side of [-1, 1]) {
      assert.ok(reachOf(outline, at(0, 0), way.rotate(side * (edge - 1e-5))) < 50);
      assert.ok(reachOf(outline, at(0, 0), way.rotate(side * (edge + 1e-5))) > 999);
    }
  }
});

test('a light in a cave of 2,048 × 2,048 tiles looks only as far as it sees', () => {
  const world = new gm.World();
  const tiles = new Uint8Array(2048 * 2048).fill(1).fill(0, 2048 * 1024 + 1020, 2048 * 1024 + 1030);
  world.addTileMap({ tiles, columns: 2048, tileSize: 1 });
  for (let k = 0; k < 1000; k++)
    near(
      gm.bounds(gm.convexHull(entries(world.visibility(at(1020.5 + k / 120, 1024.5), 1e4), 'x', 'y').flat())),
      gm.rect(1020, 1024, 10, 1),
      1e-6,
    );
});
