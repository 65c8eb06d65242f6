// Generated levels, each between two walls at x = 0 and x = WIDTH.
import assert from 'node:assert/strict';
import { polygon, rect, segment } from 'gamemath-wasm';
import { at } from '../../node/support/oracle.js';

export const WIDTH = 384;
const [TOP, BOTTOM] = [-400, 200];
const TILE = 16;
const pairsOf = (points) => points.slice(1).map((to, k) => [points[k], to]);

/** Closes a level with thin walls. */
export function enclose(stage, { top = TOP, bottom = BOTTOM, width = WIDTH } = {}) {
  const corners = [at(0, top), at(width, top), at(width, bottom), at(0, bottom), at(0, top)];
  for (const [from, to] of pairsOf(corners)) stage.add(stage.segment(from, to));
  return ({ x, y }) =>
    assert.ok(x > -1e-6 && x < width + 1e-6 && y > top - 1e-6 && y < bottom + 1e-6, 'got out');
}

/** A line of hills, with vertices at x given by `stride`, and no slope above `steepest`. */
export function skyline(random, steepest, stride = () => random.pick([32, random.between(2, 50)])) {
  const points = [at(-TILE, random.between(-10, 10))];
  while (points.at(-1).x < WIDTH + TILE) {
    const [{ x, y }, run] = [points.at(-1), stride()];
    const slope = random.pick([0, steepest, random.between(0, steepest), random.between(0, 1e-3)]);
    points.push(at(x + run, y + run * slope * (random.between(-50, 50) > y ? 1 : -1)));
  }
  return points;
}

export function heightOf(points, x) {
  const [from, to] = pairsOf(points).find(([, end]) => end.x >= x);
  return from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
}

const chain = (oneWay) => (stage, points) => {
  for (const [from, to] of pairsOf(points)) stage.add(stage.segment(from, to), { static: true, oneWay });
};
const slabs = (oneWay) => (stage, points) => {
  for (const [from, to] of pairsOf(points))
    stage.add(stage.polygon([from, to, at(to.x, 400), at(from.x, 400)]), { static: true, oneWay });
};
const outline = (oneWay) => (stage, points) => {
  stage.add(stage.polygon([...points, at(points.at(-1).x, 400), at(-TILE, 400)]), { static: true, oneWay });
};

/** Ways to build the ground under a skyline. */
export const GROUNDS = {
  'one polygon': outline(false),
  'convex slabs': slabs(false),
  'a chain of segments': chain(false),
  'one one-way polygon': outline(true),
  'one-way slabs': slabs(true),
  'a one-way chain': chain(true),
};

/** Adds a map whose corner is drawn at (x, y). `shapesOf` gives a tile's shapes from its own corner. */
function addMap(stage, rows, kinds, shapesOf, x, y) {
  const corner = stage.place(x, y);
  const map = {
    tiles: rows.flat(),
    columns: rows[0].length,
    tileSize: TILE,
    kinds,
    x: corner.x,
    y: corner.y,
  };
  const [id] = stage.both('addTileMap', () => [map]);
  rows.forEach((tiles, row) => {
    tiles.forEach((tile, column) => {
      const oneWay = kinds[tile] === 'oneWay' || Boolean(kinds[tile]?.oneWay);
      if (tile === 0) return;
      for (const shape of shapesOf(tile, corner.x + TILE * column, corner.y + TILE * row))
        stage.note(id, shape, { oneWay });
    });
  });
}

const slopeAt = ({ left, right }, x, y) =>
  polygon([0, TILE, 0, TILE * (1 - left), TILE, TILE * (1 - right), TILE, TILE], at(x, y));

/** Ways to make a tile whose top runs from one height to another: its kind, and its shapes at a corner. */
export const SLOPE_TILES = {
  'slope tiles': (slope) => [slope, (x, y) => [slopeAt(slope, x, y)]],
  'one-way slope tiles': (slope) => [{ ...slope, oneWay: true }, (x, y) => [slopeAt(slope, x, y)]],
  'tiles of polygons': (slope) => [{ shapes: [slopeAt(slope, 0, 0)] }, (x, y) => [slopeAt(slope, x, y)]],
  'tiles of one-way segments': ({ left, right }) => {
    const shapesAt = (x, y) => {
      const heights = [left, (left + right) / 2, right].map((height) => y + TILE * (1 - height));
      return [0, 1].map((k) => segment(x + 8 * k, heights[k], x + 8 * k + 8, heights[k + 1]));
    };
    return [{ shapes: shapesAt(0, 0), oneWay: true }, shapesAt];
  },
};

/** Hills of slope tiles on solid ones. Returns their skyline. */
export function tiledHills(stage, slopeTile) {
  const { random } = stage;
  const [columns, depth] = [WIDTH / TILE + 2, 8];
  const rows = Array.from({ length: depth }, () => Array(columns).fill(0));
  const [kinds, shapes] = [{}, { 1: (x, y) => [rect(x, y, TILE, TILE)] }];
  const points = [at(-TILE, 0)];
  for (let column = 0, row = 4, left = 1; column < columns; column++) {
    const climbs = random.between(1, depth - 2) < row;
    if (left === 1 && climbs) [row, left] = [row - 1, 0];
    else if (left === 0 && !climbs) [row, left] = [row + 1, 1];
    const right = random.pick([0, 1, left === 0 ? 0.5 : left, random.between(0.1, 0.9)]);
    if (left + right > 0) [kinds[column + 2], shapes[column + 2]] = slopeTile({ left, right });
    if (left + right > 0) rows[row][column] = column + 2;
    for (let below = row + 1; below < depth; below++) rows[below][column] = 1;
    points.push(at(TILE * column, TILE * (row - 3 - right)));
    left = right;
  }
  addMap(stage, rows, kinds, (tile, x, y) => shapes[tile](x, y), -TILE, -4 * TILE);
  return points;
}

/** A cave of solid, sloped and one-way tiles, with gaps one tile wide. Returns the middles of its empty cells. */
export function cave(stage) {
  const { random } = stage;
  const kinds = { 2: { left: 0, right: 1 }, 3: { left: 1, right: 0 }, 4: 'oneWay' };
  const rows = Array.from({ length: 10 }, () =>
    Array.from({ length: 12 }, () => (random.below(3) === 0 ? random.pick([1, 1, 1, 1, 2, 3, 4]) : 0)),
  );
  const shapesOf = (tile, x, y) => [
    tile === 2 || tile === 3 ? slopeAt(kinds[tile], x, y) : rect(x, y, TILE, TILE),
  ];
  addMap(stage, rows, kinds, shapesOf, 0, 0);
  return rows.flatMap((tiles, row) =>
    tiles.flatMap((tile, column) => (tile === 0 ? [stage.place(TILE * column + 8, TILE * row + 8)] : [])),
  );
}
