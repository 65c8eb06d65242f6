import assert from 'node:assert/strict';
import { test } from 'node:test';
import { area, bounds, capsule, centroid, circle, rect, segment } from 'gamemath-wasm';
import { loadTiledMap } from 'gamemath-wasm/tiled';
import { forSeeds, near, throwsRange } from '../support/check.js';
import { D, deepFreeze, H, mapOf, objectLayer, pointsOf, shapedTile, tilesetOf, V } from './maps.js';

async function shapesOf(objects, tileset, layer) {
  const map = mapOf([objectLayer('Things', objects, layer)], { tilesets: [tilesetOf(tileset)] });
  return (await loadTiledMap(deepFreeze(map))).shapes('Things').map(({ shape }) => shape);
}

/** A point of an object's own frame, in its layer's. */
function placed({ x, y, rotation }, across, down) {
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  return { x: x + across * cos - down * sin, y: y + across * sin + down * cos };
}

test('each kind of object, in a layer with an offset', async () => {
  const at = { x: 10, y: 20 };
  const shapes = await shapesOf(
    [
      { ...at, width: 8, height: 4 },
      { ...at, width: 8, height: 4, rotation: -270 },
      { ...at, width: 8, height: 8, ellipse: true },
      { ...at, width: 4, height: 10, capsule: true },
      { ...at, point: true },
      { ...at, width: 50, height: 9, text: { text: 'Hello' } },
      { ...at, polyline: pointsOf(0, 0, 5, 0, 5, 7), rotation: 180 },
    ],
    {},
    { offsetx: 100 },
  );
  assert.deepEqual(shapes, [
    rect(110, 20, 8, 4),
    rect(106, 20, 4, 8),
    circle(114, 24, 4),
    capsule(112, 22, 112, 28, 2),
    circle(110, 20, 0),
    segment(110, 20, 105, 20),
    segment(105, 20, 105, 13),
  ]);
});

test('objects turn clockwise, in degrees, about their origin', async () => {
  const frames = [];
  forSeeds(30, (random) =>
    frames.push({ ...random.point(500), rotation: random.between(-400, 400), width: 30, height: 12 }),
  );
  for (const frame of frames) {
    const kinds = [{}, { ellipse: true }, { capsule: true }, { polygon: pointsOf(0, 0, 30, 0, 15, 18) }];
    const shapes = await shapesOf(kinds.map((kind) => ({ ...frame, ...kind })));
    for (const shape of shapes) near(centroid(shape), placed(frame, 15, 6));
    near(shapes.map(area), [360, 90 * Math.PI, 216 + 36 * Math.PI, 270], 1);
    const [tile] = await shapesOf([{ ...frame, gid: 1 }]);
    near([centroid(tile), area(tile)], [placed(frame, 15, -6), 360]);
  }
});

test('a tile object lies by its alignment, its offset and its size', async () => {
  const object = { gid: 1, x: 100, y: 200, width: 32, height: 48 };
  for (const [objectalignment, x, y] of [
    [undefined, 100, 152],
    ['unspecified', 100, 152],
    ['topleft', 100, 200],
    ['top', 84, 200],
    ['topright', 68, 200],
    ['left', 100, 176],
    ['center', 84, 176],
    ['right', 68, 176],
    ['bottomleft', 100, 152],
    ['bottom', 84, 152],
    ['bottomright', 68, 152],
  ])
    assert.deepEqual(await shapesOf([object], { objectalignment }), [rect(x, y, 32, 48)], objectalignment);
  assert.deepEqual(await shapesOf([object], { tileoffset: { x: 1, y: 2 } }), [rect(102, 158, 32, 48)]);
  const collection = { columns: 0, tiles: [{ id: 7, imagewidth: 5, imageheight: 9 }] };
  assert.deepEqual(await shapesOf([{ gid: 8, x: 0, y: 0, width: 0, height: 0 }], collection), [
    rect(0, -9, 5, 9),
  ]);
});

test('a tile object has the collision shapes of its tile, stretched and flipped', async () => {
  const tiles = [
    shapedTile(
      0,
      { x: 1, y: 2, width: 2, height: 4, ellipse: true },
      { x: 1, y: 2, width: 2, height: 4, capsule: true },
    ),
  ];
  for (const [flips, expected] of [
    [0, rect(2, -42, 4, 12)],
    [H, rect(26, -42, 4, 12)],
    [V, rect(2, -18, 4, 12)],
    [D, rect(6, -30, 12, 4)],
  ]) {
    const shapes = await shapesOf([{ gid: 1 + flips, x: 0, y: 0, width: 32, height: 48 }], { tiles });
    near(
      shapes.map((shape) => bounds(shape)),
      [expected, expected],
    );
    near(shapes.map(area), [12 * Math.PI, 24 + 6 * Math.PI], 0.15);
  }
});

test('an instance has what it does not override of its template', async () => {
  const property = (name, value) => ({ name, type: 'int', value });
  const files = deepFreeze({
    'things/rock.tj': {
      object: {
        name: 'rock',
        ellipse: true,
        width: 8,
        height: 8,
        properties: [property('hp', 1), property('gold', 2)],
      },
    },
    'things/door.tj': {
      object: { gid: 2 + H, width: 16, height: 16 },
      tileset: { firstgid: 1, source: '../sets/b.tsj' },
    },
    'things/key.tj': { object: { gid: 1 }, tileset: { firstgid: 1, source: 'keys.tsj' } },
    'sets/b.tsj': tilesetOf({ tiles: [shapedTile(1, { width: 4, height: 16 })] }),
    'keys.tsj': tilesetOf({ tilewidth: 3, tileheight: 5 }),
  });
  const at = (name, more) => ({ template: `things/${name}.tj`, x: 10, y: 20, ...more });
  const objects = [
    at('rock', { properties: [property('hp', 9)] }),
    at('rock', { point: true }),
    at('door'),
    at('door', { gid: 1 }),
    at('key'),
  ];
  const map = mapOf([objectLayer('Things', objects), objectLayer('Lost', [at('lost')])], {
    tilesets: [tilesetOf(), { firstgid: 21, source: 'sets/b.tsj' }],
  });
  const asked = [];
  const level = await loadTiledMap(deepFreeze(map), {
    read: (...names) => asked.push(names.join(' in ')) && files[names[0]],
  });
  const found = level.shapes('Things');
  assert.deepEqual(
    found.map(({ shape }) => shape),
    [circle(14, 24, 4), circle(10, 20, 0), rect(22, 4, 4, 16), rect(10, 4, 16, 16), rect(10, 15, 3, 5)],
  );
  near(found[0].object, { id: 1, name: 'rock', properties: [property('hp', 9), property('gold', 2)] });
  assert.equal(found[2].object.gid, 22 + H);
  assert.deepEqual(asked.sort(), [
    'keys.tsj in things/key.tj',
    'sets/b.tsj',
    ...['door', 'key', 'lost', 'rock'].map((name) => `things/${name}.tj`),
  ]);
  assert.throws(
    () => level.shapes('Lost'),
    /object 1 of the layer "Lost": the template "things\/lost.tj" was not read/,
  );
});

test('an object that cannot be a shape is named by its id', async () => {
  for (const [object, fault] of [
    [{ polygon: pointsOf(0, 0, 9, 9, NaN, 0) }, 'NaN'],
    [{ width: NaN }, 'width'],
    [{ polyline: pointsOf(0, 0, Infinity, 0) }, 'Infinity'],
    [{ gid: 3 }, 'no tileset'],
  ]) {
    const level = await loadTiledMap(
      mapOf([objectLayer('Walls', [{}, { id: 42, ...object }])], { tilesets: [] }),
    );
    throwsRange(
      () => level.shapes('Walls'),
      new RegExp(`object 42 of the layer "Walls" cannot be a shape: .*${fault}`),
    );
  }
  await assert.rejects(shapesOf([{ y: null }]), { name: 'TypeError', message: /object 1 .*y .*null/ });
});
