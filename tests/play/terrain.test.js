import assert from 'node:assert/strict';
import { test } from 'node:test';
import { capsule, circle, distance, rect } from 'gamemath-wasm';
import { forSeeds, near } from '../node/support/check.js';
import { KINDS, randomShape } from '../node/support/shapes.js';
import {
  cave,
  enclose,
  GROUNDS,
  heightOf,
  skyline,
  SLOPE_TILES,
  tiledHills,
  WIDTH,
} from './support/levels.js';
import { Bot, TOLERANCE } from './support/referee.js';
import { BODY_SHAPES, Stage } from './support/stage.js';

const FRAMES = 250;
const SHAPES = Object.values(BODY_SHAPES);
const shapeFor = (seed) => SHAPES[seed % SHAPES.length];
const nudgeFor = (seed) => [0, 3, 0, 0.5][Math.floor(seed / SHAPES.length) % 4];

/** On hills that are nowhere too steep, nothing but the walls at the ends may slow a bot, or lose its footing. */
function roamHills(stage, points, seed) {
  const { random } = stage;
  const checkInside = enclose(stage);
  const x = random.between(30, WIDTH - 30);
  const options = { snap: 16, step: random.pick([0, 4]) };
  const bot = new Bot(stage, shapeFor(seed)(stage.place(x, heightOf(points, x) - 20)), options);
  for (let frame = 0; frame < FRAMES; frame++) {
    const [from, wasOnFloor] = [bot.place, bot.body.last?.onFloor];
    const { onFloor } = bot.play();
    const to = bot.place;
    checkInside(to);
    assert.ok(to.y < heightOf(points, to.x) + TOLERANCE, 'fell through');
    if (Math.abs(to.x - WIDTH / 2) < WIDTH / 2 - 9)
      near(to.x - from.x, bot.speed * stage.dt, TOLERANCE, 'progress');
    if (wasOnFloor && bot.velocity.dot(stage.up) < 1e-9) assert.ok(onFloor, 'lost its footing');
  }
  stage.dispose();
}

for (const [name, build] of Object.entries(GROUNDS)) {
  test(`bots keep their speed and footing on hills of ${name}`, () => {
    forSeeds(SHAPES.length, (random, seed) => {
      const stage = new Stage(random);
      const points = skyline(random, 1);
      build(stage, points);
      roamHills(stage, points, seed);
    });
  });
}

for (const [name, slopeTile] of Object.entries(SLOPE_TILES)) {
  test(`bots keep their speed and footing on hills of ${name}`, () => {
    forSeeds(SHAPES.length, (random, seed) => {
      const stage = new Stage(random, { upright: true });
      roamHills(stage, tiledHills(stage, slopeTile), seed);
    });
  });
}

test('bots stay above crags and acute wedges, at any speed', () => {
  forSeeds(2 * SHAPES.length, (random, seed) => {
    const stage = new Stage(random);
    const points = skyline(random, random.pick([2, 12]), () => random.between(1, 12));
    random.pick(Object.values(GROUNDS).slice(0, 3))(stage, points);
    const checkInside = enclose(stage);
    const options = {
      snap: random.pick([0, 4]),
      step: random.pick([0, 4]),
      topDown: random.below(4) === 0,
      fastest: 5000,
    };
    const bot = new Bot(stage, shapeFor(seed)(stage.place(WIDTH / 2, -220)), options);
    for (let frame = 0; frame < FRAMES; frame++) {
      bot.play();
      checkInside(bot.place);
      assert.ok(bot.place.y < heightOf(points, bot.place.x) + 10 * TOLERANCE, 'fell through');
    }
    stage.dispose();
  });
});

test('bots find their way among shapes of every kind', () => {
  forSeeds(4 * SHAPES.length, (random, seed) => {
    const stage = new Stage(random);
    const checkInside = enclose(stage, { top: -100, bottom: 60, width: 160 });
    const start = stage.place(80, -80);
    for (let k = 0; k < 25; k++) {
      const centre = stage.place(random.between(0, 160), random.between(-60, 60));
      const shape = randomShape(random, random.pick(KINDS), { size: 14, centre, lattice: seed % 4 === 0 });
      if (distance(shape, circle(start.x, start.y, 9)) > 0)
        stage.add(shape, { static: true, oneWay: k % 6 === 0 });
    }
    const options = { snap: random.pick([0, 4]), step: random.pick([0, 4]), topDown: random.below(3) === 0 };
    const bot = new Bot(stage, shapeFor(seed)(start), { ...options, nudge: nudgeFor(seed) });
    for (let frame = 0; frame < FRAMES; frame++) {
      bot.play();
      checkInside(bot.place);
    }
    stage.dispose();
  });
});

test('bots that fit a cave exactly neither jam nor leak', () => {
  const exactFits = [
    ({ x, y }) => circle(x, y, 8),
    ({ x, y }) => rect(x - 8, y - 8, 16, 16),
    ({ x, y }) => capsule(x - 2, y, x + 2, y, 6),
    BODY_SHAPES.point,
  ];
  forSeeds(32, (random, seed) => {
    const stage = Object.assign(new Stage(random, { upright: true }), { hasExactFits: true });
    const checkInside = enclose(stage, { top: 0, bottom: 160, width: 192 });
    const options = { snap: random.pick([0, 4]), step: random.pick([0, 4]), topDown: random.below(2) === 0 };
    const bot = new Bot(stage, exactFits[seed % exactFits.length](random.pick(cave(stage))), {
      ...options,
      nudge: nudgeFor(seed),
    });
    for (let frame = 0; frame < FRAMES; frame++) {
      bot.play();
      checkInside(bot.place);
    }
    stage.dispose();
  });
});
