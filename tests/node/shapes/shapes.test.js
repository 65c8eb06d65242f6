// Known answers: inputs that break other libraries, PixiJS's shapes, and bad input.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { forSeeds, near, throwsRange, throwsType } from '../support/check.js';
import { at } from '../support/oracle.js';
import * as pixi from '../support/pixi.js';
import { KINDS, randomShape, star } from '../support/shapes.js';

const {
  area,
  bounds,
  box,
  capsule,
  circle,
  contact,
  contains,
  distance,
  intersects,
  polygon,
  raycast,
  rect,
  segment,
  sweep,
  transformShape,
} = gm;
const TRIANGLE = [0, 0, 0, 10, 10, 0];
const ELL = polygon([0, 0, 20, 0, 20, 10, 10, 10, 10, 20, 0, 20]);

function pushes(a, b, x, y) {
  const { normal, depth } = contact(a, b);
  near(normal.scale(depth), { x, y }, 1e-7);
}

test('winding, repeats, collinear and closing points change nothing', () => {
  for (const points of [
    TRIANGLE,
    [10, 0, 0, 10, 0, 0],
    Int16Array.of(0, 0, 0, 0, 0, 4, 0, 10, 5, 5, 10, 0, 0, 0),
    [at(0, 0), at(10, 0), at(0, 10)],
  ]) {
    const shape = polygon(points);
    assert.equal(shape.points.length, 3);
    pushes(circle(2, 3, 1), shape, -3, 0);
    near(distance(circle(30, 30, 1), shape), 25 * Math.SQRT2 - 1);
  }
});

test('pushes out of concentric, nested, reversed and concave shapes', () => {
  pushes(circle(5, 5, 3), circle(5, 5, 2), 5, 0);
  pushes(rect(2, 4, 2, 2), rect(0, 0, 10, 10), -4, 0);
  pushes(rect(4, 4, 2, 2), polygon([0, 0, 12, 0, 0, 12]), 2, 2);
  pushes(rect(15, 12, -8, -10), rect(0, 0, 10, 10), 3, 0);
  pushes(circle(9, 9, 2), ELL, 3, 3);
  pushes(circle(11, 11, 2), ELL, 1, 1);
  pushes(circle(1, 5, 0), rect(0, 0, 10, 10), -1, 0);
});

test('a circle in the mouth of a C leaves between its lips', () => {
  const letter = polygon([-90, -105, 100, -80, 110, 90, -80, 115, -70, 55, 35, 35, 30, -35, -75, -45]);
  // Its centre ends 60 from both (-70, 55) and (-75, -45).
  const out = Math.sqrt(3600 / 10025 - 0.25);
  for (const x of [-80, -60]) pushes(circle(x, 5, 60), letter, -72.5 - 100 * out - x, 5 * out);
});

test('touching is no overlap, and flat shapes are only where they are', () => {
  for (const [a, b] of [
    [rect(0, 0, 10, 10), rect(10, 0, 10, 10)],
    [circle(0, 0, 2), circle(3, 4, 3)],
    [capsule(0, 0, 9, 0, 2), box(4, 3, 2, 2)],
    [rect(10, 10, 5, 5), ELL],
  ])
    assert.deepEqual([intersects(a, b), contact(a, b), distance(a, b)], [false, null, 0]);
  for (const flat of [
    rect(30, 40, 20, 0),
    box(40, 40, 20, 0),
    polygon([30, 40, 40, 40, 50, 40]),
    polygon([30, 40]),
  ])
    near([intersects(circle(0, 0, 5), flat), distance(circle(0, 0, 5), flat)], [false, 45]);
});

test('segments share a stretch, a point or nothing', () => {
  const shared = (...ends) => gm.segmentIntersection(segment(0, 0, 10, 0), segment(...ends));
  near(shared(3, 0, 6, 0), { start: at(3, 0), end: at(6, 0) });
  assert.equal(shared(11, 0, 20, 0), null);
  near(shared(5, 0, 5, 5), { start: at(5, 0), end: at(5, 0) });
  const [a, b] = [segment(0.1, 0, 0.1, 7), segment(0, 2, 10, 5)];
  for (const found of [gm.segmentIntersection(a, b), gm.segmentIntersection(b, a)])
    near(found.start, at(0.1, 2.03));
});

test('sweeps neither tunnel, miss a corner nor snag on one', () => {
  near(sweep(circle(0, 0, 2), at(100, 0), rect(50, -20, 1, 40)), {
    t: 0.48,
    point: at(50, 0),
    normal: at(-1, 0),
  });
  for (const square of [rect(0, 0, 10, 10), box(5, 5, 10, 10), polygon([0, 0, 10, 0, 10, 10, 0, 10])]) {
    near(sweep(circle(13, 20, 5), at(0, -10), square), { t: 0.6, point: at(10, 10), normal: at(0.6, 0.8) });
    const resting = rect(2, -4, 4, 4);
    assert.deepEqual([sweep(resting, at(20, 0), square), sweep(resting, at(1, -1), square)], [null, null]);
    assert.equal(sweep(circle(-9, -2, 2), at(30, 0), square), null);
    near(sweep(resting, at(1, 1), square), { t: 0, startedInside: false, normal: at(0, -1) });
    near(sweep(rect(2, -9, 4, 4), at(0, 5), square), { t: 1 });
    assert.equal(sweep(rect(-4, 10, 4, 4), at(-4, -4), square), null);
  }
  assert.equal(sweep(rect(0, 32, 16, 16), at(-4, -4), rect(16, 0, 32, 32)), null);
  assert.equal(sweep(rect(-9, -4, 4, 4), at(40, 0), ELL), null);
});

test('rays from inside and along an edge', () => {
  near(raycast(at(0, 0.5), at(0, 1.5), circle(0, 0, 1)), { t: 0, startedInside: true });
  for (const square of [rect(32, 32, 64, 64), box(64, 64, 64, 64), segment(32, 32, 96, 32)])
    near(raycast(at(16, 32), at(256, 32), square), { t: 1 / 15, point: at(32, 32) });
});

test('measures', () => {
  assert.equal(area(polygon([15000, 15000, 15000.5, 15000, 15000.5, 15000.5, 15000, 15000.5])), 0.25);
  near([area(ELL), area(capsule(0, 0, 3, 4, 1)), area(rect(0, 0, -2, 3))], [300, 10 + Math.PI, 6]);
  near(gm.centroid({ ...ELL, x: 1, rotation: Math.PI }), at(1 - 25 / 3, -25 / 3));
  near(bounds({ ...ELL, rotation: Math.PI / 2 }), rect(-20, 0, 20, 20));
});

test('results are fresh, or fill `out`; a miss leaves it', () => {
  const kept = [circle(8, 0, 5), circle(0, 7, 5)].map((other) => contact(circle(0, 0, 5), other));
  near(kept, [{ depth: 2 }, { depth: 3 }]);
  const [out] = kept;
  const { normal } = out;
  assert.equal(contact(circle(0, 0, 5), circle(9, 0, 5), out).normal, normal);
  assert.equal(contact(circle(0, 0, 5), circle(99, 0, 5), out), null);
  assert.equal(out.depth, 1);
});

test('PixiJS shapes work as they are, and may change', () => {
  const outline = new pixi.Polygon(TRIANGLE.slice());
  for (const shape of [outline, new pixi.Triangle(...TRIANGLE)])
    pushes(new pixi.Circle(2, 3, 1), shape, -3, 0);
  outline.points[0] = 1.5;
  assert.ok(!contains(outline, at(0.5, 1)));
  const rounded = new pixi.RoundedRectangle(0, 0, 20, 10, 4);
  near(area(rounded), 200 - 16 * (4 - Math.PI));
  forSeeds(200, (random) => {
    const point = random.point(22);
    for (const shape of [rounded, outline, new pixi.Rectangle(1, 2, 13, 14)])
      assert.equal(contains(shape, point), shape.contains(point.x, point.y));
  });
  throwsType(() => area(new pixi.Sprite()), /getBounds/);
});

test('a shape follows a flipped, rotated sprite', () => {
  assert.ok(contains(transformShape(polygon(TRIANGLE), new pixi.Matrix(-1)), at(-2, 3)));
  forSeeds(300, (random) => {
    const shape = randomShape(random, random.pick(KINDS), { size: 10, centre: at(0, 0) });
    const scale = { x: -2, y: shape.radius ? 2 : random.pick([2, 3]) };
    const sprite = new pixi.Sprite({
      texture: pixi.Texture.WHITE,
      position: random.point(50),
      rotation: random.next(),
      scale,
    });
    new pixi.Container({ x: 7, rotation: 1 }).addChild(sprite);
    const matrix = sprite.getGlobalTransform();
    const placed = transformShape(shape, matrix);
    near(area(placed), area(shape) * 2 * scale.y, 1e-7);
    for (let k = 0; k < 20; k++) {
      const point = random.point(15);
      assert.equal(contains(placed, matrix.apply(point)), contains(shape, point));
    }
    near(bounds(transformShape(rect(0, 0, 1, 1), matrix)), { ...bounds(sprite.getBounds()) });
  });
  throwsRange(() => transformShape(circle(0, 0, 1), new pixi.Matrix(2)), /unevenly/);
});

test('more polygons than the shelf holds stay right', () => {
  forSeeds(1, (random) => {
    const shapes = Array.from({ length: 60 }, (_, k) => polygon(star(random, 5 + 20 * k, 10), { x: 30 * k }));
    const gaps = () => shapes.map((shape, k) => distance(shape, shapes.at(k - 1)));
    const first = gaps();
    assert.ok(first.slice(1).every((found) => found > 10 && found < 27));
    assert.deepEqual(gaps(), first);
  });
});

test('bad shapes name their fault, and the next call works', () => {
  const ring = (count) =>
    Array.from({ length: count }, (_, k) => gm.Vec2.fromAngle((2 * Math.PI * k) / count));
  throwsRange(() => polygon(ring(4097)), /4097 vertices.*4,096/);
  throwsRange(() => polygon(ring(1e5)), /4,096/);
  throwsRange(() => polygon([0, 0, 10, 10, 10, 0, 0, 10]), /polygon: .*crosses/);
  throwsRange(() => polygon([0, 2, 4, 1, 3].map((k) => ring(5)[k])), /crosses/);
  throwsRange(() => polygon([0, 0, 1, NaN, 2, 0]), /points\[3\].*NaN/);
  throwsRange(() => circle(0, 0, -1), /radius/);
  throwsRange(() => contact(ELL, { ...circle(0, 0, 1), x: NaN }), /contact: b\.x/);
  throwsType(() => intersects(null, ELL), /intersects: a must be a shape/);
  throwsType(() => sweep(ELL, 3, ELL), /delta/);
  assert.throws(() => ELL.points.push(at(0, 0)), TypeError);
  near(area(polygon(ring(4096))), Math.PI, 1e-5);
});
