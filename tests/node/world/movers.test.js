import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { entries, forSeeds, near } from '../support/check.js';
import { BODIES, level } from '../support/levels.js';
import { DT } from '../support/movers.js';
import { at, moved } from '../support/oracle.js';
import { KINDS, randomShape } from '../support/shapes.js';

const { circle, rect, segment, World } = gm;
const GRAVITY = 1200;

/** Runs a scene for every kind of body, on tiles and on bodies, at the origin and far from it. */
function inLevel(picture, scene) {
  for (const [kind, bodyAt] of Object.entries(BODIES)) {
    for (const asMap of [true, false]) {
      for (const origin of [at(0, 0), at(0.1, -0.7), at(9999000.3, -7654321.9)]) {
        const world = level(picture, { asMap, ...origin });
        const spawn = (x, y, size) => {
          const shape = bodyAt(origin.x + x, origin.y + y, size);
          const id = world.add(shape);
          const velocity = at(0, 0);
          const feet = () => world.getPosition(id).subSelf(shape).addSelf(at(x, y));
          const step = (speed, options, gravity = GRAVITY) => {
            Object.assign(velocity, at(speed, velocity.y + gravity * DT));
            return world.moveAndSlide(id, velocity, DT, options);
          };
          const steps = (count, ...args) => Array.from({ length: count }, () => step(...args)).at(-1);
          const overlaps = () => world.query({ ...shape, ...world.getPosition(id) }, { ignore: id }).count;
          return { velocity, feet, step, steps, overlaps, remove: () => world.remove(id) };
        };
        try {
          scene(spawn, kind);
        } catch (error) {
          error.stack = `${kind}, ${asMap ? 'map' : 'bodies'} at ${origin.x}: ${error.stack}`;
          throw error;
        }
      }
    }
  }
}

const ROOM = `
  ############
  #..........#
  #..........#
  #..........#
  ############`;

test('a runner that starts in the floor rises, and keeps full speed over seams', () => {
  inLevel(ROOM, (spawn) => {
    const hero = spawn(25, 64.5);
    for (let frame = 1; frame <= 140; frame++) {
      near(hero.step(60), { onFloor: true, onWall: false, floorNormal: at(0, -1) }, 1e-4);
      near([hero.feet(), hero.velocity, hero.overlaps()], [at(25 + frame, 64), at(60, 0), 0], 1e-6);
    }
    near(
      [hero.steps(20, 60), hero.feet(), hero.velocity],
      [{ onWall: true, onFloor: true }, at(171, 64), at(0, 0)],
      1e-6,
    );
  });
});

test('walls and ceilings have no seams either', () => {
  inLevel(ROOM, (spawn, kind) => {
    const hero = spawn(21, 64);
    for (let frame = 1; frame <= 30; frame++) {
      hero.velocity.y = -60;
      near(
        [hero.step(-60, {}, 0), hero.feet()],
        [{ onWall: true, onFloor: false }, at(21, 64 - frame)],
        1e-6,
      );
    }
    hero.velocity.y = -6000;
    near([hero.step(0).onCeiling, hero.velocity.y], [true, 0]);
    for (let frame = 1; frame <= 100; frame++) {
      near(
        [hero.step(60, {}, -GRAVITY).onCeiling, hero.feet()],
        [true, at(21 + frame, kind === 'capsule' ? 31 : 26)],
        1e-6,
      );
    }
  });
});

const HILLS = String.raw`
  ....../##\..../\....
  ...../####\../##\...
  ..../######\/####\..
  ####################`;

test('45° slopes go by at the asked speed, on the floor every frame', () => {
  inLevel(HILLS, (spawn) => {
    for (const speed of [60, 120, 173.3, 480, -60, -240, -301]) {
      const start = speed > 0 ? 11 : 309;
      const hero = spawn(start, 48);
      let highest = Infinity;
      for (let frame = 1; frame * Math.abs(speed) * DT < 298; frame++) {
        near(
          hero.step(speed, { snap: Math.abs(speed) / 30 }),
          { onFloor: true, onWall: false },
          0,
          `${speed}, frame ${frame}`,
        );
        near(
          [hero.feet().x, hero.velocity, hero.overlaps()],
          [start + frame * speed * DT, at(speed, 0), 0],
          1e-5,
          `${speed}, frame ${frame}`,
        );
        highest = Math.min(highest, hero.feet().y);
      }
      near([highest, hero.feet().y], [0, 48], 1e-5);
      hero.remove();
    }
  });
});

test('an idle body stays put on a slope, and slides off one that is too steep', () => {
  inLevel(HILLS, (spawn) => {
    for (const x of [75, 80, 83.3]) {
      const hero = spawn(x, -5);
      hero.steps(30, 0);
      const rest = hero.feet();
      near(
        [hero.steps(300, 0), rest.x],
        [{ onFloor: true, floorNormal: at(-Math.SQRT1_2, -Math.SQRT1_2) }, x],
        1e-5,
      );
      near(hero.feet(), rest, 1e-7);
      hero.steps(90, 0, { maxSlope: 0.5 });
      near(
        [hero.steps(90, 200, { maxSlope: 0.5 }), hero.feet().y],
        [{ onFloor: true, onWall: true }, 48],
        1e-5,
      );
      hero.remove();
    }
  });
});

test('nothing tunnels at 20,000 px/s', () => {
  inLevel(ROOM, (spawn) => {
    const hero = spawn(90, 50);
    forSeeds(100, (random) => {
      const { x, y } = gm.Vec2.fromAngle(random.between(0, 7), 20000);
      hero.velocity.y = y;
      hero.step(x);
      assert.ok(gm.contains(rect(20, 25, 152, 40), hero.feet()) && hero.overlaps() === 0);
    });
  });
});

test('a jump goes up through a one-way ledge, lands on it and drops through', () => {
  inLevel(`...... .====. ...... ...... ######`, (spawn) => {
    const hero = spawn(33, 64);
    hero.velocity.y = -300;
    near([hero.steps(60, 10).onFloor, hero.feet()], [true, at(43, 64)], 1e-6);
    hero.velocity.y = -400;
    near([hero.steps(60, 20).onFloor, hero.feet()], [true, at(63, 16)], 1e-6);
    assert.equal(hero.step(0, { dropThrough: true, snap: 4 }).onFloor, false);
    near([hero.steps(60, -30, { snap: 4 }).onFloor, hero.feet()], [true, at(33, 64)], 1e-6);
  });
});

test('a body fits a gap of exactly its own size', () => {
  inLevel(`##.## ##.## ##.## #####`, (spawn) => {
    const hero = spawn(40, -3, 16);
    near([hero.steps(60, 0).onFloor, hero.feet()], [true, at(40, 48)], 1e-6);
  });
  inLevel(`..####.. ........ ########`, (spawn, kind) => {
    if (kind === 'capsule') return;
    const hero = spawn(10, 32, 16);
    near([hero.steps(100, 60).onWall, hero.feet()], [false, at(110, 32)], 1e-6);
  });
});

test('a body leaves a wedge, and solid rock', () => {
  const world = new World();
  for (const y of [0, 60]) world.add(segment(0, 0, 80, y), { static: true });
  const id = world.add(circle(12, 4, 5));
  world.moveAndSlide(id, at(0, 0), DT);
  near(world.getPosition(id), at(15, 5), 1e-6);

  inLevel(Array(7).fill('#######').join(' '), (spawn) => {
    const hero = spawn(56, 40);
    hero.step(0, {}, 0);
    near([hero.feet(), hero.overlaps()], [at(56, 0), 0], 1e-6);
  });
  world.addTileMap({ tiles: new Uint8Array(200 * 200).fill(1), columns: 200, tileSize: 4, x: 100 });
  world.setPosition(id, 500, 400);
  world.moveAndSlide(id, at(0, 0), DT);
  near(world.getPosition(id), at(500, -5), 1e-6);
});

test('with no up, a body slides along a diagonal wall', () => {
  inLevel(HILLS, (spawn) => {
    const hero = spawn(43, 48);
    for (let frame = 0; frame < 70; frame++) {
      hero.velocity.y = 0;
      assert.equal(hero.step(60, { up: at(0, 0) }, 0).onFloor, false);
    }
    near(hero.velocity, at(30, -30), 1e-4);
    assert.ok(hero.feet().y < 24);
  });
});

test('sensors and other layers never block, and hits name their tiles', () => {
  const world = new World();
  world.add(rect(-9, 10, 99, 2), { sensor: true });
  world.add(rect(-9, 15, 99, 2), { mask: 2 });
  const map = world.addTileMap({ tiles: [0, 0, 1, 1, 1, 1], columns: 3, tileSize: 20, y: 20 });
  const { hits, floorId } = world.moveAndSlide(world.add(circle(0, 0, 5)), at(70, 245), 1);
  near(entries(hits, 'id', 'x', 'y', 'normalX', 'normalY', 'column', 'row'), [
    [map, 10, 40, 0, -1, 0, 1],
    [map, 40, 35, -1, 0, 2, 0],
  ]);
  assert.deepEqual([hits.count, floorId], [2, map]);
});

test('among any shapes, a slide ends clear of them all, and no further than asked', () => {
  forSeeds(60, (random) => {
    const world = new World();
    const shapeAt = (kind, size) => randomShape(random, kind, { size, centre: random.point(100) });
    const obstacles = Array.from({ length: 40 }, () => shapeAt(random.pick(KINDS), 15));
    for (const obstacle of obstacles) world.add(obstacle, { static: true });
    const shape = shapeAt(random.pick(KINDS), 6);
    const id = world.add(shape);
    const options = { up: random.pick([at(0, -1), at(0, 0), at(3, 4)]) };
    world.moveAndSlide(id, at(0, 0), 0);
    for (let frame = 0; frame < 100; frame++) {
      const from = world.getPosition(id);
      const velocity = from.scale(-0.2).addSelf(random.point(30));
      const asked = velocity.length();
      world.moveAndSlide(id, velocity, 1, options);
      const there = moved(shape, world.getPosition(id).sub(shape));
      assert.ok(obstacles.every((obstacle) => (gm.contact(there, obstacle)?.depth ?? 0) < 1e-6));
      assert.ok(from.distanceTo(there) <= 1.6 * asked && velocity.length() <= asked + 1e-9);
    }
  });
});

test('a fast ball stays in a court of thin walls and turned bricks, at constant speed', () => {
  forSeeds(4, (random, seed) => {
    const world = new World();
    const walls = [rect(-1, -1, 402, 1), rect(-1, 300, 402, 1), rect(-1, 0, 1, 300), rect(400, 0, 1, 300)];
    const bricks = Array.from({ length: 24 }, (_, k) =>
      gm.box(50 + 60 * (k % 6), 40 + 50 * Math.floor(k / 6), 30, 10, random.between(0, 3)),
    );
    const shapes = new Map([...walls, ...bricks].map((shape) => [world.add(shape, { static: true }), shape]));
    const ball = world.add(seed % 2 ? circle(200, 270, 4) : rect(200, 270, 6, 6));
    const velocity = gm.Vec2.fromAngle(random.between(0, 7), 12000);
    const visited = new Set();
    for (let frame = 0; frame < 3000; frame++) {
      const path = [world.getPosition(ball)];
      const { hits, timeLeft } = world.moveAndBounce(ball, velocity, DT, { maxHits: 200 });
      near([velocity.length(), timeLeft], [12000, 0], 1e-6);
      assert.ok(gm.contains(rect(0, 0, 400, 300), world.getPosition(ball)));
      for (const [id, x, y, normalX, normalY] of entries(hits, 'id', 'x', 'y', 'normalX', 'normalY')) {
        near(gm.distance(circle(x, y, 0), shapes.get(id)), 0, 1e-6);
        path.push(new gm.Vec2(x + 4 * normalX, y + 4 * normalY));
        visited.add(id);
      }
      path.push(world.getPosition(ball));
      if (seed % 2)
        near(
          path.slice(1).reduce((sum, point, k) => sum + point.distanceTo(path[k]), 0),
          12000 * DT,
          1e-6,
          'the way through the hits',
        );
    }
    assert.equal(visited.size, shapes.size);
  });
});

test('a ball bounces straight off a seam, and back out of a corner', () => {
  for (const shape of [circle(32, 48, 4), rect(28, 44, 4, 4)]) {
    const world = level(ROOM, { asMap: true });
    const ball = world.add(shape);
    const velocity = at(16, 16);
    world.moveAndBounce(ball, velocity, 2, { restitution: 0.5 });
    near(velocity, at(16, -8));
    world.setPosition(ball, 30, 30);
    assert.equal(world.moveAndBounce(ball, Object.assign(velocity, at(-20, -20)), 1).hits.count, 2);
    near(velocity, at(20, 20));
  }
});

test('a thousand bodies that start on one spot all get clear', () => {
  const world = new World();
  const ids = Array.from({ length: 1000 }, () => world.add(circle(0, 0, 5)));
  for (const id of ids) world.moveAndSlide(id, at(0, 0), DT);
  world.update();
  assert.ok(entries(world.contacts, 'depth').every(([depth]) => depth < 1e-6));
});
