import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circle, polygon, rect, World } from 'gamemath-wasm';
import { forSeeds, near } from '../support/check.js';
import { DT, fall, forFigures, hold, ids, standAt, TOP_DOWN, worldOf } from '../support/movers.js';
import { at } from '../support/oracle.js';

const CRATE = 2;
const PUSH = { push: CRATE };
const FLOOR = rect(-100, 100, 20000, 20);
const crateAt = (world, x, y = 84) => world.add(rect(x, y, 16, 16), { layer: CRATE });
const placeOf = (world, id) => [world.getPosition(id).x, world.getPosition(id).y];

test('a pusher of any shape keeps its pace, until the crates meet a wall', () => {
  forFigures((figure) => {
    const world = worldOf([FLOOR, rect(132, 0, 10, 100)]);
    const [hero, feet] = standAt(world, figure, 0, 100);
    const crates = [crateAt(world, 20), crateAt(world, 40)];
    fall(world, hero, 60, 80, PUSH, (moved, frame, velocity) => {
      near(feet().x, frame + 1, 1e-6);
      assert.deepEqual([moved.onWall, moved.onFloor, velocity.x], [false, true, 60]);
    });
    const { onWall, hits, crushed } = fall(world, hero, 60, 40, PUSH);
    assert.deepEqual([onWall, crushed, hits.id[hits.count - 1]], [true, false, crates[0]]);
    assert.deepEqual(
      crates.map((id) => placeOf(world, id)),
      [
        [100, 84],
        [116, 84],
      ],
    );
  });
});

test('a body of any shape is pushed level, and at the same pace', () => {
  forFigures((pushed) => {
    forFigures((figure) => {
      const world = worldOf([FLOOR]);
      const [hero, feet] = standAt(world, figure, 0, 100);
      const [, otherFeet] = standAt(world, pushed, 20, 100);
      fall(world, hero, 60, 20, { push: 1 });
      const lead = otherFeet().x - feet().x;
      fall(world, hero, 60, 40, { push: 1 });
      for (const [got, wanted] of [
        [feet().x, 60],
        [otherFeet().x, 60 + lead],
        [otherFeet().y, 100],
      ])
        near(got, wanted, 1e-6);
    });
  });
});

test('a stack goes as one, whatever the order of its ids and the height of the pusher', () => {
  for (const heights of [
    [84, 68, 52, 36],
    [36, 52, 68, 84],
    [52, 84, 36, 68],
  ]) {
    for (const height of [10, 24, 40]) {
      const world = worldOf([FLOOR]);
      const hero = world.add(rect(10, 100 - height, 10, height));
      const crates = heights.map((y) => crateAt(world, 20, y));
      fall(world, hero, 60, 30, PUSH);
      assert.deepEqual(
        crates.map((id) => placeOf(world, id)),
        heights.map((y) => [50, y]),
      );
    }
  }
});

test('a stack is pushed down a slope as one, in whichever order its crates fall', () => {
  for (const drop of [0.3, 1]) {
    for (const heights of [
      [84, 68, 52],
      [52, 68, 84],
      [68, 52, 84],
    ]) {
      const world = worldOf([polygon([-100, 100, 60, 100, 460, 100 + 400 * drop, -100, 900])]);
      const crates = heights.map((y) => crateAt(world, 20, y));
      const hero = world.add(rect(0, 80, 10, 20));
      fall(world, hero, 60, 120, { ...PUSH, snap: 4 }, () => {
        for (const crate of crates) fall(world, crate, 0, 1, { snap: 4 });
      });
      crates.forEach((crate, k) => {
        near(world.getPosition(crate).x, 130, 1e-6);
        near(world.getPosition(crate).y, heights[k] + 70 * drop, 1e-6);
      });
    }
  }
});

test('a beam scrapes a rider off', () => {
  const world = worldOf([FLOOR, rect(40, 60, 100, 20)]);
  const hero = world.add(rect(10, 90, 10, 10));
  const [lower, upper] = [crateAt(world, 20), crateAt(world, 20, 68)];
  fall(world, hero, 60, 10, PUSH);
  assert.deepEqual(
    [placeOf(world, lower), placeOf(world, upper)],
    [
      [30, 84],
      [24, 68],
    ],
  );
});

test('a row with a rider goes up a ramp, but not one that is too steep to walk', () => {
  const climb = (rise) => {
    const world = worldOf([FLOOR, polygon([60, 100, 260, 100 - 200 * rise, 260, 100])]);
    const hero = world.add(rect(10, 84, 10, 16));
    const crates = [crateAt(world, 20), crateAt(world, 36), crateAt(world, 36, 68)];
    fall(world, hero, 60, 100, PUSH);
    return crates.flatMap((id) => placeOf(world, id));
  };
  climb(0.5).forEach((got, k) => near(got, [120, 46, 136, 38, 136, 22][k], 1e-6));
  climb(2).forEach((got, k) => near(got, [28, 84, 44, 84, 44, 68][k], 1e-6));
});

test('only moving bodies of the mask are pushed', () => {
  for (const options of [{ layer: 4 }, { layer: CRATE, static: true }]) {
    const world = worldOf([FLOOR]);
    const hero = world.add(rect(10, 84, 10, 16));
    const [crate, other] = [crateAt(world, 20), world.add(rect(40, 84, 16, 16), options)];
    assert.ok(fall(world, hero, 60, 30, PUSH).onWall);
    assert.deepEqual(
      [placeOf(world, crate), placeOf(world, other)],
      [
        [24, 84],
        [40, 84],
      ],
    );
  }
});

test('a landing pushes nothing through a one-way floor, and a jump lifts a crate', () => {
  const world = worldOf([], [FLOOR]);
  const crate = crateAt(world, 20);
  const hero = world.add(rect(22, 0, 10, 16));
  assert.equal(fall(world, hero, 0, 60, { ...PUSH, dropThrough: true }).floorId, crate);
  assert.deepEqual(placeOf(world, crate), [20, 84]);
  const hat = crateAt(world, 20, 52);
  assert.equal(hold(world, hero, at(0, -120), 5, PUSH).onCeiling, false);
  assert.deepEqual(placeOf(world, hat), [20, 42]);
});

test('top-down, crates go along a corridor, and none rides on another', () => {
  const world = worldOf([rect(-100, 16, 400, 10)]);
  const hero = world.add(rect(4, 0, 16, 16));
  const [crate, beside] = [crateAt(world, 20, 0), crateAt(world, 20, -16)];
  hold(world, hero, at(60, 90), 30, { ...PUSH, ...TOP_DOWN });
  [hero, crate, beside]
    .flatMap((id) => placeOf(world, id))
    .forEach((got, k) => near(got, [34, 0, 50, 0, 20, -16][k], 1e-9));
});

test('a push at any speed gathers all that is in its way', () => {
  const world = worldOf([FLOOR, rect(5000, 0, 0.01, 100)]);
  const hero = world.add(circle(0, 92, 8));
  const crates = [100, 700, 3000].map((x) => crateAt(world, x));
  assert.ok(world.moveAndSlide(hero, at(1e6, 10), DT, PUSH).onWall);
  [hero, ...crates].forEach((id, k) => near(world.getPosition(id).x, [4944, 4952, 4968, 4984][k], 1e-9));
});

test('a line of 1,000 touching crates gives way to a pusher and to a platform', () => {
  const world = worldOf([FLOOR]);
  const crates = Array.from({ length: 1000 }, (_, k) => crateAt(world, 16 * k));
  const hero = world.add(rect(-10, 84, 10, 16));
  assert.equal(world.moveAndSlide(hero, at(2, 1), 1, PUSH).onWall, false);
  crates.forEach((id, k) => assert.deepEqual(placeOf(world, id), [16 * k + 2, 84]));
  const ram = world.add(rect(-18, 84, 10, 16), { static: true });
  assert.equal(world.moveAndCarry(ram, at(3, 0)).crushed.count, 0);
  crates.forEach((id, k) => assert.deepEqual(placeOf(world, id), [16 * k + 5, 84]));
});

test('each move takes no notice of the bodies that it ignores', () => {
  for (const listOf of [(id) => id, (id) => [999, id], (id) => Int32Array.of(id)]) {
    const world = new World();
    const [hero, crate] = [world.add(rect(0, 84, 10, 16)), crateAt(world, 20)];
    const ignore = listOf(crate);
    assert.equal(world.moveAndSlide(hero, at(50, 0), 1, { ignore, ...PUSH }).hits.count, 0);
    assert.equal(world.moveAndBounce(hero, at(-50, 0), 1, { ignore }).hits.count, 0);
    assert.equal(world.moveAndCarry(hero, at(50, 0), { ignore }).crushed.count, 0);
    assert.deepEqual(
      [placeOf(world, hero), placeOf(world, crate)],
      [
        [50, 84],
        [20, 84],
      ],
    );
    assert.equal(world.moveAndSlide(hero, at(-50, 0), 1).hits.id[0], crate);
    const coins = [60, 70].map((x) => world.add(circle(x, 90, 2), { sensor: true }));
    const { crossed } = world.moveAndSlide(hero, at(50, 0), 1, { sensors: true, ignore: listOf(coins[0]) });
    assert.deepEqual(ids(crossed), [coins[1]]);
  }
});

test('a bad push, nudge or ignore is refused by name, and moves nothing', () => {
  const world = new World();
  const hero = world.add(circle(0, 0, 1));
  for (const options of [
    { push: true },
    { push: 0.5 },
    { nudge: -1 },
    { nudge: NaN },
    { ignore: {} },
    { ignore: [1.5] },
  ])
    assert.throws(
      () => world.moveAndSlide(hero, at(1, 0), 1, options),
      new RegExp(`moveAndSlide: ${Object.keys(options)}`),
    );
  assert.deepEqual(placeOf(world, hero), [0, 0]);
});

test('over hills, a row of crates never slows its pusher, and keeps its rider', () => {
  forSeeds(6, (random) => {
    forFigures((figure) => {
      const points = [-50, 100, 100, 100];
      for (let x = 130, y = 100; x < 500; x += random.between(20, 60))
        points.push(x, (y += random.between(-12, 12)));
      const world = worldOf([polygon([...points, 600, 400, -50, 400])]);
      const [hero, feet] = standAt(world, figure, 0, 100);
      const crates = [76, 76, 76, 52].map((y, k) =>
        world.add(rect(10 + 16 * Math.min(k, 2), y, 16, 24), { layer: CRATE }),
      );
      const speed = random.between(40, 200);
      for (let frame = 1; speed * frame * DT < 300; frame++) {
        const { onWall } = fall(world, hero, speed, 1, { ...PUSH, snap: 8 });
        for (const id of crates) fall(world, id, 0, 1, { snap: 8 });
        assert.equal(onWall, false);
        near(feet().x, speed * frame * DT, 1e-6);
        near(world.getPosition(crates[3]).x, world.getPosition(crates[2]).x, 1e-6);
      }
    });
  });
});
