import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FlowField, NavGrid, Vec2 } from 'gamemath-wasm';
import { forSeeds, near } from '../support/check.js';
import { at, drawnMap, PlainGrid, randomMap } from './plain-grid.js';

const corridor = () => new NavGrid(drawnMap('......#.'));

test('a refilled field has the distances of a plain search, and keeps them when its grid changes', () => {
  let field;
  forSeeds(150, (dice) => {
    const { below, between, pick } = dice;
    const map = randomMap(dice, { costs: pick([undefined, { 2: between(1, 2), 3: pick([4, 1e4]) }]) });
    const side = map.tileSize.height ?? map.tileSize;
    const maxDistance = pick([Infinity, between(0, 10) * side]);
    const options = { radius: pick([0, between(0, 1.7) * side]), diagonal: below(3) > 0, maxDistance };
    const plain = new PlainGrid(map, options);
    const open = plain.openCells();
    const sources = open.length > 0 ? Array.from({ length: 1 + below(3) }, () => pick(open)) : [];
    const grid = new NavGrid(map);
    field = grid.flowTo(sources.map(plain.centreOf, plain), options, field);
    for (let edit = 0; edit < 10; edit++) grid.setTile(below(plain.columns), below(plain.rows), below(2));
    grid.dispose();
    plain.distancesFrom(sources).forEach((least, cell) => {
      const found = field.distanceAt(plain.centreOf(cell));
      if (plain.factors[cell] === 0 && plain.shiftX + plain.shiftY === 0) assert.equal(found, Infinity);
      if (plain.open[cell]) near(found, least <= maxDistance ? least : Infinity, 1e-9 * Math.min(least, 1e9));
    });
  });
});

test('a direction aims at the goal that is in sight, and is zero on it or with no way', () => {
  const goal = { x: 9.75, y: 0.25 };
  const field = new NavGrid(drawnMap('..........#.')).flowTo(goal);
  assert.ok(field instanceof FlowField && field.directionAt(goal) instanceof Vec2);
  near(field.directionAt({ x: 0.5, y: 0.25 }), { x: 1, y: 0 }, 0);
  near(field.directionAt({ x: 8.95, y: 0.85 }), { x: 0.8, y: -0.6 });
  near(field.directionAt({ x: 9.75, y: 0.75 }), { x: 0, y: -1 }, 0);
  near(field.directionAt(goal), { x: 0, y: 0 }, 0);
  for (const nowhere of [at(11, 0), { x: 11.9, y: 0 }]) {
    const out = { x: 9, y: 9 };
    assert.equal(field.directionAt(nowhere, out), out);
    assert.deepEqual([out, field.distanceAt(nowhere)], [{ x: 0, y: 0 }, Infinity]);
  }
});

test('a walker near a goal in the open heads straight for it', () => {
  const grid = new NavGrid(drawnMap(...Array(7).fill('.......')));
  const goal = { x: 1.1, y: 1.1 };
  for (const goals of [[goal], [goal, at(6, 0)]]) {
    const field = grid.flowTo(goals);
    near(field.directionAt({ x: 0.9, y: 1.1 }), { x: 1, y: 0 });
    near(field.directionAt({ x: 0.8, y: 0.7 }), { x: 0.6, y: 0.8 });
    near(field.directionAt({ x: 2.9, y: 3.5 }), { x: -0.6, y: -0.8 });
  }
});

test('but not into the end of a wall, or aslant with four ways', () => {
  const [start, goal] = [
    { x: 1.5, y: 1.2 },
    { x: 3.5, y: 1.2 },
  ];
  const headingOn = (map, options) => new NavGrid(map).flowTo(goal, options).directionAt(start);
  near(headingOn(drawnMap('####', '....')), { x: 1, y: 0 });
  const toNextCentre = { x: 1 / Math.hypot(1, 0.3), y: 0.3 / Math.hypot(1, 0.3) };
  near(headingOn(drawnMap('..##', '....')), toNextCentre);
  const fourWays = new NavGrid(drawnMap('...', '...', '...')).flowTo(at(2, 2), { diagonal: false });
  const { x, y } = fourWays.directionAt(at(0, 0));
  assert.deepEqual([x, y].sort(), [0, 1]);
});

test('goals are a point, an array or a list, and those that are blocked or outside lead nowhere', () => {
  const grid = corridor();
  const distances = (goals) => {
    const field = grid.flowTo(goals);
    return [0, 2, 4, 7].map((column) => field.distanceAt(at(column, 0)));
  };
  const expected = [0, 2, 1, Infinity];
  assert.deepEqual(distances([at(0, 0), at(6, 0), at(5, 0), at(9, 9)]), expected);
  assert.deepEqual(distances({ count: 2, x: Float32Array.of(0.5, 5.5, 7.5), y: [0.5, 0.5, 0.5] }), expected);
  for (const none of [[], at(6, 0), at(-1, 0)]) assert.deepEqual(distances(none), Array(4).fill(Infinity));
});

test('of two goals in one cell, a walker there takes the nearer', () => {
  const field = corridor().flowTo([0.125, 0.875].map((x) => ({ x, y: 0.5 })));
  assert.deepEqual(
    [0.125, 0.25, 0.75, 0.875].map((x) => field.directionAt({ x, y: 0.5 }).x),
    [0, -1, 1, 0],
  );
});

test('maxDistance includes a cell at just that distance', () => {
  const field = corridor().flowTo(at(0, 0), { maxDistance: 3 });
  assert.deepEqual([field.distanceAt(at(3, 0)), field.distanceAt(at(4, 0))], [3, Infinity]);
  assert.equal(corridor().flowTo(at(0, 0), { maxDistance: 0 }, field).distanceAt(at(0, 0)), 0);
});

test('walkers and goals that hug a wall go by way of the nearest open neighbour', () => {
  const grid = new NavGrid(drawnMap(...Array(3).fill('...........')));
  const hugging = { x: 1.5, y: 0.75 };
  const field = grid.flowTo(at(9, 1), { radius: 1.1 });
  near([field.distanceAt(hugging), field.directionAt(hugging)], [9, { x: 0.8, y: 0.6 }]);
  grid.flowTo(hugging, { radius: 1.1 }, field);
  near([field.distanceAt(at(5, 1)), field.directionAt(at(1, 1))], [5, { x: 0, y: -1 }], 0);
});

test('steer is directionAt times the speed, for columns of every kind', () => {
  forSeeds(60, (dice) => {
    const { below, between, pick } = dice;
    const map = randomMap(dice, { largest: 12 });
    const plain = new PlainGrid(map);
    const anywhere = () =>
      new Vec2().copy(plain.centreOf(below(map.tiles.length))).add(dice.point(plain.width));
    const field = new NavGrid(map).flowTo([anywhere(), anywhere()], { radius: pick([0, 0.6]) * plain.width });
    const points = Array.from({ length: below(40) }, anywhere);
    const column = (valueOf) => pick([Float32Array, Float64Array, Array]).from(points, valueOf);
    const size = pick([{}, { radius: 3 }, { width: 4, height: column(() => between(0, 5)) }]);
    const set = {
      x: column(({ x }) => x),
      y: column(({ y }) => y),
      vx: column(() => 7),
      vy: column(() => 7),
    };
    const rows = pick([undefined, [...points.keys()].filter(() => below(2)).reverse()]);
    const speed = pick([60, column(() => between(0, 90))]);
    field.steer({ ...set, ...size, rows }, speed);

    points.forEach((_, row) => {
      const centre = { x: set.x[row] + (size.width ?? 0) / 2, y: set.y[row] + (size.height?.[row] ?? 0) / 2 };
      const direction = field.directionAt(centre);
      for (const [axis, velocity] of Object.entries({ x: set.vx, y: set.vy })) {
        const expected = rows?.includes(row) === false ? 7 : direction[axis] * (speed[row] ?? speed);
        assert.equal(velocity[row], velocity instanceof Float32Array ? Math.fround(expected) : expected);
      }
    });
  });
});

test('steer leaves out parked rows, and those past the count', () => {
  const set = {
    x: [0.5, NaN, 1.5, 2.5],
    y: [0.5, 0.5, 0.5, 0.5],
    vx: [7, 7, 7, 7],
    vy: [7, 7, 7, 7],
    count: 3,
  };
  corridor().flowTo(at(5, 0)).steer(set, 2);
  assert.deepEqual(set.vx, [2, 7, 2, 7]);
  assert.deepEqual(set.vy, [0, 7, 0, 7]);
});

test('goals that are a set count only their `rows`, and a field in the place of the options is refused', () => {
  const grid = new NavGrid({ tiles: new Uint8Array(7), columns: 7, tileSize: 10 });
  const field = grid.flowTo({ x: [5, 65], y: [5, 5], rows: [1] });
  assert.equal(field.distanceAt(at(5, 5)), 60);
  assert.throws(() => grid.flowTo(at(5, 5), field), /options is a FlowField/);
});
