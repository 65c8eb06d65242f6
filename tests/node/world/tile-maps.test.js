import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import * as gm from 'gamemath-wasm';
import { entries, forSeeds, near, throwsRange, throwsType } from '../support/check.js';
import { at, dotAt } from '../support/oracle.js';
import { KINDS, randomShape } from '../support/shapes.js';

const { circle, rect, World } = gm;
const [HORIZONTAL, VERTICAL, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

/** A tile's shape in the world, with the flips applied one by one as Tiled's manual orders them. */
function placed(shape, tile, size, { x, y }) {
  const steps = [
    tile & DIAGONAL && new gm.Mat2D(0, 1, 1, 0, 0, 0),
    tile & HORIZONTAL && new gm.Mat2D(-1, 0, 0, 1, size, 0),
    tile & VERTICAL && new gm.Mat2D(1, 0, 0, -1, 0, size),
    new gm.Mat2D(1, 0, 0, 1, x, y),
  ];
  return steps.reduce((result, matrix) => (matrix ? gm.transformShape(result, matrix) : result), shape);
}

test('shaped tiles answer as their shapes do, flipped, overhanging and edited', () => {
  forSeeds(25, (random) => {
    const [size, columns, corner] = [random.between(4, 40), 6, random.point(500)];
    const shape = () =>
      randomShape(random, random.pick(KINDS), { size: size / 2, centre: random.point(size) });
    const kind = () => ({ shapes: Array.from({ length: 1 + random.below(3) }, shape) });
    const [kinds, defaultKind] = [{ 1: kind(), 2: kind(), 3: 'empty' }, kind()];
    const tile = () => random.pick([0, 0, 0, 1, 2, 3, 9]) + random.below(8) * DIAGONAL;
    const tiles = Array.from({ length: 5 * columns }, tile);
    const world = new World();
    const id = world.addTileMap({ tiles, columns, tileSize: size, kinds, defaultKind, ...corner });
    for (let k = 0; k < 5; k++) world.setTile(id, k, k, (tiles[k * columns + k] = tile()));

    const parts = tiles.flatMap((number, index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      assert.equal(world.getTile(id, column, row), number);
      const shapes = number % DIAGONAL ? ((kinds[number % DIAGONAL] ?? defaultKind).shapes ?? []) : [];
      const cell = at(corner.x + column * size, corner.y + row * size);
      return shapes.map((each) => ({ column, row, shape: placed(each, number, size, cell) }));
    });
    const place = () => at(corner.x + size * random.between(-3, 9), corner.y + size * random.between(-3, 8));
    for (let round = 0; round < 20; round++) {
      const [from, to] = [place(), place()];
      const ball = circle(from.x, from.y, size * random.next());
      const under = parts
        .filter((part) => gm.intersects(ball, part.shape))
        .map(({ column, row }) => [column, row]);
      assert.deepEqual(entries(world.queryTiles(id, ball), 'column', 'row').map(String), [
        ...new Set(under.map(String)),
      ]);
      assert.equal(world.query(ball).count, Math.min(under.length, 1));
      const gap = Math.min(...parts.map((part) => gm.distance(dotAt(from), part.shape)));
      near(world.nearest(from, 1, Infinity).distance[0] ?? Infinity, gap, 1e-9);

      const hits = parts.map((part) => ({ ...part, t: gm.raycast(from, to, part.shape)?.t ?? Infinity }));
      const hit = world.raycast(from, to);
      near(hit?.t ?? Infinity, Math.min(...hits.map(({ t }) => t)), 1e-9);
      assert.ok(
        !hit ||
          hits.some(
            ({ t, column, row }) => Math.abs(t - hit.t) < 1e-9 && column === hit.column && row === hit.row,
          ),
      );
    }
  });
});

test('a picture that is not its cell is flipped within its frame', () => {
  const world = new World();
  const tree = { shapes: [rect(2, -30, 4, 10)], frame: { y: -32, width: 32, height: 48 } };
  const id = world.addTileMap({ tiles: [1], columns: 1, tileSize: 16, defaultKind: tree });
  const cornerOf = (tile) => {
    world.setTile(id, 0, 0, tile);
    return [
      world.sweep(rect(-200, -99, 100, 200), at(300, 0)).point.x,
      world.sweep(rect(-99, -200, 200, 100), at(0, 300)).point.y,
    ];
  };
  near([1, 1 + HORIZONTAL, 1 + VERTICAL, 1 + DIAGONAL].map(cornerOf), [
    [2, -30],
    [26, -30],
    [2, 4],
    [2, -14],
  ]);
});

test('slopes and shapes may be one-way', () => {
  for (const kind of [{ left: 0, right: 1 }, { shapes: [gm.segment(0, 16, 16, 0)] }]) {
    const world = new World();
    world.addTileMap({ tiles: [5], columns: 1, tileSize: 16, kinds: { 5: { ...kind, oneWay: true } } });
    near(world.raycast(at(4, -8), at(4, 32)), { t: 0.5, column: 0, row: 0 });
    assert.equal(world.raycast(at(4, 32), at(4, -8)), null);
    assert.equal(world.query(circle(8, 8, 2), { oneWay: false }).count, 0);
  }
});

test('a map is read in each way that games hold it', () => {
  const flipped = 3 + HORIZONTAL;
  const clean = {
    tiles: [0, 1, 2, flipped, 0, 2],
    columns: 3,
    tileSize: { width: 8, height: 4 },
    kinds: { 2: 'empty' },
  };
  for (const change of [
    {},
    { tiles: Int32Array.from(clean.tiles) },
    { tiles: [[0, 1, 2], Uint32Array.of(flipped, 0, 2)], columns: undefined },
    {
      tiles: [
        [0, 1, 2],
        [flipped, 0, 2],
      ],
    },
    { tileSize: { w: 8, h: 4 } },
    { kinds: runInNewContext("new Map([[2, 'empty']])") },
    { kinds: { 0: 'empty', 1: 'solid', 3: 'solid' }, defaultKind: 'empty' },
    { kinds: { 2: { shapes: [] } } },
  ]) {
    const world = new World();
    const id = world.addTileMap({ ...clean, ...change });
    assert.deepEqual(entries(world.queryTiles(id, rect(-1, -1, 99, 99)), 'column', 'row'), [
      [1, 0],
      [0, 1],
    ]);
    near(world.raycast(at(99, 5), at(0, 5)).point.x, 8);
    assert.deepEqual(
      [
        [0, 1],
        [-1, 0],
        [3, 0],
        [0, 2 ** 32],
      ].map((cell) => world.getTile(id, ...cell)),
      [flipped, 0, 0, 0],
    );
  }
});

test('a bad map names its cause and its cure, and adds nothing', () => {
  const world = new World();
  const map = { tiles: [0, 1, 0, 1], columns: 2, tileSize: 16 };
  const [id, ball] = [world.addTileMap(map), world.add(circle(0, 0, 1))];
  const adding = (change) => () => world.addTileMap({ ...map, ...change });
  throwsRange(adding({ tiles: [0, -1] }), /tiles\[1\] is -1.*add 1 to every tile/);
  throwsRange(adding({ tiles: Uint32Array.from([0, -1]) }), /-1 in a Uint32Array/);
  throwsRange(
    adding({
      tiles: [
        [0, 0],
        [0, -1],
      ],
    }),
    /tiles\[1\]\[1\] is -1/,
  );
  throwsRange(adding({ tiles: [[0, 0, 0]] }), /columns is 2, but the rows of tiles have 3/);
  throwsRange(adding({ tiles: [[]], columns: undefined }), /has 0 tiles/);
  throwsRange(adding({ kinds: { 0: 'solid' } }), /tile 0 is always empty/);
  throwsType(adding({ tileSize: { x: 16, y: 16 } }), /\{width, height\} or \{w, h\}/);
  throwsRange(adding({ tileSize: { w: 16, h: 0 } }), /tileSize.height must be above 0/);
  throwsType(adding({ defaultKind: { oneWay: true } }), /defaultKind must be 'empty'/);
  throwsType(adding({ kinds: { 1: { shapes: rect(0, 0, 1, 1) } } }), /kinds\[1\].shapes must be an array/);
  throwsRange(
    adding({ kinds: { 1: { shapes: [{ x: NaN, y: 0, radius: 1 }] } } }),
    /kinds\[1\].shapes\[0\].x/,
  );
  throwsRange(adding({ defaultKind: { shapes: Array(2 ** 18 + 1).fill(circle(0, 0, 1)) } }), /262,144/);
  throwsType(() => world.addTileMap({ layers: [], tilewidth: 16 }), /loadTiledMap/);
  throwsType(() => world.addTileMap({ type: 'tilelayer', data: [1], width: 1 }), /loadTiledMap/);
  throwsType(() => world.addTileMap({ tileMap: () => map }), /as level.tileMap\(name\)/);
  throwsRange(() => world.setTile(id, 0, 0, -1), /add 1 to every tile/);
  throwsRange(() => world.getTile(id, 0.5, 0), /column must be an integer/);
  throwsType(() => world.getTile(ball, 0, 0), /not a tile map/);
  throwsType(() => world.queryTiles(ball, circle(0, 0, 1)), /not a tile map/);
  assert.deepEqual([world.size, world.getTile(id, 0, 0)], [2, 0]);
});
