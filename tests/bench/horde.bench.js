import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import { PlainGrid } from '../node/navigation/plain-grid.js';
import * as woods from './support/forest.js';
import * as tiles from './support/horde.js';
import { garbage, report } from './support/measure.js';

const { avoid, NavGrid, World } = gm;
const { DT, RADIUS, SPEED } = tiles;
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
    ...gm,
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
function distanceOnTiles({ map, enemies: { x, y }, playerAt }) {
  const plain = new PlainGrid(map);
  const least = plain.distancesFrom([plain.cellIn(...plain.placeAt(playerAt(0)))]);
  let total = 0;
  for (let row = 0; row < x.length; row++) {
    const place = { x: x[row], y: y[row] };
    assert.ok(plain.fits(place, 0.99 * RADIUS), `row ${row} is in a wall`);
    total += least[plain.cellIn(...plain.placeAt(place))];
  }
  return total / x.length;
}

/** The same as the crow flies, since the forest is open. The baseline may leave a row in a tree. */
function distanceInForest({ props, enemies: { x, y }, playerAt }, isOurs) {
  const [world, player] = [woods.worldOf(gm, props), playerAt(0)];
  let total = 0;
  for (let row = 0; row < x.length; row++) {
    if (isOurs) assert.equal(world.query(gm.circle(x[row], y[row], 0.99 * RADIUS)).count, 0);
    total += Math.hypot(x[row] - player.x, y[row] - player.y);
  }
  return total / x.length;
}

const LEVELS = {
  Tiles: { ...tiles, sceneOf: tiles.horde, meanDistance: distanceOnTiles },
  Forest: { ...woods, sceneOf: woods.forest, meanDistance: distanceInForest },
};

/** A frame costs more as the crowd packs, so all play the same frames, taking turns. */
function play(level, count, turns) {
  const { sceneOf, frameByHand, frameOnPackage, meanDistance } = LEVELS[level];
  const spent = { flowTo: 0, steer: 0, avoid: 0, slideMany: 0 };
  const scenes = [sceneOf(count), sceneOf(count), sceneOf(count)];
  const frames = [
    frameByHand(scenes[0]),
    frameOnPackage(gm, scenes[1]),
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

  const [theirs, ours] = scenes.slice(0, 2).map((scene, k) => before - meanDistance(scene, k === 1));
  const free = turns * TURN_FRAMES * SPEED * DT;
  assert.ok(
    ours > 0.8 * theirs && ours < 1.1 * free,
    `ours came ${ours} nearer, and the baseline's ${theirs}`,
  );
  assert.deepEqual(scenes[2].enemies, scenes[1].enemies);

  const perFrame = (total) => (SMOKE ? NaN : total / ((turns - warmUp) * TURN_FRAMES));
  return {
    Level: level,
    Enemies: count,
    'Frame, ms': perFrame(totals[1]),
    'By hand, ms': perFrame(totals[0]),
    'By hand ÷ ours': perFrame(totals[0]) / perFrame(totals[1]),
    ...Object.fromEntries(Object.entries(spent).map(([name, total]) => [`\`${name}\`, ms`, perFrame(total)])),
    'Garbage, bytes': garbage(frames[1], 40),
  };
}

report(
  'horde',
  Object.keys(LEVELS).flatMap((level) => [
    play(level, 10000, SMOKE ? 4 : 150),
    play(level, 100000, SMOKE ? 1 : 30),
  ]),
);
