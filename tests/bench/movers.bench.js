import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import { race, report } from './support/measure.js';
import { RAPIER } from './support/peers.js';
import { seeded } from './support/scenes.js';
import { versus } from './support/versus.js';

const DT = 1 / 60;

/** Floors with hills and walls. Characters pass through each other, turn at walls and jump now and then. */
function characters(asMap) {
  const STOREY = [
    '#'.padEnd(49, '.') + '#',
    '#'.padEnd(49, '.') + '#',
    '#'.padEnd(49, '.') + '#',
    '#......./##\\.........#......../\\......./###\\.....#',
    '#'.repeat(50),
  ];
  const spotOf = (k) => ({ x: 30 + ((k * 37) % 740), y: 80 * Math.floor(k / 50) + 20 });
  const rowsFor = (count) =>
    Array(count / 50)
      .fill(STOREY)
      .flat();
  /** Runs of solid tiles are merged, as a game would for a physics engine. */
  const outlinesOf = (rows) =>
    rows.flatMap((letters, row) =>
      [...letters.matchAll(/#+|[/\\]/g)].map(({ 0: run, index }) => {
        const [x, y, width] = [16 * index, 16 * row, 16 * run.length];
        return run[0] === '#'
          ? gm.rect(x, y, width, 16)
          : gm.polygon([0, 16, run === '/' ? 16 : 0, 0, 16, 16], { x, y });
      }),
    );
  function steer(velocity, k, frame, onFloor) {
    velocity.x = (frame + 7 * k) % 400 < 200 ? 90 : -90;
    velocity.y = onFloor && (frame + k) % 120 === 0 ? -250 : velocity.y + 1200 * DT;
  }
  function frameOf(count) {
    const [world, rows, options, out] = [new gm.World(), rowsFor(count), { snap: 4 }, {}];
    const tiles = [...rows.join('')].map((letter) => '.#/\\'.indexOf(letter));
    if (asMap)
      world.addTileMap({
        tiles,
        columns: 50,
        tileSize: 16,
        kinds: { 2: { left: 0, right: 1 }, 3: { left: 1, right: 0 } },
      });
    else for (const shape of outlinesOf(rows)) world.add(shape, { static: true });
    const cast = Array.from({ length: count }, (_, k) => {
      const { x, y } = spotOf(k);
      return {
        id: world.add(gm.capsule(x, y - 3, x, y + 3, 5), { layer: 2, mask: 1 }),
        velocity: new gm.Vec2(0.5, 0.5),
        onFloor: false,
      };
    });
    function play(frame) {
      for (let k = 0; k < count; k++) {
        steer(cast[k].velocity, k, frame, cast[k].onFloor);
        cast[k].onFloor = world.moveAndSlide(cast[k].id, cast[k].velocity, DT, options, out).onFloor;
      }
    }
    /** Each is on its own storey and in no solid, and only a wall can have stopped it. */
    function check() {
      const solids = outlinesOf(STOREY);
      cast.forEach(({ id, velocity }, k) => {
        const { x, y } = world.getPosition(id).subSelf({ x: 0, y: 80 * Math.floor(k / 50) });
        const shape = gm.capsule(x, y, x, y + 6, 5);
        assert.ok(x > 16 && x < 784 && y > 0 && y < 64);
        assert.ok(solids.every((solid) => (gm.contact(shape, solid)?.depth ?? 0) < 1e-6));
        assert.ok(velocity.x !== 0 || [21, 331, 357, 779].some((wall) => Math.abs(x - wall) < 5));
      });
      assert.ok(cast.filter(({ onFloor }) => onFloor).length > 0.6 * count);
    }
    for (let frame = 0; frame < 60; frame++) play(frame);
    return { play, check };
  }
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.lengthUnit = 16;
  for (const { x, y, width, points } of outlinesOf(rowsFor(1000))) {
    const { ColliderDesc } = RAPIER;
    world.createCollider(
      points
        ? ColliderDesc.triangle(...points).setTranslation(x, y)
        : ColliderDesc.cuboid(width / 2, 8).setTranslation(x + width / 2, y + 8),
    );
  }
  // The characters are disabled colliders, so they stay out of the tree and the world needs no more steps.
  const cast = Array.from({ length: 1000 }, (_, k) => {
    const place = spotOf(k);
    return {
      place,
      collider: world.createCollider(
        RAPIER.ColliderDesc.capsule(3, 5).setTranslation(place.x, place.y).setEnabled(false),
      ),
      velocity: { x: 0.5, y: 0.5 },
      onFloor: false,
    };
  });
  world.step();
  const controller = world.createCharacterController(0.1);
  controller.setUp({ x: 0, y: -1 });
  controller.setMaxSlopeClimbAngle(gm.toRad(50));
  controller.enableSnapToGround(4);
  function rapier(frame) {
    cast.forEach((character, k) => {
      const { collider, velocity, place } = character;
      steer(velocity, k, frame, character.onFloor);
      controller.computeColliderMovement(collider, { x: velocity.x * DT, y: velocity.y * DT });
      const moved = controller.computedMovement();
      place.x += moved.x;
      place.y += moved.y;
      collider.setTranslation(place);
      character.onFloor = controller.computedGrounded();
      if (character.onFloor) velocity.y = 0;
    });
  }
  for (let frame = 0; frame < 60; frame++) rapier(frame);
  assert.ok(cast.filter(({ onFloor }) => onFloor).length > 600);
  const ours = frameOf(1000);
  const rows = versus(
    `1,000 characters on ${asMap ? 'a tile map' : 'static bodies'}`,
    ours.play,
    { 'Rapier controller': rapier },
    frameOf(10000).play,
  );
  ours.check();
  return rows;
}

const TOP_DOWN = { up: { x: 0, y: 0 } };

function assertApart(world) {
  world.update();
  assert.ok(world.contacts.depth.subarray(0, world.contacts.count).every((depth) => depth < 1e-6));
}

/** 1,000 circles that all make for a point which drifts among them, or that mill about with room to spare. */
function crowd(pressed) {
  const [world, random, place, velocity, out] = [new gm.World(), seeded(1), new gm.Vec2(), new gm.Vec2(), {}];
  const gap = pressed ? 18 : 80;
  const cast = Array.from({ length: 1000 }, (_, k) => {
    const home = new gm.Vec2(gap * ((k % 32) - 16) + random(), gap * ((k >> 5) - 16) + random());
    return { id: world.add(gm.circle(home.x, home.y, 8)), goal: pressed ? new gm.Vec2() : home };
  });
  function play(frame) {
    const [x, y] = [20 * Math.cos(frame / 20), 20 * Math.sin(frame / 20)];
    for (const { id, goal } of cast) {
      world.getPosition(id, place);
      const [dx, dy] = [goal.x + x - place.x, goal.y + y - place.y];
      const scale = 60 / Math.sqrt(dx * dx + dy * dy + 1);
      velocity.x = dx * scale;
      velocity.y = dy * scale;
      world.moveAndSlide(id, velocity, DT, TOP_DOWN, out);
    }
  }
  for (let frame = 0; frame < 150; frame++) play(frame);
  return { world, play };
}

/** 300 circles that start on one spot in a closed room, and make one idle move each. */
function spawn() {
  const world = new gm.World();
  const walls = [
    gm.rect(-16, 0, 16, 480),
    gm.rect(480, 0, 16, 480),
    gm.rect(0, -16, 480, 16),
    gm.rect(0, 480, 480, 16),
  ];
  for (const wall of walls) world.add(wall, { static: true });
  const ids = Array.from({ length: 300 }, () => world.add(gm.circle(0, 0, 8)));
  const [still, out] = [new gm.Vec2(), {}];
  function play() {
    for (const id of ids) world.setPosition(id, 200, 200);
    for (const id of ids) world.moveAndSlide(id, still, DT, TOP_DOWN, out);
  }
  return { world, ids, play };
}

function crowds() {
  const [spread, pressed, pile] = [crowd(false), crowd(true), spawn()];
  const times = race({ spread: spread.play, pressed: pressed.play, pile: pile.play });
  for (const { world } of [spread, pressed, pile]) assertApart(world);
  assert.ok(pile.ids.every((id) => gm.contains(gm.rect(0, 0, 480, 480), pile.world.getPosition(id))));
  return [
    { Work: '1,000 circles, spread out', 'Time, ms': times.spread, 'Against spread out': 1 },
    {
      Work: '1,000 circles, pressed together',
      'Time, ms': times.pressed,
      'Against spread out': times.pressed / times.spread,
    },
    { Work: '300 circles, spawned on one spot', 'Time, ms': times.pile, 'Against spread out': '' },
  ];
}

/** A walker that pushes a row of crates, which is put back for each move. */
function row(count) {
  const world = new gm.World();
  world.add(gm.rect(-100, 16, 16 * count + 200, 16), { static: true });
  const ids = Int32Array.from({ length: count + 1 }, () => world.add(gm.rect(0, 0, 16, 16)));
  const [x, y] = [Float64Array.from(ids, (_, k) => 16 * k), new Float64Array(count + 1)];
  const [velocity, options, out] = [new gm.Vec2(), { push: 1 }, {}];
  function play() {
    world.setPositions(ids, x, y);
    world.moveAndSlide(ids[0], velocity.set(60, 15), DT, options, out);
  }
  play();
  assert.equal(world.getPosition(ids[count]).x, 16 * count + 1);
  return play;
}

function pushes() {
  const times = race({ 100: row(100), 1000: row(1000) });
  return [100, 1000].map((count) => ({
    Work: `A push on a row of ${count.toLocaleString('en')} crates`,
    'Time, ms': times[count],
    'Against 100': times[count] / times[100],
  }));
}

report('movers', [...characters(true), ...characters(false)]);
report('pressed-movers', crowds());
report('pushes', pushes());
