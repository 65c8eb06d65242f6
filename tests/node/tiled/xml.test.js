import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { capsule, circle, rect, segment } from 'gamemath-wasm';
import { loadTiledMap } from 'gamemath-wasm/tiled';
import { near } from '../support/check.js';
import { H, mapOf, objectLayer, pointsOf, shapedTile, tileLayer, tilesetOf } from './maps.js';

const tmx = (body, more = '') => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" tilewidth="16" tileheight="16" ${more}>
${body}
</map>
`;

const base64 = (pack) => (tiles) =>
  `\n   ${pack(Buffer.from(Uint32Array.from(tiles).buffer)).toString('base64')}\n  `;
const FORMATS = {
  '': (tiles) => tiles.map((gid) => (gid ? `\n<tile gid="${gid}"/>` : '\n<tile/>')).join(''),
  'encoding="csv"': (tiles) => `\n${tiles.join(',\n')}\n`,
  'encoding="base64"': base64((bytes) => bytes),
  'encoding="base64" compression="zlib"': base64(deflateSync),
  'encoding="base64" compression="gzip"': base64(gzipSync),
};

test('every layer format gives the same tiles, finite or in chunks', async () => {
  const tiles = [1, 0, 2 + H, 3];
  for (const [format, encode] of Object.entries(FORMATS)) {
    const layer = (name, data) =>
      `<layer name="${name}" width="2" height="2"><data ${format}>${data}</data></layer>`;
    const group = `<group name="1" offsetx="4.5">${layer('A', encode(tiles))}</group>`;
    const finite = (await loadTiledMap(tmx(group, 'infinite="0"'))).tileMap('1/A');
    assert.deepEqual([[...finite.tiles], finite.columns, finite.x], [tiles, 2, 4.5], format);

    const chunks = [-2, 0].map((y) => `<chunk x="-2" y="${y}" width="2" height="2">${encode(tiles)}</chunk>`);
    const level = await loadTiledMap(tmx(layer('A', chunks.join('\n')) + layer('B', ''), 'infinite="1"'));
    assert.deepEqual([...level.tileMap('A').tiles], [...tiles, ...tiles], format);
    near(level.tileMap('B'), { x: -32, y: -32, columns: 2, tiles: Array(8).fill(0) });
  }
});

const OBJECTS = tmx(`<imagelayer name="Sky"><image source="sky.png"/></imagelayer>
<!-- A comment -->
<objectgroup id="7" name="Things" offsety="100">
 <object id="1" name="007" type="Door" x="1" y="2" width="3" height="4" visible="0">
  <properties>
   <property name="code" value="12"/>
   <property name="far" type="float" value="-1.5e2"/>
   <property name="key" type="object" value="3"/>
   <property name="loot" type="list"><item type="int" value="1"/><item value="gem"/></property>
   <property name="open" type="bool" value="false"/>
   <property name="sign">Tom &amp; é 🙂
 &lt;2&gt;</property>
   <property name="stats" type="class" propertytype="Stats">
    <properties>
     <property name="hp" type="int" value="9"/>
     <property name="more" type="class" propertytype="More"/>
    </properties>
   </property>
   <property name="tint" type="color" value="#ff102030"/>
  </properties>
 </object>
 <object id="2" class="Ball" width="8" height="8"><ellipse/></object>
 <object id="3" width="4" height="10"><capsule/></object>
 <object id="4" x="5"><point/></object>
 <object id="5" rotation="90"><polyline points="0,0 5,0"/></object>
 <object id="6"><polygon points="0,0 8,0 0,-4.5"/></object>
 <object id="7" width="50" height="9"><text wrap="1">Hello</text></object>
</objectgroup>`);

test('objects, and properties of each type', async () => {
  const entries = (await loadTiledMap(OBJECTS)).shapes(7);
  assert.deepEqual(
    entries.slice(0, 5).map(({ shape }) => shape),
    [
      rect(1, 102, 3, 4),
      circle(4, 104, 4),
      capsule(2, 102, 2, 108, 2),
      circle(5, 100, 0),
      segment(0, 100, 0, 105),
    ],
  );
  const twin = mapOf([objectLayer('A', [{ y: 100, polygon: pointsOf(0, 0, 8, 0, 0, -4.5) }])]);
  assert.deepEqual(
    entries.slice(5).map(({ shape }) => shape),
    [(await loadTiledMap(twin)).shapes('A')[0].shape],
  );
  assert.deepEqual(entries[0].properties, {
    code: '12',
    far: -150,
    key: 3,
    loot: [
      { type: 'int', value: 1 },
      { type: 'string', value: 'gem' },
    ],
    open: false,
    sign: 'Tom & é 🙂\n <2>',
    stats: { hp: 9, more: {} },
    tint: '#ff102030',
  });
  near(entries, [{ class: 'Door', object: { name: '007', visible: false } }, { class: 'Ball' }]);
  const defaults = { name: '', type: '', y: 0, width: 0, height: 0, rotation: 0, visible: true };
  assert.deepEqual(entries[3].object, { ...defaults, id: 4, x: 5, point: true });
});

test('a byte order mark, other line ends and a blank first line change nothing', async () => {
  const json = JSON.stringify(mapOf([objectLayer('Things', [{ width: 2, height: 3 }])]), null, 1);
  for (const text of [OBJECTS, json]) {
    const expected = (await loadTiledMap(text)).shapes('Things');
    for (const saved of [
      `\uFEFF${text}`,
      `\n ${text}`,
      ...['\r\n', '\r'].map((end) => text.replaceAll('\n', end)),
    ])
      assert.deepEqual((await loadTiledMap(saved)).shapes('Things'), expected);
  }
});

test('maps, tilesets and templates mix in either format', async () => {
  const tilesets = [
    `<tileset name="set" tilewidth="32" tileheight="32" columns="0" objectalignment="topleft">
      <tileoffset x="1" y="2"/>
      <tile id="3" type="Spike">
       <image source="spike.png" width="8" height="16"/>
       <objectgroup><object id="1" name="tip" x="2" width="4" height="6"/></objectgroup>
      </tile>
     </tileset>`,
    JSON.stringify(
      tilesetOf({
        columns: 0,
        objectalignment: 'topleft',
        tileoffset: { x: 1, y: 2 },
        tiles: [
          {
            ...shapedTile(3, { name: 'tip', x: 2, width: 4, height: 6 }),
            type: 'Spike',
            imagewidth: 8,
            imageheight: 16,
          },
        ],
      }),
    ),
  ];
  const templates = [
    '<template><tileset firstgid="1" source="../set"/><object name="big" gid="4" width="16" height="32"/></template>',
    { tileset: { firstgid: 1, source: '../set' }, object: { name: 'big', gid: 4, width: 16, height: 32 } },
  ];
  const maps = [
    tmx(`<tileset firstgid="11" source="set"/>
      <layer name="Ground" width="1" height="1"><data encoding="csv">14</data></layer>
      <objectgroup name="Things"><object id="1" template="things/big" x="100"/></objectgroup>`),
    mapOf([tileLayer('Ground', 1, [14]), objectLayer('Things', [{ template: 'things/big', x: 100, y: 0 }])], {
      tilesets: [{ firstgid: 11, source: 'set' }],
    }),
  ];
  for (let mix = 0; mix < 8; mix++) {
    const files = { set: tilesets[mix & 1], 'things/big': templates[(mix >> 1) & 1] };
    const level = await loadTiledMap(maps[mix >> 2], { read: async (source) => files[source] });
    assert.deepEqual(level.tileMap('Ground').kinds, {
      14: { shapes: [rect(3, 2, 4, 6)], frame: { x: 1, y: 2, width: 8, height: 16 } },
    });
    near(level.shapes('Things'), {
      length: 1,
      0: {
        shape: rect(106, 4, 8, 12),
        class: 'Spike',
        part: { name: 'tip' },
        object: { name: 'big', gid: 14 },
      },
    });
  }
});

test('a tileset that does not count its tiles has those that fit its image', async () => {
  const level = await loadTiledMap(
    tmx(`<tileset firstgid="1" tilewidth="16" tileheight="16" margin="1" spacing="1"><image width="52" height="35"/></tileset>
      <layer name="A" width="1" height="1"><data><tile/></data></layer>`),
  );
  assert.equal(Object.keys(level.tileMap('A', { kindOf: () => 'oneWay' }).kinds).length, 6);
});

test('layers and objects that have no id get the next free ones', async () => {
  const layer = '<objectgroup name="A"><object/><object id="4"/></objectgroup>';
  const level = await loadTiledMap(tmx(`<objectgroup name="A"/>${layer}`));
  assert.deepEqual(
    level.shapes(2).map(({ object }) => object.id),
    [5, 4],
  );
});

const refuses = (text, message) => assert.rejects(loadTiledMap(text), { name: 'RangeError', message });

test('a fault is named with its line', async () => {
  const layer = (data) => `<layer name="A" width="2" height="1">\n${data}</layer>`;
  for (const [body, message] of [
    ['<group>\n</layer>', /broken XML at line 4: Missing end tag for element group$/],
    [`<!-- ${'🙂'.repeat(40)} -->\n<group name="a & b"/>`, /broken XML at line 4/],
    [
      '\n<objectgroup><object x="1,5"/></objectgroup>',
      /line 4: x of <object> must be a number, but is "1,5"/,
    ],
    [
      '<objectgroup><object>\n<polygon points="0,0 1"/></object></objectgroup>',
      /line 4: a point of <polygon>/,
    ],
    [layer('<data encoding="csv">1,,2</data>'), /line 4: <data> must hold numbers/],
    [layer('<data encoding="hex">12</data>'), /line 4: the encoding.*"hex"/],
    [layer('<data><tile/></data>'), /"A" has 1 tiles.*make 2/],
    [layer('<data encoding="base64" compression="zstd">KLUv</data>'), /zstd.*Tile Layer Format/],
  ]) {
    await refuses(tmx(body), message);
    await refuses(`\uFEFF${tmx(body).replaceAll('\n', '\r\n')}`, message);
  }
  await refuses('\n\n<svg/>', /line 3: <svg> is not a <map>/);
  await refuses('<map orientation="isometric"/>', /Orientation to Orthogonal/);
  await assert.rejects(loadTiledMap('<tileset tilewidth="8"/>'), /is a tileset/);
});

test('deep nesting and a file’s own entities are refused, and a DTD is ignored', async () => {
  for (const depth of [300, 100000])
    await refuses(tmx('<group>'.repeat(depth) + '</group>'.repeat(depth)), /nested too deeply.*256/);
  const doubling = Array.from({ length: 40 }, (_, k) => `<!ENTITY e${k + 1} "&e${k};&e${k};">`).join('');
  for (const entities of [`<!ENTITY e0 "x">${doubling}`, '<!ENTITY e40 SYSTEM "other.xml">'])
    await refuses(`<!DOCTYPE map [${entities}]>\n<map>&e40;</map>`, /line 2: .*entity.*&e40;/);
  const level = await loadTiledMap(OBJECTS.replace('?>', '?><!DOCTYPE map SYSTEM "map.dtd">'), {
    read: assert.fail,
  });
  assert.equal(level.shapes('Things').length, 6);
});
