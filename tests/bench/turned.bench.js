// Turned shapes, teams and events in columns, each against the JS that a game would write.
import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import { entries, sortedPairs } from '../node/support/check.js';
import { armies, targeter } from './support/armies.js';
import { crowd } from './support/crowd.js';
import { report } from './support/measure.js';
import { check2dFrames } from './support/peers.js';
import { boxPairs, ships } from './support/turned.js';
import { versus } from './support/versus.js';

const written = new Int32Array(1 << 20);
const refilling = (call, ...inputs) => {
  const out = {};
  return () => call(inputs[0], inputs[1], out);
};
const pairsIn =
  (set, out = {}) =>
  () =>
    gm.findPairs(set, out);

function boxes() {
  const set = ships(10000);
  const byHand = boxPairs(set);
  assert.equal(byHand(written), gm.findPairs(set).count);
  return versus(
    '`findPairs`, 10,000 turned boxes',
    pairsIn(set),
    { 'JS grid': () => byHand(written) },
    pairsIn(ships(100000)),
  );
}

function contacts() {
  const set = ships(10000);
  const check2d = check2dFrames(
    (system, options) =>
      Array.from(set.width, (width, row) =>
        system.createBox({ x: 0, y: 0 }, width, set.height[row], { ...options, isCentered: true }),
      ),
    () => [],
    (body) =>
      body.setPosition(set.x[body.row], set.y[body.row], false).setAngle(set.rotation[body.row], false),
  );
  const contactsIn =
    (rows, out = {}) =>
    () =>
      gm.findContacts(rows, out);
  for (const theirs of Object.values(check2d)) assert.equal(theirs(0), contactsIn(set)().count);
  return versus(
    '`findContacts`, 10,000 turned boxes',
    contactsIn(set),
    { check2d },
    contactsIn(ships(100000)),
  );
}

/** Eight blades circle the hero, and four beams shine out from there. */
function weapons() {
  const sceneOf = (count) => {
    const horde = crowd(count, 18);
    const column = (value) =>
      Float64Array.from({ length: 12 }, (_, k) => value(k, 0.3 + (k * Math.PI) / (k < 8 ? 4 : 2)));
    const [from, length] = [(k) => (k < 8 ? 60 : 0), (k) => (k < 8 ? 50 : 900)];
    const blades = {
      type: 'capsule',
      x: column((k, angle) => horde.side / 2 + from(k) * Math.cos(angle)),
      y: column((k, angle) => horde.side / 2 + from(k) * Math.sin(angle)),
      dx: column((k, angle) => length(k) * Math.cos(angle)),
      dy: column((k, angle) => length(k) * Math.sin(angle)),
      radius: 4,
    };
    return [blades, { ...horde.at(0), radius: 7 }];
  };
  const [blades, enemies] = sceneOf(20000);
  const perLengthSq = blades.dx.map((dx, k) => 1 / (dx ** 2 + blades.dy[k] ** 2));
  function fused() {
    const { x, y, dx, dy } = blades;
    const reach = blades.radius + enemies.radius;
    let count = 0;
    for (let row = 0; row < enemies.x.length; row++) {
      for (let k = 0; k < 12; k++) {
        const toX = enemies.x[row] - x[k];
        const toY = enemies.y[row] - y[k];
        const aside = toX * dy[k] - toY * dx[k];
        if (aside * aside * perLengthSq[k] >= reach * reach) continue;
        const share = Math.max(0, Math.min(1, (toX * dx[k] + toY * dy[k]) * perLengthSq[k]));
        if ((toX - share * dx[k]) ** 2 + (toY - share * dy[k]) ** 2 >= reach * reach) continue;
        written[2 * count] = k;
        written[2 * count++ + 1] = row;
      }
    }
    return count;
  }
  assert.equal(fused(), gm.findPairsBetween(blades, enemies).count);
  return versus(
    '`findPairsBetween`, 12 blades and beams, 20,000 circles',
    refilling(gm.findPairsBetween, blades, enemies),
    { 'One JS loop': fused },
    refilling(gm.findPairsBetween, ...sceneOf(200000)),
  );
}

/** Shots among fences that cross the whole field. */
function fences() {
  const sceneOf = (count) => {
    const shots = crowd(count, 18);
    const posts = crowd(100, shots.side / 10, 2);
    const [dx, dy] = [0, 1].map(() => posts.column(-shots.side, shots.side));
    return [
      { ...shots.at(0), vx: shots.column(-10, 10), vy: shots.column(-10, 10), radius: 0 },
      { type: 'segment', ...posts.at(0), dx, dy },
    ];
  };
  const frameOf =
    ([shots, walls], out = {}) =>
    () =>
      gm.sweepMany(shots, 1, walls, out).index;
  const [shots, walls] = sceneOf(10000);
  function loop() {
    const [{ x, y, vx, vy }, { x: fromX, y: fromY, dx, dy }] = [shots, walls];
    for (let row = 0; row < x.length; row++) {
      let first = -1;
      let soonest = 1;
      for (let k = 0; k < fromX.length; k++) {
        const toX = fromX[k] - x[row];
        const toY = fromY[k] - y[row];
        const before = toX * dy[k] - toY * dx[k];
        const closing = vx[row] * dy[k] - vy[row] * dx[k];
        if (before * (before - closing) > 0) continue;
        const share = (toX * vy[row] - toY * vx[row]) / closing;
        if (!(before / closing < soonest && share > 0 && share < 1)) continue;
        first = k;
        soonest = before / closing;
      }
      written[row] = first;
    }
    return written.subarray(0, x.length);
  }
  assert.deepEqual(frameOf([shots, walls])().slice(0, 10000), loop().slice());
  return versus(
    '`sweepMany`, 10,000 shots, 100 long fences',
    frameOf([shots, walls]),
    { 'One JS loop': loop },
    frameOf(sceneOf(100000)),
  );
}

function teams() {
  const RANGE = 150;
  const ways = {
    layers: ({ team }) => ({ layer: team, mask: team.map((side) => 3 - side) }),
    '`ignoreGroup`': ({ team }) => ({ ignoreGroup: team }),
  };
  return Object.entries(ways).flatMap(([way, filterOf]) => {
    const frameOf = (units, out = {}) => {
      const set = { ...units, ...filterOf(units) };
      return () => gm.findNearest(set, set, RANGE, out);
    };
    const units = armies(10000);
    const byHand = targeter(units, RANGE);
    assert.deepEqual(frameOf(units)().index, byHand());
    return versus(
      `\`findNearest\`, two armies of 5,000, by ${way}`,
      frameOf(units),
      { 'JS grid': byHand },
      frameOf(armies(100000)),
    );
  });
}

function events() {
  const listsOf = (count) => {
    const scene = crowd(count, 18);
    return [0, 1].map((frame) => gm.findPairs({ ...scene.at(frame), radius: 7.2 }));
  };
  const [before, now] = listsOf(10000);
  const keysOf = ({ count, a, b }, keys) => {
    keys.clear();
    for (let k = 0; k < count; k++) keys.add(a[k] * 16384 + b[k]);
    return keys;
  };
  // A game keeps the last frame's Set, so only one is filled.
  const [old, fresh] = [keysOf(before, new Set()), new Set()];
  function withSets() {
    let count = 0;
    for (const key of keysOf(now, fresh)) if (!old.has(key)) written[count++] = key;
    for (const key of old) if (!fresh.has(key)) written[count++] = key;
    return count;
  }
  const { entered, exited } = gm.diffPairs(before, now);
  assert.equal(withSets(), entered.count + exited.count);
  assert.deepEqual(entries(entered, 'a', 'b'), sortedPairs(entered));
  return versus(
    '`diffPairs`, about 10,000 pairs',
    refilling(gm.diffPairs, before, now),
    { 'Two Sets': withSets },
    refilling(gm.diffPairs, ...listsOf(100000)),
  );
}

report('turned', [...boxes(), ...contacts(), ...weapons(), ...fences(), ...teams(), ...events()]);
