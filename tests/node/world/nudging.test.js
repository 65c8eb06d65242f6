import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bounds, box, capsule, circle, rect, Vec2, World } from 'gamemath-wasm';
import { forSeeds, near } from '../support/check.js';
import { DT, fall, forFigures, hold, standAt, TOP_DOWN, worldOf } from '../support/movers.js';
import { at } from '../support/oracle.js';

const NUDGE = { nudge: 3 };

test('a head that clips a ceiling by no more than the nudge goes past at full speed', () => {
  forFigures((figure) => {
    for (const side of [-1, 1]) {
      for (const clip of [0.25, 3, 3.25]) {
        const edge = side * (bounds(figure(0, 0)).width / 2 - clip);
        const jump = (options) => {
          const world = worldOf([rect(edge, 0, side * 100, 50)]);
          const [hero, feet] = standAt(world, figure, 0, 68.5);
          const velocity = at(0, -300);
          let hits = 0;
          for (let frame = 0; frame < 6; frame++)
            hits += world.moveAndSlide(hero, velocity, DT, options).hits.count;
          return [feet().x, feet().y, velocity.x, velocity.y, hits];
        };
        if (clip > 3) assert.deepEqual(jump(NUDGE).slice(2, 4), jump({}).slice(2, 4));
        else jump(NUDGE).forEach((got, k) => near(got, [-side * clip, 38.5, 0, -300, 0][k], 1e-6));
      }
    }
  });
});

test('a head that steers toward the corner that it clips keeps the speed of its jump', () => {
  forFigures((figure) => {
    for (const rate of [30, 60, 144]) {
      const world = worldOf([rect(-100, 0, 100, 50)]);
      const [hero] = standAt(world, figure, bounds(figure(0, 0)).width / 2 + 1, 75);
      const velocity = at(0, -300);
      for (let frame = 0; frame < rate / 6; frame++) {
        velocity.x = -70;
        world.moveAndSlide(hero, velocity, 1 / rate, NUDGE);
      }
      near(velocity.y, -300, 1e-3);
    }
  });
});

test('a seam between tiles is no corner, and the next tile counts toward the clip', () => {
  const jump = (x) => {
    const world = new World();
    world.addTileMap({ tiles: [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1]], tileSize: 2 });
    const hero = world.add(rect(x, 3, 4, 8));
    return [world.moveAndSlide(hero, at(0, -300), DT, NUDGE).onCeiling, world.getPosition(hero).x];
  };
  assert.deepEqual([7, 16.5, 17].map(jump), [
    [true, 7],
    [true, 16.5],
    [false, 20],
  ]);
});

test('a nudge neither lifts a body onto a ledge nor drops it off one', () => {
  forFigures((figure) => {
    for (const feetAt of [60, 100]) {
      const play = (options) => {
        const world = worldOf([rect(-100, 100, 300, 10), rect(20, 97, 100, 3)]);
        const [hero, feet] = standAt(world, figure, 0, feetAt);
        fall(world, hero, 60, 40, options);
        return feet();
      };
      assert.deepEqual(play(NUDGE), play({}));
    }
  });
  const world = worldOf([rect(20, 98, 100, 10)]);
  const [flier, lander] = [world.add(rect(9, 84, 10, 16)), world.add(rect(119, 80, 10, 16))];
  assert.ok(world.moveAndSlide(flier, at(300, 0), DT, NUDGE).onWall);
  assert.ok(world.moveAndSlide(lander, at(0, 300), DT, NUDGE).onFloor);
});

const DOOR_FITS = [
  (x, y) => circle(x, y, 8),
  (x, y) => rect(x - 8, y - 8, 16, 16),
  (x, y) => capsule(x - 2, y, x + 2, y, 6),
  (x, y) => capsule(x, y - 3, x, y, 8),
];

test('top-down, a shoulder slips into a door of its own width', () => {
  for (const shapeAt of DOOR_FITS) {
    for (const offset of [-3, -0.1, 2.5]) {
      const world = worldOf([rect(-108, 0, 100, 16), rect(8, 0, 100, 16)]);
      const hero = world.add(shapeAt(offset, -20));
      const start = world.getPosition(hero);
      hold(world, hero, at(0, 60), 60, { ...NUDGE, ...TOP_DOWN });
      near(world.getPosition(hero).distanceTo(start.add(at(-offset, 60))), 0, 1e-6);
    }
  }
});

test('a body that presses along a wall turns into a gap of its own width, at any angle and speed', () => {
  forSeeds(200, (random, seed) => {
    const tiles = [Array.from({ length: 21 }, (_, column) => (column === 10 ? 0 : 1))];
    const world = new World();
    world.addTileMap({ tiles, tileSize: 16, x: -168, y: 0 });
    const side = random.pick([-1, 1]);
    const hero = world.add(
      DOOR_FITS[seed % 4](-side * random.pick([32, random.between(20, 40)]), seed % 4 === 2 ? -6 : -8),
    );
    const angle = random.pick([Math.PI / 4, random.between(0.2, 1.3)]);
    const speed = random.pick([60, random.between(30, 600)]);
    const velocity = at(side * speed * Math.cos(angle), speed * Math.sin(angle));
    for (let frame = 0; frame < 1000 && world.getPosition(hero).y < 8; frame++)
      hold(world, hero, velocity, 1, { nudge: 1, ...TOP_DOWN });
    assert.ok(world.getPosition(hero).y >= 8);
    assert.ok(Math.abs(world.getPosition(hero).x) < 16);
  });
});

test('a door may lie at any angle', () => {
  forSeeds(20, (random) => {
    const angle = random.between(0, 7);
    const turned = (x, y) => new Vec2(x, y).rotate(angle);
    const boxAt = ({ x, y }, width) => box(x, y, width, 16, angle);
    const world = worldOf([boxAt(turned(-58, 0), 100), boxAt(turned(58, 0), 100)]);
    const hero = world.add(boxAt(turned(random.between(-3, 3), -20), 16));
    hold(world, hero, turned(0, 60), 60, { ...NUDGE, ...TOP_DOWN });
    near(world.getPosition(hero).distanceTo(turned(0, 40)), 0, 1e-6);
  });
});

test('a body that falls down a wall, pressing on it, finds a tunnel of its own height', () => {
  const world = worldOf([rect(10, -200, 100, 300), rect(10, 116, 100, 300)]);
  const hero = world.add(rect(0, 0, 10, 16));
  assert.ok(fall(world, hero, 60, 60, { nudge: 1 }).onFloor);
  assert.ok(world.getPosition(hero).x > 20 && world.getPosition(hero).y === 100);
});
