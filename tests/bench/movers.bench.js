import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import { report } from './support/measure.js';
import { RAPIER } from './support/peers.js';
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

report('movers', [...characters(true), ...characters(false)]);
