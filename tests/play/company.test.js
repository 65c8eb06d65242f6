import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box, centroid, contains, Vec2 } from 'gamemath-wasm';
import { forSeeds } from '../node/support/check.js';
import { ids } from '../node/support/movers.js';
import { enclose } from './support/levels.js';
import { Bot, checkClear } from './support/referee.js';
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
