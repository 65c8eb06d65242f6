import assert from 'node:assert/strict';
import { test } from 'node:test';
import referenceBezierEasing from 'bezier-easing';
import * as d3 from 'd3-ease';
import * as gm from 'gamemath-wasm';
import { mat2d, vec2 } from 'gl-matrix';
import { bundleOf } from '../support/bundle.js';
import { forSeeds, near, throwsRange, throwsType } from '../support/check.js';
import { Matrix, Rectangle } from '../support/pixi.js';

const { PI } = Math;

test('the simple tests read rectangles as users hold them', () => {
  assert.equal(gm.aabbOverlap(new Rectangle(0, 0, 5, 5), new Rectangle(0, 0, 5, 5)), true);
  throwsType(() => gm.overlap({ x: 0, y: 0, w: 1, h: 1 }, { x: 0, y: 0, w: 1, h: 1 }), /overlap: box1/);
  throwsType(() => gm.aabbOverlap({ x: 0, y: 0 }, new Rectangle()), /aabbOverlap: a/);
  near(gm.lineIntercept(0.1, 0, 0.1, 7, 0, 2, 10, 5), { x: 0.1, y: 2.03 });
  near(gm.lineIntercept(0, 2, 10, 5, 0.1, 0, 0.1, 7), { x: 0.1, y: 2.03 });
  assert.equal(gm.lineIntercept(0, 0, 10, 0, 3, 0, 6, 0), null);
});

test('angles take the short way and stay in their range', () => {
  assert.equal(new gm.Vec2(2, 3).signedAngle({ x: 2, y: 3 }), 0);
  near(gm.normalizeAngle(gm.lerpAngle(gm.toRad(350), gm.toRad(10), 0.5)), 0);
  forSeeds(2000, (random) => {
    const angle =
      PI * (random.below(41) - 20) + random.pick([0, 1e-17, -1e-17, -4e-16, random.between(-9, 9)]);
    const [signed, positive] = [gm.normalizeAngle(angle), gm.normalizeAnglePositive(angle)];
    assert.ok(signed >= -PI && signed < PI && positive >= 0 && positive < 2 * PI);
    for (const wrapped of [signed, positive])
      near([Math.sin(wrapped), Math.cos(wrapped)], [Math.sin(angle), Math.cos(angle)]);
    const turn = random.between(-3, 3);
    near(gm.angleDelta(signed, angle + turn), turn);
  });
  assert.deepEqual([gm.normalizeAngle(NaN), gm.wrap(Infinity, 0, 1), gm.wrap(7, 2, 2)], [NaN, NaN, 2]);
});

test('the elementary functions agree with Math', () => {
  const special = [0, -0, 1, -1, 2, Infinity, -Infinity, NaN];
  forSeeds(1000, (random) => {
    const args = [0, 1].map(() => (random.below(2) ? random.pick(special) : random.between(-9, 9)));
    for (const name of 'sin cos tan asin acos atan2 exp log pow'.split(' ')) {
      const expected = Math[name](...args);
      if (Number.isFinite(expected)) near(gm[name](...args), expected, 1e-15 * Math.abs(expected), name);
      else assert.equal(gm[name](...args), expected, `${name}(${args})`);
    }
  });
});

test('the spring solves its equation', () => {
  const rate = 1.6783469900166605 / 0.25;
  let [value, velocity] = [3, -40];
  for (let step = 0; step < 4e5; step++) {
    velocity += (rate * rate * (10 - value) - 2 * rate * velocity) * 1e-6;
    value += velocity * 1e-6;
  }
  near(gm.spring({ value: 3, velocity: -40 }, 10, 0.25, 0.4), { value, velocity }, 1e-3);
  near(gm.spring({ value: 3, velocity: -40 }, 10, 0.25, 1e9), { value: 10, velocity: 0 });
  assert.equal(gm.dampedLerp(0, 10, 5, 1 / 144), 10);
});

test('easings agree with d3-ease', () => {
  const renamed = { sine: 'Sin', expo: 'Exp', circ: 'Circle' };
  assert.equal(Object.keys(gm.ease).length, 31);
  for (const [name, easing] of Object.entries(gm.ease)) {
    const [, curve, direction] = /([a-z]+)(.*)/.exec(name);
    const power = { quart: 4, quint: 5 }[curve];
    const reference = power
      ? d3[`easePoly${direction}`].exponent(power)
      : d3[`ease${renamed[curve] ?? curve[0].toUpperCase() + curve.slice(1)}${direction}`];
    for (let step = 1; step < 200; step++) near(easing(step / 200), reference(step / 200), 1e-12, name);
    assert.deepEqual([-1, 0, 1, 2, NaN].map(easing), [0, 0, 1, 1, NaN], name);
  }
});

test('bezierEasing lies on its curve, beside a vertical tangent too', () => {
  forSeeds(500, (random) => {
    const [x1, x2] = [0, 1].map(() => random.pick([0, 1, random.next()]));
    const [y1, y2, u] = [random.between(-1, 2), random.between(-1, 2), random.next()];
    const at = (a, b) => 3 * a * u * (1 - u) ** 2 + 3 * b * u * u * (1 - u) + u ** 3;
    near(gm.bezierEasing(x1, y1, x2, y2)(at(x1, x2)), at(y1, y2), 1e-7);
    near(gm.bezierEasing(0.25, 0.1, 0.25, 1)(u), referenceBezierEasing(0.25, 0.1, 0.25, 1)(u), 1e-4);
  });
  throwsRange(() => gm.bezierEasing(1.5, 0, 1, 1), /x1.*1\.5/);
});

test('Mat2D agrees with PixiJS and gl-matrix', () => {
  forSeeds(100, (random) => {
    const [first, second] = [0, 1].map(() => Array.from({ length: 6 }, () => random.between(-3, 3)));
    const point = random.point(9);
    for (const [method, argument] of [
      ['append', new Matrix(...second)],
      ['prepend', new Matrix(...second)],
      ['invert'],
      ['apply', point],
      ['applyInverse', point],
    ]) {
      near(new Matrix(...first)[method](argument), { ...new gm.Mat2D(...first)[method](argument) }, 1e-7);
    }
    const [x, y, rotation, scaleX, scaleY] = first;
    const expected = mat2d.scale([], mat2d.rotate([], mat2d.fromTranslation([], [x, y]), rotation), [
      scaleX,
      scaleY,
    ]);
    near(Object.values(gm.Mat2D.fromTransform(x, y, rotation, scaleX, scaleY)), expected);
    near(
      Object.values(gm.rotatePoint(point.x, point.y, x, y, rotation)),
      vec2.rotate([], [point.x, point.y], [x, y], rotation),
    );
  });
  const flat = new gm.Mat2D(1, 2, 2, 4);
  throwsRange(() => flat.invert(), /no inverse/);
  throwsRange(() => flat.applyInverse({ x: 1, y: 1 }), /no inverse/);
  assert.deepEqual(flat, new gm.Mat2D(1, 2, 2, 4));
});

test('colours keep their form, and round as JavaScript does', () => {
  assert.deepEqual(
    [gm.darken('808080', 10), gm.brighten('#808080', 10), gm.brighten('#FfF', 5), gm.darken(0x010203, 50)],
    ['#676767', '#9a9a9a', '#ffffff', 0],
  );
  for (const bad of ['red', '#12', '#12345g', '#12345', '#1 23', -1, 0x1000000, 1.5, null])
    throwsType(() => gm.brighten(bad, 1), /brighten: color/);
  throwsRange(() => gm.darken('#fff', NaN), /percent/);
});

test('project leaves the screen alone behind the camera', () => {
  const p = { world: { z: 5 }, camera: {}, screen: { x: 1 } };
  assert.equal(gm.project(p, 1, 2, 5, 1, 800, 600), false);
  assert.deepEqual(p, { world: { z: 5 }, camera: { x: -1, y: -2, z: 0 }, screen: { x: 1 } });
});

test('noise fills -1..1 smoothly, and follows its seed', () => {
  const values = [];
  forSeeds(20000, (random, seed) => {
    const { x, y } = random.point(seed % 2 ? 50 : 1e7);
    values.push(gm.noise2D(x, y, seed));
    near(gm.noise2D(x + 0.001, y, seed), values.at(-1), 0.01);
  });
  assert.ok(values.every((value) => Math.abs(value) <= 1) && values.some((value) => value > 0.95));
  near(values.reduce((sum, value) => sum + value) / values.length, 0, 0.02);
  assert.notEqual(gm.noise2D(0.3, 0.4, 1), gm.noise2D(0.3, 0.4, 2));
});

test('aimAhead gives a point that both reach together', () => {
  forSeeds(200, (random) => {
    const [shooter, target, velocity] = [random.point(99), random.point(99), random.point(7)];
    const meeting = gm.aimAhead(shooter, 10, target, velocity);
    near(new gm.Vec2().copy(target).addScaledSelf(velocity, meeting.distanceTo(shooter) / 10), {
      ...meeting,
    });
  });
  near(gm.aimAhead({ x: 0, y: 0 }, 5, { x: 10, y: 0 }, { x: -5, y: 0 }), { x: 5, y: 0 });
  assert.equal(gm.aimAhead({ x: 0, y: 0 }, 5, { x: 10, y: 0 }, { x: 6, y: 0 }), null);
});

test('importing lerp alone bundles to under 1 kB', () => {
  const { length } = bundleOf('{ lerp }');
  assert.ok(length < 1000, `${length} bytes`);
});
