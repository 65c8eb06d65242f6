import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { bounds, circle, NavGrid, rect, World } from 'gamemath-wasm';
import { loadTiledMap } from 'gamemath-wasm/tiled';
import { near, throwsRange, throwsType } from '../support/check.js';
import { D, deepFreeze, H, mapOf, objectLayer, shapedTile, tileLayer, tilesetOf, V } from './maps.js';

const bytesOf = (tiles) => Buffer.from(Uint32Array.from(tiles).buffer);
const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync };
const packed = (tiles, compression) => PACKERS[compression](bytesOf(tiles)).toString('base64');
const refuses = (map, message, name = 'RangeError') => assert.rejects(loadTiledMap(map), { name, message });

function worldOf(map) {
  const world = new World();
  return { world, id: world.addTileMap(map) };
}

test('every layer format gives the same tiles, and the map is not changed', async () => {
  const tiles = Array.from(
    { length: 30000 },
    (_, k) => (Math.imul(k, k * 2654435761) >>> 19) + [0, H, H + V + D][k % 3],
  );
  const layers = Object.keys(PACKERS).map((compression) =>
    tileLayer(`as ${compression}`, 200, tiles, {
      encoding: 'base64',
      compression,
      data: `\n  ${packed(tiles, compression)}\n`,
    }),
  );
  layers.push(tileLayer('csv', 200, tiles));
  const level = await loadTiledMap(deepFreeze(mapOf(layers)));
  for (const { name } of layers) {
    level.tileMap(name).tiles.fill(0);
    assert.deepEqual(level.tileMap(name), {
      tiles: Uint32Array.from(tiles),
      columns: 200,
      tileSize: 16,
      x: 0,
      y: 0,
      kinds: {},
      defaultKind: 'solid',
    });
  }
});

test('chunks at negative places, in groups with offsets', async () => {
  const chunks = [
    { x: 2, y: 0, width: 2, height: 1, data: packed([3, 4], 'gzip') },
    { x: -2, y: -1, width: 2, height: 2, data: packed([1, 0, 0, 2], 'gzip') },
  ];
  const layer = {
    type: 'tilelayer',
    name: 'Ground',
    chunks,
    encoding: 'base64',
    compression: 'gzip',
    offsety: 0.5,
  };
  const inner = {
    type: 'group',
    name: 'Inner',
    offsetx: 10,
    layers: [layer, { type: 'tilelayer', name: 'None', chunks: [] }],
  };
  const outer = { type: 'group', name: 'Outer', offsetx: 100, offsety: 7, layers: [inner] };
  const level = await loadTiledMap(mapOf([outer], { tileheight: 8 }));
  const map = level.tileMap('Outer/Inner/Ground');
  assert.deepEqual([...map.tiles], [1, 0, 0, 0, 0, 0, 0, 2, 0, 0, 3, 4]);
  near(map, { columns: 6, x: 110 - 32, y: 7.5 - 8, tileSize: { width: 16, height: 8 } });
  assert.deepEqual(level.tileMap('Ground'), map);
  assert.equal(worldOf(level.tileMap('None')).world.query(rect(-999, -999, 2000, 2000)).count, 0);
});

test('the layers of an infinite map have the same bounds, within the limit', async () => {
  const layer = (name, ...places) => ({
    type: 'tilelayer',
    name,
    chunks: places.map(([x, y]) => ({ x, y, width: 2, height: 2, data: [1, 0, 0, 0] })),
  });
  const [walls, floor] = [layer('Walls', [6, 4]), layer('Floor', [4, 4], [6, 4], [8, 4])];
  const level = await loadTiledMap(mapOf([layer('None'), walls, floor]));
  for (const name of ['None', 'Walls', 'Floor'])
    near(level.tileMap(name), { x: 64, y: 64, columns: 6, tiles: { length: 12 } });
  assert.deepEqual([...level.tileMap('Walls').tiles], [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
  assert.ok(new NavGrid(level.tileMap('Walls')).findPath({ x: 72, y: 72 }, { x: 152, y: 72 }));

  const apart = await loadTiledMap(mapOf([walls, layer('Far', [1e5, 1e5])]));
  near(apart.tileMap('Walls'), { x: 96, y: 64, columns: 2 });
  near(apart.tileMap('Far'), { x: 16e5, y: 16e5, columns: 2 });
});

test('without DecompressionStream, as under jsdom, a packed layer names the cure', async (context) => {
  const { DecompressionStream } = globalThis;
  context.after(() => Object.assign(globalThis, { DecompressionStream }));
  delete globalThis.DecompressionStream;
  const fields = { encoding: 'base64', compression: 'zlib', data: packed([1], 'zlib') };
  const map = mapOf([tileLayer('Ground', 1, [1], fields)]);
  await refuses(map, /"Ground".*DecompressionStream.*jsdom.*node:stream\/web.*CSV/, 'Error');
});

test('kindOf sees the class and properties as each version of Tiled spells them', async () => {
  const properties = [{ name: 'ledge', type: 'bool', value: true }];
  const tilesets = [
    tilesetOf({ firstgid: 9, tiles: { 1: { type: 'Plank' } }, tileproperties: { 1: { ledge: true } } }),
    tilesetOf({ firstgid: 1, tiles: [{ id: 1, type: 'Plank', properties }] }),
    tilesetOf({ firstgid: 5, tiles: [{ id: 1, class: 'Plank', properties }] }),
  ];
  const level = await loadTiledMap(mapOf([tileLayer('Ground', 3, [2, 6 + H, 3])], { tilesets }));
  const seen = new Map();
  const kindOf = (tile, { gid }) => seen.set(gid, tile) && tile.properties.ledge && 'oneWay';
  throwsType(() => level.tileMap('Ground', { kindOf: () => true }), /kindOf must return a kind/);
  const map = level.tileMap('Ground', { defaultKind: 'empty', kindOf });
  assert.deepEqual([map.kinds, map.defaultKind], [{ 2: 'oneWay', 6: 'oneWay', 10: 'oneWay' }, 'empty']);
  for (const gid of [2, 6, 10])
    assert.deepEqual(seen.get(gid), { id: 1, class: 'Plank', properties: { ledge: true } });
  assert.deepEqual(seen.get(7), { id: 2, class: '', properties: {} });
});

test('a large tile with an offset is flipped within its own frame', async () => {
  // The image is 32 by 48, and its shape is a dot 4 from its left and 6 from its top.
  const tiles = [shapedTile(0, { ellipse: true, x: 3, y: 5, width: 2, height: 2 })];
  const tilesets = [tilesetOf({ tilewidth: 32, tileheight: 48, tileoffset: { x: -8, y: 2 }, tiles })];
  const [left, bottom] = [-8, 16 + 2];
  for (const [flips, x, up] of [
    [0, 4, 42],
    [H, 28, 42],
    [V, 4, 6],
    [H + V, 28, 6],
    [D, 6, 28],
    [D + H, 42, 28],
    [D + V, 6, 4],
    [D + H + V, 42, 4],
  ]) {
    const level = await loadTiledMap(mapOf([tileLayer('Trees', 1, [1 + flips])], { tilesets }));
    const { world } = worldOf(level.tileMap('Trees'));
    const hit = world.raycast({ x: left + x, y: -100 }, { x: left + x, y: 100 });
    near(hit, { point: { y: bottom - up - 1 }, column: 0, row: 0 }, 1e-9, `flips ${flips.toString(16)}`);
  }
});

test('a tileset drawn at the size of the grid scales its shapes', async () => {
  const tiles = [
    shapedTile(0, { x: 0, y: 16, width: 64, height: 16 }, { ellipse: true, width: 8, height: 8 }),
  ];
  const shapesWith = async (fillmode) => {
    const tilesets = [tilesetOf({ tilewidth: 64, tileheight: 32, tilerendersize: 'grid', fillmode, tiles })];
    const level = await loadTiledMap(mapOf([tileLayer('Ground', 1, [1])], { tilesets }));
    return level.tileMap('Ground').kinds[1].shapes;
  };
  near(
    (await shapesWith('stretch')).map((shape) => bounds(shape)),
    [rect(0, 8, 16, 8), rect(0, 0, 2, 4)],
  );
  near(await shapesWith('preserve-aspect-fit'), [rect(0, 8, 16, 4), circle(1, 5, 1)]);
});

test('a tile with a faulty shape fails only the layers that use it', async () => {
  const tilesets = [tilesetOf({ tiles: [shapedTile(2, { width: NaN })] })];
  const level = await loadTiledMap(
    mapOf([tileLayer('Good', 1, [1]), tileLayer('Bad', 1, [3])], { tilesets }),
  );
  assert.deepEqual(level.tileMap('Good').kinds, {});
  throwsRange(() => level.tileMap('Bad'), /tileMap: object 1 of tile 2 in the tileset "set" .*NaN/);
  const kindOf = (_, { parts }) => ({ shapes: parts.map(({ shape }) => shape) });
  throwsRange(() => level.tileMap('Bad', { kindOf }), /tileMap: object 1 of tile 2/);
  assert.equal(level.tileMap('Bad', { kindOf: () => 'solid' }).kinds[3], 'solid');
});

test('a tileset that was not read fails only the layers that need it', async () => {
  const tilesets = ['a.tsj', '../b.tsx', 'gone.json', 'text.json'].map((source, k) => ({
    firstgid: 1 + 10 * k,
    source,
  }));
  const map = mapOf(
    tilesets.map(({ firstgid, source }) => tileLayer(source, 1, [firstgid])),
    { tilesets },
  );
  const files = {
    'a.tsj': tilesetOf({ firstgid: undefined, tiles: [shapedTile(0, { width: 4, height: 2 })] }),
    '../b.tsx': '<tileset>\n<tile>\n</tileset>',
    'text.json': '{"width": 16}',
  };
  const cause = new Error('404');
  const level = await loadTiledMap(map, { read: async (source) => files[source] ?? Promise.reject(cause) });
  assert.deepEqual(level.tileMap('a.tsj').kinds, { 1: { shapes: [rect(0, 0, 4, 2)] } });
  assert.throws(() => level.tileMap('../b.tsx'), /"..\/b.tsx" was not read.*broken XML at line 3/);
  assert.throws(() => level.tileMap('gone.json'), { message: /"gone.json" was not read.*404/, cause });
  assert.throws(() => level.tileMap('text.json'), /not the text or the parsed JSON of a tileset/);
  const unread = await loadTiledMap(map);
  assert.throws(() => unread.tileMap('a.tsj'), /"a.tsj" was not read; pass loadTiledMap a read function/);
});

test('a wrong or ambiguous layer name lists the choices', async () => {
  const group = (name, id) => ({ type: 'group', name, layers: [tileLayer('Walls', 1, [id], { id })] });
  const level = await loadTiledMap(mapOf([group('Day', 1), group('Night', 2), objectLayer('Coins', [])]));
  throwsRange(() => level.tileMap('walls'), /"walls".*"Day\/Walls", "Night\/Walls".*"Coins"/);
  throwsRange(() => level.tileMap('Walls'), /2 layers.*"Night\/Walls" \(id 2\)/);
  throwsRange(() => level.tileMap('Coins'), /object layer; read it with shapes/);
  assert.deepEqual([level.tileMap('Day/Walls').tiles[0], level.tileMap(2).tiles[0]], [1, 2]);
});

test('what cannot be read is refused with its cure', async () => {
  const encoded = (data, compression) =>
    mapOf([tileLayer('Ground', 2, [0, 0], { encoding: 'base64', compression, data })]);
  for (const wrong of [Buffer.from('<map/>'), {}, null])
    await refuses(wrong, /text.*JSON\.parse/, 'TypeError');
  await refuses('level.tmx', /must be a file's text.*"level.tmx"/, 'TypeError');
  await refuses('<!DOCTYPE html><html><br></html>', /web page.*address/, 'TypeError');
  await refuses('{"layers": [', /map is broken JSON/);
  const ring = { type: 'group', name: '', layers: [] };
  ring.layers.push(ring);
  await refuses(mapOf([ring]), /nested groups, over the limit of 256/);
  await refuses(tilesetOf(), /is a tileset.*read/, 'TypeError');
  await refuses(mapOf([], { orientation: 'isometric' }), /"isometric".*Orientation to Orthogonal/);
  await refuses(encoded('KLUv', 'zstd'), /"Ground" has zstd.*Tile Layer Format/);
  await refuses(encoded('not base64!'), /"Ground" is not valid base64/);
  await refuses(encoded(packed([1, 2], 'zlib').slice(0, 8), 'zlib'), /not valid base64 with zlib/);
  await refuses(encoded(packed([1], 'gzip'), 'gzip'), /has 1 tiles.*make 2/);
  await refuses(
    encoded(gzipSync(Buffer.alloc(1 << 24)).toString('base64'), 'gzip'),
    /inflates past its size of 2/,
  );
  await refuses(mapOf([tileLayer('Ground', 2, [1, 2.5])]), /"Ground"\[1\].*2\.5/);
  const chunks = [-1e6, 1e6].map((x) => ({ x, y: x, width: 1, height: 1, data: [1] }));
  await refuses(
    mapOf([{ type: 'tilelayer', name: 'Far', chunks }]),
    /"Far" spans 2000001 by.*67,108,864.*stray/,
  );
});
