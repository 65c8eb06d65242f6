import { wasmBytes } from '../support/wasm-memory.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Bezier } from 'bezier-js';
import { catmullRom2D, Path } from 'gamemath-wasm';
import { forSeeds, near, throwsRange, throwsType } from '../support/check.js';

const pointsOf = (random, count, size = 100) => Array.from({ length: count }, () => random.point(size));

test('a Bézier path follows bezier-js, by distance', () =>
  forSeeds(40, (random) => {
    const size = 10 ** random.between(-2, 4);
    const points = pointsOf(random, 4, size);
    const [path, reference] = [Path.bezier(points), new Bezier(points)];
    let distance = 0;
    for (let step = 0; step < 200; step++) {
      distance += reference.split(step / 200, (step + 1) / 200).length();
      const { x, y } = reference.get((step + 1) / 200);
      near(path.pointAt(distance), { x, y }, 2e-6 * size);
    }
    near(path.length, distance, 1e-6 * size);
  }));

test('speed is constant to 0.1%, along the tangent', () =>
  forSeeds(40, (random) => {
    const path = Path.catmullRom(pointsOf(random, 8), {
      closed: random.below(2) === 0,
      alpha: random.next(),
    });
    for (let sample = 0; sample < 200; sample++) {
      const distance = random.between(0, path.length - 1e-6);
      const velocity = path
        .pointAt(distance + 1e-6)
        .sub(path.pointAt(distance))
        .scale(1e6);
      near(velocity, { ...path.tangentAt(distance) }, 1e-3);
    }
  }));

test('distanceAlong finds the nearest point, and aimAhead the first meeting', () =>
  forSeeds(40, (random) => {
    const points = pointsOf(random, 6);
    const path = Path.catmullRom(points, { alpha: 0, closed: true });
    const onCurve = catmullRom2D(...points.slice(0, 4), random.next());
    near(path.pointAt(path.distanceAlong(onCurve)), { ...onCurve }, 1e-3);
    const [from, pathSpeed] = [random.point(150), random.between(-90, 90)];
    const least = path.pointAt(path.distanceAlong(from)).distanceTo(from);
    const meeting = path.aimAhead(from, 30, 10, pathSpeed);
    const time = meeting.distanceTo(from) / 30;
    near(path.pointAt(10 + pathSpeed * time), { ...meeting }, 1e-6);
    for (let share = 0; share < 0.99; share += 0.002) {
      assert.ok(path.pointAt(share * path.length).distanceTo(from) >= least - 1e-9);
      assert.ok(path.pointAt(10 + pathSpeed * time * share).distanceTo(from) > 30 * time * share - 0.1);
    }
  }));

test('ends clamp or wrap, and repeated points do no harm', () => {
  const square = [0, 0, 10, 0, 10, 10, 10, 10, 0, 10];
  near(
    [-5, 99].map((d) => Path.polyline(square).pointAt(d)),
    [
      { x: 0, y: 0 },
      { x: 0, y: 10 },
    ],
  );
  near(
    [-5, 45].map((d) => Path.polyline(square, { closed: true }).pointAt(d)),
    [
      { x: 0, y: 5 },
      { x: 5, y: 0 },
    ],
  );
  near(Path.bezier([0, 0, 0, 0, 30, 40, 100, 0]).tangentAt(0), { x: 0.6, y: 0.8 });
  near(Path.catmullRom([0, 0, 0, 0, 10, 0, 20, 0]).pointAt(7), { x: 7, y: 0 }, 1e-6);
  near(Path.catmullRom([3, 4, 3, 4], { closed: true }).pointAt(7), { x: 3, y: 4 });
});

test('bad points and a disposed path are refused', () => {
  throwsRange(() => Path.polyline([{ x: 0, y: 0 }]), /at least 2/);
  throwsRange(() => Path.bezier(Array(10).fill(1)), /3n \+ 1/);
  throwsRange(
    () =>
      Path.catmullRom([
        { x: 0, y: 0 },
        { x: 1, y: NaN },
      ]),
    /points\[1\]\.y.*NaN/,
  );
  const path = Path.polyline([0, 0, 1, 1]);
  path.dispose();
  path.dispose();
  throwsType(() => path.pointAt(0), /disposed/);
});

test('dropped paths leave wasm memory flat, and a kept one intact', () => {
  const kept = Path.polyline([0, 0, 0, 50]);
  near(kept.pointAt(20), { x: 0, y: 20 });
  const before = wasmBytes();
  // Only a path that is looked up is copied onto the shelf.
  for (let k = 1; k <= 100000; k++) near(Path.polyline([0, 0, k, 0, k, k]).pointAt(k + 1), { x: k, y: 1 });
  assert.equal(wasmBytes(), before);
  near(kept.pointAt(20), { x: 0, y: 20 });
});
