import assert from 'node:assert/strict';
import { batch, ease, Mat2D, noise2D, Path, readPositions, writePositions } from 'gamemath-wasm';
import { createNoise2D } from 'simplex-noise';
import { compiled, eachRow, liveRows } from './support/loops.js';
import { garbage, race, report } from './support/measure.js';
import { seeded } from './support/scenes.js';

const N = 10000;
const random = seeded(1);
const column = (length = N) => Float32Array.from({ length }, random);
const [x, y, u, v, outX, outY, vx, vy] = Array.from({ length: 8 }, () => column());
const [first, second, out] = [
  { x, y },
  { x: u, y: v },
  { x: outX, y: outY },
];
const moving = { x: outX, y: outY, vx, vy };
const matrix = Mat2D.fromTransform(1, 2, 3, 4);
const simplex = createNoise2D(random);

// The JS path is the usual one: a table of distances, a binary search and a lerp, which cuts corners a little.
const path = Path.catmullRom(Array.from({ length: 24 }, () => 800 * random()));
const followers = { distance: column().map((share) => share * path.length) };
const tableDistance = Float64Array.from({ length: 1025 }, (_, k) => (k / 1024) * path.length);
const table = path.sampleMany(
  { distance: tableDistance },
  { x: new Float64Array(1025), y: new Float64Array(1025) },
);

function sampleTable() {
  const { distance } = followers;
  for (let i = 0; i < N; i++) {
    let low = 0;
    for (let step = 512; step > 0; step >>= 1) low += step * +(tableDistance[low + step] <= distance[i]);
    const t = (distance[i] - tableDistance[low]) / (tableDistance[low + 1] - tableDistance[low]);
    outX[i] = table.x[low] + (table.x[low + 1] - table.x[low]) * t;
    outY[i] = table.y[low] + (table.y[low + 1] - table.y[low]) * t;
  }
}

// A class, as a game's sprites have: V8 gives `{ x, y }` the shape of the sets above, and boxes its numbers.
class Sprite {
  constructor(row) {
    this.x = u[row];
    this.y = v[row];
  }
}
const sprites = Array.from(x, (_, i) => new Sprite(i));

const scope = { x, y, u, v, outX, outY, vx, vy, matrix, simplex, sprites, ...followers };
const loop = (body, setUp = '') => compiled(scope, `${setUp}; ${eachRow(N)} { ${body} }`);

/** Checks that both leave the same numbers in `columns`, from the same start. */
const alike = (columns, tolerance) => (ours, plain) => {
  const start = columns.map((values) => values.slice());
  const [found, expected] = [ours, plain].map((call) => {
    columns.forEach((values, k) => values.set(start[k]));
    call();
    return columns.flatMap((values) => [...values]);
  });
  return found.every((value, at) => Math.abs(value - expected[at]) <= tolerance);
};

/** N live rows among `length`. */
function integrateRows(length, shuffled) {
  const [x, y, vx, vy] = Array.from({ length: 4 }, () => column(length));
  const set = { x, y, vx, vy, rows: liveRows(N, length, random, shuffled) };
  const plain = compiled(set, `${eachRow(N, true)} { x[i] += vx[i] * 1e-3; y[i] += vy[i] * 1e-3; }`);
  return [() => batch.integrate(set, 1e-3), plain, alike([x, y], 0)];
}

/** For each: our call, the loop, and a check of the one against the other. */
const kernels = {
  integrate: [() => batch.integrate(moving, 1e-3), loop('outX[i] += vx[i] * 1e-3; outY[i] += vy[i] * 1e-3')],
  'integrate, `rows`, 4 in 5, shuffled': integrateRows(1.25 * N, true),
  'integrate, `rows`, 1 in 2, in order': integrateRows(2 * N, false),
  'integrate, `rows`, 1 in 10, in order': integrateRows(10 * N, false),
  add: [() => batch.add(first, second, out), loop('outX[i] = x[i] + u[i]; outY[i] = y[i] + v[i]')],
  sub: [() => batch.sub(first, second, out), loop('outX[i] = x[i] - u[i]; outY[i] = y[i] - v[i]')],
  scale: [() => batch.scale(first, 1.1, out), loop('outX[i] = x[i] * 1.1; outY[i] = y[i] * 1.1')],
  lerp: [() => batch.lerp(x, y, 0.3, outX), loop('outX[i] = x[i] + (y[i] - x[i]) * 0.3')],
  damp: [
    () => batch.damp(x, y, 0.2, 0.016, outX),
    loop('outX[i] = x[i] + (y[i] - x[i]) * share', 'const share = 1 - 2 ** -0.08'),
  ],
  length: [() => batch.length(first, outX), loop('outX[i] = Math.sqrt(x[i] * x[i] + y[i] * y[i])')],
  normalize: [
    () => batch.normalize(first, out),
    loop(
      'const a = x[i], b = y[i], size = Math.sqrt(a * a + b * b) || 1; outX[i] = a / size; outY[i] = b / size',
    ),
  ],
  rotate: [
    () => batch.rotate(first, 0.7, out),
    loop(
      'const a = x[i], b = y[i]; outX[i] = a * c - b * s; outY[i] = a * s + b * c',
      'const c = Math.cos(0.7), s = Math.sin(0.7)',
    ),
  ],
  transform: [
    () => batch.transform(first, matrix, out),
    loop(
      'const p = x[i], q = y[i]; outX[i] = a * p + c * q + tx; outY[i] = b * p + d * q + ty',
      'const { a, b, c, d, tx, ty } = matrix',
    ),
  ],
  'ease, quadOut': [
    () => batch.ease(ease.quadOut, x, outX),
    loop('const t = x[i] < 0 ? 0 : x[i] > 1 ? 1 : x[i]; outX[i] = t * (2 - t)'),
  ],
  'ease, cubicInOut': [
    () => batch.ease(ease.cubicInOut, x, outX),
    loop(
      'const t = x[i] < 0 ? 0 : x[i] > 1 ? 1 : x[i], r = 1 - t; outX[i] = t < 0.5 ? 4 * t * t * t : 1 - 4 * r * r * r',
    ),
  ],
  'ease, sineOut': [
    () => batch.ease(ease.sineOut, x, outX),
    loop('const t = x[i] < 0 ? 0 : x[i] > 1 ? 1 : x[i]; outX[i] = Math.sin(t * Math.PI / 2)'),
  ],
  'noise2D (simplex-noise)': [
    () => batch.noise2D(followers.distance, y, 0, outX),
    loop('outX[i] = simplex(distance[i], y[i])'),
    // The peer's noise is another one.
    (ours) =>
      alike([outX], 0)(ours, () => outX.set(y.map((_, i) => noise2D(followers.distance[i], y[i], 0)))),
  ],
  'path.sampleMany': [() => path.sampleMany(followers, out), sampleTable, alike([outX, outY], 5)],
  readPositions: [() => readPositions(sprites, out), loop('outX[i] = sprites[i].x; outY[i] = sprites[i].y')],
  writePositions: [
    () => writePositions(first, sprites),
    loop('sprites[i].x = x[i]; sprites[i].y = y[i]'),
    (ours) => (ours(), sprites.every((sprite, i) => sprite.x === x[i] && sprite.y === y[i])),
  ],
};

report(
  'kernels',
  Object.entries(kernels).map(([name, [ours, plain, agree = alike([outX, outY], 1e-5)]]) => {
    assert.ok(agree(ours, plain), name);
    const times = race({ ours, plain });
    return {
      Kernel: name,
      'Batch, µs': 1000 * times.ours,
      'JS loop, µs': 1000 * times.plain,
      'Loop ÷ batch': times.plain / times.ours,
      'Garbage, bytes': garbage(ours),
    };
  }),
);
