import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { entries, forSeeds, near, throwsRange, throwsType } from '../support/check.js';
import { level } from '../support/levels.js';
import { DT } from '../support/movers.js';
import { at } from '../support/oracle.js';

const { circle, rect, World } = gm;
const bumpsOf = (list) => entries(list, 'index', 'id', 'normalX', 'normalY');

/** Rooms in which x + y stays below 112, whose far wall is tiles that meet only at their corners. */
const DIAMOND = '######## #.....#. #....#.. #...#... #..#.... #.#..... ##...... #.......';

test('no row crosses a wall or a diagonal join, at speed or under pressure', () => {
  forSeeds(24, (random, seed) => {
    const corner = seed % 4 === 3 ? random.point(3e5) : at(0, 0);
    const world = level(seed % 3 ? DIAMOND : DIAMOND.replace('#.....#.', '#..../#.'), {
      asMap: seed % 6 !== 5,
      ...corner,
    });
    const Type = seed % 2 ? Float32Array : Float64Array;
    const column = (value) => Type.from({ length: 30 }, value);
    const size = () => column(() => random.pick([0, 0.5, 4, 8, random.between(0, 9)]));
    const set = {
      x: column(() => corner.x + 32),
      y: column(() => corner.y + 32),
      vx: column(() => 0),
      vy: column(() => 0),
    };
    Object.assign(set, seed % 5 < 3 ? { radius: size() } : { width: size(), height: size() });
    for (let frame = 0; frame < 60; frame++) {
      for (let row = 0; row < 30; row++) {
        // A third aim at the joins themselves.
        const join = 1 + (row % 5);
        const way =
          row % 3
            ? random.point(1)
            : at(corner.x + 16 * (1 + join) - set.x[row], corner.y + 16 * (7 - join) - set.y[row]);
        const speed = random.pick([60, 600, 9000]) / (Math.hypot(way.x, way.y) || 1);
        [set.vx[row], set.vy[row]] = [way.x * speed, way.y * speed];
      }
      world.slideMany(set, DT);
      for (let row = 0; row < 30; row++) {
        const [x, y] = [set.x[row] - corner.x, set.y[row] - corner.y];
        assert.ok(
          x >= 15.99 && y >= 15.99 && x + y <= 128.01,
          `row ${row} is at ${x}, ${y} in frame ${frame}`,
        );
        const [width, height] = set.radius
          ? Array(2).fill(2 * set.radius[row])
          : [set.width[row], set.height[row]];
        const skin = 1e-3 * Math.max(width, height);
        if (Math.min(width, height) <= 2 * skin) continue;
        const core = set.radius
          ? circle(set.x[row], set.y[row], width / 2 - skin)
          : rect(set.x[row] + skin, set.y[row] + skin, width - 2 * skin, height - 2 * skin);
        assert.equal(world.query(core).count, 0, `row ${row} is too deep in frame ${frame}`);
      }
    }
  });
});

test('a row that hits nothing moves as in batch.integrate, in every kind of column', () => {
  forSeeds(12, (random) => {
    const world = level('#... .... ..#. ....', { asMap: true });
    world.add(circle(50, 10, 5));
    const column = (reach) =>
      random
        .pick([Float32Array, Float32Array, Float64Array, Array])
        .from({ length: 601 }, () => random.between(-reach, reach));
    const set = { x: column(90), y: column(90), vx: column(300), vy: column(300), radius: 3 };
    const clear = [...set.x.keys()].filter(
      (row) => world.query(circle(set.x[row], set.y[row], 3)).count === 0,
    );
    set.rows = clear.reverse();
    const free = gm.batch.integrate(structuredClone(set), DT);
    const hit = new Set(entries(world.slideMany(set, DT), 'index').flat());
    assert.ok(hit.size > 0 && hit.size < 100);
    for (const row of set.x.keys()) {
      const same = ['x', 'y', 'vx', 'vy'].every((name) => set[name][row] === free[name][row]);
      assert.equal(same, !hit.has(row));
    }
  });
});

test('rows slide along tiles, slopes and bodies, and list their first hits', () => {
  const world = level('..... ..... ..../ #####', { asMap: true });
  const crate = world.add(rect(0, 0, 8, 8));
  const set = { x: [24, 20, 56, 30], y: [40, 4, 44, 10], vx: [10, -20, 16, 1], vy: [10, 0, 0, 1], radius: 4 };
  const bumps = world.slideMany(set, 1);
  near(
    bumpsOf(bumps),
    [
      [0, 1, 0, -1],
      [1, crate, 1, 0],
      [2, 1, -Math.SQRT1_2, -Math.SQRT1_2],
    ],
    1e-6,
  );
  // The ball on the ramp meets it at x = 68 - 4√2, and keeps half of the rest of its move each way.
  const onRamp = (4 + 4 * Math.SQRT2) / 2;
  near(
    set,
    { x: [34, 12, 72 - onRamp, 31], y: [44, 4, 44 - onRamp, 11], vx: [10, 0, 8, 1], vy: [0, 0, -8, 1] },
    1e-6,
  );

  const large = {
    x: [-10, 50],
    y: [10, 0],
    vx: [0, 0],
    vy: [99, 0],
    width: [40, -4],
    height: [30, 4],
    count: 1,
  };
  assert.deepEqual(bumpsOf(world.slideMany(large, 1, null, bumps)), [[0, 1, 0, -1]]);
  near(large.y, [18, 0], 1e-6);
});

test('rows meet bodies by their layers and the filter, and pass sensors and one-way surfaces', () => {
  const world = new World();
  world.add(rect(10, -99, 2, 200), { sensor: true });
  world.add(rect(14, -99, 2, 200), { oneWay: true });
  const map = world.addTileMap(
    { tiles: [2, 1], columns: 2, tileSize: 10, x: 20, y: -5, kinds: { 2: 'oneWay' } },
    { layer: 2, mask: 1 },
  );
  const wall = world.add(rect(50, -99, 2, 200), { layer: 4 });
  const stops = (layers, filter, x = 0, speed = 100) => {
    const set = {
      x: [x, x, x],
      y: [0, 0, 0],
      vx: [speed, speed, speed],
      vy: [0, 0, 0],
      radius: 1,
      ...layers,
    };
    world.slideMany(set, 1, filter);
    return set.x;
  };
  near(stops({ mask: [-1, 4, 0] }), [29, 49, 100], 1e-6);
  near(stops({ layer: Uint8Array.of(1, 2, 0) }), [29, 49, 100], 1e-6);
  near(stops({ mask: [2, 4, 0] }, null, 28, 2), [29, 30, 30], 1e-6);
  near(stops({ layer: 2 }), [49, 49, 49], 1e-6);
  near(stops({ mask: [-1, 2, 4] }, 4), [49, 100, 49], 1e-6);
  near(stops({}, { ignore: [map, wall] }), [100, 100, 100], 1e-6);
});

test('a row that starts in a wall leaves it the near way', () => {
  const set = { x: [18, 34, 8], y: [24, 30, 24], vx: [0, 0, 0], vy: [0, 0, 0], radius: 5 };
  const bumps = level('#... #... #.#. #...', { asMap: true }).slideMany(set, DT);
  const out = 5 * Math.SQRT1_2;
  near([bumps.count, set.x[0], set.y[0], set.x[1], set.y[1]], [0, 21, 24, 34, 27], 1e-6);
  assert.ok(Math.abs(set.x[2] - 8) > 8 + out);
});

test('a wall stops a row at any speed, and a far row stays whole', () => {
  const world = level('### #.# ###', { asMap: true });
  const fast = { x: [24, 24, 24], y: [24, 24, 24], vx: [1e6, -1e15, 1e40], vy: [0, 0, 0], radius: 2 };
  assert.equal(world.slideMany(fast, 1).count, 3);
  near(fast.x, [30, 18, 30], 1e-6);
  const far = {
    x: Float32Array.of(1e30, 3e38),
    y: new Float32Array(2),
    vx: [1e29, 1e38],
    vy: [0, 0],
    radius: 2,
  };
  near(world.slideMany(far, 1), { count: 0, skipped: 1 });
  assert.deepEqual(far.x, Float32Array.of(Math.fround(1e30) + 1e29, 3e38));
});

test('slideMany skips unusable rows, and bad input changes nothing', () => {
  const world = level('### #.# ###', { asMap: true });
  const fresh = () => ({
    x: [24, NaN, 24, 24, 24],
    y: Array(5).fill(24),
    vx: [1, 1, Infinity, 1, 1],
    vy: Array(5).fill(0),
    radius: [2, 2, 2, NaN, 2],
    layer: [1, 1, 1, 1, NaN],
  });
  const set = fresh();
  throwsRange(
    () => world.slideMany({ ...set, radius: [2, 2, 2, 2, -1] }, 1),
    /set.radius is negative in row 4/,
  );
  throwsRange(() => world.slideMany(set, -1), /dt/);
  throwsRange(() => world.slideMany({ ...set, vy: [0] }, 1), /set.vy has 1 rows/);
  throwsType(() => world.slideMany({ ...set, vx: new Int32Array(5) }, 1), /set.vx must be a Float32Array/);
  throwsType(() => world.slideMany({ ...set, vy: Object.freeze([0, 0, 0, 0, 0]) }, 1), /frozen/);
  throwsType(() => world.slideMany(set, 1, null, Object.freeze({})), /frozen/);
  throwsType(() => world.slideMany(set, 1, world.slideMany(fresh(), 1)), /filter is an earlier result/);
  throwsType(() => world.slideMany(set, 1, null, set), /out is one of the inputs/);
  assert.deepEqual(set, fresh());
  near(world.slideMany(set, 1), { count: 0, skipped: 4 });
  assert.deepEqual(set, { ...fresh(), x: [25, NaN, 24, 24, 24] });
  near(new World().slideMany(set, 1), { count: 0, skipped: 4 });
  near(world.slideMany({ ...set, count: 0 }, 1), { count: 0, skipped: 0 });
});
