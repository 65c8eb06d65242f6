import assert from 'node:assert/strict';
import { avoid, NavGrid, World } from 'gamemath-wasm';
import { PlainGrid } from '../node/navigation/plain-grid.js';
import { DT, frameByHand, frameOnPackage, horde, RADIUS, SPEED } from './support/horde.js';
import { garbage, report } from './support/measure.js';

/** The field is refilled every eighth frame. */
const TURN_FRAMES = 8;
const SMOKE = Boolean(process.env.SMOKE);

/** The package, with the time in each of the frame's calls added up in `spent`. */
function clocked(spent) {
  const clock = (name, call) => {
    const start = performance.now();
    const result = call();
    spent[name] += performance.now() - start;
    return result;
  };
  return {
    avoid: (...args) => clock('avoid', () => avoid(...args)),
    World: class extends World {
      slideMany(...args) {
        return clock('slideMany', () => super.slideMany(...args));
      }
    },
    NavGrid: class extends NavGrid {
      flowTo(goal, options, earlier) {
        const field = clock('flowTo', () => super.flowTo(goal, options, earlier?.field));
        return { field, steer: (...args) => clock('steer', () => field.steer(...args)) };
      }
    },
  };
}

/** What the way to the player costs the average enemy. None may be in a wall. */
function meanDistance({ map, enemies: { x, y }, playerAt }) {
  const plain = new PlainGrid(map);
  const least = plain.distancesFrom([plain.cellAt(playerAt(0))]);
  let total = 0;
  for (let row = 0; row < x.length; row++) {
    const place = { x: x[row], y: y[row] };
    assert.ok(plain.fits(place, 0.99 * RADIUS), `row ${row} is in a wall`);
    total += least[plain.cellAt(place)];
  }
  return total / x.length;
}

/** A frame costs more as the crowd packs, so all play the same frames, taking turns. */
function play(count, turns) {
  const spent = { flowTo: 0, steer: 0, avoid: 0, slideMany: 0 };
  const scenes = [horde(count), horde(count), horde(count)];
  const frames = [
    frameByHand(scenes[0]),
    frameOnPackage({ avoid, NavGrid, World }, scenes[1]),
    frameOnPackage(clocked(spent), scenes[2]),
  ];
  const before = meanDistance(scenes[0]);
  const totals = frames.map(() => 0);
  const warmUp = Math.floor(turns / 5);
  for (let turn = 0; turn < turns; turn++) {
    if (turn === warmUp) for (const sums of [totals, spent]) for (const key in sums) sums[key] = 0;
    frames.forEach((frame, k) => {
      const start = performance.now();
      for (let step = 0; step < TURN_FRAMES; step++) frame(turn * TURN_FRAMES + step);
      totals[k] += performance.now() - start;
    });
  }

  const [theirs, ours] = scenes.slice(0, 2).map((scene) => before - meanDistance(scene));
  const free = turns * TURN_FRAMES * SPEED * DT;
  assert.ok(
    ours > 0.8 * theirs && ours < 1.1 * free,
    `ours came ${ours} nearer, and the baseline's ${theirs}`,
  );
  assert.deepEqual(scenes[2].enemies, scenes[1].enemies);

  const perFrame = (total) => (SMOKE ? NaN : total / ((turns - warmUp) * TURN_FRAMES));
  return {
    Enemies: count,
    'Frame, ms': perFrame(totals[1]),
    'By hand, ms': perFrame(totals[0]),
    'By hand ÷ ours': perFrame(totals[0]) / perFrame(totals[1]),
    ...Object.fromEntries(Object.entries(spent).map(([name, total]) => [`\`${name}\`, ms`, perFrame(total)])),
    'Garbage, bytes': garbage(frames[1], 40),
  };
}

report('horde', [play(10000, SMOKE ? 4 : 150), play(100000, SMOKE ? 1 : 30)]);
