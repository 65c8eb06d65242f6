import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box, centroid, contains, Vec2 } from 'gamemath-wasm';
import { forSeeds } from '../node/support/check.js';
import { ids } from '../node/support/movers.js';
import { enclose, GROUNDS, heightOf, skyline } from './support/levels.js';
import { Bot, checkClear, TOLERANCE } from './support/referee.js';
import { BODY_SHAPES, Stage } from './support/stage.js';

const SOLID_SHAPES = Object.values(BODY_SHAPES).slice(0, -2);
/** A walker comes down the steep side of another, further than it asked to go. */
const SLIDES_PAST_ITS_GOAL = 349;

test('a crowd that starts in a heap spreads out, and stays in its room', () => {
  forSeeds(
    6,
    (random, seed) => {
      const stage = Object.assign(new Stage(random), { hasMovers: true });
      const checkInside = enclose(stage, { top: -90, bottom: 0, width: 90 });
      const options = { topDown: seed % 2 === 0, step: random.pick([0, 4]), snap: 2 };
      const bots = Array.from({ length: 12 }, () => {
        const start = stage.place(random.between(1, 30), -random.between(1, 30));
        return new Bot(stage, random.pick(SOLID_SHAPES)(start), options);
      });
      for (let frame = 0; frame < 80; frame++) {
        for (const bot of bots) {
          bot.play();
          checkInside(bot.place);
        }
      }
      for (const bot of bots) checkClear(stage, bot.body);
      stage.dispose();
    },
    [SLIDES_PAST_ITS_GOAL],
  );
});

test('moving platforms carry and push bots, and never through a wall', () => {
  forSeeds(10, (random) => {
    const stage = Object.assign(new Stage(random), { hasMovers: true });
    const checkInside = enclose(stage, { top: -160, bottom: 0, width: 200 });
    const platforms = [0, 1].map((k) => {
      const { x, y } = stage.place(60 + 80 * k, -50);
      const shape = box(x, y, 70, random.pick([0.5, 8]), stage.right.angle());
      const thing = stage.add(shape, { static: true, oneWay: random.below(3) === 0 });
      const reach = stage.turned(random.between(0, 60), random.between(-60, 60));
      return { thing, reach, pace: random.pick([1, 3, 20]), turn: random.pick([0, 0, 0.01, -0.1]) };
    });
    const bots = [30, 70, 130, 170].map(
      (x) => new Bot(stage, random.pick(SOLID_SHAPES)(stage.place(x, -90)), { snap: 2 }),
    );
    for (const { thing } of platforms) thing.moves = true;
    /** A centre that a platform has reached may leave by the shortest way, wherever that leads. */
    const isBuried = ({ body }) => platforms.some(({ thing }) => contains(thing.shape, centroid(body.shape)));
    for (let frame = 0; frame < 150; frame++) {
      for (const { thing, reach, pace, turn } of platforms) {
        const delta = reach.scale(
          Math.sin(pace * (frame + 1) * stage.dt) - Math.sin(pace * frame * stage.dt),
        );
        const wereClear = bots.filter(
          ({ body }) => stage.world.query(body.shape, { ignore: body.id, oneWay: false }).count === 0,
        );
        const [{ crushed }] = stage.both('moveAndCarry', () => [thing.id, new Vec2().copy(delta), { turn }]);
        thing.shape = { ...thing.shape, rotation: thing.shape.rotation + turn };
        for (const moved of [thing, ...bots.map(({ body }) => body)]) stage.refresh(moved);
        if (crushed.count === 0) for (const { body } of wereClear) checkClear(stage, body);
        assert.ok(ids(crushed).every((id) => bots.some(({ body }) => body.id === id)));
        for (const bot of bots) checkInside(bot.place);
      }
      for (const bot of bots) {
        if (!isBuried(bot)) bot.play();
        checkInside(bot.place);
      }
    }
    stage.dispose();
  });
});

const CRATE = 2;

/** Columns of crates from x = 60 on, all squares or of any shape, that drop from above `topOf(x)`. */
function addCrates(stage, topOf, options) {
  const { random } = stage;
  const square = ({ x, y }) => box(x, y, 16, 16, stage.right.angle());
  const shapes = random.pick([[square], SOLID_SHAPES]);
  return [60, 76, 92, 130].flatMap((x) =>
    Array.from(
      { length: 1 + random.below(3) },
      (_, k) =>
        new Bot(stage, random.pick(shapes)(stage.place(x, topOf(x) - 16 * k)), { ...options, layer: CRATE }),
    ),
  );
}

function addPushers(stage, seed, topOf, options) {
  const { random } = stage;
  return [25, 165].map((x, k) => {
    const shape = SOLID_SHAPES[(seed + k) % SOLID_SHAPES.length](stage.place(x, topOf(x)));
    return new Bot(stage, shape, {
      ...options,
      push: random.pick([CRATE, -1]),
      nudge: random.pick([0, 3]),
      step: random.pick([0, 4]),
    });
  });
}

test('bots push rows and stacks of crates over hills, and top-down', () => {
  forSeeds(
    2 * SOLID_SHAPES.length,
    (random, seed) => {
      const stage = Object.assign(new Stage(random), { hasMovers: true });
      const points = skyline(random, random.pick([0, 0.5, 1]));
      const options = { topDown: seed % 3 === 0, snap: random.pick([0, 4]) };
      random.pick(Object.values(GROUNDS).slice(0, options.topDown ? 3 : 6))(stage, points);
      const checkInside = enclose(stage, {
        top: options.topDown ? Math.min(...points.map(({ y }) => y)) - 65 : -400,
        width: 190,
      });
      const topOf = (x) => heightOf(points, x) - 20;
      const [crates, pushers] = [addCrates(stage, topOf, options), addPushers(stage, seed, topOf, options)];
      for (let frame = 0; frame < 120; frame++) {
        for (const pusher of pushers) pusher.play();
        for (const crate of crates) crate.rest();
        for (const { place } of [...pushers, ...crates]) {
          checkInside(place);
          assert.ok(place.y < heightOf(points, place.x) + TOLERANCE, 'fell through');
        }
      }
      stage.dispose();
    },
    [119],
  );
});

test('bots push crates on a lift', () => {
  forSeeds(SOLID_SHAPES.length, (random, seed) => {
    const stage = Object.assign(new Stage(random), { hasMovers: true });
    const checkInside = enclose(stage, { top: -400, bottom: 100, width: 190 });
    const { x, y } = stage.place(95, 4);
    const lift = stage.add(box(x, y, 250, 8, stage.right.angle()), { static: true, oneWay: seed % 2 === 0 });
    const bots = [addCrates(stage, () => -8, { snap: 2 }), addPushers(stage, seed, () => -8, { snap: 2 })];
    const [crates, pushers] = bots;
    // A first slide tells the lift which way is up for each.
    for (const bot of bots.flat()) bot.rest();
    for (let frame = 0; frame < 120; frame++) {
      const delta = stage.turned(0, -Math.cos(frame / 20));
      const [{ crushed }] = stage.both('moveAndCarry', () => [lift.id, delta.clone()]);
      for (const thing of [lift, ...bots.flat().map(({ body }) => body)]) stage.refresh(thing);
      assert.equal(crushed.count, 0);
      for (const pusher of pushers) pusher.play();
      for (const crate of crates) crate.rest();
      for (const { place } of bots.flat()) {
        checkInside(place);
        assert.ok(place.y < stage.drawn(lift.shape).y, 'fell through');
      }
    }
    stage.dispose();
  });
});
