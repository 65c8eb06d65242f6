import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box, capsule, circle, polygon, rect, segment, Vec2, World } from 'gamemath-wasm';
import { forSeeds, near, throwsRange, throwsType } from '../support/check.js';
import { DT, fall, forFigures, hold, ids, standAt, TOP_DOWN, worldOf } from '../support/movers.js';
import { at } from '../support/oracle.js';

const PLATFORMS = {
  level: (world, options) => world.add(rect(-40, 0, 80, 6), options),
  sloped: (world, options) => world.add(polygon([-40, 12.3, 40, -13.1, 40, 20, -40, 20]), options),
  thin: (world, options) => world.add(segment(-40, -9, 40, 8), options),
  round: (world, options) => world.add(circle(5, 30, 30), options),
  tiles: (world, { oneWay }) =>
    world.addTileMap({ tiles: [1, 1, 1], columns: 3, tileSize: 16, x: -16 }, { oneWay }),
};

test('a rider keeps its place on any platform, in any direction and at any speed', () => {
  forFigures((figure) => {
    for (const add of Object.values(PLATFORMS)) {
      forSeeds(2, (random, seed) => {
        const world = new World();
        const platform = add(world, { static: random.below(2) === 0, oneWay: seed % 2 === 1 });
        const [hero] = standAt(world, figure, 0.3, -20);
        fall(world, hero, 0, 30);
        const place = () => world.getPosition(hero).subSelf(world.getPosition(platform));
        const start = place();
        for (let frame = 0; frame < 25; frame++) {
          const { carried, crushed } = world.moveAndCarry(
            platform,
            random.point(10 ** random.between(-3, 3)),
          );
          assert.deepEqual([ids(carried), ids(crushed)], [[hero], []]);
          if (frame % 3 === 0) near(fall(world, hero, 0, 1), { onFloor: true, floorId: platform });
          near(place(), start, 1e-7);
        }
      });
    }
  });
});

test('a rider keeps its place on a turning plank', () => {
  forFigures((figure) => {
    for (const oneWay of [false, true]) {
      const world = new World();
      const plank = world.add(box(0, 3, 200, 6, 0), { static: true, oneWay });
      const [hero, feet] = standAt(world, figure, 60, 0);
      let angle = 0;
      for (let frame = 1; frame <= 100; frame++) {
        const turn = 0.6 * Math.sin((frame * Math.PI) / 25) - angle;
        angle += turn;
        assert.deepEqual(ids(world.moveAndCarry(plank, at(1, -2), { turn }).carried), [hero]);
        near(fall(world, hero, 0, 1), { onFloor: true, floorNormal: new Vec2(0, -1).rotate(angle) }, 1e-9);
      }
      near(feet(), at(160, -200), 1e-6);
    }
  });
});

test('a wall scrapes a rider off', () => {
  for (const speed of [5, 50]) {
    const world = worldOf([segment(100, -100, 100, -1)]);
    const platform = world.add(rect(0, 0, 64, 4));
    const hero = world.add(rect(20, -12, 8, 12));
    for (let gone = 0; gone < 150; gone += speed)
      assert.equal(world.moveAndCarry(platform, at(speed, 0)).crushed.count, 0);
    near([world.getPosition(hero), fall(world, hero, 0, 1).onFloor], [at(92, -12), false]);
  }
});

test('riders side by side, and on each other, all keep their places', () => {
  forSeeds(10, (random) => {
    const world = new World();
    const platform = world.add(rect(0, 0, 100, 4));
    const crates = [at(10, -10), at(30, -10), at(20, -10), at(15, -20), at(15, -30)];
    const riders = crates.map(({ x, y }) => world.add(rect(x, y, 10, 10)));
    for (let frame = 0; frame < 20; frame++) {
      assert.deepEqual(ids(world.moveAndCarry(platform, random.point(20)).carried), riders);
      riders.forEach((id, k) =>
        near(world.getPosition(id).subSelf(world.getPosition(platform)), crates[k], 1e-7),
      );
    }
  });
});

test('a one-way lift picks up only feet that its top rises past', () => {
  for (const [y, delta, end, rides] of [
    [87.5, at(0, -1), 87, true],
    [50, at(0, -500), -412, true],
    [88.5, at(0, -1), 88.5, false],
    [104, at(0, 30), 104, false],
    [95, at(100, 0), 95, false],
  ]) {
    const world = new World();
    const lift = world.add(rect(0, 100, 64, 4), { oneWay: true });
    const hero = world.add(rect(20, y, 8, 12));
    near(
      [world.moveAndCarry(lift, delta).carried.count, world.getPosition(hero)],
      [Number(rides), at(20, end)],
    );
  }
});

test('a lift that sinks through a floor leaves its rider there', () => {
  for (const floors of [[[rect(-99, 10, 200, 2)]], [[], [rect(-99, 10, 200, 2)]]]) {
    const world = worldOf(...floors);
    const lift = world.add(rect(0, 0, 64, 4));
    const hero = world.add(rect(20, -12, 8, 12));
    near([world.moveAndCarry(lift, at(0, 40)).crushed.count, world.getPosition(hero)], [0, at(20, -2)]);
  }
});

test('a fast thin door pushes all that it sweeps, along the ground and up a ramp', () => {
  forFigures((figure) => {
    const world = worldOf([rect(-99, 0, 9000, 9), polygon([200, 0, 8200, -2000, 8200, 0])]);
    const door = world.add(segment(0, -5000, 0, 0), { static: true });
    const [hero, feet] = standAt(world, figure, 50, 0);
    const [other, otherFeet] = standAt(world, figure, 80, 0);
    const width = world.sweep(figure(0, 0), at(100, 0), { ignore: [door, other] }).t * -100 + 50;
    near(world.moveAndCarry(door, at(150, 0)), { carried: { count: 0 }, crushed: { count: 0 } });
    near([feet(), otherFeet()], [at(150 + width / 2, 0), at(150 + 1.5 * width, 0)], 1e-6);
    world.remove(other);
    assert.equal(world.moveAndCarry(door, at(4000, 0)).crushed.count, 0);
    near([feet().x, fall(world, hero, 0, 1).onFloor], [4150 + width / 2, true], 1e-6);
  });
});

test('a turning bar sweeps a body before it', () => {
  for (const radius of [0.1, 5]) {
    const world = new World();
    const bar = world.add(box(0, 0, 400, 0.5, 0), { static: true });
    const ball = world.add(circle(100, 30, radius));
    hold(world, ball, at(0, 0), 1, TOP_DOWN);
    assert.equal(world.moveAndCarry(bar, at(0, 0), { turn: 1.5 }).crushed.count, 0);
    near(world.getPosition(ball).rotate(-1.5).y, radius + 0.25, 1e-3);
  }
});

test('a press reports whom it crushes, and sends nobody through the floor', () => {
  forFigures((figure) => {
    for (const travel of [1, 7, 300]) {
      const world = worldOf([segment(-500, 0, 500, 0)]);
      const press = world.add(rect(-50, -26, 100, 10), { static: true });
      const [hero, feet] = standAt(world, figure, 0, 0);
      standAt(world, figure, 70, 0);
      assert.deepEqual(ids(world.moveAndCarry(press, at(0, travel)).crushed), [hero]);
      near(feet(), at(0, 0));
    }
  });
});

test('a press that closes beside a wall sends nobody through the wall or the floor', () => {
  for (const wall of [segment(-1, 0, -1, 100), rect(-17, 0, 16, 100), rect(-16, 0, 16, 100)]) {
    forFigures((figure) => {
      const world = worldOf([rect(-500, 100, 1000, 20), wall]);
      const press = world.add(rect(0, 20, 50, 40), { static: true });
      const [hero, feet] = standAt(world, figure, 8, 100);
      for (let frame = 0; frame < 48; frame++) {
        world.moveAndCarry(press, at(0, 50 / 60));
        hold(world, hero, at(0, 15), 1);
        assert.ok((feet().x > 0 || feet().y < 1e-6) && feet().y < 108);
      }
    });
  }
});

test('a crate that a body has sunk into is crushed, and does not jump through the next', () => {
  const world = worldOf([
    rect(-100, 100, 300, 30),
    rect(-100, 84, 100, 16),
    rect(48, 84, 100, 16),
    rect(0, 66, 48, 8),
  ]);
  world.add(rect(16, 84, 16, 16));
  const crate = world.add(rect(32, 84, 16, 16));
  world.moveAndSlide(crate, at(0, 15), DT);
  world.add(capsule(43, 80, 43, 90, 5));
  assert.ok(world.moveAndSlide(crate, at(0, 15), DT).crushed);
  assert.ok(world.getPosition(crate).x > 24);
});

test('flat sides crush a capsule, and do not shoot it out', () => {
  const world = worldOf([rect(-500, 100, 1000, 20), rect(100, 0, 20, 100)]);
  const press = world.add(rect(0, 36, 50, 40), { static: true });
  const [under, first, second] = [16, 82, 94].map((x) => world.add(capsule(x, 82, x, 94, 6)));
  const ram = world.add(rect(56, 80, 20, 20), { static: true });
  assert.deepEqual(ids(world.moveAndCarry(press, at(0, 1)).crushed), [under]);
  assert.deepEqual(ids(world.moveAndCarry(ram, at(1.5, 0)).crushed), [first]);
  near(
    [under, first, second].map((id) => world.getPosition(id)),
    [at(16, 82), at(82, 82), at(94, 82)],
    1,
  );
});

test('a lift crushes its rider against a ceiling', () => {
  const world = worldOf([rect(-99, -30, 200, 10)]);
  const lift = world.add(rect(0, 0, 64, 4));
  const hero = world.add(rect(20, -12, 8, 12));
  const result = world.moveAndCarry(lift, at(0, -8));
  assert.equal(result.crushed.count, 0);
  assert.deepEqual(ids(world.moveAndCarry(lift, at(0, -1), null, result).crushed), [hero]);
  near(world.getPosition(hero), at(20, -20));
});

test('a body rides by its own up, and not at all top-down', () => {
  for (const [up, end] of [
    [at(1, 0), 7],
    [at(0, 0), 0],
    [at(0, -1), 0],
  ]) {
    const world = new World();
    const wall = world.add(rect(-10, -50, 10, 100));
    const ball = world.add(circle(5, 0, 5));
    hold(world, ball, at(-10, 0), 1, { up });
    world.moveAndCarry(wall, at(0, 7));
    near(world.getPosition(ball), at(5, end));
  }
});

test('statics, sensors and other layers are never moved', () => {
  const world = new World();
  const lift = world.add(rect(0, 0, 100, 4));
  const left = [{ static: true }, { sensor: true }, { layer: 2 }, { mask: 2 }].map((options, k) =>
    world.add(rect(20 * k, -8, 8, 8), options),
  );
  assert.equal(world.moveAndCarry(lift, at(0, -20), { mask: 1 }).carried.count, 0);
  for (const id of left) near(world.getPosition(id).y, -8, 0);
});

test('a bad id, delta or turn is refused, and moves nothing', () => {
  const world = new World();
  const lift = world.add(rect(0, 0, 100, 4));
  const hero = world.add(rect(20, -8, 8, 8));
  throwsRange(() => world.moveAndCarry(99, at(1, 0)), /id 99/);
  throwsRange(() => world.moveAndCarry(lift, at(NaN, 0)), /delta.x/);
  throwsRange(() => world.moveAndCarry(lift, at(1, 0), { turn: NaN }), /turn/);
  throwsType(() => world.moveAndCarry(lift, at(1, 0), { turn: 0.1 }), /no rotation/);
  throwsType(() => world.moveAndCarry(lift, at(1, 0), null, Object.freeze({})), /frozen/);
  near([world.getPosition(lift), world.getPosition(hero)], [at(0, 0), at(20, -8)], 0);
});
