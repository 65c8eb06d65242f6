// Single queries between two shapes, beside sat.
import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import SAT from 'sat';
import { report } from './support/measure.js';
import { crowd, ngon } from './support/crowd.js';
import { versus } from './support/versus.js';

const CALLS = 1000;

/** Each gives our shape and sat's. sat turns a polygon's points once, here, and not at each call. */
const polygonOf = (sides, rotation) => [
  gm.polygon(ngon(sides, 10), { rotation }),
  new SAT.Polygon(
    new SAT.Vector(),
    ngon(sides, 10).map(({ x, y }) => new SAT.Vector(x, y)),
  ).setAngle(rotation),
];
const circleOf = () => [gm.circle(0, 0, 10), new SAT.Circle(new SAT.Vector(), 10)];

/** Call k moves one of `movers` to within `spread` of a still polygon. */
function contacts(work, spread, movers, [still, theirStill]) {
  const scene = crowd(CALLS, 1);
  const [x, y] = [scene.column(-spread, spread), scene.column(-spread, spread)];
  const [own, theirs] = [0, 1].map((side) => Array.from(x, (_, k) => movers[k % movers.length][side]));
  const test = theirs[0] instanceof SAT.Circle ? SAT.testCirclePolygon : SAT.testPolygonPolygon;
  const [out, response] = [{}, new SAT.Response()];
  function ours() {
    let depths = 0;
    for (let k = 0; k < CALLS; k++) {
      own[k].x = x[k];
      own[k].y = y[k];
      if (gm.contact(own[k], still, out)) depths += out.depth;
    }
    return depths;
  }
  function sat() {
    let depths = 0;
    for (let k = 0; k < CALLS; k++) {
      theirs[k].pos.x = x[k];
      theirs[k].pos.y = y[k];
      if (test(theirs[k], theirStill, response.clear())) depths += response.overlap;
    }
    return depths;
  }
  assert.ok(ours() > 0 && Math.abs(ours() - sat()) < 1e-6);
  return versus(`1,000 \`contact\`s of ${work}`, ours, { sat });
}

const mixed = Array.from({ length: CALLS }, (_, k) => polygonOf(3 + (k % 6), k));

report('shapes', [
  ...contacts('8-gons that overlap', 12, [polygonOf(8, 0.3)], polygonOf(8, 1)),
  ...contacts('8-gons, most apart', 60, [polygonOf(8, 0.3)], polygonOf(8, 1)),
  ...contacts('different 3- to 8-gons, half apart', 22, mixed, polygonOf(5, 1)),
  ...contacts('32-gons that overlap', 12, [polygonOf(32, 0.3)], polygonOf(32, 1)),
  ...contacts('a circle and an 8-gon, half apart', 24, [circleOf()], polygonOf(8, 1)),
]);
