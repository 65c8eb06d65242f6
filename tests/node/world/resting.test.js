import assert from 'node:assert/strict';
import { test } from 'node:test';
import { capsule, polygon, rect, World } from 'gamemath-wasm';
import { forSeeds, near } from '../support/check.js';
import { DT, fall, forFigures, ids, standAt, worldOf } from '../support/movers.js';
import { at } from '../support/oracle.js';

test('a press crushes a body of any shape, and never into the floor', () => {
  forFigures((figure) => {
    // A static press goes on until its middle is at the body's centre, and a moving one until its edge is.
    for (const [options, last] of [
      [{ static: true }, 94],
      [{}, 91],
    ]) {
      const world = worldOf([rect(0, 100, 200, 20)]);
      const [hero, feet] = standAt(world, figure, 60, 100);
      const press = world.add(rect(-20, 64, 160, 6), options);
      for (let bottom = 71; bottom <= last; bottom++) {
        assert.deepEqual(ids(world.moveAndCarry(press, at(0, 1)).crushed), bottom > 84 ? [hero] : []);
        const { crushed } = fall(world, hero, 0, 1);
        assert.equal(crushed, bottom > 84);
        near(feet().distanceTo(at(60, 100)), 0, 1e-6);
      }
    }
  });
});

test('a body that has walked up a slope rests on the very height of the floor', () => {
  const grounds = [
    (world) =>
      world.addTileMap({
        tiles: [[0, 0, 0, 2, 1, 1, 1, 1], Array(8).fill(1)],
        tileSize: 16,
        x: 768,
        y: 144,
        kinds: { 2: { left: 0, right: 1 } },
      }),
    (world) =>
      world.add(polygon([768, 160, 816, 160, 832, 144, 896, 144, 896, 176, 768, 176]), { static: true }),
  ];
  forSeeds(30, (random, seed) => {
    forFigures((figure) => {
      const world = new World();
      grounds[seed % 2](world);
      const [hero] = standAt(world, figure, 780 + random.below(20), 160);
      const { y } = world.getPosition(hero);
      const [speed, options] = [
        random.pick([60, 70, 80, 90, 100, random.between(30, 300)]),
        { snap: random.pick([0, 4]) },
      ];
      while (world.getPosition(hero).x < 850) fall(world, hero, speed, 1, options);
      fall(world, hero, 0, 10, options);
      assert.equal(world.getPosition(hero).y, y - 16);
    });
  });
});

test('a walker beside the corner of a one-way slope moves, or is told what it hit', () => {
  forSeeds(100, (random) => {
    const world = new World();
    const kinds = { 2: { left: 0, right: 1 }, 3: { left: 1, right: 0, oneWay: true } };
    world.addTileMap({
      tiles: [
        [0, 0, 0],
        [0, 3, 0],
        [0, 0, 2],
        [1, 1, 1],
      ],
      tileSize: 1,
      kinds,
    });
    const x = random.between(2.5, 2.6);
    const y = 4.5 - Math.SQRT1_2 - x;
    const hero = world.add(capsule(x, y, x, y + 0.5, 0.5));
    const [speed, options] = [random.between(0.5, 6), { snap: random.pick([0, 0.25]) }];
    for (let frame = 0; frame < 15; frame++) {
      const start = world.getPosition(hero).x;
      const { onWall } = world.moveAndSlide(hero, at(-speed, 8), DT, options);
      if (!onWall) near(start - world.getPosition(hero).x, speed * DT, 1e-9);
    }
  });
});
