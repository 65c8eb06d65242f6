import { wasmBytes } from '../node/support/wasm-memory.js';
import assert from 'node:assert/strict';
import { box, circle, NavGrid, rect, World } from 'gamemath-wasm';
import { PlainGrid } from '../node/navigation/plain-grid.js';
import { near } from '../node/support/check.js';
import { AStar, clearanceOf } from './support/astar.js';
import { CostAStar } from './support/astar-costs.js';
import { FlowField, UNREACHED } from './support/flow-field.js';
import { forest, frameByHand, worldOf } from './support/forest.js';
import { horde, RADIUS, SPEED, TILE } from './support/horde.js';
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

function withCosts(name, tiles) {
  const { grid, trips, ours, byCells } = sceneOf(tiles, MUD);
  const peer = new CostAStar(
    tiles.map((tile) => MUD[tile] ?? 1 - tile),
    SIDE,
  );
  const astar = byCells((from, to) => peer.find(from, to));
  const plain = new PlainGrid({ tiles, columns: SIDE, tileSize: 1, costs: MUD });
  const [{ cells, from, to }] = trips;
  const least = plain.distancesFrom([cells[0]])[cells[1]];
  const field = grid.flowTo(from);
  near([plain.costOf(grid.findPath(from, to)), field.distanceAt(to)], [least, least], 1e-6);
  peer.find(...cells);
  assertNearFifths(least, peer.cost / 2);
  const times = race({ ours: ours(null), astar, flow: () => grid.flowTo(from, null, field) });
  return {
    'A quarter mud, at 3 times the cost': name,
    '`findPath`, ms': times.ours / TRIPS,
    'astar-costs.js ÷ ours': times.astar / times.ours,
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

function steering(name, grid, { tiles, columns }, { enemies, playerAt }) {
  const [player, rows] = [playerAt(0), Int32Array.from(enemies.x.keys())];
  const [field, byHand] = [grid.flowTo(player, { radius: RADIUS }), new FlowField(tiles, columns)];
  byHand.build(Math.floor(player.y / TILE) * columns + Math.floor(player.x / TILE));
  const ours = () => field.steer(enemies, SPEED);
  ours();
  for (const row of rows) near(Math.hypot(enemies.vx[row], enemies.vy[row]), SPEED, 1e-3);
  const times = race({ ours, byHand: () => byHand.steer(enemies, rows, TILE, SPEED, player.x, player.y) });
  return {
    '10,000 rows': name,
    '`steer`, ms': times.ours,
    'flow-field.js ÷ ours': times.byHand / times.ours,
    'Garbage, bytes': garbage(ours),
  };
}

function forestGrid(scene) {
  const world = worldOf({ box, circle, World }, scene.props);
  return () => new NavGrid(world.rasterize(rect(0, 0, scene.side, scene.side), TILE));
}

function making() {
  const scene = forest(10_000);
  const makeForest = forestGrid(scene);

  const world = new World();
  const [area, doorway] = [rect(0, 0, 16 * SIDE, 16 * SIDE), rect(4096, 4096, 16, 64)];
  for (const wall of [rect(4100, 0, 8, 4096), rect(4100, 4160, 8, 4032)]) world.add(wall, { static: true });
  const map = world.rasterize(area, 16);
  const grid = new NavGrid(map);
  const open = world.rasterize(doorway, 16);
  world.add(rect(4102, 4096, 4, 64), { static: true });
  const doors = [open, world.rasterize(doorway, 16)];
  for (const door of doors) {
    grid.setArea(door);
    assert.equal(grid.canReach({ x: 8, y: 8 }, { x: 8000, y: 8 }), door === open);
  }
  const times = race({
    forest: () => makeForest().dispose(),
    frame: frameByHand(scene),
    door: (frame) => grid.setArea(doors[frame % 2]),
    anew: () => new NavGrid(map).dispose(),
  });
  return [
    [
      '`rasterize` and `new NavGrid` for the forest of 10,000',
      times.forest,
      'One frame by hand',
      times.frame,
    ],
    ['`setArea` for a door', times.door, '`new NavGrid` at 512 × 512', times.anew],
  ].map(([Work, ms, Against, other]) => ({ Work, ms, Against, 'That ÷ ours': other / ms }));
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
const [walled, wooded] = [horde(10_000), forest(10_000)];
report('navigation-steering', [
  steering('Among tiles', new NavGrid(walled.map), walled.map, walled),
  steering('In the forest', forestGrid(wooded)(), wooded, wooded),
]);
report('navigation-making', making());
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
