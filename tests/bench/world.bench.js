import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import { crowd, ngon } from './support/crowd.js';
import { report } from './support/measure.js';
import { check2dCircles, check2dFrames, RAPIER } from './support/peers.js';
import { versus } from './support/versus.js';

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

function circlesAndRectangles() {
  const isCircle = (row) => row % 2 === 0;
  function frameOf(scene, size = scene.column(8, 16)) {
    const world = new gm.World();
    const ids = Int32Array.from(size, (side, row) =>
      world.add(isCircle(row) ? gm.circle(0, 0, side / 2) : gm.rect(0, 0, side, 24 - side)),
    );
    const call = (frame) => {
      world.setPositions(ids, scene.at(frame).x, scene.at(frame).y);
      world.update();
      return world.contacts.count;
    };
    return { call, size };
  }
  const scene = crowd(10000, 18);
  const { call, size } = frameOf(scene);
  const check2d = check2dFrames(
    (system, options) =>
      Array.from(size, (side, row) =>
        isCircle(row)
          ? system.createCircle({ x: 0, y: 0 }, side / 2, options)
          : system.createBox({ x: 0, y: 0 }, side, 24 - side, options),
      ),
    () => [],
    (body, frame) => body.setPosition(scene.at(frame).x[body.row], scene.at(frame).y[body.row], false),
  );
  for (const theirs of Object.values(check2d)) assert.equal(theirs(0), call(0));
  return versus(
    '10,000 moving circles and rectangles, with events',
    call,
    { check2d },
    frameOf(crowd(100000, 18)).call,
  );
}

report('world', [...circles(), ...circlesAndRectangles(), ...polygons()]);
