import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import { ngon } from './support/crowd.js';
import { garbage, race, report } from './support/measure.js';
import { RAPIER } from './support/peers.js';
import { seeded } from './support/scenes.js';
import { versus } from './support/versus.js';

const [MOVING, STATIC, SIDE, TILE, DT] = [500, 2000, 200, 16, 1 / 60];
const random = seeded(1);
const spot = () => ({ x: SIDE * TILE * random(), y: SIDE * TILE * random() });
// Floors with gaps, every tenth row.
const tiles = Array.from(
  { length: SIDE * SIDE },
  (_, k) => +(Math.floor(k / SIDE) % 10 === 9 && k % 25 < 22),
);
const scenery = Array.from({ length: STATIC }, (_, k) => {
  const { x, y } = spot();
  return k % 4 === 0
    ? gm.polygon(ngon(3 + (k % 5), 6 + 6 * random()), { x, y })
    : gm.rect(x, y, 8 + 16 * random(), 8);
});
const balls = Array.from({ length: MOVING }, spot);

function ourMatch() {
  const world = new gm.World();
  const map = world.addTileMap({ tiles, columns: SIDE, tileSize: TILE });
  const statics = scenery.map((shape, data) => world.add(shape, { static: true, data }));
  const ids = balls.map(({ x, y }, data) => world.add(gm.circle(x, y, 5), { data }));
  const [velocity, out] = [new gm.Vec2(0.5, 0.5), {}];
  function play(frame) {
    for (let k = 0; k < MOVING; k++)
      world.moveAndSlide(ids[k], velocity.set((frame + k) % 64 < 32 ? 90 : -90, 120), DT, null, out);
    world.update();
  }
  for (let frame = 0; frame < 60; frame++) play(frame);
  return { world, map, statics, play };
}

/** Runs of solid tiles are merged, as a game would for a physics engine. */
function rapierMatch() {
  const { ColliderDesc, RigidBodyDesc } = RAPIER;
  const world = new RAPIER.World({ x: 0, y: 0 });
  const addRectangle = ({ x, y, width, height }) =>
    world.createCollider(
      ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x + width / 2, y + height / 2),
    );
  for (let row = 0; row < SIDE; row++) {
    for (const run of tiles
      .slice(row * SIDE, (row + 1) * SIDE)
      .join('')
      .matchAll(/1+/g))
      addRectangle(gm.rect(run.index * TILE, row * TILE, run[0].length * TILE, TILE));
  }
  for (const shape of scenery) {
    const points = shape.points && Float32Array.from(shape.points.flatMap(({ x, y }) => [x, y]));
    if (points) world.createCollider(ColliderDesc.convexHull(points).setTranslation(shape.x, shape.y));
    else addRectangle(shape);
  }
  for (const { x, y } of balls)
    world.createCollider(
      ColliderDesc.ball(5),
      world.createRigidBody(RigidBodyDesc.kinematicPositionBased().setTranslation(x, y)),
    );
  world.step();
  return world;
}

function saveAndRestore() {
  const [{ world, play }, rapier] = [ourMatch(), rapierMatch()];
  const snapshots = [0, 1].map((frame) => (play(frame), world.save()));
  const theirs = rapier.takeSnapshot();
  const copy = new gm.World();
  copy.restore(snapshots[1]);
  assert.deepEqual([copy.size, copy.save().bytes], [1 + STATIC + MOVING, snapshots[1].bytes]);
  const out = {};
  report('snapshots', [
    ...versus('`save`', () => world.save(out), { Rapier: () => rapier.takeSnapshot() }),
    ...versus('`restore`', (frame) => world.restore(snapshots[frame % 2]), {
      Rapier: () => RAPIER.World.restoreSnapshot(theirs).free(),
    }),
  ]);
  return [
    { Snapshot: 'The scene above', Bytes: snapshots[1].bytes.length },
    { Snapshot: 'The same in Rapier', Bytes: theirs.length },
  ];
}

/** `disturb` changes the scenery before each frame. */
function rollback(work, disturb) {
  const [plain, rolled] = [ourMatch(), ourMatch()];
  const ring = Array.from({ length: 8 }, () => rolled.world.save());
  const play = (match, frame) => {
    disturb(match, frame);
    match.play(frame);
  };
  function rollBack() {
    rolled.world.restore(ring[0]);
    for (let frame = 0; frame < 8; frame++) {
      if (frame > 0) rolled.world.save(ring[frame]);
      play(rolled, frame);
    }
  }
  function run(round) {
    for (let frame = 0; frame < 8; frame++) play(plain, 8 * round + frame);
  }
  rollBack();
  rollBack();
  run(0);
  assert.deepEqual(rolled.world.save().bytes, plain.world.save().bytes);
  const times = race({ rollBack, run });
  return {
    'Rolling back 8 frames, and saving each': work,
    'Rollback, ms': times.rollBack,
    'Just the frames, ms': times.run,
    Ratio: times.rollBack / times.run,
    'Garbage of a save, bytes': garbage((frame) => rolled.world.save(ring[frame % 8])),
  };
}

function bytesEach(name, shape) {
  const world = new gm.World();
  const empty = world.save().bytes.length;
  for (let k = 0; k < 1024; k++) world.add(shape);
  return { Snapshot: `Each ${name}`, Bytes: (world.save().bytes.length - empty) / 1024 };
}

const sizes = saveAndRestore();
report('rollback', [
  rollback('Scenery at rest', () => {}),
  rollback('A tile edited and 10 static bodies moved each frame', ({ world, map, statics }, frame) => {
    world.setTile(map, frame % 8, 0, 1 + ((frame >> 3) % 2));
    for (let k = 0; k < STATIC; k += STATIC / 10)
      world.setPosition(statics[k], scenery[k].x + (frame % 8), scenery[k].y);
  }),
]);
report('snapshot-sizes', [
  ...sizes,
  bytesEach('circle', gm.circle(0, 0, 5)),
  bytesEach('rectangle', gm.rect(0, 0, 5, 5)),
  bytesEach('capsule', gm.capsule(0, 0, 0, 5, 2)),
  bytesEach('hexagon', gm.polygon(ngon(6, 5))),
]);
