import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { forSeeds, throwsRange, throwsType } from '../support/check.js';
import { liveRows, valueAt } from '../support/sets.js';

const { batch, Vec2 } = gm;

function columnsFor(random) {
  const length = random.pick([0, 1, 7, 64, 2500]);
  const column = () =>
    random
      .pick([Float32Array, Float32Array, Float64Array, Array])
      .from({ length }, () => (random.below(20) ? random.between(-1, 2) : random.pick([0, NaN])));
  return { length, column, operand: () => random.pick([column, column, () => 0.3, () => 2])() };
}

/** Runs `action`, and checks each target against its formula on the live rows and its old self elsewhere. */
function expectRows(rows, targets, single, action) {
  const expected = targets.map((target) => target.slice());
  for (const row of rows) [single(row)].flat().forEach((value, k) => (expected[k][row] = value));
  action();
  assert.deepEqual(...[targets, expected].map((columns) => columns.map((column) => [...column])));
}

test('number kernels equal the single calls', () =>
  forSeeds(100, (random) => {
    const { length, column, operand } = columnsFor(random);
    const [a, b, c, count] = [column(), operand(), operand(), random.pick([undefined, length >> 1])];
    const out = random.pick([a, column()]);
    const easing = random.pick([...Object.values(gm.ease), gm.bezierEasing(0.3, 2, 0.1, 1)]);
    const check = (single, action) =>
      expectRows(
        liveRows({ x: a, count }),
        [out],
        (row) => single(a[row], valueAt(b, row), valueAt(c, row)),
        action,
      );
    check(gm.lerp, () => batch.lerp(a, b, c, out, count));
    check(
      (x, y, z) => gm.damp(x, y, z, 0.1),
      () => batch.damp(a, b, c, 0.1, out, count),
    );
    check(
      (x, y) => gm.noise2D(x, y, 9),
      () => batch.noise2D(a, b, 9, out, count),
    );
    check(easing, () => batch.ease(easing, a, out, count));
  }));

test('vector kernels equal the single calls', () =>
  forSeeds(100, (random) => {
    const { length, column, operand } = columnsFor(random);
    const v = { x: column(), y: column() };
    Object.assign(
      v,
      random.pick([{}, { count: length >> 1 }, { rows: liveRows(v).filter(() => random.below(2)) }]),
    );
    const [w, out] = [{ x: operand(), y: operand() }, random.pick([v, { x: column(), y: column() }])];
    const matrix = gm.Mat2D.fromTransform(1, 2, 3, 4, -5);
    const path = gm.Path.catmullRom([0, 0, 1, 0, 0, 0.5]);
    const check = (single, action, targets = [out.x, out.y]) =>
      expectRows(
        liveRows(v),
        targets,
        (row) =>
          Object.values(single(new Vec2(v.x[row], v.y[row]), new Vec2(valueAt(w.x, row), valueAt(w.y, row)))),
        action,
      );
    check(
      (p, q) => p.add(q),
      () => batch.add(v, w, out),
    );
    check(
      (p, q) => p.sub(q),
      () => batch.sub(v, w, out),
    );
    check(
      (p, q) => p.scale(q.x),
      () => batch.scale(v, w.x, out),
    );
    check(
      (p, q) => p.rotate(q.x),
      () => batch.rotate(v, w.x, out),
    );
    check(
      (p) => p.normalize(),
      () => batch.normalize(v, out),
    );
    check(
      (p) => matrix.apply(p),
      () => batch.transform(v, matrix, out),
    );
    check(
      (p) => [p.length()],
      () => batch.length(v, out.x),
      [out.x],
    );
    const samples = { x: column(), y: column(), tangentX: column(), tangentY: column() };
    check(
      (p) => [path.pointAt(p.y), path.tangentAt(p.y)].flatMap(Object.values),
      () => path.sampleMany({ ...v, distance: v.y }, samples),
      Object.values(samples),
    );
    const moving = { ...v, vx: column(), vy: w.y, ax: w.x };
    expectRows(
      liveRows(v),
      [v.x, v.y, moving.vx],
      (row) => {
        const [vx] = moving.vx.constructor.of(gm.accelerate(moving.vx[row], valueAt(w.x, row), 0.1));
        return [gm.advance(v.x[row], vx, 0.1), gm.advance(v.y[row], valueAt(w.y, row), 0.1), vx];
      },
      () => batch.integrate(moving, 0.1),
    );
  }));

test('bad columns are refused, with outputs untouched', () => {
  const out = { x: [7, 7], y: [7, 7] };
  throwsRange(() => batch.lerp([1, 2, 3], 1, 0.5, out.x), /batch.lerp: a has 3 rows/);
  throwsRange(() => batch.add(out, { x: [1, 1], y: [1] }, out), /w.y has 1 rows/);
  throwsType(() => batch.normalize(out, { x: out.x, y: new Int32Array(2) }), /out.y.*Int32Array/);
  throwsType(() => batch.ease((t) => t, [0, 1], out.x), /easing/);
  throwsType(() => batch.integrate({ ...out, vx: 1 }, 1), /set.vy/);
  assert.deepEqual(out, { x: [7, 7], y: [7, 7] });
});
