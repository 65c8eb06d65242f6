// Scenes that could take far longer than their ordinary neighbours, each timed beside that neighbour.
import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import { crowd } from './support/crowd.js';
import { race, report } from './support/measure.js';

const TILE = 16;

function compare(work, extreme, beside, ordinary) {
  const times = race({ extreme, ordinary });
  return {
    Work: work,
    ms: times.extreme,
    Beside: beside,
    'That, ms': times.ordinary,
    Ratio: times.extreme / times.ordinary,
  };
}

/** A map of 1,000 by 1,000 tiles that is solid below `groundAt(column)`. */
function hills(groundAt) {
  const world = new gm.World();
  const tiles = Uint8Array.from({ length: 1e6 }, (_, k) => +(Math.floor(k / 1000) >= groundAt(k % 1000)));
  world.addTileMap({ tiles, columns: 1000, tileSize: TILE });
  return world;
}

function buried(ground, groundAt) {
  function frameAt(depth) {
    const world = hills(groundAt);
    const circles = Array.from({ length: 200 }, (_, k) => {
      const x = 200 + 77.3 * k;
      return gm.circle(x, TILE * (groundAt(Math.floor(x / TILE)) + depth), 6);
    });
    const ids = circles.map((shape) => world.add(shape));
    world.update();
    const { count, depth: push, normalX, normalY } = world.contacts;
    assert.equal(count, 200);
    circles.forEach(({ x, y }, k) => {
      const freed = gm.circle(x - normalX[k] * push[k], y - normalY[k] * push[k], 6 - 1e-6);
      assert.equal(world.query(freed, { ignore: ids }).count, 0);
    });
    return () => world.update();
  }
  return compare(
    `\`update\`, 200 circles 2.5 tiles deep in ${ground}`,
    frameAt(2.5),
    'At the surface',
    frameAt(0),
  );
}

function hugeSensor(name, shapeOf) {
  function frameFor(size) {
    const world = hills(() => 500);
    const shape = shapeOf(500 * TILE, size);
    const id = world.add(shape, { sensor: true });
    world.update();
    // The deepest tile is beside the middle.
    assert.ok(Math.abs(world.contacts.depth[0] - size / 2) < 1e-6);
    return (frame) => {
      world.setPosition(id, shape.x + (frame % 7), shape.y + (frame % 5));
      world.update();
    };
  }
  return compare(
    `\`update\`, a moving ${name} sensor as large as a 1,000 × 1,000 map`,
    frameFor(1000 * TILE),
    'Two tiles wide',
    frameFor(2 * TILE),
  );
}

function parked() {
  const scene = crowd(10000, 18);
  const { x, y } = scene.at(0);
  function framesWith(isParked) {
    const world = new gm.World();
    const shapes = Array.from(x, (_, row) =>
      isParked(row) ? gm.circle(-99, -99, 0) : gm.circle(x[row], y[row], 6),
    );
    const filters = shapes.map((shape) => ({ ignore: world.add(shape) }));
    const inPlay = Int32Array.from(shapes.keys()).filter((row) => !isParked(row));
    world.update();
    assert.equal(world.contacts.count, gm.findPairs({ x, y, radius: 6, rows: inPlay }).count);
    const [delta, hit] = [{ x: 2, y: 1 }, {}];
    return {
      update: () => world.update(),
      sweep: () => shapes.forEach((shape, row) => world.sweep(shape, delta, filters[row], hit)),
    };
  }
  const [half, none] = [framesWith((row) => row % 2 === 1), framesWith(() => false)];
  const work = 'half of 10,000 bodies parked on one spot with radius 0';
  return [
    compare(`\`update\`, ${work}`, half.update, 'None parked', none.update),
    compare(`A \`sweep\` for each, ${work}`, half.sweep, 'None parked', none.sweep),
  ];
}

report('world-extremes', [
  buried('flat ground', () => 500),
  buried('hills', (column) => 500 + Math.round(6 * Math.sin(column / 7) + 2 * Math.sin(column / 2))),
  hugeSensor('square', (middle, size) => gm.rect(middle - size / 2, middle - size / 2, size, size)),
  hugeSensor('round', (middle, size) => gm.circle(middle, middle, size / 2)),
  ...parked(),
]);
