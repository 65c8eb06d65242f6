import assert from 'node:assert/strict';
import Flatbush from 'flatbush';
import * as gm from 'gamemath-wasm';
import { entries, sortedPairs } from '../node/support/check.js';
import { allHits, firstHits, overlaps, pushes } from './support/bullet-grid.js';
import { crowd } from './support/crowd.js';
import { report } from './support/measure.js';
import { check2dCircles, RAPIER } from './support/peers.js';
import { DT, ENEMY, onFlatbush, onGrid, onThisPackage, survivors } from './support/survivors.js';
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
  const answersOf = (engineFor) => {
    let gapOf;
    const { hits, targets } = survivors(1, (enemies, bullets, turrets, side) => {
      gapOf = (row, k) => Math.hypot(enemies.x[row] - turrets.x[k], enemies.y[row] - turrets.y[k]);
      return { ...engineFor(enemies, bullets, turrets, side), separate() {} };
    })(0);
    // All the enemies that cover a turret are equally near.
    const gaps = Array.from(targets.index.slice(0, 32), (row, k) => Math.max(gapOf(row, k), ENEMY));
    return [hits.index.slice(0, 2000), gaps];
  };
  const grids = [16, 20, 24, 32].map(
    (size) =>
      (...sets) =>
        onGrid(...sets, size),
  );
  for (const engine of [...grids, onFlatbush]) assert.deepEqual(answersOf(engine), answersOf(onThisPackage));
  const peers = { 'JS grid': grids.map((grid) => survivors(1, grid)), Flatbush: survivors(1, onFlatbush) };
  return versus('A survivors frame', survivors(1, onThisPackage), peers, survivors(10, onThisPackage));
}

/** 2,000 bullets and 5,000 enemies, against a grid that is built at each frame. */
function bullets() {
  const sceneOf = (scale) => {
    const [shots, crowded] = [crowd(2000 * scale, 31.6, 2), crowd(5000 * scale, 20)];
    const [vx, vy] = [shots.column(-900, 900), shots.column(-900, 900)];
    const frames = Array.from({ length: 32 }, (_, frame) => [
      { ...shots.at(frame), vx, vy, radius: 2 },
      { ...crowded.at(frame), radius: 8 },
    ]);
    return (ask, out = {}) =>
      (frame) =>
        ask(frames[frame % 32][0], frames[frame % 32][1], out, crowded.side);
  };
  const [scene, larger] = [sceneOf(1), sceneOf(10)];
  const firstOf = ({ index }) => index.slice(0, 2000);
  const pairsOf = (list) => entries(list, 'a', 'b');
  const questions = {
    sweepMany: [(shots, enemies, out) => gm.sweepMany(shots, DT, enemies, out), firstHits, firstOf],
    sweepAll: [(shots, enemies, out) => gm.sweepAll(shots, DT, enemies, out), allHits, pairsOf],
    findPairsBetween: [gm.findPairsBetween, overlaps, sortedPairs],
    findContactsBetween: [gm.findContactsBetween, pushes, sortedPairs],
  };
  return Object.entries(questions).flatMap(([name, [ours, peerWith, answersIn]]) => {
    const grids = [16, 24, 32].map((size) => scene(peerWith(size)));
    for (const grid of grids) assert.deepEqual(answersIn(grid(0)), answersIn(scene(ours)(0)), name);
    return versus(
      `\`${name}\`, 2,000 bullets, 5,000 enemies`,
      scene(ours),
      { 'JS grid': grids },
      larger(ours),
    );
  });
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

report('queries', [...contacts(), ...game(), ...bullets(), ...nearest(), ...rays()]);
