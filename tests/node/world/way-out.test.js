import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circle, rect, World } from 'gamemath-wasm';
import { forSeeds, near } from '../support/check.js';
import { DT, TOP_DOWN } from '../support/movers.js';
import { at } from '../support/oracle.js';

/** The same tiles of 16 as one map, as chunks of 8 by 8, and as a body each. */
function worldsOf(tiles, columns) {
  const [whole, chunks, bodies] = [new World(), new World(), new World()];
  const rows = tiles.length / columns;
  whole.addTileMap({ tiles, columns, tileSize: 16 });
  for (let top = 0; top < rows; top += 8) {
    for (let left = 0; left < columns; left += 8) {
      const part = Array.from(
        { length: 64 },
        (_, k) => tiles[(top + (k >> 3)) * columns + left + (k & 7)] ?? 0,
      );
      chunks.addTileMap({ tiles: part, columns: 8, tileSize: 16, x: 16 * left, y: 16 * top });
    }
  }
  if (tiles.length > 3000) return { whole, chunks };
  tiles.forEach((tile, k) => {
    if (tile) bodies.add(rect(16 * (k % columns), 16 * Math.floor(k / columns), 16, 16), { static: true });
  });
  return { whole, chunks, bodies };
}

/** The move that each solver makes of a shape that stands still. */
function movesOf(world, shape, withContact) {
  const id = world.add(shape);
  const moves = {};
  if (withContact) {
    const { depth, normalX, normalY } = (world.update(), world.contacts);
    moves.contact = at(-normalX[0] * depth[0], -normalY[0] * depth[0]);
  }
  world.moveAndSlide(id, at(0, 0), DT, TOP_DOWN);
  moves.body = world.getPosition(id).sub(shape);
  world.remove(id);
  const set = { ...shape, x: [shape.x], y: [shape.y], vx: [0], vy: [0] };
  world.slideMany(set, DT);
  moves.row = at(set.x[0] - shape.x, set.y[0] - shape.y);
  return Object.entries(moves);
}

test('contacts, movers and rows take the one shortest way out of rock, at any depth', () => {
  for (const [columns, rows, shape, way] of [
    [40, 60, circle(112, 700, 6), at(-118, 0)],
    [40, 60, rect(400, 690, 10, 20), at(240, 0)],
    [40, 60, circle(320, 800, 0), at(0, 160)],
    [800, 800, circle(9000, 5000, 6), at(3806, 0)],
  ]) {
    for (const [kind, world] of Object.entries(worldsOf(new Uint8Array(columns * rows).fill(1), columns))) {
      for (const [solver, move] of movesOf(world, shape, kind === 'whole'))
        near(move, way, 1e-5, `${kind} ${solver}`);
    }
  }
});

test('a square in a ragged cave goes to the nearest place where it fits', () => {
  forSeeds(12, (random) => {
    const tiles = Uint8Array.from({ length: 96 * 96 }, () => random.below(400) > 0);
    const shape = rect(random.between(600, 900), random.between(600, 900), 10, 10);
    let least = Math.min(shape.x + 10, shape.y + 10, 1536 - shape.x, 1536 - shape.y);
    tiles.forEach((tile, k) => {
      const gapTo = (from, corner) => Math.max(corner - from, from - corner - 6, 0);
      if (!tile)
        least = Math.min(
          least,
          Math.hypot(gapTo(shape.x, 16 * (k % 96)), gapTo(shape.y, 16 * Math.floor(k / 96))),
        );
    });
    for (const [kind, world] of Object.entries(worldsOf(tiles, 96))) {
      for (const [solver, { x, y }] of movesOf(world, shape, kind === 'whole'))
        near(Math.hypot(x, y), least, 1e-5, `${kind} ${solver}`);
    }
  });
});

test('a row that spawns on a corner, an edge or the middle of a tile is pushed out', () => {
  forSeeds(20, (random) => {
    const tiles = Array.from({ length: 64 }, () => +(random.below(3) === 0));
    const Column = random.pick([Float32Array, Float64Array]);
    const size = random.pick([
      { radius: 5 },
      { radius: 8 },
      { width: 10, height: 10 },
      { width: 16, height: 16 },
    ]);
    for (const world of Object.values(worldsOf(tiles, 8))) {
      const column = (value) => Column.from({ length: 289 }, (_, k) => value(k));
      const [vx, vy] = [column(() => 0), column(() => 0)];
      const set = {
        x: column((k) => 8 * (k % 17)),
        y: column((k) => 8 * Math.floor(k / 17)),
        vx,
        vy,
        ...size,
      };
      const crushed = world.slideMany(set, DT).crushed;
      const isCrushed = new Set(crushed.index.subarray(0, crushed.count));
      set.x.forEach((x, k) => {
        const core = size.radius
          ? circle(x, set.y[k], size.radius - 0.01)
          : rect(x + 0.01, set.y[k] + 0.01, size.width - 0.02, size.height - 0.02);
        assert.equal(world.query(core).count > 0, isCrushed.has(k), `row ${k}`);
      });
      assert.equal(crushed.count, 0);
    }
  });
});
