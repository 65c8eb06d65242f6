import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import { crowd, ngon } from './support/crowd.js';
import { report } from './support/measure.js';
import { check2dCircles, check2dFrames, RAPIER } from './support/peers.js';
import { seeded } from './support/scenes.js';
import { versus } from './support/versus.js';

const DT = 1 / 60;

function circles() {
  function frameOf(scene, radius = scene.column(4, 8)) {
    const world = new gm.World();
    const ids = Int32Array.from(radius, (size) => world.add(gm.circle(0, 0, size)));
    const call = (frame) => {
      world.setPositions(ids, scene.at(frame).x, scene.at(frame).y);
      world.update();
      return world.contacts.count;
    };
    return { call, radius };
  }
  const scene = crowd(10000, 18);
  const { call, radius } = frameOf(scene);
  const [world, events, place] = [
    new RAPIER.World({ x: 0, y: 0 }),
    new RAPIER.EventQueue(true),
    { x: 0, y: 0 },
  ];
  const sensors = Array.from(radius, (size, row) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(scene.at(0).x[row], scene.at(0).y[row]),
    );
    world.createCollider(
      RAPIER.ColliderDesc.ball(size)
        .setSensor(true)
        .setActiveCollisionTypes(RAPIER.ActiveCollisionTypes.ALL)
        .setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS),
      body,
    );
    return body;
  });
  let touching = 0;
  function rapier(frame) {
    const { x, y } = scene.at(frame);
    for (let row = 0; row < sensors.length; row++) {
      place.x = x[row];
      place.y = y[row];
      sensors[row].setNextKinematicTranslation(place);
    }
    world.step(events);
    events.drainCollisionEvents((a, b, started) => (touching += started ? 1 : -1));
    return touching;
  }
  const check2d = check2dCircles(scene, radius);
  for (const theirs of [rapier, check2d.bulk]) assert.ok(Math.abs(theirs(0) - call(0)) < 5);
  return versus(
    '10,000 moving circles, with events',
    call,
    { check2d, 'Rapier sensors': rapier },
    frameOf(crowd(100000, 18)).call,
  );
}

function polygons() {
  const outlineOf = (row) => ngon(3 + (row % 6), 8 + (row % 7));
  const angleOf = (row, frame) => row + frame / 20;
  function frameOf(movers, scenery) {
    const world = new gm.World();
    scenery
      .at(0)
      .x.forEach((x, row) =>
        world.add(gm.polygon(outlineOf(row), { x, y: scenery.at(0).y[row] }), { static: true }),
      );
    const ids = Int32Array.from({ length: movers.count }, (_, row) => world.add(gm.polygon(outlineOf(row))));
    return (frame) => {
      world.setPositions(ids, movers.at(frame).x, movers.at(frame).y);
      for (let row = 0; row < ids.length; row++) world.setRotation(ids[row], angleOf(row, frame));
      world.update();
      return world.contacts.count;
    };
  }
  const scenes = (scale) => [crowd(2000 * scale, 89.4), crowd(10000 * scale, 40, 2)];
  const [movers, scenery] = scenes(1);
  const check2d = check2dFrames(
    (system, options) =>
      Array.from({ length: movers.count }, (_, row) =>
        system.createPolygon({ x: 0, y: 0 }, outlineOf(row), options),
      ),
    (system) =>
      Array.from(scenery.at(0).x, (x, row) =>
        system.createPolygon({ x, y: scenery.at(0).y[row] }, outlineOf(row), { isStatic: true }),
      ),
    (body, frame) =>
      body
        .setPosition(movers.at(frame).x[body.row], movers.at(frame).y[body.row], false)
        .setAngle(angleOf(body.row, frame), false),
  );
  const call = frameOf(movers, scenery);
  for (const theirs of Object.values(check2d)) assert.equal(theirs(0), call(0));
  return versus('2,000 turning polygons among 10,000 static', call, { check2d }, frameOf(...scenes(10)));
}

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
    return (frame) => {
      for (let k = 0; k < count; k++) {
        steer(cast[k].velocity, k, frame, cast[k].onFloor);
        cast[k].onFloor = world.moveAndSlide(cast[k].id, cast[k].velocity, DT, options, out).onFloor;
      }
    };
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
  return versus(
    `1,000 characters on ${asMap ? 'a tile map' : 'static bodies'}`,
    frameOf(1000),
    { 'Rapier controller': rapier },
    frameOf(10000),
  );
}

function light(work, shapeAt, count) {
  const [world, random, origin, to, outline, hit] = [
    new gm.World(),
    seeded(1),
    new gm.Vec2(),
    new gm.Vec2(),
    {},
    {},
  ];
  while (world.size < count) {
    const shape = shapeAt(800 * random() - 400, 800 * random() - 400, 60 * random() - 30, 60 * random() - 30);
    if (gm.distance(shape, gm.circle(0, 0, 20)) > 0) world.add(shape, { static: true });
  }
  const ways = Array.from({ length: 100 }, (_, k) => gm.Vec2.fromAngle(k, 600));
  const ours = (frame) => world.visibility(origin.set(frame % 13, frame % 11), 600, null, outline);
  function rays(frame) {
    origin.set(frame % 13, frame % 11);
    for (const way of ways) world.raycast(origin, to.copy(origin).addSelf(way), null, hit);
  }
  return versus(work, ours, { '100 `raycast`s': rays });
}

report('world', [
  ...circles(),
  ...polygons(),
  ...characters(true),
  ...characters(false),
  ...light('`visibility`, 200 segments', (x, y, dx, dy) => gm.segment(x, y, x + dx, y + dy), 200),
  ...light('`visibility`, 50 rectangles', (x, y, dx, dy) => gm.rect(x, y, 2 * dx, 2 * dy), 50),
]);
