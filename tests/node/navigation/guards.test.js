import { wasmBytes } from '../support/wasm-memory.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { FlowField, NavGrid } from 'gamemath-wasm';
import { near, throwsRange, throwsType } from '../support/check.js';
import { at, drawnMap } from './plain-grid.js';

const map = drawnMap('...', '.#.');
const emptyMap = (columns, rows) => ({ tiles: new Uint8Array(columns * rows), columns, tileSize: 1 });

// First, while there is no freed memory to hide a leak in.
test('dropped grids and fields are freed, with no one asking for a collection', async () => {
  const large = emptyMap(1024, 1024);
  for (let k = 0; k < 120; k++) {
    new NavGrid(large).flowTo([at(0, 0), at(1023, 1023)], { maxDistance: 1 });
    await setTimeout(1);
  }
  assert.ok(wasmBytes() < 800e6, `each pair holds 11 MB, and memory has ${wasmBytes()} bytes`);
});

test('a bad map names its cause', () => {
  for (const factor of [0.99, 0, -1, NaN, Infinity])
    throwsRange(
      () => new NavGrid({ ...map, costs: { 2: factor } }),
      /NavGrid: costs\[2\] must be a number from 1/,
    );
  throwsType(() => new NavGrid({ ...map, costs: { 2: '3' } }), /costs\[2\]/);
  throwsType(() => new NavGrid({ ...map, costs: 3 }), /costs/);
  throwsRange(
    () => new NavGrid({ ...map, costs: { mud: 3 } }),
    /costs goes by tile number, but has the key "mud"/,
  );
  throwsRange(() => new NavGrid({ ...map, columns: 4 }), /whole rows/);
  throwsType(() => new NavGrid(), /NavGrid: map must be an object/);
});

test('bad arguments name their cause and change nothing', () => {
  const grid = new NavGrid(map);
  const field = grid.flowTo(at(0, 1));
  const nowhere = { x: NaN, y: 0 };
  for (const method of ['findPath', 'canReach']) {
    throwsRange(
      () => grid[method](nowhere, at(0, 0)),
      new RegExp(`NavGrid.${method}: from.x must be a finite`),
    );
    throwsRange(() => grid[method](at(0, 0), { x: 0, y: Infinity }), /to.y must be a finite/);
    throwsType(() => grid[method](at(0, 0)), /to must be an object with x and y/);
    throwsType(() => grid[method](at(0, 0), at(0, 0), 5), /options must be an object/);
    for (const radius of [-1, NaN, Infinity])
      throwsRange(
        () => grid[method](at(0, 0), at(0, 0), { radius }),
        /radius must be a finite number of at least 0/,
      );
  }
  throwsType(() => grid.findPath(at(0, 0), at(0, 0), null, []), /out must be an earlier result/);
  const path = grid.findPath(at(0, 0), at(2, 0));
  throwsType(() => grid.findPath(at(0, 0), at(2, 0), path), /options is an earlier result/);
  throwsType(() => grid.setTile(1, 0, 1, 1), /only a column, a row and a tile/);
  throwsRange(() => grid.setTile(3, 0, 1), /column must be an integer from 0 to 2, but is 3/);
  throwsRange(() => grid.setTile(0, 0.5, 1), /row must be an integer from 0 to 1/);
  throwsRange(() => grid.setTile(0, 0, -1), /an empty tile is 0/);
  throwsRange(() => grid.flowTo(nowhere, null, field), /goals.x must be a finite/);
  throwsRange(() => grid.flowTo([at(0, 0), nowhere], null, field), /goals\[1\].x must be a finite/);
  throwsRange(() => grid.flowTo({ count: 2, x: [0], y: [0] }, null, field), /goals.x has 1 rows/);
  throwsType(
    () => grid.flowTo(undefined, null, field),
    /goals must be a point, an array of points, or a list/,
  );
  throwsRange(() => grid.flowTo(at(0, 0), { maxDistance: NaN }, field), /maxDistance must be at least 0/);
  throwsType(() => grid.flowTo(at(0, 0), null, {}), /field must be an earlier result/);
  throwsRange(() => field.distanceAt(nowhere), /FlowField.distanceAt: point.x/);
  throwsRange(() => field.directionAt(nowhere), /FlowField.directionAt: point.x/);
  const set = { x: [0.5], y: [0.5], vx: [7], vy: [7] };
  throwsType(() => field.steer(set), /speed must be a finite number/);
  throwsRange(() => field.steer(set, NaN), /speed must be a finite number/);
  throwsRange(() => field.steer(set, []), /speed has 0 rows/);
  throwsType(() => field.steer({ ...set, vy: new Int32Array(1) }, 1), /set.vy/);
  near([set.vx, field.distanceAt(at(2, 1)), grid.findPath(at(0, 1), at(2, 1)).length], [[7], 4, 4], 0);
});

test('a disposed grid or field says so, even if a getter disposed of it', () => {
  const grid = new NavGrid(map);
  const [kept, gone] = [grid.flowTo(at(0, 0)), grid.flowTo(at(0, 0))];
  gone.dispose();
  gone.dispose();
  for (const use of [
    () => gone.distanceAt(at(0, 0)),
    () => gone.directionAt(at(0, 0)),
    () => gone.steer({ x: [], y: [], vx: [], vy: [] }, 1),
    () => grid.flowTo(at(0, 0), null, gone),
  ])
    throwsType(use, /the FlowField has been disposed/);
  const disposing = {
    get radius() {
      grid.dispose();
      return 0;
    },
  };
  for (const use of [
    () => grid.findPath(at(0, 0), at(0, 0), disposing),
    () => grid.canReach(at(0, 0), at(0, 0)),
    () => grid.setTile(0, 0, 0),
    () => grid.flowTo(at(0, 0)),
  ])
    throwsType(use, /the NavGrid has been disposed/);
  assert.equal(kept.distanceAt(at(2, 0)), 2);
});

test('a getter may ask the grid something else', () => {
  const grid = new NavGrid(map);
  const nosy = {
    x: 2.5,
    get y() {
      grid.findPath(at(1, 0), at(0, 0), { radius: 9 });
      grid.flowTo([at(1, 0), at(2, 0)]);
      return 1.5;
    },
  };
  assert.equal(grid.findPath(at(0, 1), nosy).length, 4);
  assert.equal(grid.flowTo([at(0, 1), nosy]).distanceAt(at(1, 0)), 2);
});

test('a field that was never filled has no way', () => {
  const set = { x: [0.5, 0], y: [0.5, 0], vx: [7, 7], vy: [7, 7] };
  new FlowField().steer(set, 1);
  assert.deepEqual([new FlowField().distanceAt(at(0, 0)), ...set.vx, ...set.vy], [Infinity, 0, 0, 0, 0]);
});

test('a grid works up to its limits, and is refused past them', () => {
  for (const [columns, rows] of [
    [8192, 4096],
    [65535, 3],
    [3, 65535],
  ]) {
    const grid = new NavGrid(emptyMap(columns, rows));
    const [column, row] = [columns - 1, rows - 1];
    // The far corner is left one way in, which the direct line does not take.
    grid.setTile(...(columns > rows ? [column - 1, row] : [column, row - 1]), 1);
    const [long, short] = [Math.max(column, row), Math.min(column, row) - 1];
    near(grid.findPath(at(0, 0), at(column, row)).length, long + short * (Math.SQRT2 - 1) + 1, 1e-6);
    grid.dispose();
  }
  throwsRange(() => new NavGrid(emptyMap(8192, 4097)), /over the limit of 33,554,432/);
  throwsRange(() => new NavGrid(emptyMap(65536, 1)), /65536 columns, over the limit of 65,535/);
  throwsRange(() => new NavGrid(emptyMap(1, 65536)), /65536 rows, over the limit of 65,535/);

  const costs = new Map(Array.from({ length: 32768 }, (_, tile) => [tile, 1e9 - tile]));
  const dear = { tiles: [32767, 5], columns: 2, tileSize: 1, costs };
  assert.equal(new NavGrid(dear).flowTo(at(0, 0)).distanceAt(at(1, 0)), 1e9 - (32767 + 5) / 2);
  costs.set(32768, 1);
  throwsRange(() => new NavGrid(dear), /costs has 32769 entries, over the limit of 32,768/);
});
