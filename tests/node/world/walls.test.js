import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box, capsule, circle, polygon, rect, segment, World } from 'gamemath-wasm';
import { entries, forSeeds, near } from '../support/check.js';
import { DT, TOP_DOWN } from '../support/movers.js';
import { at } from '../support/oracle.js';

const SIDE = 320;
const KINDS = { 2: { left: 0, right: 1 }, 3: { shapes: [circle(8, 4, 11)] }, 4: 'oneWay' };

function anyProp(random) {
  const [x, y] = [random.between(0, SIDE), random.between(0, SIDE)];
  const size = () => random.between(4, 40);
  return random.pick([
    () => circle(x, y, size() / 2),
    () => rect(Math.round(x), Math.round(y), size(), size()),
    () => box(x, y, size(), size(), random.pick([Math.PI / 2, random.between(0, 7)])),
    () => segment(x, y, x + size(), y - size()),
    () => capsule(x, y, x + size(), y, 3),
    () => polygon([0, 0, 30, 0, 30, 8, 9, 9, 8, 30, 0, 30], { x, y }, random.between(0, 7)),
  ])();
}

function anyLevel(random) {
  const world = new World();
  const maps = [0, 1, 2, 3].map((k) => {
    const tiles = Array.from({ length: 100 }, () => (random.below(9) ? 0 : random.pick([1, 1, 1, 2, 3, 4])));
    return world.addTileMap({
      tiles,
      columns: 10,
      tileSize: 16,
      kinds: KINDS,
      x: 160 * (k & 1),
      y: 160 * (k >> 1),
    });
  });
  const props = Array.from({ length: 16 }, (_, k) =>
    world.add(anyProp(random), { static: k > 2, layer: 1 + (k & 1) }),
  );
  return { world, maps, props };
}

function anyCrowd(random, count) {
  const Column = random.pick([Float32Array, Float64Array]);
  const column = (value) => Column.from({ length: count }, value);
  const size = () => random.pick([4, 16, column(() => random.between(1, random.below(20) ? 9 : 30))]);
  const [x, y, vx, vy] = [0, 1, 2, 3].map(() => column(() => random.between(0, SIDE)));
  return { x, y, vx, vy, ...(random.below(3) ? { radius: size() } : { width: size(), height: size() }) };
}

/** Each row keeps one heading for a while, so that it leans on what it meets. */
function aim({ x, y, vx, vy }, frame) {
  vx.forEach((_, row) => {
    const [angle, speed] = [row * 2.4 + (frame >> 4), row % 7 ? 90 : 2000];
    vx[row] = speed * Math.cos(angle) + SIDE / 2 - x[row];
    vy[row] = speed * Math.sin(angle) + SIDE / 2 - y[row];
  });
}

function shapeOf({ x, y, radius, width, height }, row) {
  const sizeOf = (size) => size[row] ?? size;
  return radius
    ? circle(x[row], y[row], sizeOf(radius))
    : rect(x[row], y[row], sizeOf(width), sizeOf(height));
}

test('rows among scenery of every kind end where bodies do', () => {
  forSeeds(10, (random) => {
    const [{ world }, set] = [anyLevel(random), anyCrowd(random, 60)];
    let [hits, differences] = [0, 0];
    for (let frame = 0; frame < 40; frame++) {
      aim(set, frame);
      const expected = Array.from(set.x, (_, row) => {
        const id = world.add(shapeOf(set, row));
        world.moveAndSlide(id, at(set.vx[row], set.vy[row]), DT, TOP_DOWN);
        const end = world.getPosition(id);
        world.remove(id);
        return end;
      });
      hits += world.slideMany(set, DT).count;
      // A body that is new is not held by what is on it, and a float may round onto the other side of a corner.
      if (frame > 0)
        differences += expected.filter(
          (end, row) => Math.hypot(end.x - set.x[row], end.y - set.y[row]) > 0.01,
        ).length;
    }
    assert.ok(hits > 200 && differences <= hits / 100, `${differences} of ${hits} hits differ`);
  });
});

test('rows that spawn deep in moving bodies which overlap all get out', () => {
  const world = new World();
  for (const x of [-60, 0, 60]) world.add(circle(x, 0, 100));
  const x = Float64Array.from({ length: 50 }, (_, row) => 4 * row - 100);
  const set = {
    x,
    y: x.map((_, row) => 60 * Math.sin(row)),
    vx: x.map(() => 0),
    vy: x.map(() => 0),
    radius: 4,
  };
  assert.equal(world.slideMany(set, DT).crushed.count, 0);
  x.forEach((_, row) => assert.equal(world.query(circle(x[row], set.y[row], 3.99)).count, 0));
});

test('a row gets the same bits alone in a new world as in a crowd in an old one, through every kind of edit', () => {
  forSeeds(10, (random) => {
    const [{ world, maps, props }, set] = [anyLevel(random), anyCrowd(random, 300)];
    let saved = world.save();
    for (let frame = 0; frame < 50; frame++) {
      const k = random.below(props.length);
      random.pick([
        () => world.setTile(random.pick(maps), random.below(10), random.below(10), random.below(5)),
        () => world.setPosition(props[k], random.between(0, SIDE), random.between(0, SIDE)),
        () => world.setPosition(random.pick(maps), 16 * random.below(11), 16 * random.below(11)),
        () => world.moveAndCarry(props[k], random.point(9)),
        () => world.setShape(props[k], anyProp(random)),
        () => world.setLayers(props[k], random.below(4), -1),
        () => world.add(anyProp(random), { static: true, sensor: random.below(2) > 0 }),
        () => (saved = world.save()),
        () => world.restore(saved),
      ])();
      const filter = random.pick([null, null, null, 2, { sensors: true }, { ignore: props[k] }]);
      const fresh = new World();
      fresh.restore(world.save());
      aim(set, frame);
      const alone = { ...structuredClone(set), rows: [...set.x.keys()].filter(() => random.below(3) === 0) };
      fresh.slideMany(alone, DT, filter);
      world.slideMany(set, DT, filter);
      for (const row of alone.rows)
        for (const name of ['x', 'y', 'vx', 'vy'])
          assert.equal(set[name][row], alone[name][row], `frame ${frame}`);
      fresh.dispose();
    }
  });
});

test('a row that a door or a hero presses on a wall stays there, crushed, until it is let go', () => {
  for (const isStatic of [true, false]) {
    for (const [Column, far] of [
      [Float64Array, 0],
      [Float32Array, 0],
      [Float32Array, 1000.3],
    ]) {
      for (const size of [{ radius: 6 }, { width: 6, height: 12 }]) {
        for (const speed of [1, 4.5]) {
          const world = new World();
          world.add(rect(far + 100, -200, 16, 400), { static: true });
          const door = world.add(rect(far, -200, 64, 400), { static: isStatic });
          const set = {
            x: Column.of(0, far + 93),
            y: Column.of(0, 0),
            vx: [0, 0],
            vy: [0, 0],
            rows: [1],
            ...size,
          };
          const bumps = {};
          for (let left = 0; left < 50; left += speed) {
            world.setPosition(door, far + left, -200);
            world.slideMany(set, DT, null, bumps);
            const reach = left + 64 + (size.radius ?? 0);
            near([set.x[1] - far, set.y[1]], [Math.min(Math.max(93, reach), 94), 0], 1e-3);
            if (reach !== 94) assert.deepEqual(entries(bumps.crushed, 'index'), reach > 94 ? [[1]] : []);
          }
          world.setPosition(door, far, -200);
          assert.equal(world.slideMany(set, DT, null, bumps).crushed.count, 0);
        }
      }
    }
  }
});
