// The shapes of PixiJS 7 and 8 and Phaser, and the objects that games make themselves.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { forSeeds, near, throwsRange, throwsType } from '../support/check.js';
import * as pixi8 from '../support/pixi.js';

const require = createRequire(import.meta.url);
const pixi7 = require('pixi7');
// Phaser's own entry needs a browser; its geometry does not.
const Geom = require('phaser/src/geom/index.js');

const { area, bounds, circle, contains, distance, ellipse, rect } = gm;
const ELL = [0, 0, 20, 0, 20, 10, 10, 10, 10, 20, 0, 20];

const solids = () => [
  ...[pixi7, pixi8].flatMap((pixi) => [
    new pixi.Circle(9, 8, 7),
    new pixi.Ellipse(9, 8, 12, 5),
    new pixi.Polygon(ELL.slice()),
    new pixi.Rectangle(1, 2, 13, 14),
    new pixi.RoundedRectangle(1, 2, 20, 10, 4),
  ]),
  new pixi8.Triangle(1, 2, 20, 3, 8, 17),
  new Geom.Circle(9, 8, 7),
  new Geom.Ellipse(9, 8, 24, 10),
  new Geom.Polygon(ELL),
  new Geom.Rectangle(1, 2, 13, 14),
  new Geom.Triangle(1, 2, 20, 3, 8, 17),
];

test('each library agrees on which points its shapes contain, also after they change', () => {
  const shapes = solids();
  const agree = () =>
    forSeeds(300, (random) => {
      const point = { x: random.between(-5, 25), y: random.between(-5, 25) };
      for (const [k, shape] of shapes.entries()) {
        // An ellipse's chords fall short of it by up to 0.03 here.
        const gap = distance(shape, circle(point.x, point.y, 0));
        if (gap === 0 || gap > 0.03)
          assert.equal(contains(shape, point), shape.contains(point.x, point.y), `shape ${k}`);
      }
    });
  agree();
  for (const shape of shapes) {
    for (const field of ['x', 'y2', 'width', 'halfWidth', 'radius'])
      if (!shape.points && field in shape) shape[field] -= 2;
    if (typeof shape.points?.[0] === 'number') shape.points[0] = 6;
    else if (shape.points) shape.points[0].x = 6;
  }
  agree();
});

test('they are bodies, and can be transformed', () => {
  for (const shape of [...solids(), new Geom.Line(1, 2, 9, 5)]) {
    const world = new gm.World();
    world.add(shape);
    const [from, to] = [
      { x: 8, y: -50 },
      { x: 8, y: 50 },
    ];
    near(world.raycast(from, to).t, gm.raycast(from, to, shape).t);
    near(area(gm.transformShape(shape, new gm.Mat2D(0, 2, -2, 0, 5, 5))), 4 * area(shape));
  }
});

test('ellipses are read as ellipse() makes them', () => {
  const own = ellipse(50, 50, 40, 20);
  assert.deepEqual(bounds(own), rect(10, 30, 80, 40));
  for (const shape of [
    new Geom.Ellipse(50, 50, 80, 40),
    new pixi7.Ellipse(50, 50, 40, 20),
    new pixi8.Ellipse(50, 50, 40, 20),
  ])
    assert.deepEqual([bounds(shape), area(shape)], [bounds(own), area(own)]);
  assert.deepEqual(bounds(new Geom.Line(1, 5, 4, 2)), rect(1, 2, 3, 3));
});

test('an ellipse is within 0.25% of its larger radius', () => {
  forSeeds(200, (random) => {
    const [{ x, y }, turn, angle] = [random.point(1e4), random.between(-7, 7), random.between(0, 7)];
    const [radiusX, radiusY] = [0, 1].map(() => 10 ** random.between(-2, 3));
    const [u, v] = [radiusX * Math.cos(angle), radiusY * Math.sin(angle)];
    const rim = circle(
      x + u * Math.cos(turn) - v * Math.sin(turn),
      y + u * Math.sin(turn) + v * Math.cos(turn),
      0,
    );
    const shape = ellipse(x, y, radiusX, radiusY, turn);
    assert.ok(distance(shape, rim) <= 0.0025 * Math.max(radiusX, radiusY) && !gm.intersects(shape, rim));
  });
  assert.deepEqual(bounds(ellipse(1, 2, 3, 0)), rect(-2, 2, 6, 0));
  throwsRange(() => ellipse(0, 0, 1, -1), /ellipse: radiusY.*-1/);
  throwsType(() => ellipse(0, 0, 1), /ellipse: radiusY.*undefined/);
});

test('a game object is read by its own size, whatever else it carries', () => {
  const limits = { minX: 0, maxX: 800, minY: 0, maxY: 600 };
  const extras = [
    {},
    limits,
    { minX: 0, maxX: 800 },
    { points: 100 },
    { type: 'enemy' },
    ...[0, 1, 2, 3, 4, 6].map((type) => ({ type })),
  ];
  for (const extra of extras) {
    assert.deepEqual(bounds({ x: 50, y: 10, width: 16, height: 16, ...extra }), rect(50, 10, 16, 16));
    assert.deepEqual(bounds({ x: 50, y: 10, w: 16, h: 16, ...extra }), rect(50, 10, 16, 16));
    assert.deepEqual(bounds({ x: 1, y: 2, radius: 3, rotation: 0.1, ...extra }), rect(-2, -1, 6, 6));
  }
  assert.deepEqual(bounds({ x: 1, y: 2, width: undefined, w: 3, height: 4 }), rect(1, 2, 3, 4));
  for (const box of [limits, { ...limits, x: 5, y: 5 }, { ...limits, width: 1, height: 1 }])
    assert.deepEqual(bounds(box), rect(0, 0, 800, 600));
});

test('what would be misread is refused, with its cure', () => {
  for (const sprite of [new pixi7.Sprite(), new pixi8.Sprite(), new pixi8.Container()])
    throwsType(() => area(sprite), /display object.*getBounds/);
  throwsType(() => area({ x: 0, y: 0, width: 4, height: 2, rotation: 1 }), /rotation.*box\(\)/);
  for (const kind of [
    { ellipse: true },
    { capsule: true, id: 1 },
    { gid: 3 },
    { polygon: [] },
    { polyline: [] },
  ])
    throwsType(() => area({ x: 0, y: 0, width: 4, height: 2, ...kind }), /Tiled.*gamemath-wasm\/tiled/);
  throwsType(() => area({ x: 0, y: 0, width: 4, height: 2, radius: 1 }), /both a radius and a width/);
  throwsType(() => area({ x: 0, y: 0, points: ELL }), /must be a shape/);
});

test('a list with a count is accepted as points', () => {
  const list = { count: 3, x: Float64Array.of(0, 4, 0, 99), y: Float64Array.of(0, 0, 3, 99) };
  near([area(gm.polygon(list)), area(gm.convexHull(list)), gm.Path.polyline(list).length], [6, 6, 9]);
  assert.equal(gm.Path.catmullRom(list).length, gm.Path.catmullRom([0, 0, 4, 0, 0, 3]).length);
  throwsRange(() => gm.polygon({ ...list, count: 5 }), /polygon: points.x has 4 rows, but 5/);
  const light = new gm.World().visibility({ x: 0, y: 0 }, 10);
  near(area(gm.polygon(light)), 100 * Math.PI, 0.5);
});

test('a DOMMatrix works both ways', () => {
  // As in a browser, the fields are getters on the prototype.
  const fields = Object.entries({ a: 1, b: 2, c: 3, d: 4, e: 5, f: 6 }).map(([name, value]) => [
    name,
    { get: () => value },
  ]);
  const dom = Object.create(Object.create(null, Object.fromEntries(fields)));
  const [same, other] = [new gm.Mat2D(1, 2, 3, 4, 5, 6), new gm.Mat2D(2, 0, 1, 3, -7, 9)];
  for (const method of ['copy', 'append', 'prepend'])
    assert.deepEqual(other.clone()[method](dom), other.clone()[method](same));
  assert.deepEqual(gm.transformShape(rect(0, 0, 1, 1), dom), gm.transformShape(rect(0, 0, 1, 1), same));
  assert.deepEqual([other.e, other.f], [-7, 9]);
  assert.deepEqual(Object.assign(other, { e: 1, f: 2 }), new gm.Mat2D(2, 0, 1, 3, 1, 2));
});

test('colours as people write them', () => {
  for (const color of [' #ff8800 ', '#F80\n', '0xff8800', '0XFF8800', 'ff8800'])
    assert.equal(gm.darken(color, 20), '#cc5500');
  assert.deepEqual(
    [gm.darken('#ff880080', 20), gm.brighten('#0004', 20), gm.darken('#ff8800ff', 0)],
    ['#cc550080', '#33333344', '#ff8800ff'],
  );
  assert.deepEqual(
    [
      gm.mixColor('#ff000000', '#0000ff80', 0.5),
      gm.mixColor('#f00', '#0000ff01', 0.5),
      gm.mixColor(0xff0000, '#0000ff00', 0.5),
    ],
    ['#80008040', '#80008080', 0x800080],
  );
  // Libraries disagree on which end of such a number is alpha.
  for (const color of ['0xff880080', '0xf80', '#ff 8800', ''])
    throwsType(() => gm.darken(color, 1), /darken: color/);
});
