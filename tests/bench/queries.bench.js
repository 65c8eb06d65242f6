import assert from 'node:assert/strict';
import Flatbush from 'flatbush';
import * as gm from 'gamemath-wasm';
import { crowd } from './support/crowd.js';
import { report } from './support/measure.js';
import { check2dCircles, RAPIER } from './support/peers.js';
import { onFlatbush, onGrid, onThisPackage, survivors } from './support/survivors.js';
import { versus } from './support/versus.js';

function contacts() {
  const frameOf = (scene, radius = scene.column(4, 8)) => {
    const [set, out] = [{ x: radius, y: radius, radius }, {}];
    return { radius, call: (frame) => gm.findContacts(Object.assign(set, scene.at(frame)), out).count };
  };
  const scene = crowd(10000, 18);
  const { call, radius } = frameOf(scene);
  const check2d = check2dCircles(scene, radius);
  for (const theirs of Object.values(check2d)) assert.equal(theirs(0), call(0));
  return versus('`findContacts`, 10,000 moving circles', call, { check2d }, frameOf(crowd(100000, 18)).call);
}

function game() {
  const withoutPushes = (engineFor) =>
    survivors(1, (...sets) => ({ ...engineFor(...sets), separate() {} }))(0).hits.index.slice(0, 2000);
  for (const engine of [onGrid, onFlatbush])
    assert.deepEqual(withoutPushes(engine), withoutPushes(onThisPackage));
  const peers = { 'JS grid': survivors(1, onGrid), Flatbush: survivors(1, onFlatbush) };
  return versus('A survivors frame', survivors(1, onThisPackage), peers, survivors(10, onThisPackage));
}

function nearest() {
  const frameOf =
    (points, rows, out = {}) =>
    (frame) =>
      gm.findNearest(points.at(frame), rows.at(frame), Infinity, out).index;
  const scenes = (count) => [crowd(count, 18, 1), crowd(count, 18, 2)];
  const [points, rows] = scenes(10000);
  const found = new Int32Array(10000);
  function flatbush(frame) {
    const [from, { x, y }] = [points.at(frame), rows.at(frame)];
    const index = new Flatbush(x.length, 8, Float32Array);
    for (let i = 0; i < x.length; i++) index.add(x[i], y[i]);
    index.finish();
    for (let i = 0; i < x.length; i++) found[i] = index.neighbors(from.x[i], from.y[i], 1)[0];
    return found;
  }
  assert.deepEqual(frameOf(points, rows)(0), flatbush(0));
  return versus(
    '`findNearest`, 10,000 points and rows',
    frameOf(points, rows),
    { Flatbush: flatbush },
    frameOf(...scenes(100000)),
  );
}

function rays() {
  const sceneOf = (scale) => {
    const [walls, eyes] = [crowd(1000 * scale, 100), crowd(10000 * scale, 31.6, 2)];
    const { x, y } = eyes.at(0);
    const ends = (starts) => eyes.column(-500, 500).map((offset, row) => starts[row] + offset);
    const targets = { ...walls.at(0), width: walls.column(10, 50), height: walls.column(10, 50) };
    const [set, out] = [{ x1: x, y1: y, x2: ends(x), y2: ends(y) }, {}];
    return { set, targets, call: () => gm.raycastMany(set, targets, out) };
  };
  const { set, targets, call } = sceneOf(1);
  const world = new RAPIER.World({ x: 0, y: 0 });
  targets.x.forEach((x, row) => {
    const [halfWidth, halfHeight] = [targets.width[row] / 2, targets.height[row] / 2];
    world.createCollider(
      RAPIER.ColliderDesc.cuboid(halfWidth, halfHeight).setTranslation(
        x + halfWidth,
        targets.y[row] + halfHeight,
      ),
    );
  });
  world.step();
  const [ray, times] = [new RAPIER.Ray({ x: 0, y: 0 }, { x: 0, y: 0 }), new Float64Array(10000)];
  function rapier() {
    for (let k = 0; k < times.length; k++) {
      ray.dir.x = set.x2[k] - (ray.origin.x = set.x1[k]);
      ray.dir.y = set.y2[k] - (ray.origin.y = set.y1[k]);
      times[k] = world.castRay(ray, 1, true)?.timeOfImpact ?? Infinity;
    }
  }
  rapier();
  assert.ok(call().t.filter((t, k) => Math.abs(t - times[k]) > 1e-3).length < 5);
  return versus('`raycastMany`, 10,000 rays, 1,000 rectangles', call, { Rapier: rapier }, sceneOf(10).call);
}

report('queries', [...contacts(), ...game(), ...nearest(), ...rays()]);
