import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NavGrid } from 'gamemath-wasm';
import { maze } from '../../bench/support/nav-maps.js';
import { entries, forSeeds, near } from '../support/check.js';
import { at, drawnMap, PlainGrid, randomMap } from './plain-grid.js';

const pointsOf = (path) => path && entries(path, 'x', 'y');
const gridOf = (...rows) => new NavGrid(drawnMap(...rows));

test('on open ground a path is one line, or one turn', () => {
  const grid = gridOf(...Array(8).fill('........'));
  const straight = grid.findPath(at(0, 0), at(7, 0));
  near(straight, { count: 2, length: 7 }, 0);
  near(grid.findPath(at(0, 0), at(4, 2)), { count: 3, length: 2 + 2 * Math.SQRT2 });
  near(grid.findPath(at(0, 0), at(4, 2), { diagonal: false }), { count: 3, length: 6 });
  near(grid.findPath(at(0, 0), at(4, 2), { smooth: true }), { count: 2, length: Math.hypot(4, 2) });
  near(grid.findPath(at(3, 3), at(3, 3)), { count: 2, length: 0 });
});

test('a path starts and ends at the very points, and measures that line', () => {
  const path = gridOf('..', '#.').findPath({ x: 0.1, y: 0.5 }, { x: 1.5, y: 1.75 });
  near(pointsOf(path).flat(), [0.1, 0.5, 1.5, 0.5, 1.5, 1.75], 0);
  near(path, { count: 3, length: 1.4 + 1.25 });
});

test('no corner is cut, by a step or by smoothing', () => {
  const parted = gridOf('.#', '#.');
  assert.equal(parted.findPath(at(0, 0), at(1, 1)), null);
  assert.equal(parted.canReach(at(0, 0), at(1, 1)), false);
  const path = gridOf('.#.', '...', '...').findPath(at(0, 0), at(2, 2), { smooth: true });
  assert.equal(path.count, 3);
});

test('paths are the cheapest in mazes with loops and mud', () => {
  forSeeds(20, ({ next, below, pick }) => {
    const columns = 41;
    const tiles = maze(columns, next);
    for (let hole = 0; hole < 20; hole++) tiles[below(tiles.length)] = pick([0, 0, 2]);
    const map = { tiles, columns, tileSize: 1, costs: { 0: pick([1, 1.5]), 2: 9 } };
    const options = { diagonal: below(3) > 0 };
    const [grid, plain] = [new NavGrid(map), new PlainGrid(map, options)];
    const least = plain.distancesFrom([columns + 1]);
    for (const goal of Array(30).fill(plain.openCells()).map(pick)) {
      const path = grid.findPath(at(1, 1), plain.centreOf(goal), options);
      near(path ? plain.costOf(path) : Infinity, least[goal]);
    }
  });
});

test('paths cost what the cheapest do, with costs, radii, four ways and edits', () => {
  let [found, missed] = [0, 0];
  forSeeds(150, (dice) => {
    const { below, between, pick } = dice;
    const map = randomMap(dice, { costs: pick([undefined, { 2: between(1, 2), 3: pick([4, 1e4]) }]) });
    const grid = new NavGrid(map);
    const side = map.tileSize.height ?? map.tileSize;
    let path;
    for (let round = 0; round < 3; round++) {
      const options = { radius: pick([0, 0, between(0, 1.7) * side]), diagonal: below(3) > 0 };
      const plain = new PlainGrid(map, options);
      const [start, ...goals] = Array(8).fill(plain.openCells()).map(pick);
      if (start === undefined) continue;
      const least = plain.distancesFrom([start]);
      for (const goal of goals) {
        const [from, to] = [plain.centreOf(start), plain.centreOf(goal)];
        const result = grid.findPath(from, to, options, path);
        assert.equal(result !== null, least[goal] < Infinity);
        assert.equal(grid.canReach(from, to, options), least[goal] < Infinity);
        if (result) near(plain.costOf((path = result)), least[goal], 1e-9 * least[goal]);
        [found, missed] = result ? [found + 1, missed] : [found, missed + 1];
      }
      for (let edit = 0; edit < 10; edit++) {
        const [column, row, tile] = [below(plain.columns), below(plain.rows), below(4)];
        grid.setTile(column, row, (map.tiles[plain.cellIn(column, row)] = tile));
      }
    }
  });
  assert.ok(found > 1000 && missed > 100, `${found} found and ${missed} missed`);
});

test('the same question gives the same path, whatever was asked or edited before', () => {
  forSeeds(30, (dice) => {
    const map = randomMap(dice, { largest: 100, cover: 0.15, costs: dice.pick([undefined, { 2: 2, 3: 3 }]) });
    const plain = new PlainGrid(map);
    const used = new NavGrid({ ...map, tiles: map.tiles.toReversed() });
    const questions = Array.from({ length: 10 }, () => [
      ...[0, 1].map(() => plain.centreOf(dice.below(map.tiles.length))),
      { radius: dice.pick([0, 0.6]) * plain.width, closest: true, diagonal: dice.below(2) > 0 },
    ]);
    const answers = (grid, list) => list.map((question) => pointsOf(grid.findPath(...question)));
    answers(used, questions);
    map.tiles.forEach((tile, cell) => used.setTile(cell % map.columns, Math.floor(cell / map.columns), tile));
    assert.deepEqual(answers(used, questions.toReversed()).reverse(), answers(new NavGrid(map), questions));
  });
});

test('a tower may be tried on every cell, and taken away again', () => {
  forSeeds(6, (dice) => {
    const map = { ...drawnMap(...Array(5).fill('.'.repeat(140))) };
    const grid = new NavGrid(map);
    for (let hover = 0; hover < 150; hover++) {
      const [column, row] = [dice.pick([30, 62, 126]) + dice.below(4), dice.below(5)];
      const before = map.tiles[row * 140 + column];
      grid.setTile(column, row, (map.tiles[row * 140 + column] = 1));
      const isAllowed = new PlainGrid(map).distancesFrom([0])[699] < Infinity;
      assert.equal(grid.canReach(at(0, 0), at(139, 4)), isAllowed);
      if (!isAllowed) grid.setTile(column, row, (map.tiles[row * 140 + column] = before));
    }
  });
});

test('a start or goal that is blocked or outside gives null, and leaves out alone', () => {
  const grid = gridOf('..#');
  const out = grid.findPath(at(0, 0), at(1, 0));
  const before = structuredClone(out);
  for (const nowhere of [at(2, 0), at(-1, 0), at(0, 1), { x: 1, y: 1 }, { x: 1e30, y: -1e30 }]) {
    assert.equal(grid.findPath(at(0, 0), nowhere, null, out), null);
    assert.equal(grid.findPath(nowhere, at(0, 0), { closest: true }, out), null);
    assert.equal(grid.canReach(at(0, 0), nowhere) || grid.canReach(nowhere, at(0, 0)), false);
  }
  assert.deepEqual(out, before);
});

test('closest goes to the nearest place that can be reached, on the near side in a tie', () => {
  const grid = gridOf('...#..', '...#..', '..#...', '..#.#.', '..#...');
  const endOf = (from, to) => pointsOf(grid.findPath(from, to, { closest: true })).at(-1);
  near(endOf(at(0, 4), at(5, 0)), [3, 0.5], 1e-5);
  near(endOf(at(0, 0), at(-7, 3)), [0, 3.5], 1e-5);
  near(endOf(at(0, 0), { x: 1.25, y: 4.125 }), [1.25, 4.125], 0);
  near(endOf(at(5, 3), at(4, 3)), [5, 3.5], 1e-5);
  near(endOf(at(4, 0), at(4, 3)), [4.5, 3], 1e-5);
});

test('a radius that just touches the walls fits, and one a hair larger does not', () => {
  const grid = gridOf('...#####...', '...........', '...#####...');
  assert.equal(grid.findPath(at(1, 1), at(9, 1), { radius: 0.5 }).length, 8);
  assert.equal(grid.findPath(at(1, 1), at(9, 1), { radius: 0.5001 }), null);
  assert.equal(grid.canReach(at(1, 1), at(1, 1), { radius: 1.5 }), true);
  assert.equal(grid.canReach(at(1, 1), at(1, 1), { radius: 1.5001 }), false);
  assert.equal(grid.canReach(at(1, 1), at(1, 1), { radius: 1e30 }), false);
});

test('a walker that hugs a wall goes by the nearest open cell, to any place where it fits', () => {
  const grid = gridOf('...#.....', '.........', '.........', '.........', '.........');
  // It touches the corner (4, 1), which is too near to the centre of its own cell.
  const [hugging, options] = [{ x: 4.75, y: 1.8125 }, { radius: 1.1 }];
  const there = pointsOf(grid.findPath(hugging, at(7, 1), options));
  assert.deepEqual(there.slice(0, 2).flat(), [4.75, 1.8125, 4.5, 2.5]);
  assert.equal(grid.canReach(at(7, 1), hugging, options), true);
  assert.equal(grid.canReach(at(1, 0), at(7, 1), options), true);
  assert.equal(grid.canReach(at(7, 1), at(1, 0), options), false);
});

test('a walker that needs two cells turns at their corners', () => {
  const grid = gridOf('..###', '..###', '.....', '.....');
  assert.deepEqual(
    pointsOf(grid.findPath({ x: 1, y: 1 }, { x: 4, y: 3 }, { radius: 0.75 })).flat(),
    [1, 1, 1, 3, 4, 3],
  );
});

test('smoothing keeps clear of walls by the radius, and off dear ground', () => {
  const room = ['.......', '.......', '...2...', '.......', '.......'];
  const [from, to] = [at(1, 1), at(5, 2)];
  const smoothed = (map, radius) => new NavGrid(map).findPath(from, to, { smooth: true, radius });
  assert.equal(smoothed({ ...drawnMap(...room), costs: { 2: 1 } }, 0).count, 2);
  assert.equal(smoothed({ ...drawnMap(...room), costs: { 2: 9 } }, 0).count, 3);
  // The line passes the corner (3, 3) at 1.125 / hypot(1, 0.25), which is 1.09.
  const lower = drawnMap('.......', '.......', '.......', '..#....', '.......');
  assert.equal(smoothed(lower, 1.05).count, 2);
  assert.equal(smoothed(lower, 1.15).count, 3);
});

test('kinds, defaultKind, costs and flips decide what blocks', () => {
  const FLIPPED = 0x80000000;
  const costAcross = (tile, more) =>
    new NavGrid({ tiles: [0, tile, 0], columns: 3, tileSize: 1, ...more })
      .flowTo(at(0, 0))
      .distanceAt(at(2, 0));
  assert.equal(costAcross(7), Infinity);
  for (const kind of ['solid', 'oneWay', { left: 0, right: 1 }])
    assert.equal(costAcross(7, { kinds: { 7: kind }, defaultKind: 'empty' }), Infinity);
  assert.equal(costAcross(7, { kinds: { 7: 'empty' } }), 2);
  assert.equal(costAcross(70000, { defaultKind: 'empty' }), 2);
  assert.equal(costAcross(7 + FLIPPED, { kinds: { 7: 'empty' } }), 2);
  assert.equal(costAcross(7 | FLIPPED, { kinds: { 7: 'solid' }, costs: { 7: 3 } }), 4);
  assert.equal(costAcross(70000, { costs: new Map([[70000, 3]]) }), 4);
  assert.equal(costAcross(7, { costs: { 0: 5, 7: 1 } }), 6);
});

test('a grid copies its map', () => {
  const map = { ...drawnMap('.2.'), costs: { 2: 3 } };
  const grid = new NavGrid(map);
  map.tiles[1] = 1;
  map.costs[2] = 9;
  assert.equal(grid.flowTo(at(0, 0)).distanceAt(at(2, 0)), 4);
});
