import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import SAT from 'sat';
import { crowd, ngon } from './support/crowd.js';
import { report } from './support/measure.js';
import { versus } from './support/versus.js';

function octagons(work, spread) {
  const scene = crowd(1000, 1);
  const [x, y] = [scene.column(-spread, spread), scene.column(-spread, spread)];
  const [a, b, out] = [
    gm.polygon(ngon(8, 10), { rotation: 0.3 }),
    gm.polygon(ngon(8, 10), { rotation: 1 }),
    {},
  ];
  const [p, q] = [0.3, 1].map((angle) =>
    new SAT.Polygon(
      new SAT.Vector(),
      ngon(8, 10).map(({ x, y }) => new SAT.Vector(x, y)),
    ).setAngle(angle),
  );
  const response = new SAT.Response();
  function ours() {
    let depths = 0;
    for (let k = 0; k < 1000; k++) {
      a.x = x[k];
      a.y = y[k];
      if (gm.contact(a, b, out)) depths += out.depth;
    }
    return depths;
  }
  function sat() {
    let depths = 0;
    for (let k = 0; k < 1000; k++) {
      p.pos.x = x[k];
      p.pos.y = y[k];
      if (SAT.testPolygonPolygon(p, q, response.clear())) depths += response.overlap;
    }
    return depths;
  }
  assert.ok(Math.abs(ours() - sat()) < 1e-6);
  return versus(work, ours, { sat });
}

report('shapes', [
  ...octagons('1,000 `contact`s of 8-gons that overlap', 12),
  ...octagons('1,000 `contact`s of 8-gons, most apart', 60),
]);
