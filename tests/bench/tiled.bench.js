// A map ten times as large should take at most 12 times the time, from its text to its tiles and shapes.
import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { loadTiledMap } from 'gamemath-wasm/tiled';
import { report } from './support/measure.js';
import { seeded } from './support/scenes.js';

const [COLUMNS, ROWS, CHUNK] = [320, 160, 16];
const ROUNDS = process.env.SMOKE ? 0 : 9;

const packed = (tiles) => deflateSync(Uint32Array.from(tiles)).toString('base64');
const slices = (tiles, length) =>
  Array.from({ length: tiles.length / length }, (_, k) => tiles.slice(k * length, (k + 1) * length));
const csv = (tiles) => `<data encoding="csv">\n${slices(tiles, COLUMNS).join(',\n')}\n</data>`;

function chunkOf(tiles, k) {
  const [x, y] = [(k * CHUNK) % COLUMNS, CHUNK * Math.floor((k * CHUNK) / COLUMNS)];
  return `<chunk x="${x}" y="${y}" width="${CHUNK}" height="${CHUNK}">${packed(tiles)}</chunk>\n`;
}

function tmx({ tiles, objects }, data) {
  const elements = objects.map(
    ({ id, x, y }) => `<object id="${id}" x="${x}" y="${y}" width="9" height="9">
  <properties><property name="hp" type="int" value="3"/></properties>
</object>`,
  );
  return `<map tilewidth="16" tileheight="16">
<layer name="Ground" width="${COLUMNS}" height="${tiles.length / COLUMNS}">${data}</layer>
<objectgroup name="Things">${elements.join('\n')}</objectgroup>
</map>`;
}

const zlib = (data) => `<data encoding="base64" compression="zlib">${data}</data>`;
const FORMATS = {
  JSON: ({ tiles, objects }) =>
    JSON.stringify({
      tilewidth: 16,
      tileheight: 16,
      layers: [
        { type: 'tilelayer', name: 'Ground', width: COLUMNS, height: tiles.length / COLUMNS, data: tiles },
        { type: 'objectgroup', name: 'Things', objects },
      ],
    }),
  'XML, CSV': (map) => tmx(map, csv(map.tiles)),
  'XML, CSV, Windows line ends': (map) => tmx(map, csv(map.tiles)).replaceAll('\n', '\r\n'),
  'XML, zlib': (map) => tmx(map, zlib(packed(map.tiles))),
  'XML, zlib in chunks': (map) =>
    tmx(
      map,
      zlib(
        slices(map.tiles, CHUNK * CHUNK)
          .map(chunkOf)
          .join(''),
      ),
    ),
  'XML, tile elements': (map) =>
    tmx(map, `<data>${map.tiles.map((gid) => `<tile gid="${gid}"/>`).join('\n')}</data>`),
};

function mapOf(rows) {
  const random = seeded(1);
  const tiles = Array.from({ length: COLUMNS * rows }, () =>
    random() < 0.5 ? 0 : Math.floor(200 * random()),
  );
  const objects = Array.from({ length: 2 * rows }, (_, k) => ({
    id: k + 1,
    x: 16 * COLUMNS * random(),
    y: 16 * rows * random(),
    width: 9,
    height: 9,
    properties: [{ name: 'hp', type: 'int', value: 3 }],
  }));
  return { tiles, objects };
}

/** Milliseconds a load. */
async function timeOf(text, map, loads) {
  const start = performance.now();
  for (let k = 0; k < loads; k++) {
    const level = await loadTiledMap(text);
    assert.equal(level.tileMap('Ground').tiles.length, map.tiles.length);
    assert.equal(level.shapes('Things').length, map.objects.length);
  }
  return (performance.now() - start) / loads;
}

const maps = [mapOf(ROWS), mapOf(10 * ROWS)];
const rows = [];
for (const [Format, write] of Object.entries(FORMATS)) {
  const texts = maps.map(write);
  const times = [[], []];
  // The first round warms up. The small map is loaded ten times, so that both pay for their garbage.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const k of [0, 1]) {
      const time = await timeOf(texts[k], maps[k], k === 0 && round > 0 ? 10 : 1);
      if (round > 0) times[k].push(time);
    }
  }
  const [small, large] = times.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN);
  rows.push({
    Format,
    '51,200 tiles and 320 objects, ms': small,
    'Ten times the map': large / small,
  });
}
report('tiled', rows);
