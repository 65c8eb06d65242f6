import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circle, contact, polygon, rect, segment, Vec2, World } from 'gamemath-wasm';
import { forSeeds, near, throwsRange, throwsType } from '../support/check.js';
import { level } from '../support/levels.js';
import { DT, fall, forFigures, hold, ids, standAt, TOP_DOWN, worldOf } from '../support/movers.js';
import { at } from '../support/oracle.js';

const run = (world, id, frames) => hold(world, id, at(120, 15), frames, { snap: 4 });
const roomOf = (size) => [
  segment(0, 0, size, 0),
  segment(size, 0, size, size),
  segment(size, size, 0, size),
  segment(0, size, 0, 0),
];

test('a hill with fractional vertices has no hidden wall', () => {
  const hill = polygon([0, 75.5, 32, 67, 64, 58.4, 64, 300, 0, 300]);
  for (const solids of [[hill], [segment(0, 75.5, 32, 67), segment(32, 67, 64, 58.4)]]) {
    const world = worldOf(solids);
    const hero = world.add(rect(0, 0, 8, 12));
    fall(world, hero, 0, 60);
    near(run(world, hero, 25), { onFloor: true, onWall: false });
    near(world.getPosition(hero), at(50, 67 - (8.6 * 26) / 32 - 12));
  }
});

test('a one-way chain holds at a bend', () => {
  const world = worldOf([], [segment(0, 100, 32, 100), segment(32, 100, 96, 84)]);
  const hero = world.add(rect(0, 88, 8, 12));
  near([run(world, hero, 25).onFloor, world.getPosition(hero)], [true, at(50, 81.5)]);
});

test('a walker goes up a one-way ramp from its foot, and under it from behind', () => {
  const world = worldOf([rect(-99, 0, 500, 9)], [segment(0, 0, 200, -100)]);
  const hero = world.add(rect(-26, -24, 12, 24));
  hold(world, hero, at(120, 10), 60);
  near(world.getPosition(hero), at(94, -77));
  world.setPosition(hero, 94, -24);
  hold(world, hero, at(-120, 10), 60);
  near(world.getPosition(hero), at(-26, -24));
});

test('a round foot meets the corner of a one-way ledge as it does a solid one', () => {
  for (const x of [-0.1, -2, -4.5, -5.5]) {
    const ledge = [rect(0, 0, 32, 16)];
    const [solid, oneWay] = [worldOf(ledge), worldOf([], ledge)].map((world) => {
      const ball = world.add(circle(x, -20, 6));
      return [fall(world, ball, 0, 40).onFloor, world.getPosition(ball)];
    });
    near(oneWay, solid);
    if (x > -5) near(oneWay, [true, at(x, -Math.sqrt(36 - x * x))]);
  }
});

test('a body that is passing through a one-way chain catches on none of its joints', () => {
  const chain = Array.from({ length: 40 }, (_, k) => segment(5 * k, 1.1 * k, 5 * k + 5, 1.1 * k + 1.1));
  forFigures((figure) => {
    for (const speed of [-40, 0, 40]) {
      const world = worldOf([], chain);
      const [hero, feet] = standAt(world, figure, 101, 0);
      assert.ok(fall(world, hero, 0, 30).onFloor);
      hold(world, hero, at(0, 60), 1, { dropThrough: true });
      fall(world, hero, speed, 30, { snap: 4 }, ({ onFloor }) => assert.ok(!onFloor));
      assert.ok(feet().y > 100);
    }
  });
});

test('one-way surfaces follow up, and do not exist top-down', () => {
  for (const [up, velocity, end] of [
    [at(1, 0), at(-60, 0), 15],
    [at(-1, 0), at(-60, 0), -30],
    [at(0, 0), at(-60, 0), -30],
  ]) {
    const world = worldOf([], [rect(0, -50, 10, 100)]);
    const ball = world.add(circle(30, 0, 5));
    hold(world, ball, velocity, 60, { up });
    near(world.getPosition(ball), at(end, 0));
  }
});

test('a mover does not push a body through a wall', () => {
  for (const wall of [rect(-16, -500, 16, 1000), segment(0, -500, 0, 500)]) {
    for (const start of [0, 0.5]) {
      const world = worldOf([wall]);
      world.add(rect(11, -32, 64, 64));
      const hero = world.add(rect(start, -6, 12, 12));
      near(
        [hold(world, hero, at(0, 0), 1, TOP_DOWN).crushed, world.getPosition(hero)],
        [true, at(0, -6)],
        1e-6,
      );
      assert.ok(world.getPosition(hero).x >= 0);
    }
  }
});

test('a press crushes a body on its floor, and lets it run out', () => {
  const world = worldOf([rect(0, 100, 160, 8)]);
  world.add(rect(20, 57, 96, 32));
  const hero = world.add(rect(56, 88, 8, 12));
  near([fall(world, hero, 0, 5), world.getPosition(hero)], [{ crushed: true, onFloor: true }, at(56, 88)], 0);
  near([fall(world, hero, 120, 35).crushed, world.getPosition(hero).y], [false, 88]);
});

test('a static press that reaches the centre does not send a body through a thin floor', () => {
  const world = worldOf([rect(-500, 100, 1000, 1), rect(-100, 0, 200, 97)]);
  const hero = world.add(rect(10, 88, 8, 12));
  hold(world, hero, at(0, 0), 1);
  near(world.getPosition(hero), at(100, 88));
});

test('a body that is too tall for its tunnel stays on its floor', () => {
  for (const asMap of [true, false]) {
    const rock = '########## ';
    const world = level(`${rock.repeat(4)} .......... ${rock.repeat(4)}`, { asMap });
    const hero = world.add(rect(70, 60, 12, 20));
    fall(world, hero, 0, 10, {}, ({ crushed }) => {
      near([crushed, world.getPosition(hero)], [true, at(70, 60)], 1e-6);
    });
  }
});

test('a body squeezed between two round things slips out sideways', () => {
  const world = worldOf([circle(-15, 0, 8), circle(15, 0, 8)]);
  const ball = world.add(circle(0, 0, 8));
  near(
    [hold(world, ball, at(0, 0), 1).crushed, world.getPosition(ball)],
    [false, at(0, -Math.sqrt(31))],
    1e-6,
  );
});

test('a spawn on one spot stays in its room, however full', () => {
  for (const size of [120, 600]) {
    const world = worldOf(roomOf(size));
    const balls = Array.from({ length: 300 }, () => world.add(circle(50, 50, 8)));
    for (const ball of balls) world.moveAndSlide(ball, at(0, 0), DT, TOP_DOWN);
    for (const ball of balls) near(world.getPosition(ball), at(size / 2, size / 2), size / 2 - 8 + 1e-9);
    if (size === 120) continue;
    world.update();
    assert.equal(world.contacts.count, 0);
  }
});

test('a ball drops into a gap of exactly its size, and gets through such a door', () => {
  for (const asMap of [true, false]) {
    const world = level('...... ...... ###.## ###.## ######', { asMap });
    const ball = world.add(circle(50, 24, 8));
    fall(world, ball, 20, 120);
    near(world.getPosition(ball), at(56, 56), 1e-6);
    forSeeds(20, (random) => {
      const side = random.pick([-1, 1]);
      world.setPosition(ball, 56 - side * random.between(2, 20), 24);
      hold(world, ball, at(side * random.between(30, 90), 90), 120, TOP_DOWN);
      near(world.getPosition(ball), at(56, 56), 1e-6);
    });
  }
});

test('a crease stops a body with one hit on each side', () => {
  const world = worldOf([circle(20, 12, 8), circle(20, -12, 8)]);
  const ball = world.add(circle(0, 1, 8));
  for (let frame = 0; frame < 30; frame++)
    assert.ok(hold(world, ball, at(180, 10), 1, TOP_DOWN).hits.count <= 2);
  const velocity = at(180, 10);
  near(world.moveAndSlide(ball, velocity, DT, TOP_DOWN).hits.count, 2);
  near([world.getPosition(ball), velocity], [at(20 - Math.sqrt(112), 0), at(0, 0)], 1e-6);
});

test('a steep V is a floor to jump from', () => {
  forFigures((figure) => {
    for (const x of [0, 3.3]) {
      const world = worldOf([polygon([-60, -104, 0, 0, 60, -104, 60, 20, -60, 20])]);
      const [hero, feet] = standAt(world, figure, x, -40);
      near(fall(world, hero, 0, 60), { onFloor: true, floorNormal: at(0, -1) }, 0);
      const rest = feet();
      near([fall(world, hero, 40, 10).onFloor, feet()], [true, rest], 0);
      hold(world, hero, at(0, -300), 1);
      near(feet().y, rest.y - 5);
    }
  });
});

test('a body comes down a steep slope as gravity has it, at any frame rate and however it presses', () => {
  forFigures((figure) => {
    for (const degrees of [55, 60, 80]) {
      const slope = Math.tan((degrees * Math.PI) / 180);
      for (const [rate, press] of [30, 60, 144].flatMap((hz) => [0, 40, 400].map((speed) => [hz, speed]))) {
        const world = worldOf([polygon([-500, 500 * slope, 500, -500 * slope, 500, 500 * slope])]);
        const [hero, feet] = standAt(world, figure, -30, 0);
        world.moveAndSlide(hero, at(100, 0), 1, TOP_DOWN);
        const [start, velocity] = [feet(), at(0, 0)];
        for (let frame = 0; frame < rate / 2; frame++)
          world.moveAndSlide(hero, Object.assign(velocity, at(press, velocity.y + 980 / rate)), 1 / rate);
        const expected = (980 / 8) * Math.sin((degrees * Math.PI) / 180);
        near(feet().distanceTo(start) / expected, 1, 0.07);
      }
    }
  });
});

test('a runner that goes downhill into a steep bank comes to rest at its foot', () => {
  forFigures((figure) => {
    const world = worldOf([segment(-100, -50, 0, 0), segment(0, 0, 20, -100)]);
    const [hero, feet] = standAt(world, figure, -40, -30);
    fall(world, hero, 200, 60);
    const rest = feet();
    near([fall(world, hero, 200, 1), feet()], [{ onFloor: true, onWall: true }, rest], 0);
    assert.ok(world.sweep(figure(rest.x, rest.y), at(1, 0), { ignore: hero }).t < 1e-6);
  });
});

test('a runner rests on a floor where a quarter pipe gets too steep', () => {
  const rim = Array.from({ length: 65 }, (_, k) => {
    const angle = (k * Math.PI) / 128;
    return at(200 * Math.sin(angle), 200 * Math.cos(angle) - 200);
  });
  const facets = rim.slice(1).map((to, k) => segment(rim[k].x, rim[k].y, to.x, to.y));
  for (const pipe of [facets, [polygon([...rim, at(220, -200), at(220, 20), at(0, 20)])]]) {
    const world = worldOf([rect(-100, 0, 100, 20), ...pipe]);
    const ball = world.add(circle(-20, -6, 6));
    fall(world, ball, 120, 120, { snap: 8 }, ({ onFloor }) => assert.ok(onFloor));
    const rest = world.getPosition(ball);
    near(rest.x, 194 * Math.sin((50 * Math.PI) / 180), 3);
    fall(world, ball, 120, 30, { snap: 8 }, (result) => {
      near([result, world.getPosition(ball)], [{ onFloor: true, onWall: true }, rest], 0);
    });
  }
});

test('a point or a segment finds no way through a corner or a seam', () => {
  const world = worldOf(roomOf(96));
  const point = world.add(circle(68, 58, 0));
  hold(world, point, at(-50, 100), 200, TOP_DOWN);
  near(world.getPosition(point), at(0, 96), 1e-6);
  for (const shape of [circle(0, -10, 0), segment(0, -10, 0, -14), rect(0, -10, 0, -4)]) {
    const abutting = worldOf([rect(-16, 0, 16, 16), rect(0, 0, 16, 16)]);
    const id = abutting.add(shape);
    hold(abutting, id, at(0, 100), 60, TOP_DOWN);
    near(abutting.getPosition(id), at(0, 0), 1e-6);
  }
  const diagonal = worldOf([rect(-16, 0, 16, 16), rect(0, -16, 16, 16)]);
  const id = diagonal.add(circle(-10, -10, 0));
  hold(diagonal, id, at(60, 60), 60, TOP_DOWN);
  near(diagonal.getPosition(id), at(0, 0), 1e-6);
});

test('a point that is put where four tiles meet leaves the rock', () => {
  const world = level('#### #### ####', { asMap: true });
  const point = world.add(circle(32, 16, 0));
  hold(world, point, at(0, 0), 1);
  near(world.getPosition(point), at(32, 0), 1e-6);
});

test('a walker between a one-way ramp and a ceiling is told of the ceiling', () => {
  const world = worldOf(
    [rect(-500, 100, 1000, 20), rect(0, 66, 100, 10)],
    [polygon([50, 100, 82, 68, 82, 100])],
  );
  const hero = world.add(rect(24, 76, 12, 24));
  near([hold(world, hero, at(40, 15), 60).onCeiling, world.getPosition(hero)], [true, at(38, 76)]);
});

test('a question never changes an answer', () => {
  const [plain, asked] = [false, true].map((asks) => {
    const world = new World();
    for (const [x, y] of [
      [16, 0],
      [32, 16],
      [16, 0],
      [16, 0],
      [16, 48],
      [0, 48],
    ]) {
      world.add(rect(x, y, 16, 16), { static: true });
      if (asks) world.query(circle(0, 0, 100));
    }
    const hero = world.add(rect(10, 50, 12, 12));
    hold(world, hero, at(0, 0), 1);
    return world.getPosition(hero);
  });
  assert.deepEqual(asked, plain);
  near(Math.abs(plain.y - 50), 14);
});

test('a ball that gains speed at every bounce stays in its court', () => {
  const world = worldOf(roomOf(96));
  const [ball, velocity] = [world.add(circle(40, 30, 4)), at(5000, 3100)];
  for (let frame = 0; frame < 3; frame++) {
    world.moveAndBounce(ball, velocity, DT, { restitution: 10, maxHits: 1000 });
    near(world.getPosition(ball), at(48, 48), 44 + 1e-9);
  }
});

test('a dash lists each sensor that it crosses, once and in order', () => {
  forSeeds(20, (random) => {
    for (const method of ['moveAndSlide', 'moveAndBounce']) {
      const world = worldOf([rect(300, -50, 10, 100)]);
      const sensor = (shape, options) =>
        world.add(shape, { sensor: true, static: random.below(2), ...options });
      const far = sensor(rect(random.between(200, 280), -4, 8, 8));
      const close = sensor(circle(random.between(20, 150), 0, 4));
      const around = sensor(polygon([-20, -20, 290, -20, 290, 20, 100, 1, -20, 20]));
      for (const missed of [rect(50, 4, 8, 8), rect(300, -4, 8, 8)]) sensor(missed);
      sensor(rect(100, -4, 8, 8), { mask: 2 });
      const hero = world.add(rect(-4, -4, 8, 8));
      const result = world[method](hero, at(20000, 0), DT, { sensors: true, mask: 1 });
      assert.deepEqual(ids(result.crossed), [around, close, far]);
      assert.equal(world[method](hero, at(-20000, 0), DT, null, result).crossed.count, 0);
    }
  });
});

test('a mask chooses what blocks one move, and changes no contact', () => {
  for (const method of ['moveAndSlide', 'moveAndBounce']) {
    const world = new World();
    const enemy = world.add(rect(12, -9, 30, 18), { layer: 2 });
    const wall = world.add(rect(30, -50, 10, 100), { static: true, layer: 4, mask: 1 });
    const coin = world.add(circle(15, 0, 1), { sensor: true, layer: 8, mask: 1 });
    const hero = world.add(circle(0, 0, 5));
    const { hits, crossed } = world[method](hero, at(30, 0), 1, { mask: 4, sensors: true, restitution: 0 });
    near([hits.count, hits.id[0], world.getPosition(hero), ids(crossed)], [1, wall, at(25, 0), [coin]]);
    world.update();
    near(world.contacts, { count: 1, a: [enemy], b: [hero] });
  }
});

test('wallNormal is that of the last wall, and zero when there is none', () => {
  const world = worldOf([rect(-99, 0, 200, 9), rect(20, -50, 9, 50)]);
  const hero = world.add(rect(0, -12, 8, 12));
  const result = world.moveAndSlide(hero, at(100, 10), 1);
  assert.deepEqual(result.wallNormal, new Vec2(-1, 0));
  assert.deepEqual(world.moveAndSlide(hero, at(-10, 10), 1, null, result).wallNormal, new Vec2(0, 0));
});

test('a push out of the floor is straight up, even beside a seam', () => {
  const world = level('.... ####', { asMap: true });
  const hero = world.add(rect(8.2, 5, 8, 12));
  hold(world, hero, at(0, 0), 1);
  near([world.getPosition(hero), contact(rect(8.2, 4, 8, 12), rect(0, 16, 64, 16))], [at(8.2, 4), null], 0);
});

test('a bad option is refused, and moves nothing', () => {
  const world = new World();
  const hero = world.add(circle(0, 0, 5));
  throwsRange(() => world.moveAndSlide(hero, at(1, 0), 1, { step: -1 }), /step/);
  throwsRange(() => world.moveAndSlide(hero, at(1, 0), 1, { mask: 0.5 }), /mask/);
  throwsType(() => world.moveAndBounce(hero, at(1, 0), 1, { mask: 'walls' }), /mask/);
  throwsType(
    () => world.moveAndSlide(hero, at(1, 0), 1, null, { crossed: Object.freeze({}) }),
    /out.crossed/,
  );
  near(world.getPosition(hero), at(0, 0), 0);
});
