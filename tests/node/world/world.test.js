import { wasmBytes } from '../support/wasm-memory.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as gm from 'gamemath-wasm';
import { BruteWorld } from '../support/brute-world.js';
import { byPair, entries, forSeeds, near, sortedPairs, throwsRange, throwsType } from '../support/check.js';
import { along, at, moved } from '../support/oracle.js';
import { RoundedRectangle } from '../support/pixi.js';
import { KINDS, randomSetting, randomShape } from '../support/shapes.js';

const { circle, rect, World } = gm;

/** Makes the same random changes to a world and to the brute-force one. */
function twinWorlds(random, kinds) {
  const { size, centre, lattice } = randomSetting(random);
  const [world, brute] = [new World(), new BruteWorld()];
  const step = () => size * (lattice ? random.below(17) - 8 : random.between(-8, 8));
  const place = () => at(centre.x + step(), centre.y + step());
  const shape = () => randomShape(random, random.pick(kinds), { size, centre: place(), lattice });
  const options = () => ({
    layer: random.pick([1, 1, 2, 2 ** 31, 0]),
    mask: random.pick([-1, -1, 1, 0]),
    static: random.below(3) === 0,
    sensor: random.below(5) === 0,
  });
  const tile = () => random.pick([0, 0, 0, 1, 2, 3, 4]) + random.below(16) * 2 ** 28;
  const both = (method, ...args) => [world, brute].forEach((each) => each[method](...args));
  const add = (method, ...args) => brute[method](world[method](...args), ...args);

  if (random.below(2)) {
    const tileKinds = { 2: { left: 0.25, right: 1 }, 3: { left: 0.5, right: 0 }, 4: 'empty' };
    add(
      'addTileMap',
      {
        tiles: Array.from({ length: 35 }, tile),
        columns: 7,
        tileSize: { width: size, height: 1.5 * size },
        kinds: tileKinds,
        ...place(),
      },
      { mask: 3 },
    );
  }
  function change() {
    const body = random.pick([...brute.bodies.values()]);
    const choice = random.below(9);
    const { x, y } = place();
    if (!body || (choice < 3 && world.size < 50)) add('add', shape(), options());
    else if (choice < 6) both('setPosition', body.id, x, y);
    else if (body.map) both('setTile', body.id, random.below(7), random.below(5), tile());
    else if (choice === 6) both('remove', body.id);
    else if (choice === 7) both('setLayers', body.id, options().layer, options().mask);
    else if ('rotation' in body.shape) both('setRotation', body.id, random.between(-4, 4));
    else both('setShape', body.id, shape());
  }
  const filter = () =>
    random.pick([
      undefined,
      3,
      { ignore: random.pick([...brute.bodies.keys()]), sensors: random.below(2) === 0 },
    ]);
  return { world, brute, change, place, shape, filter, step, size };
}

function checkHit(found, ties) {
  assert.ok(
    found ? ties.some((hit) => isDeepStrictEqual(hit, found)) : ties.length === 0,
    JSON.stringify({ found, ties }),
  );
}

test('queries equal the brute-force world’s, after every change', () => {
  forSeeds(30, (random) => {
    const { world, brute, change, place, shape, filter, step, size } = twinWorlds(random, KINDS);
    for (let round = 0; round < 200; round++) {
      for (let changes = random.pick([1, 1, 30]); changes > 0; changes--) change();
      const [probe, seen, from, delta] = [shape(), filter(), place(), at(step(), step())];
      const [k, most] = [random.below(6), random.pick([size, Infinity])];
      assert.equal(world.size, brute.bodies.size);
      assert.deepEqual(
        entries(world.nearest(from, k, most, seen), 'index', 'distance'),
        brute.nearest(from, k, most, seen),
      );
      const to = along(from, delta);
      // Flat shapes also meet the seams between tiles, which the test below covers.
      const hasMap = [...brute.bodies.values()].some(({ map }) => map);
      const ray = world.raycast(from, to, seen);
      const rayTies = brute.firstHits(seen, (target) => gm.raycast(from, to, target));
      checkHit(ray, rayTies);
      if (hasMap && gm.area(probe) === 0) continue;
      assert.deepEqual(entries(world.query(probe, seen), 'index').flat(), brute.query(probe, seen));
      checkHit(
        world.sweep(probe, delta, seen),
        brute.firstHits(seen, (target) => gm.sweep(probe, delta, target)),
      );
    }
  });
});

test('contacts and events equal the brute-force world’s', () => {
  forSeeds(30, (random, seed) => {
    const { world, brute, change } = twinWorlds(random, seed % 3 ? KINDS : ['circle']);
    const isFlatInMap = (pair) => {
      const bodies = pair.slice(0, 2).map((id) => brute.bodies.get(id));
      return bodies.some(({ map }) => map) && bodies.some(({ map, shape }) => !map && gm.area(shape) === 0);
    };
    const without = (pairs, others) =>
      pairs.filter((pair) => !others.some((other) => byPair(pair, other) === 0));
    let before = [];
    for (let round = 0; round < 30; round++) {
      for (let changes = random.below(40); changes > 0; changes--) change();
      world.update();
      const found = entries(world.contacts, 'a', 'b', 'depth', 'normalX', 'normalY')
        .sort(byPair)
        .filter((pair) => !isFlatInMap(pair));
      const expected = brute.pairs().filter((pair) => !isFlatInMap(pair));
      assert.equal(found.length, expected.length);
      expected.forEach(([a, b, contact], k) => {
        if (contact)
          return assert.deepEqual(found[k], [a, b, contact.depth, contact.normal.x, contact.normal.y]);
        assert.deepEqual(found[k].slice(0, 2), [a, b]);
        const [map, body, sign] = brute.bodies.get(a).map ? [a, b, -1] : [b, a, 1];
        const { shape } = brute.bodies.get(body);
        const tiles = brute.partsOf(brute.bodies.get(map));
        const deepest = (probe) =>
          Math.max(...tiles.map((tile) => gm.contact(probe, tile.shape)?.depth ?? 0));
        const tolerance = 1e-6 * brute.bodies.get(map).shape.tileSize.width;
        if ([a, b].some((id) => brute.bodies.get(id).sensor))
          return near(found[k][2], deepest(shape), tolerance);
        const pushed = moved(shape, at(found[k][3], found[k][4]), sign * found[k][2]);
        assert.ok(deepest(pushed) <= tolerance, 'the push leaves it in the map');
      });
      const now = sortedPairs(world.contacts);
      assert.deepEqual(
        [sortedPairs(world.entered), sortedPairs(world.exited)],
        [without(now, before), without(before, now)],
      );
      before = now;
    }
  });
});

test('the same calls give the same bits in the same order', () => {
  const runs = [];
  for (let run = 0; run < 2; run++) {
    forSeeds(1, (random, seed) => {
      const { world, change } = twinWorlds(random, KINDS);
      for (let k = 0; k < 500; k++) change();
      world.update();
      if (seed === 0) runs.push(entries(world.contacts, 'a', 'b', 'depth'));
    });
  }
  assert.ok(runs[0].length > 0);
  assert.deepEqual(runs[1], runs[0]);
});

test('touching is no contact, and shapes and tiles are copied', () => {
  const world = new World();
  const shapes = [rect(0, 0, 10, 10), rect(10, 0, 10, 10), circle(50, 0, 2), circle(53, 4, 3)];
  const ids = shapes.map((shape, data) => world.add(shape, { data }));
  const tiles = [1, 1];
  const map = world.addTileMap({ tiles, columns: 2, tileSize: 10, y: 10 });
  shapes[1].x = tiles[0] = 0;
  world.update();
  assert.deepEqual([world.contacts.count, world.data(ids[3]), world.data(map)], [0, 3, undefined]);
  assert.equal(world.query(circle(10, 15, 0)).index[0], map, 'a point on a seam is in the map');
  near(world.sweep(circle(10, 30, 0), at(0, -20)), { t: 0.5, id: map });
  near(world.raycast(at(-10, 22), at(30, 18)), { point: at(10, 20), normal: at(0, 1) });
});

test('a PixiJS rounded rectangle is placed by its corner', () => {
  const world = new World();
  const id = world.add(new RoundedRectangle(1, 2, 20, 10, 3));
  near(world.getPosition(id), at(1, 2));
  world.setPositions([id], [100], [0]);
  near(world.raycast(at(0, 5), at(200, 5)).point.x, 100);
});

test('one-way surfaces stop casts only from above', () => {
  for (const shape of [rect(0, 0, 20, 5), gm.segment(0, 0, 20, 0), gm.box(10, 2.5, 20, 5)]) {
    const world = new World();
    world.add(shape, { oneWay: true });
    near([world.raycast(at(9, -5), at(9, 15)).t, world.sweep(circle(9, -5, 1), at(0, 8)).t], [0.25, 0.5]);
    for (const [from, to] of [
      [at(9, 15), at(9, -5)],
      [at(-5, 2), at(30, 2)],
      [at(9, 1), at(9, 9)],
    ])
      assert.equal(world.raycast(from, to), null);
  }
});

test('a map of 4,096 × 4,096 tiles answers long rays and nearest', () => {
  const world = new World();
  const map = world.addTileMap({ tiles: new Uint8Array(4096 * 4096), columns: 4096, tileSize: 16 });
  world.setTile(map, 4000, 4000, 7);
  for (let k = 0; k < 10000; k++)
    near(world.raycast(at(k / 1e4, 0), at(65536, 65536)), { column: 4000, row: 4000 });
  near(world.nearest(at(64000, 0), 1, Infinity).distance[0], 64000);
  world.setTile(map, 4000, 4000, 0);
  assert.equal(world.query(rect(0, 0, 1e5, 1e5)).count, 0);
  world.dispose();
});

test('a million adds and removes leave memory flat, and repeat no id', () => {
  const world = new World();
  const shape = gm.polygon([0, 0, 4, 0, 0, 4]);
  const ids = new Int32Array(1e6);
  let early;
  for (let k = 0; k < ids.length; k++) {
    ids[k] = world.add(shape, { static: k % 2 === 0, data: k });
    if (k >= 20) world.remove(ids[k - 20]);
    if (k % 50 === 0) world.update();
    if (k === 10000) early = wasmBytes();
  }
  assert.equal(wasmBytes(), early);
  assert.ok(ids.sort().every((id, k) => id > (ids[k - 1] ?? 0)));
});

test('dropped worlds are freed', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const tiles = new Uint8Array(1 << 22);
  const before = wasmBytes();
  for (let k = 0; k < 25; k++) {
    new World().addTileMap({ tiles, columns: 2048, tileSize: 1 });
    collect();
    await setTimeout(5);
  }
  assert.ok(wasmBytes() - before < 60e6, 'each holds 11 MB');
});

test('bad input names its cause and changes nothing', () => {
  const world = new World();
  const [gone, id] = [world.add(circle(0, 0, 1)), world.add(rect(1, 2, 3, 4))];
  const map = { tiles: [0, 1, 0, 1], columns: 2, tileSize: 16, x: 50 };
  const mapId = world.addTileMap(map);
  world.remove(gone);
  for (const method of ['remove', 'data', 'getPosition'])
    throwsRange(() => world[method](gone), new RegExp(`World.${method}: id ${gone} is not in`));
  throwsType(() => world.remove('2'), /id of a body/);
  throwsRange(() => world.setPosition(id, NaN, 0), /x must be a finite/);
  throwsRange(() => world.setPositions([id, gone], [9, 9], [9, 9]), /not in this world/);
  throwsRange(() => world.setPositions([id, id + 0.5], [9, 9], [9, 9]), /not in this world/);
  throwsRange(() => world.setPositions([id, id], [9, 9], [9, NaN]), /row 1 has NaN/);
  throwsRange(() => world.setPositions([id, id], [9], [9, 9]), /x has 1 rows/);
  throwsRange(() => world.moveAndSlide(id, at(NaN, 0), 1), /velocity\.x/);
  throwsRange(() => world.moveAndBounce(id, at(1, 0), -1), /dt/);
  throwsType(() => world.moveAndSlide(id, Object.freeze(at(1, 0)), 1), /read only/);
  throwsType(() => world.setRotation(id, 1), /use a box/);
  throwsType(() => world.moveAndSlide(mapId, at(1, 0), 1), /is a tile map/);
  throwsType(() => world.setTile(id, 0, 0, 1), /not a tile map/);
  throwsRange(() => world.setTile(mapId, 2, 0, 1), /column 2, row 0 is outside/);
  throwsRange(() => world.addTileMap({ ...map, columns: 3 }), /not whole rows of 3/);
  throwsType(() => world.addTileMap({ ...map, tiles: 'AQAAAA==' }), /CSV/);
  throwsType(() => world.addTileMap({ ...map, tiles: [[0, 1], [1]] }), /tiles\[0\]/);
  throwsRange(() => world.addTileMap({ ...map, tiles: [0, -1] }), /empty tile is 0/);
  throwsType(() => world.addTileMap({ ...map, kinds: { 1: 'oneway' } }), /kinds\[1\]/);
  throwsRange(() => world.addTileMap({ ...map, tileSize: 0 }), /tileSize/);
  throwsType(() => world.query(circle(0, 0, 1), 'walls'), /filter/);
  near([world.size, world.has(gone), world.has(id), world.getPosition(id)], [2, false, true, at(1, 2)]);
  world.dispose();
  world.dispose();
  throwsType(() => world.update(), /disposed/);
});

test('a world holds 1,048,576 bodies and no more', () => {
  const world = new World();
  const dot = circle(0, 0, 1);
  for (let k = 0; k < 2 ** 20; k++) world.add(dot, { static: true });
  throwsRange(() => world.add(dot), /1,048,576/);
  world.remove(1);
  assert.ok(world.has(world.add(dot)));
  world.dispose();
});
