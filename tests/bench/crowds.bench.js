// `separate` and `avoid` beside the JS that a skilled programmer would write, and on scenes that defeat a grid.
import assert from 'node:assert/strict';
import { avoid, batch, findContacts, NavGrid, separate, World } from 'gamemath-wasm';
import { avoider, pusher } from './support/crowd-by-hand.js';
import * as horde from './support/horde.js';
import { race, report } from './support/measure.js';
import { seeded } from './support/scenes.js';
import { versus } from './support/versus.js';

const [ROWS, RADIUS, SPEED, DT] = [10000, 5, 60, 1 / 60];
/** The calls cycle through this many scenes, so that the processor cannot learn their branches. */
const SCENES = 4;

/** Rows at random in a square, walking at random. They overlap a little. */
function scattered(count, seed, spacing = 13) {
  const random = seeded(seed);
  const side = spacing * Math.sqrt(count);
  const column = (value) => Float32Array.from({ length: count }, value);
  const angles = column(() => 2 * Math.PI * random());
  const [vx, vy] = [Math.cos, Math.sin].map((wave) => angles.map((angle) => SPEED * wave(angle)));
  return { x: column(() => side * random()), y: column(() => side * random()), vx, vy, radius: RADIUS, side };
}

/** Rows that have closed in on the middle of the square, and have just taken one more step. */
function packed(count, seed) {
  const crowd = scattered(count, seed);
  const { x, y, vx, vy, side } = crowd;
  const random = seeded(seed);
  const across = Math.ceil(Math.sqrt(count));
  const order = Array.from(x, (_, row) => [random(), row]).sort((a, b) => a[0] - b[0]);
  order.forEach(([, row], k) => {
    const line = Math.floor(k / across);
    x[row] = side / 2 + 10 * ((k % across) + (line % 2) / 2 - across / 2) + 2 * random();
    y[row] = side / 2 + 8.66 * (line - across / 2) + 2 * random();
    const scale = SPEED / Math.hypot(side / 2 - x[row], side / 2 - y[row]);
    [vx[row], vy[row]] = [(side / 2 - x[row]) * scale, (side / 2 - y[row]) * scale];
  });
  return crowd;
}

const WORKS = {
  separate: {
    columns: ['x', 'y'],
    ours: (set) => () => separate(set),
    byHand: (set) => pusher(set, set.side),
  },
  avoid: {
    columns: ['vx', 'vy'],
    ours: (set) => () => avoid(set, DT),
    byHand: (set) => avoider(set, set.side, SPEED, DT),
  },
};

/** A call that first puts back the two columns that it changes. */
function replaying(makeScene, [first, second], callOn) {
  const calls = Array.from({ length: SCENES }, (_, seed) => {
    const set = makeScene(seed + 1);
    const [a, b, savedA, savedB] = [set[first], set[second], set[first].slice(), set[second].slice()];
    const call = callOn(set);
    return () => {
      a.set(savedA);
      b.set(savedB);
      call();
    };
  });
  return (frame) => calls[frame % SCENES]();
}

/** The sum of the squared depths among `rows`, after the call and the move that it is for. */
function overlapAfter(name, callOn, set, rows = set.rows) {
  callOn(set)();
  if (name === 'avoid') batch.integrate(set, DT);
  const { count, depth } = findContacts({ ...set, rows });
  return depth.subarray(0, count).reduce((sum, value) => sum + value * value, 0);
}

const races = Object.entries(WORKS).flatMap(([name, { columns, ours, byHand }]) =>
  Object.entries({ scattered, packed }).flatMap(([scene, make]) => {
    const left = [ours, byHand].map((callOn) => overlapAfter(name, callOn, make(ROWS, 1)));
    assert.ok(left[0] < 1.3 * left[1], `${name} leaves ${left[0]} of overlap, and the JS ${left[1]}`);
    const callFor = (count, callOn) => replaying((seed) => make(count, seed), columns, callOn);
    const peers = { 'JS grid': callFor(ROWS, byHand) };
    return versus(`\`${name}\`, 10,000 ${scene}`, callFor(ROWS, ours), peers, callFor(10 * ROWS, ours));
  }),
);
/** The horde's rows just after a move, at some frames of a game that keeps them apart with `separate`. */
function hordeFrames(count, frames) {
  const { map, enemies, playerAt } = horde.horde(count);
  const [world, grid] = [new World(), new NavGrid(map)];
  world.addTileMap(map);
  const side = map.columns * map.tileSize;
  const kept = [];
  for (let frame = 0, field; kept.length < frames.length; frame++) {
    if (frame % 8 === 0) field = grid.flowTo(playerAt(frame), null, field);
    field.steer(enemies, horde.SPEED);
    world.slideMany(enemies, horde.DT);
    if (frames.includes(frame)) kept.push({ ...structuredClone(enemies), side });
    separate(enemies);
  }
  return (seed) => structuredClone(kept[seed - 1]);
}

{
  const { columns, ours, byHand } = WORKS.separate;
  const make = hordeFrames(ROWS, process.env.SMOKE ? [10, 20, 30, 40] : [300, 600, 900, 1200]);
  const left = [ours, byHand].map((callOn) => overlapAfter('separate', callOn, make(SCENES)));
  assert.ok(left[0] < 1.3 * left[1], `separate leaves ${left[0]} of overlap, and the JS ${left[1]}`);
  const peers = { 'JS grid': replaying(make, columns, byHand) };
  races.push(...versus("`separate`, the horde's frames", replaying(make, columns, ours), peers));
}
report('crowds', races);

const sized = (radiusOf) => (set, random) => ({
  ...set,
  radius: set.x.map((_, row) => radiusOf(row, random)),
});
const moved = (place) => (set) => {
  const [x, y] = [0, 1].map((axis) => set.x.map((_, row) => place(set.x[row], set.y[row], row)[axis]));
  return { ...set, x, y };
};
const inDoubles = (set, offset = 0, scale = 1) => {
  const column = (name, add) => Float64Array.from(set[name], (value) => add + value * scale);
  const [x, y, vx, vy] = [column('x', offset), column('y', offset), column('vx', 0), column('vy', 0)];
  return { x, y, vx, vy, radius: RADIUS * scale };
};
/** Stands the odd rows on one spot, and gives them `value` in the column `name`. */
const parked = (spot, name, usual, value) => (set) => {
  const odd = (column, theirs) => column.map((own, row) => (row % 2 ? theirs : own));
  const [x, y, vx, vy] = [odd(set.x, spot), odd(set.y, spot), odd(set.vx, 0), odd(set.vy, 0)];
  return { ...set, x, y, vx, vy, [name]: odd(set.x.slice().fill(usual), value) };
};

const VARIANTS = {
  'Radii from 2 to 8': sized((_, random) => 2 + 6 * random()),
  'Radii of 4, 9 and 20': sized((row) => (row % 100 === 0 ? 20 : row % 10 === 0 ? 9 : 4)),
  'Ten giants of radius 100': sized((row) => (row % 1000 === 0 ? 100 : RADIUS)),
  'One row at 300,000 px/s': (set) => ({ ...set, vx: set.vx.with(0, 3e5) }),
  '`rows`: four in five of a pool': ({ radius, ...set }) => {
    const rows = Int32Array.from(set.x, (_, k) => k + (k >> 2));
    const pooled = (name) =>
      Float32Array.from({ length: 1.25 * ROWS }, (_, row) => set[name][row - ((row / 5) | 0)]);
    return { x: pooled('x'), y: pooled('y'), vx: pooled('vx'), vy: pooled('vy'), radius, rows };
  },
  'Three layers': (set) => ({ ...set, layer: Uint8Array.from(set.x, (_, row) => 1 << (row % 3)) }),
  'Ten far outliers': moved((x, y, row) => (row % 1000 ? [x, y] : [x * 1e4, y * -1e4])),
  'Eight islands': moved((x, y, row) => [x / 2.83 + (row % 8) * 54321, y / 2.83 + (row % 8) ** 2 * 7777]),
  'A corridor': moved((x, y) => [x / 20, y * 20]),
  '`Float64Array` columns': (set) => inDoubles(set),
  'Radius 0.01, at 1e7': (set) => inDoubles(set, 1e7, 0.002),
  'Half parked with radius 0': parked(0, 'radius', RADIUS, 0),
  'Half parked with mask 0': parked(0, 'mask', 1, 0),
  'Half parked far away, in a pile': parked(-9999, 'mask', 1, 1),
  'All within 30 px': moved((x, y) => [x / 43, y / 43]),
};

const timesOf = (vary) =>
  Object.entries(WORKS).map(([name, { columns, ours }]) => {
    const make = (seed) => vary(scattered(ROWS, seed), seeded(seed + SCENES));
    // Few enough of the rows, none of them parked, that a pile's pairs can be listed.
    const some = Int32Array.from({ length: 2000 }, (_, k) => 2 * k);
    const rows = make(1).rows ?? some;
    const [before, after] = [() => () => {}, ours].map((callOn) => overlapAfter(name, callOn, make(1), rows));
    assert.ok(after < before, `${name} leaves ${after} of ${before}`);
    const plain = replaying((seed) => scattered(ROWS, seed), columns, ours);
    return race({ plain, varied: replaying(make, columns, ours) });
  });

report(
  'crowd-scenes',
  Object.entries(VARIANTS).map(([scene, vary]) => {
    const [separating, avoiding] = timesOf(vary);
    return {
      'Scene of 10,000 rows': scene,
      '`separate`, ms': separating.varied,
      '`separate` ÷ scattered': separating.varied / separating.plain,
      '`avoid`, ms': avoiding.varied,
      '`avoid` ÷ scattered': avoiding.varied / avoiding.plain,
    };
  }),
);
