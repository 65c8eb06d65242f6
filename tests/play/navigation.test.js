// Walkers of many sizes cross generated levels, and are judged by the World alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NavGrid, World } from 'gamemath-wasm';
import { entries, forSeeds } from '../node/support/check.js';
import { FineRegions, fits, LEVEL_KINDS, randomLevel, randomPlace, walk } from './support/rooms.js';

const WALKERS = 24;
const pointsOf = (path) => entries(path, 'x', 'y').map(([x, y]) => ({ x, y }));
const named = ({ x, y }) => `(${x}, ${y})`;

function assertCrossesNoWall(world, path) {
  pointsOf(path).reduce((from, to) => {
    assert.equal(world.raycast(from, to), null, `the leg from ${named(from)} to ${named(to)} meets a wall`);
    return to;
  });
}

/** Returns each long walk's share of its smoothed path, and of the plain one. */
function play(dice, kind) {
  const level = randomLevel(dice, kind);
  const { world, grid, side } = level;
  const radius = side * dice.pick([0.1, 0.3, 0.45, dice.between(0.5, 1.2)]);
  const [goal, ...places] = Array.from({ length: WALKERS + 1 }, () => randomPlace(dice, level, radius));
  const promised = Math.max(radius, side / 2) + 0.75 * side;
  const wide = new FineRegions(level, promised);
  const regionsOf = (place) => wide.around(place, radius, promised + side / 4);
  const goalRegions = regionsOf(goal);
  const field = grid.flowTo(goal, { radius });

  const [starts, lengths, plainLengths] = [[], [], []];
  for (const start of places) {
    const path = grid.findPath(start, goal, { radius });
    const trip = `from ${named(start)} to ${named(goal)}, radius ${radius}`;
    assert.equal(grid.canReach(start, goal, { radius }), path !== null, trip);
    assert.equal(field.distanceAt(start) < Infinity, path !== null, trip);
    if (!path) {
      assert.ok(!regionsOf(start).some((region) => goalRegions.includes(region)), `no path ${trip}`);
      continue;
    }
    const smoothed = grid.findPath(start, goal, { radius, smooth: true });
    for (const line of [path, smoothed]) assertCrossesNoWall(world, line);
    starts.push(start);
    lengths.push(smoothed.length);
    plainLengths.push(path.length);
  }

  const longest = 2 * Math.max(0, ...plainLengths) + 10 * side;
  const walked = walk(world, field, starts, goal, {
    radius,
    stride: dice.between(0.05, 0.3) * side,
    longest,
  });
  const late = starts[walked.indexOf(Infinity)];
  assert.ok(!late, late && `radius ${radius} never gets from ${named(late)} to ${named(goal)}`);

  const click = {
    x: level.area.x + dice.between(0, 20) * side,
    y: level.area.y + dice.between(0, 18) * side,
  };
  for (const start of starts.slice(0, 2)) {
    const path = grid.findPath(start, click, { radius, closest: true });
    assertCrossesNoWall(world, path);
    assert.ok(fits(world, pointsOf(path).at(-1), radius * (1 - 1e-5)), `no room near ${named(click)}`);
  }
  return walked
    .map((way, k) => [way / lengths[k], way / plainLengths[k]])
    .filter((_, k) => lengths[k] > 5 * side);
}

for (const kind of LEVEL_KINDS) {
  test(`among ${kind}, walkers take every wide gap, cross no wall, and arrive by a short way`, () => {
    const walks = [];
    forSeeds(12, (dice) => walks.push(...play(dice, kind)));
    const [smoothed, plain] = [0, 1].map((k) => walks.map((shares) => shares[k]).sort((a, b) => a - b));
    // Among shapes, a few smoothed paths slip through a gap that is too narrow for the cells to know.
    const high = smoothed[Math.floor((kind === 'tiles' ? 1 : 0.97) * (walks.length - 1))];
    const median = smoothed[walks.length >> 1];
    const summary = `${walks.length} walks, of which the median is ${median}, a long one ${high}, and the worst ${plain.at(-1)} of its plain path`;
    assert.ok(walks.length > 80 && median <= 1.01 && high <= 1.1 && plain.at(-1) <= 1.1, summary);
  });
}

test('on open ground a walker keeps to the straight line, whatever the ground costs', () => {
  forSeeds(12, ({ between, pick }) => {
    const tileSize = pick([16, 0.3, { width: 16, height: 24 }]);
    const side = tileSize.width ?? tileSize;
    const costs = pick([undefined, { 0: 2.5 }, { 7: 3 }]);
    const grid = new NavGrid({ tiles: new Uint8Array(60 * 60), columns: 60, tileSize, costs });
    const [goal, ...starts] = Array.from({ length: 30 }, () => ({
      x: between(2, 58) * side,
      y: between(2, 58) * side,
    }));
    const visit = (row, x, y) => {
      const [dx, dy] = [starts[row].x - goal.x, starts[row].y - goal.y];
      assert.ok(
        Math.abs((x - goal.x) * dy - (y - goal.y) * dx) <= 0.04 * (dx * dx + dy * dy),
        named(starts[row]),
      );
    };
    const options = { radius: side / 4, stride: side / 3, longest: 90 * side, visit };
    assert.ok(walk(new World(), grid.flowTo(goal), starts, goal, options).every(Number.isFinite));
  });
});
