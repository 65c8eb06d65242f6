// Classes, properties, and the parts of a tile.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circle, rect, World } from 'gamemath-wasm';
import { loadTiledMap } from 'gamemath-wasm/tiled';
import { deepFreeze, mapOf, objectLayer, shapedTile, tileLayer, tilesetOf } from './maps.js';

const listOf = (values) => Object.entries(values).map(([name, value]) => ({ name, type: 'int', value }));

function partsIn(level, layer, gid) {
  let found;
  level.tileMap(layer, { kindOf: (_, context) => void (context.gid === gid && (found = context.parts)) });
  return found;
}

test('an entry has the tile’s class and properties, under the template’s, under its own', async () => {
  const tiles = [{ id: 0, type: 'Spike', properties: listOf({ damage: 5, a: 1, b: 1 }) }];
  const tileset = { firstgid: 1, source: 'set.tsj' };
  const files = deepFreeze({
    'set.tsj': tilesetOf({ tiles }),
    'plain.tj': { tileset, object: { gid: 1, type: '' } },
    'trap.tj': { tileset, object: { gid: 1, class: 'Trap', properties: listOf({ a: 2, b: 2 }) } },
  });
  const objects = [
    { gid: 1, type: '' },
    { template: 'plain.tj' },
    { template: 'trap.tj' },
    { template: 'trap.tj', type: 'Own', properties: listOf({ b: 0 }) },
    { template: 'plain.tj', gid: 2 },
    { class: 'Old', properties: { c: 3 } },
  ];
  const map = deepFreeze(mapOf([objectLayer('Things', objects)], { tilesets: [tileset] }));
  const entries = (await loadTiledMap(map, { read: (source) => files[source] })).shapes('Things');
  assert.deepEqual(
    entries.map((entry) => [entry.class, entry.properties]),
    [
      ['Spike', { damage: 5, a: 1, b: 1 }],
      ['Spike', { damage: 5, a: 1, b: 1 }],
      ['Trap', { damage: 5, a: 2, b: 2 }],
      ['Own', { damage: 5, a: 2, b: 0 }],
      ['', {}],
      ['Old', { c: 3 }],
    ],
  );
  assert.deepEqual(entries[0].object, { id: 1, gid: 1, type: '' });
  assert.ok(entries.every((entry) => !('part' in entry)));
});

test('a point on a tile is listed, and is not solid', async () => {
  const base = { name: 'base', type: 'Wall', y: 12, width: 16, height: 4, properties: listOf({ hp: 3 }) };
  const muzzle = { name: 'muzzle', point: true, x: 8, y: 2 };
  const tiles = [shapedTile(0, base, muzzle, { x: 3, y: 1, width: 0, height: 0 }), shapedTile(1, muzzle)];
  const objects = [1, 2].map((gid) => ({ gid, x: 100, y: 16 }));
  const level = await loadTiledMap(
    mapOf([tileLayer('Ground', 2, [1, 2]), objectLayer('Guns', objects)], {
      tilesets: [tilesetOf({ tiles })],
    }),
  );
  const basePart = { name: 'base', class: 'Wall', properties: { hp: 3 } };
  const muzzlePart = { name: 'muzzle', class: '', properties: {} };
  assert.deepEqual(partsIn(level, 'Ground', 1), [
    { shape: rect(0, 12, 16, 4), ...basePart },
    { shape: circle(8, 2, 0), ...muzzlePart },
    { shape: rect(3, 1, 0, 0), name: '', class: '', properties: {} },
  ]);
  assert.deepEqual(partsIn(level, 'Ground', 3), []);
  assert.deepEqual(level.tileMap('Ground').kinds, { 1: { shapes: [rect(0, 12, 16, 4)] } });
  assert.deepEqual(
    level.shapes('Guns').map(({ shape, part }) => [shape, part]),
    [
      [rect(100, 12, 16, 4), basePart],
      [circle(108, 2, 0), muzzlePart],
    ],
  );

  const world = new World();
  world.addTileMap(level.tileMap('Ground', { defaultKind: 'empty' }));
  const crate = world.add(rect(1, -20, 14, 10));
  world.moveAndSlide(crate, { x: 0, y: 100 }, 1);
  assert.equal(world.query(rect(7, 11, 1, 0.5)).count, 1);
});

test('a collision shape may be an instance of a template, which lies beside its tileset', async () => {
  const half = { id: 1, template: '../shapes/half.tj', x: 0, y: 8, properties: listOf({ b: 2 }) };
  const files = {
    'sets/a.tsj': tilesetOf({ tiles: [shapedTile(0, half), shapedTile(1, { template: 'lost.tj' })] }),
    'shapes/half.tj': {
      object: { name: 'half', type: 'Step', width: 16, height: 8, properties: listOf({ a: 1, b: 1 }) },
    },
    'things/step.tj': { object: { gid: 1 }, tileset: { firstgid: 1, source: '../sets/a.tsj' } },
  };
  const read = (source) => files[source];
  const embedded = tilesetOf({
    firstgid: 9,
    tiles: [shapedTile(0, { ...half, template: 'shapes/half.tj' })],
  });
  const layers = [tileLayer('Good', 2, [1, 9]), tileLayer('Bad', 1, [2]), objectLayer('Worse', [{ gid: 2 }])];
  const tilesets = [{ firstgid: 1, source: 'sets/a.tsj' }, embedded];
  const level = await loadTiledMap(mapOf(layers, { tilesets }), { read });
  const part = { shape: rect(0, 8, 16, 8), name: 'half', class: 'Step', properties: { a: 1, b: 2 } };
  for (const gid of [1, 9]) assert.deepEqual(partsIn(level, 'Good', gid), [part]);
  assert.throws(
    () => level.tileMap('Bad'),
    /level.tileMap: object 1 of tile 1 .*"sets\/lost.tj" was not read/,
  );
  assert.throws(() => level.shapes('Worse'), /level.shapes: .*"sets\/lost.tj" was not read/);

  files['../sets/a.tsj'] = tilesetOf({ name: 'another of the same name' });
  const unlisted = mapOf([objectLayer('Steps', [{ template: 'things/step.tj', y: 16 }])], { tilesets: [] });
  assert.deepEqual((await loadTiledMap(unlisted, { read })).shapes('Steps')[0].shape, part.shape);
});
