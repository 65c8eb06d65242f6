import assert from 'node:assert/strict';
import { test } from 'node:test';
import { block, boss, byWall, crossing, door, play, ring, scenes } from '../bench/support/traffic.js';
import { forSeeds } from '../node/support/check.js';

const RATES = [30, 60, 144];

/** Everyone arrives within 3 free walks on open ground and 7 between walls, and sinks less than 1.1 radii. */
function check(scene, rate, { patience = scene.map ? 7 : 3, ...options } = {}) {
  const result = play(scene, { dt: 1 / rate, patience, ...options });
  assert.equal(result.stuck, 0, `${result.stuck} did not arrive at ${rate} Hz`);
  assert.ok(result.overlap < 1.1, `they sank ${result.overlap} radii at ${rate} Hz`);
  return result;
}

/** Gives the walkers radii from 3 to `largest`, or masses up to 10 times each other's, or both, or neither. */
function mixed(scene, random, largest) {
  const [sized, weighted] = [random.below(2), random.below(2)];
  const walkers = scene.walkers.map((walker) => ({
    ...walker,
    radius: sized ? random.between(3, largest) : 5,
    inverseMass: weighted ? 10 ** random.next() : 1,
  }));
  return { ...scene, walkers };
}

/** The walls of a corridor along the x axis. */
const corridor = (width) => [-width / 2 - 20, width / 2].map((top) => [-900, top, 1800, 20]);

for (const [name, scene] of Object.entries(scenes)) {
  test(`everyone arrives: ${name}`, () => {
    for (const rate of RATES) check(scene, rate);
  });
}

test('three that cross open ground take under 5 s', () => {
  const walkers = [
    [100, 0],
    [-50, 87],
    [-49, -86],
  ].map(([x, y]) => ({ x, y, to: { x: -x, y: -y } }));
  for (const rate of RATES) check({ walkers }, rate, { patience: 5 / (195 / 60) });
});

test('a walker passes a row that holds its spot against a wall', () => {
  for (const rate of RATES) {
    for (const side of [1, -1]) {
      for (const speed of [15, 60, 150]) check(byWall(side, { x: 0, y: 0 }), rate, { speed });
    }
  }
});

test('squads of any number, angle, size and mass cross', () => {
  forSeeds(18, (random, seed) => {
    const [squads, side] = [2 + random.below(5), 1 + random.below(5)];
    const angles = Array.from({ length: squads }, (_, k) => (2 * Math.PI * (k + random.next() / 2)) / squads);
    // Far enough out that no two squads start or end on each other.
    const scene = crossing(angles, side, { spacing: 18, far: 60 + 8 * side * squads, random: random.next });
    check(mixed(scene, random, 7), RATES[seed % 3], { speed: random.between(30, 90) });
  });
});

test('rings of any size swap sides', () => {
  forSeeds(12, (random, seed) => {
    check(mixed(ring(2 + random.below(60), random.between(0, 7)), random, 7), RATES[seed % 3]);
  });
});

test('a perfect ring does not stand as an arch, at the lowest rate', () => {
  for (let count = 9; count <= 48; count++) check(ring(count), 30);
});

test('squads of any size and mass change sides through doors of any width', () => {
  forSeeds(12, (random, seed) => {
    const wide = 2 + 2 * random.below(4);
    const scene = door(2 + random.below(2 + wide), wide, { random: random.next });
    check(mixed(scene, random, 6), RATES[seed % 3]);
  });
});

test('walkers cross a block of rows that hold their spots', () => {
  forSeeds(30, (random, seed) => {
    const holders = block(4, random.between(15, 19), random.next).map((place) => ({ ...place, to: place }));
    const walkers = [-20, 0, 20].map((y) => ({ x: -70, y, to: { x: 70, y: seed % 2 ? y : -y } }));
    check(mixed({ walkers: [...walkers, ...holders] }, random, 7), RATES[seed % 3]);
  });
});

test('files squeeze past each other in a corridor that is too narrow for two', () => {
  forSeeds(12, (random, seed) => {
    const file = (way) =>
      Array.from({ length: 1 + random.below(3) }, (_, k) => ({
        x: way * (40 + 12 * k),
        y: 0,
        to: { x: -400 * way, y: 0 },
        within: 300,
      }));
    const width = random.between(16, 20);
    const watch = ({ y }) => assert.ok(y.every((value) => Math.abs(value) < width / 2 - 4.999));
    const scene = { walkers: [1, -1].flatMap(file), walls: corridor(width) };
    check(scene, RATES[seed % 3], { patience: 7, speed: random.between(20, 90), watch });
  });
});

test('two rows with room to pass sink no more than 6%', () => {
  forSeeds(150, (random, seed) => {
    const across = (angle) => {
      const [x, y] = [60 * Math.cos(angle), 60 * Math.sin(angle)];
      const miss = random.point(random.pick([0, 5]));
      return { x: miss.x + x, y: miss.y + y, to: { x: miss.x - x, y: miss.y - y } };
    };
    const angle = random.between(0, 7);
    const spot = random.point(random.pick([0, 8]));
    const other = random.pick([
      across(angle + Math.PI),
      across(angle + random.between(0.6, 5.7)),
      spot,
      { ...spot, to: spot },
    ]);
    const scene = mixed({ walkers: [across(angle), other] }, random, 10);
    const { deepest } = check(scene, RATES[seed % 3], { speed: random.between(20, 200) });
    assert.ok(deepest <= 0.06, `they sank ${deepest} radii`);
  });
});

test('the heavier a walker, the faster it shoves a row ahead of it along a corridor', () => {
  for (const rate of RATES) {
    const delays = [0.5, 0.1, 0.01].map((inverseMass) => {
      const walkers = [
        { x: 0, y: 0, inverseMass, to: { x: 100, y: 0 } },
        { x: 11, y: 0 },
      ];
      return check({ walkers, walls: corridor(10.5) }, rate, { patience: 7 }).delay;
    });
    assert.ok(delays[0] > delays[1] && delays[1] > delays[2] && delays[2] < 1.5, `${delays} at ${rate} Hz`);
  }
});

test('a heavy walker wades through a horde that goes its way', () => {
  forSeeds(3, (random, seed) =>
    check(boss(100 + random.below(200), random.between(0.01, 0.1)), RATES[seed % 3]),
  );
});
