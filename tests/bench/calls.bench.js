import * as gm from 'gamemath-wasm';
import { vec2 } from 'gl-matrix';
import { garbage, race, report } from './support/measure.js';
import { seeded } from './support/scenes.js';

const CALLS = 2000;
const values = Float64Array.from({ length: CALLS }, seeded(1));
const sink = new Float64Array(CALLS);
const scope = {
  ...gm,
  vec2,
  values,
  sink,
  out: new gm.Vec2(1, 2),
  step: new gm.Vec2(0.1, 0.2),
  glOut: Float64Array.of(1, 2),
  glStep: Float64Array.of(0.1, 0.2),
  path: gm.Path.catmullRom([0, 0, 1, 0, 0, 1]),
  rng: new gm.Rng(1),
};

/** Each body gets a loop of its own, so that none shares call sites with another. */
const loopOver = (body) =>
  new Function(
    ...Object.keys(scope),
    `return () => { for (let k = 0; k < ${CALLS}; k++) { const t = values[k]; ${body} } }`,
  )(...Object.values(scope));

const NANOSECONDS = 1e6 / CALLS;

report(
  'calls-twins',
  [
    ['lerp', 'sink[k] = lerp(3, sink[k], t)', 'sink[k] = 3 + (sink[k] - 3) * t'],
    [
      'smoothstep',
      'sink[k] = smoothstep(t)',
      'const u = t < 0 ? 0 : t > 1 ? 1 : t; sink[k] = u * u * (3 - 2 * u)',
    ],
    [
      'circleOverlap',
      'sink[k] = +circleOverlap(t, t, 0.25, 2, 3, 0.5)',
      'const dx = t - 2, dy = t - 3; sink[k] = +(dx * dx + dy * dy < 0.5625)',
    ],
    [
      'cubicBezier',
      'sink[k] = cubicBezier(2, 5, 7, 3, t)',
      'const u = 1 - t; sink[k] = 2 * u * u * u + 15 * u * u * t + 21 * u * t * t + 3 * t * t * t',
    ],
    [
      'Vec2 add, scale (gl-matrix)',
      'out.addSelf(step).scaleSelf(t)',
      'vec2.scale(glOut, vec2.add(glOut, glOut, glStep), t)',
    ],
    [
      'Vec2 add scaled, normalize (gl-matrix)',
      'out.addScaledSelf(step, t).normalizeSelf()',
      'vec2.normalize(glOut, vec2.scaleAndAdd(glOut, glOut, glStep, t))',
    ],
  ].map(([name, twin, plain]) => {
    const times = race({ twin: loopOver(twin), plain: loopOver(plain) });
    return {
      Twin: name,
      'A call, ns': times.twin * NANOSECONDS,
      'Inline or gl-matrix, ns': times.plain * NANOSECONDS,
      Ratio: times.twin / times.plain,
    };
  }),
);

const CORE_CALLS = [
  'sin(6 * t)',
  'atan2(t, 0.5)',
  'ease.elasticOut(t)',
  'damp(0, 1, 0.2, t)',
  'normalizeAngle(20 * t)',
  'noise2D(9 * t, t)',
  'rotatePoint(1, 2, 0, 0, t, out).x',
  'path.pointAt(t, out).x',
  'rng.int(1, 6)',
];
report(
  'calls-core',
  [CORE_CALLS, ...CORE_CALLS.map((call) => [call])].map((calls) => {
    const loop = loopOver(`sink[k] = ${calls.join(' + ')}`);
    const times = race({ loop, sine: loopOver('sink[k] = Math.sin(6 * t)') });
    return {
      Call: calls.length > 1 ? 'All below, in one loop' : `\`${calls[0].replace(/\(.*/, '')}\``,
      'A call, ns': (times.loop * NANOSECONDS) / calls.length,
      '÷ Math.sin': times.loop / calls.length / times.sine,
      'Garbage, bytes': garbage(loop, 20) / CALLS / calls.length,
    };
  }),
);
