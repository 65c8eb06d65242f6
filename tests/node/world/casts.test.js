import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { entries, forSeeds, near, throwsRange, throwsType } from '../support/check.js';
import { along, at } from '../support/oracle.js';
import { KINDS, randomSetting, randomShape } from '../support/shapes.js';

const { circle, rect, World } = gm;

test('raycastAll and sweepAll equal a loop over the bodies that the filter leaves', () => {
  forSeeds(30, (random) => {
    const { size, centre, lattice } = randomSetting(random);
    const step = () => size * (lattice ? random.below(9) - 4 : random.between(-4, 4));
    const place = () => along(centre, at(step(), step()));
    const shape = () => randomShape(random, random.pick(KINDS), { size, centre: place(), lattice });
    const world = new World();
    const bodies = Array.from({ length: 30 }, () => {
      const body = {
        shape: shape(),
        layer: 1 + random.below(3),
        oneWay: random.below(6) === 0,
        static: random.below(2) === 0,
      };
      return { ...body, id: world.add(body.shape, body) };
    });
    let list;
    for (let round = 0; round < 10; round++) {
      const ids = Array.from({ length: random.pick([0, 3, 25]) }, () => random.pick(bodies).id);
      const filter = {
        mask: 1 + random.below(3),
        ignore: round % 2 ? ids : Int32Array.from(ids),
        oneWay: false,
      };
      const seen = bodies.filter(
        ({ id, layer, oneWay }) => layer & filter.mask && !ids.includes(id) && !oneWay,
      );
      const check = (found, cast) => {
        const expected = seen.flatMap(({ id, shape: target }) => {
          const hit = cast(target);
          return hit ? [[hit.t, id, hit.point.x, hit.point.y, hit.normal.x, hit.normal.y]] : [];
        });
        expected.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
        assert.deepEqual(entries(found, 't', 'id', 'x', 'y', 'normalX', 'normalY'), expected);
      };
      const [from, to, mover, delta] = [place(), place(), shape(), at(step(), step())];
      check((list = world.raycastAll(from, to, filter, list)), (target) => gm.raycast(from, to, target));
      check((list = world.sweepAll(mover, delta, filter, list)), (target) => gm.sweep(mover, delta, target));
    }
  });
});

test('every method takes the wider filter', () => {
  const world = new World();
  const near1 = world.add(rect(10, -50, 2, 100));
  const near2 = world.add(rect(20, -50, 2, 100));
  const gate = world.add(rect(30, -50, 2, 100), { oneWay: true });
  const wall = world.add(rect(40, -50, 2, 100));
  const [from, to, ignore] = [at(0, 0), at(100, 0), [near2, near1]];
  for (const [filter, id, x] of [
    [{ ignore }, wall, 40],
    [{ ignore, up: at(-3, 0) }, gate, 30],
    [{ ignore, up: at(-3, 0), oneWay: false }, wall, 40],
    [{ ignore, up: at(0, 0) }, wall, 40],
    [{ ignore: [] }, near1, 10],
  ]) {
    near(world.raycast(from, to, filter), { id, point: { x } });
    near(world.sweep(circle(0, 0, 1), to, filter), { id, point: { x } });
    assert.equal(world.raycastAll(from, to, filter).id[0], id);
    assert.equal(world.raycastMany({ x1: 0, y1: 0, x2: [100], y2: 0 }, filter).index[0], id);
    const lit = entries(world.visibility(from, 45, filter), 'x').flat();
    near(Math.max(...lit), x);
  }
  assert.deepEqual(entries(world.query(rect(0, 0, 99, 1), { ignore, oneWay: false }), 'index'), [[wall]]);
  assert.equal(world.nearest(from, 1, 99, { ignore }).index[0], gate);
  throwsType(() => world.raycast(from, to, { ignore: [wall, '2'] }), /filter.ignore\[1\]/);
  throwsType(() => world.raycast(from, to, { ignore: new Set(ignore) }), /array of ids/);
  throwsRange(() => world.raycast(from, to, { up: at(NaN, 0) }), /filter.up.x/);
  assert.equal(world.raycast(from, to).id, near1);
});

test('raycastMany equals raycast, row by row', () => {
  forSeeds(20, (random, seed) => {
    const world = new World();
    const tiles = Array.from({ length: 900 }, () => (random.below(8) ? 0 : 1 + random.below(4)));
    world.addTileMap({
      tiles,
      columns: 30,
      tileSize: 16,
      x: -240,
      y: -240,
      kinds: { 2: 'oneWay', 3: { left: 0, right: 1 } },
    });
    for (let k = random.pick([0, 4, 40]); k > 0; k--) {
      const shape = randomShape(random, random.pick(KINDS), { size: 20, centre: random.point(250) });
      world.add(shape, { layer: 1 + random.below(2), mask: 0, sensor: k % 4 === 0 });
    }
    const Type = random.pick([Float32Array, Float64Array, Int16Array, Array]);
    const column = () =>
      Type.from({ length: 200 }, () => (seed % 2 ? 8 * (random.below(70) - 35) : random.between(-280, 280)));
    const rays = {
      x1: column(),
      y1: column(),
      x2: column(),
      y2: column(),
      mask: Array.from({ length: 200 }, () => random.below(4)),
    };
    const rows = seed % 3 ? [...rays.mask.keys()] : [150, 3, 77];
    const hits = world.raycastMany({ ...rays, rows }, { sensors: seed % 4 === 0 });
    const expected = rows.map((row) => {
      const hit = world.raycast(at(rays.x1[row], rays.y1[row]), at(rays.x2[row], rays.y2[row]), {
        mask: rays.mask[row],
        sensors: seed % 4 === 0,
      });
      return hit ? [hit.id, hit.t, hit.normal.x, hit.normal.y] : [-1, Infinity, 0, 0];
    });
    assert.deepEqual(entries(hits, 'index', 't', 'normalX', 'normalY'), expected);
  });
});

test('raycastMany skips unusable rays, and heeds a layer that is given', () => {
  const world = new World();
  const id = world.add(circle(6, 0, 2), { mask: 2 });
  const rays = { x1: [0, NaN, 0], y1: 0, x2: [10, 10, Infinity], y2: 0 };
  near(world.raycastMany(rays), { count: 3, skipped: 2, index: [id, -1, -1], t: [0.4, Infinity, Infinity] });
  near(world.raycastMany({ x1: 0, y1: 0, x2: [10, 10, 10], y2: 0, layer: [1, 2, NaN] }), {
    skipped: 1,
    index: [-1, id, -1],
  });
  assert.equal(world.raycastMany({ ...rays, count: 0 }).count, 0);
  throwsType(() => world.raycastMany(rays, null, rays), /out is one of the inputs/);
});
