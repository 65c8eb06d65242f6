// Properties of the single queries, on every pair of kinds, against the brute-force oracle.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import RAPIER from '@dimforge/rapier2d-simd-compat';
import * as gm from 'gamemath-wasm';
import { forSeeds, near } from '../support/check.js';
import { along, convexDepth, dotAt, gap, moved, overlapsBy, sweptOverlapsBy } from '../support/oracle.js';
import { CONVEX_KINDS, KINDS, randomSetting, randomShape, star } from '../support/shapes.js';

const { contact, distance, intersects, raycast, sweep } = gm;
const ORIGIN = { x: 0, y: 0 };

function forPairs(rounds, kinds, property) {
  forSeeds(rounds * kinds.length ** 2, (random, seed) => {
    const setting = randomSetting(random);
    const names = [kinds[seed % kinds.length], kinds[Math.floor(seed / kinds.length) % kinds.length]];
    const [a, b] = names.map((kind) => randomShape(random, kind, setting));
    const step = () => setting.size * (setting.lattice ? random.below(9) - 4 : random.between(-4, 4));
    const delta = { x: step(), y: step() };
    property({
      a,
      b,
      delta,
      random,
      ...setting,
      margin: 1e-6 * setting.size,
      convex: !names.includes('concave'),
    });
  });
}

test('contacts are the oracle’s, and their push separates', () => {
  forPairs(100, KINDS, ({ a, b, margin, convex }) => {
    const found = contact(a, b);
    assert.equal(intersects(a, b), found !== null);
    if (convex) near(found?.depth ?? 0, Math.max(0, convexDepth(a, b)), margin, 'depth');
    if (!found) return assert.ok(!overlapsBy(a, b, margin), 'an overlap was missed');
    const { depth, normal, point } = found;
    assert.ok(depth > 0 && gap(a, b) <= margin, 'no overlap');
    near(Math.hypot(normal.x, normal.y), 1, 1e-12);
    const pushed = moved(a, normal, depth);
    assert.ok(!intersects(pushed, b) && !overlapsBy(pushed, b, margin), 'the push does not separate');
    assert.ok(gap(pushed, b) <= margin, 'the push is too long');
    assert.ok(Math.max(gap(dotAt(point), a), gap(dotAt(point), b)) <= depth + margin, 'the point is far off');
    if (!convex)
      near([gap(dotAt(point), pushed), gap(dotAt(point), b)], [0, 0], margin, 'not where they touch');
  });
});

test('swapping the shapes flips the normal', () => {
  forPairs(60, KINDS, ({ a, b, margin }) => {
    const [ab, ba] = [contact(a, b), contact(b, a)];
    assert.equal(ab === null, ba === null);
    if (!ab) return;
    near(ba.depth, ab.depth, margin);
    // On one spot, two circles both get (1, 0), and so do two equal shapes get one normal.
    if (a.x !== b.x || a.y !== b.y || a.type !== b.type) near(ba.normal, along(ORIGIN, ab.normal, -1), 1e-6);
  });
});

test('moving or scaling both shapes changes nothing', () => {
  forSeeds(2000, (random) => {
    const setting = { size: 1, centre: ORIGIN };
    const kinds = [0, 1].map(() => random.pick(KINDS));
    const shapes = kinds.map((kind) => randomShape(random, kind, setting));
    const { size, centre } = randomSetting(random);
    const matrix = new gm.Mat2D(size, 0, 0, size, centre.x, centre.y);
    const [a, b] = shapes.map((shape) => gm.transformShape(shape, matrix));
    assert.equal(intersects(a, b), intersects(...shapes));
    near((contact(a, b)?.depth ?? 0) / size, contact(...shapes)?.depth ?? 0, 1e-6, 'depth');
    near(distance(a, b) / size, distance(...shapes), 1e-6, 'distance');
  });
});

test('distances are the oracle’s, between points of the two shapes', () => {
  forPairs(60, KINDS, ({ a, b, delta, margin }) => {
    const [from, ends] = [moved(a, delta, 0.5), {}];
    const found = distance(from, b, ends);
    near(found, gap(from, b), margin, 'distance');
    near(ends.pointA.distanceTo(ends.pointB), found, margin, 'span');
    near([gap(dotAt(ends.pointA), from), gap(dotAt(ends.pointB), b)], [0, 0], margin, 'off the shapes');
    near(gm.closestPoint(b, from).distanceTo(from), gap(dotAt(from), b), margin, 'closestPoint');
    if (gm.contains(b, from)) near(gap(dotAt(from), b), 0, margin);
    else assert.ok(!overlapsBy(dotAt(from), b, margin));
  });
});

test('a sweep stops at distance 0, with no overlap before it', () => {
  forPairs(100, KINDS, ({ a, b, delta, margin }) => {
    const from = moved(a, delta, -0.5);
    const hit = sweep(from, delta, b);
    assert.equal(hit?.startedInside ?? false, intersects(from, b));
    if (hit?.startedInside) return assert.deepEqual([hit.t, hit.normal], [0, contact(from, b).normal]);
    assert.ok(!sweptOverlapsBy(from, along(ORIGIN, delta, hit?.t ?? 1), b, margin), 'it went through');
    if (!hit) return;
    const stopped = moved(from, delta, hit.t);
    assert.ok(hit.t >= 0 && hit.t <= 1 && hit.normal.dot(delta) < 0 && !intersects(stopped, b), 'not clear');
    near([gap(dotAt(hit.point), stopped), gap(dotAt(hit.point), b)], [0, 0], margin, 'off the shapes');
    assert.ok(sweep(stopped, delta, b), 'a second try goes through');
  });
});

test('a ray stops on the first edge', () => {
  forPairs(60, KINDS, ({ a, b, delta, margin }) => {
    const from = along(a, delta, -0.5);
    const hit = raycast(from, along(from, delta), b);
    assert.equal(hit?.startedInside ?? false, gm.contains(b, from));
    if (!hit) return assert.ok(!sweptOverlapsBy(dotAt(from), delta, b, margin));
    near(gap(dotAt(hit.point), b), 0, margin, 'off the shape');
    near(hit.point, along(from, delta, hit.t), margin, 'off the ray');
    if (!hit.startedInside) assert.ok(!sweptOverlapsBy(dotAt(from), along(ORIGIN, delta, hit.t), b, margin));
  });
});

test('a ray aimed at a corner hits, even from along an edge', () => {
  forSeeds(500, (random) => {
    const shape = gm.polygon(
      star(random, 7, 50).map(({ x, y }) => ({ x: Math.round(4 * x), y: Math.round(4 * y) })),
    );
    const [corner, next] = shape.points;
    const from = random.below(2) ? along(along(corner, corner, 9), next, -9) : random.point(500);
    assert.ok(raycast(from, corner, shape));
  });
});

test('a concave push is the shortest, and seams are not surfaces', () => {
  forSeeds(400, (random) => {
    const heights = Array.from({ length: 6 }, () => 1 + random.below(5));
    const skyline = gm.polygon([...heights.flatMap((height, x) => [x, height, x + 1, height]), 6, 0, 0, 0]);
    const columns = heights.map((height, x) => gm.rect(x, 0, 1, height));
    const quarter = (most) => random.below(4 * most) / 4;
    const body = gm.rect(quarter(7) - 1, quarter(6) - 1, 0.25 + quarter(2), 0.25 + quarter(2));
    let shortest = Infinity;
    for (let x = -8; x <= 8; x += 0.25) {
      for (let y = -8; y <= 8; y += 0.25) {
        const there = moved(body, { x, y });
        if (!columns.some((column) => gm.aabbOverlap(there, column)))
          shortest = Math.min(shortest, Math.hypot(x, y));
      }
    }
    near(contact(body, skyline)?.depth ?? 0, shortest);
    const point = { x: quarter(6), y: quarter(5) };
    const covered = [-0.1, 0.1].every((dx) =>
      [-0.1, 0.1].every((dy) =>
        columns.some((column) => gm.contains(column, along(point, { x: dx, y: dy }))),
      ),
    );
    assert.equal(intersects(dotAt(point), skyline), covered);
  });
});

test('polygons of 4,096 vertices meet and part', () => {
  forSeeds(1, (random) => {
    const [a, b] = [0, 150].map((x) => gm.polygon(star(random, 4096, 100), { x }));
    const { normal, depth } = contact(a, b);
    assert.ok(!intersects(moved(a, normal, depth), b));
    near(distance(gm.circle(500, 0, 1), a), gap(gm.circle(500, 0, 1), a));
  });
});

// Its iterations stop early on round shapes, up to 1% of their size from the oracle's answer.
test('Rapier agrees on convex shapes', async (context) => {
  context.mock.method(console, 'warn', () => {});
  await RAPIER.init();
  const rapierShape = (shape) => {
    if (shape.type === 'circle') return new RAPIER.Ball(shape.radius);
    if (shape.type === 'box') return new RAPIER.Cuboid(Math.abs(shape.width) / 2, Math.abs(shape.height) / 2);
    return new RAPIER.ConvexPolygon(Float32Array.from(shape.points.flatMap(({ x, y }) => [x, y])), false);
  };
  forSeeds(500, (random) => {
    const kinds = CONVEX_KINDS.filter((kind) => /circle|box|convex/.test(kind));
    const [a, b] = [0, 1].map(() => randomShape(random, random.pick(kinds), { size: 10, centre: ORIGIN }));
    if (Math.min(gm.area(a), gm.area(b)) < 1) return;
    const theirs = rapierShape(a).contactShape(a, a.rotation ?? 0, rapierShape(b), b, b.rotation ?? 0, 1000);
    near(distance(a, b) - (contact(a, b)?.depth ?? 0), theirs.distance, 0.1);
  });
});

test('turned boxes that touch along an edge share a point of that edge', () => {
  forSeeds(2000, ({ between }) => {
    const [turn, along] = [between(0, 7), between(-8, 8)];
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const above = gm.box(along * cos - 5 * sin, along * sin + 5 * cos, 11, 3, turn);
    const out = {};
    assert.equal(gm.distance(gm.box(0, 0, 7, 7, turn), above, out), 0);
    const { x, y } = out.pointA;
    const shared = x * cos + y * sin;
    near(y * cos - x * sin, 3.5);
    assert.ok(Math.abs(shared) < 3.5 + 1e-9 && Math.abs(shared - along) < 5.5 + 1e-9, `${shared}`);
  });
});
