import { wasmBytes } from '../node/support/wasm-memory.js';
import assert from 'node:assert/strict';
import { NavGrid } from 'gamemath-wasm';
import { PlainGrid } from '../node/navigation/plain-grid.js';
import { near } from '../node/support/check.js';
import { AStar, clearanceOf } from './support/astar.js';
import { FlowField, UNREACHED } from './support/flow-field.js';
import { garbage, geometricMean, race, report } from './support/measure.js';
import { caves, maze, openGround, rooms, withMud } from './support/nav-maps.js';
import { onEasyStar, onL1, onPathfinding, PATHFINDING_FINDERS } from './support/path-peers.js';
import { seeded } from './support/scenes.js';

const SIDE = 512;
const HUGE_SIDE = 4096;
const TRIPS = process.env.SMOKE ? 2 : 16;
const MAPS = { Rooms: rooms, Caves: caves, Maze: maze, 'Open ground': openGround };
const MUD = { 2: 3 };
/** The JS baselines count a diagonal step as 7 fifths, so their ways may be this much longer. */
const FIFTHS_ERROR = Math.SQRT2 / 1.4;

const centreOf = (cell, side) => ({ x: (cell % side) + 0.5, y: Math.floor(cell / side) + 0.5 });
const gridOf = (tiles, side, costs) => new NavGrid({ tiles, columns: side, tileSize: 1, costs });
const wallsOf = (tiles) => tiles.map((tile) => (tile === 1 ? 1 : 0));

/** A map, and trips between random cells that astar.js finds a way for. */
function sceneOf(tiles, costs) {
  const astar = new AStar(clearanceOf(wallsOf(tiles), SIDE), SIDE);
  const random = seeded(7);
  const trips = [];
  while (trips.length < TRIPS) {
    const cells = [random(), random()].map((share) => Math.floor(share * tiles.length));
    const [from, to] = cells.map((cell) => centreOf(cell, SIDE));
    if (astar.find(...cells) > 0) trips.push({ cells, from, to, fifths: astar.cost });
  }
  const grid = gridOf(tiles, SIDE, costs);
  const out = {};
  const byCells = (find) => () => trips.forEach(({ cells }) => find(cells[0], cells[1]));
  const ours = (options) => () => {
    for (let k = 0; k < TRIPS; k++) grid.findPath(trips[k].from, trips[k].to, options, out);
  };
  return { tiles, grid, trips, byCells, ours, astar: byCells((from, to) => astar.find(from, to)) };
}

const assertNearFifths = (cost, fifths) =>
  assert.ok(cost >= fifths / 5 - 1e-6 && cost <= (FIFTHS_ERROR * fifths) / 5 + 1e-6, `${cost}, ${fifths}`);

function memory() {
  const cells = 2048 * 2048;
  const tiles = rooms(2048);
  const [from, to] = [centreOf(2049, 2048), centreOf(cells - 2050, 2048)];
  const grid = gridOf(tiles, 2048);
  const kept = [];
  // The first few fill the room that copies of the tiles have left.
  const each = (count, make) => {
    for (let k = 0; k < count; k++) kept.push(make(k));
    const before = wasmBytes();
    for (let k = count; k < 2 * count; k++) kept.push(make(k));
    return (wasmBytes() - before) / count / cells;
  };
  const withRegions = (made) => (made.canReach(from, to), made);
  const rows = {
    'A grid': each(6, () => withRegions(gridOf(tiles, 2048))),
    'Each further radius': each(7, (k) => grid.canReach(from, to, { radius: k + 1 })),
  };
  const before = wasmBytes();
  grid.findPath(from, to, { closest: true });
  rows['The working memory of `findPath`, shared by all grids'] = (wasmBytes() - before) / cells;
  rows['A grid with costs'] = each(4, () => withRegions(gridOf(tiles, 2048, MUD)));
  rows['A flow field'] = each(2, () => grid.flowTo(from));
  for (const held of [grid, ...kept]) held.dispose?.();
  return Object.entries(rows).map(([What, bytes]) => ({ What, 'Wasm bytes a cell': bytes }));
}

function paths(name, { tiles, grid, trips, byCells, ours, astar }) {
  const [aStar, jumpPoints] = PATHFINDING_FINDERS.map((finder) => onPathfinding(tiles, SIDE, finder));
  const easyStar = onEasyStar(tiles, SIDE);
  for (const { cells, from, to, fifths } of trips) {
    const { length } = grid.findPath(from, to);
    assertNearFifths(length, fifths);
    near(length, aStar(...cells), 1e-6);
    for (const peer of [jumpPoints, easyStar]) assert.ok(length <= peer(...cells) + 1e-6);
  }
  const peers = { aStar: byCells(aStar), jumpPoints: byCells(jumpPoints), easyStar: byCells(easyStar) };
  const times = race({ ours: ours(null), astar, ...peers });
  const pathfinding = Math.min(times.aStar, times.jumpPoints);
  return {
    'Map, 512 × 512': name,
    '`findPath`, ms': times.ours / TRIPS,
    'astar.js ÷ ours': times.astar / times.ours,
    'pathfinding ÷ ours': pathfinding / times.ours,
    'easystar.js ÷ ours': times.easyStar / times.ours,
    'The faster of those two ÷ ours': Math.min(pathfinding, times.easyStar) / times.ours,
    'Garbage, bytes': garbage(ours(null), 5) / TRIPS,
  };
}

const meanOf = (rows) =>
  Object.fromEntries(
    Object.keys(rows[0]).map((head, k) => [
      head,
      head.includes('÷') ? geometricMean(rows.map((row) => row[head])) : k === 0 ? 'Geometric mean' : '',
    ]),
  );

function fourWays(name, { tiles, grid, trips, byCells, ours }) {
  const l1 = onL1(tiles, SIDE);
  const options = { diagonal: false };
  for (const { cells, from, to } of trips)
    assert.equal(grid.findPath(from, to, options).length, l1(...cells));
  const times = race({
    ours: ours(options),
    l1: byCells(l1),
    build: () => gridOf(tiles, SIDE).dispose(),
    rebuild: () => onL1(tiles, SIDE),
  });
  return {
    'Four ways': name,
    '`findPath`, ms': times.ours / TRIPS,
    'l1-path-finder ÷ ours': times.l1 / times.ours,
    '`new NavGrid`, ms': times.build,
    "l1-path-finder's rebuild, after any edit, ms": times.rebuild,
  };
}

/** astar.js knows no costs, so it crosses the same walls with no mud, which is an easier search. */
function withCosts(name, tiles) {
  const { grid, trips, ours, astar } = sceneOf(tiles, MUD);
  const plain = new PlainGrid({ tiles, columns: SIDE, tileSize: 1, costs: MUD });
  const [{ cells, from, to }] = trips;
  const least = plain.distancesFrom([cells[0]])[cells[1]];
  const field = grid.flowTo(from);
  near([plain.costOf(grid.findPath(from, to)), field.distanceAt(to)], [least, least], 1e-6);
  const times = race({ ours: ours(null), astar, flow: () => grid.flowTo(from, null, field) });
  return {
    'A quarter mud, at 3 times the cost': name,
    '`findPath`, ms': times.ours / TRIPS,
    'astar.js, ignoring the mud, ÷ ours': times.astar / times.ours,
    '`flowTo`, ms': times.flow,
  };
}

function fields(name, { tiles, grid, trips: [{ cells, from }] }) {
  const byHand = new FlowField(tiles, SIDE);
  const field = grid.flowTo(from);
  byHand.build(cells[0]);
  byHand.cost.forEach((fifths, cell) => {
    const distance = field.distanceAt(centreOf(cell, SIDE));
    if (fifths === UNREACHED) assert.equal(distance, Infinity);
    else assertNearFifths(distance, fifths);
  });
  const ours = () => grid.flowTo(from, null, field);
  const times = race({ ours, byHand: () => byHand.build(cells[0]) });
  return {
    'Map, 512 × 512': name,
    '`flowTo`, ms': times.ours,
    'flow-field.js ÷ ours': times.byHand / times.ours,
    'Garbage, bytes': garbage(ours, 20),
  };
}

/** Open ground, cut in two by a wall with one door, with a short wall across the middle of the map. */
function localWork(side) {
  const tiles = new Uint8Array(side * side);
  const [middle, wall] = [side / 2, side / 4];
  for (let row = 0; row < side; row++) tiles[row * side + wall] = Math.abs(row - middle) > 1 ? 1 : 0;
  for (let row = middle - 4; row <= middle + 4; row++) tiles[row * side + middle] = 1;
  tiles[side - 2] = tiles[2 * side - 1] = 1;
  const grid = gridOf(tiles, side);
  const at = (column, row) => centreOf(row * side + column, side);
  const [left, right] = [at(middle - 8, middle), at(middle + 8, middle)];
  const [first, last, shut] = [at(2, 2), at(side - 3, side - 3), at(side - 1, 0)];
  const [out, field] = [{}, grid.flowTo([])];
  const [limited, closest, large] = [{ maxDistance: 20 }, { closest: true }, { radius: 1 }];
  const hover = (options, expected) => () => {
    grid.setTile(wall, middle, 1);
    assert.equal(grid.canReach(first, last, options), expected);
    grid.setTile(wall, middle, 0);
  };
  const [block, corners] = [at(middle, middle), [first, last]];
  near(grid.findPath(left, right).length, 6 + 10 * Math.SQRT2);
  return race({
    'A path of 20 cells': () => grid.findPath(left, right, null, out),
    'A path from corner to corner': () => grid.findPath(first, last, null, out),
    'A goal that cannot be reached': () => assert.equal(grid.findPath(first, shut, null, out), null),
    '`closest`, to a wall 8 cells away': () => grid.findPath(left, block, closest, out),
    'A field with a `maxDistance` of 20 cells': () => grid.flowTo(left, limited, field),
    'The same, to two far corners': () => grid.flowTo(corners, limited, field),
    '`setTile`, `canReach`, `setTile` at a door': hover(null, true),
    'The same, with a radius that it shuts out': hover(large, false),
  });
}

report('navigation-memory', memory());

const scenes = Object.entries(MAPS).map(([name, make]) => [name, sceneOf(make(SIDE))]);
const eachScene = (measure) => scenes.map(([name, scene]) => measure(name, scene));
const pathRows = eachScene(paths);
report('navigation-paths', [...pathRows, meanOf(pathRows)]);
report('navigation-four-ways', eachScene(fourWays));
report('navigation-fields', eachScene(fields));
report('navigation-costs', [
  withCosts('Rooms, in patches', withMud(rooms(SIDE), SIDE, 16)),
  withCosts('Rooms, cell by cell', withMud(rooms(SIDE), SIDE, 1)),
  withCosts('Caves, in patches', withMud(caves(SIDE), SIDE, 16)),
  withCosts('Open ground, in patches', withMud(openGround(SIDE), SIDE, 16)),
]);

const [small, huge] = [SIDE, HUGE_SIDE].map(localWork);
report(
  'navigation-sizes',
  Object.keys(small).map((Work) => ({
    Work,
    '512 × 512, µs': 1000 * small[Work],
    '4,096 × 4,096, µs': 1000 * huge[Work],
  })),
);
