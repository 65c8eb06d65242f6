import assert from 'node:assert/strict';
import * as gm from 'gamemath-wasm';
import * as woods from './support/forest.js';
import { DT, frameByHand, horde, RADIUS, SPEED, stepByHand, TILE } from './support/horde.js';
import { race, report } from './support/measure.js';
import { seeded } from './support/scenes.js';
import { rayOnTiles } from './support/tile-walls.js';
import { versus } from './support/versus.js';

const ROWS = 10000;
const WARM_FRAMES = process.env.SMOKE ? 3 : 120;

/** The horde on its way to the player, with the velocities of its last frame. */
function chasing(count) {
  const scene = horde(count);
  const frame = frameByHand(scene);
  for (let k = 0; k < WARM_FRAMES; k++) frame(k);
  return scene;
}

/** The same level, with each row keeping to one heading for `seconds` before the race. */
function heading(count, speed, seconds) {
  const [scene, random] = [horde(count), seeded(2)];
  const { vx, vy } = scene.enemies;
  for (let row = 0; row < count; row++) ({ x: vx[row], y: vy[row] } = gm.Vec2.fromAngle(7 * random(), speed));
  const step = stepByHand(scene, scene.enemies);
  for (let frame = 0; frame < (process.env.SMOKE ? 0 : seconds / DT); frame++) step();
  return scene;
}

/** A world of a scene's map. If `furnished`, it also has some bodies, and a slope in a wall. */
function worldOf({ map }, furnished = false) {
  const [world, random] = [new gm.World(), seeded(3)];
  const id = world.addTileMap({ ...map, kinds: { 2: { left: 0, right: 1 } } });
  if (!furnished) return world;
  world.setTile(id, 0, 0, 2);
  const place = () => random() * map.columns * TILE;
  for (let k = 0; k < 8; k++) world.add(gm.box(place(), place(), 40, 24, k), { static: true, data: 'crate' });
  return world;
}

/** Each contender starts every call from the scene's own columns, so that all calls do the same work. */
function slider(scene, stepOf) {
  const set = structuredClone(scene.enemies);
  const step = stepOf(set);
  const call = () => {
    set.x.set(scene.enemies.x);
    set.y.set(scene.enemies.y);
    set.vx.set(scene.enemies.vx);
    set.vy.set(scene.enemies.vy);
    step();
  };
  return Object.assign(call, { set });
}

function ourSlider(scene, world) {
  const bumps = {};
  return slider(scene, (set) => () => world.slideMany(set, DT, null, bumps));
}

function sliding(work, sceneOf, { furnished = false, scales = false } = {}) {
  const scene = sceneOf(ROWS);
  const world = worldOf(scene, furnished);
  const [ours, theirs] = [ourSlider(scene, world), slider(scene, (set) => stepByHand(scene, set))];
  ours();
  theirs();
  // The loop pushes rows out where we sweep them, so the two differ round corners, and at the crates.
  const { x, y } = ours.set;
  const alike = x.filter(
    (_, row) => Math.hypot(x[row] - theirs.set.x[row], y[row] - theirs.set.y[row]) < 0.1,
  );
  assert.ok(alike.length > 0.75 * ROWS, `${work}: only ${alike.length} rows end where the loop puts them`);
  x.forEach((_, row) => assert.equal(world.query(gm.circle(x[row], y[row], 0.998 * RADIUS)).count, 0));
  const large = scales && sceneOf(10 * ROWS);
  return versus(work, ours, { 'A JS loop': theirs }, large && ourSlider(large, worldOf(large)));
}

function slidingInForest() {
  const scene = woods.forest(ROWS);
  const frame = woods.frameByHand(scene);
  for (let k = 0; k < WARM_FRAMES; k++) frame(k);
  const ours = ourSlider(scene, woods.worldOf(gm, scene.props));
  const theirs = slider(scene, (set) => {
    const { x, y, vx, vy } = set;
    const pushOut = woods.propPusher(set, scene.props, scene.side);
    return () => {
      for (let i = 0; i < ROWS; i++) {
        x[i] += vx[i] * DT;
        y[i] += vy[i] * DT;
      }
      pushOut();
    };
  });
  ours();
  theirs();
  const alike = ours.set.x.filter(
    (x, row) => Math.hypot(x - theirs.set.x[row], ours.set.y[row] - theirs.set.y[row]) < 0.1,
  );
  assert.ok(alike.length > 0.9 * ROWS, `only ${alike.length} rows end where the loop puts them`);
  return versus('`slideMany`, a chasing horde in a forest', ours, { 'A JS loop': theirs });
}

/** The map in chunks of 16 by 16 tiles. */
function chunksOf({ map: { tiles, columns } }) {
  const world = new gm.World();
  for (let top = 0; top < columns; top += 16) {
    for (let left = 0; left < columns; left += 16) {
      const part = Array.from({ length: 256 }, (_, k) => tiles[(top + (k >> 4)) * columns + left + (k & 15)]);
      world.addTileMap({ tiles: part, columns: 16, tileSize: TILE, x: left * TILE, y: top * TILE });
    }
  }
  return world;
}

/** The map's tiles as bushes that overhang by 3 px, with more kinds that are never placed. */
function bushesOf({ map }, kinds) {
  const world = new gm.World();
  world.addTileMap({ ...map, kinds: { 1: { shapes: [gm.rect(-3, 0, TILE + 3, TILE)] }, ...kinds } });
  return world;
}

/** A slider whose world has a door that moves, and a tile that changes, before each call. */
function withEdits(scene) {
  const world = worldOf(scene);
  const [door, slide] = [world.add(gm.rect(0, 0, 96, 16), { static: true }), ourSlider(scene, world)];
  return (frame) => {
    world.setPosition(door, 2000 + (frame % 64), 2000);
    world.setTile(1, 64, 66, frame & 1);
    slide();
  };
}

function casting(work, endOf, furnished = false) {
  const scene = horde(ROWS);
  const { map, enemies } = scene;
  const [world, random, hits, t] = [worldOf(scene, furnished), seeded(4), {}, new Float64Array(ROWS)];
  const { x: x1, y: y1 } = enemies;
  const [x2, y2] = [x1.slice(), y1.slice()];
  for (let row = 0; row < ROWS; row++)
    ({ x: x2[row], y: y2[row] } = endOf(new gm.Vec2(x1[row], y1[row]), random, scene));
  const rays = { x1, y1, x2, y2 };
  const ours = () => world.raycastMany(rays, null, hits);
  function theirs() {
    for (let i = 0; i < ROWS; i++)
      t[i] = rayOnTiles(x1[i], y1[i], x2[i], y2[i], map.tiles, map.columns, TILE);
  }
  theirs();
  ours().t.forEach((found, row) => {
    const atCrate = found < t[row] && world.data(hits.index[row]) === 'crate';
    assert.ok(atCrate || Math.abs(Math.min(found, 1) - t[row]) < 1e-9, `${work}: ray ${row}`);
  });
  return versus(work, ours, { 'A JS tile walk': theirs });
}

const rayOf = (length) => (from, random) => from.add(gm.Vec2.fromAngle(7 * random(), length));

/** A light with no limit, a little above the flat ground of a square map. */
function lightOnGround(side) {
  const [world, ground] = [new gm.World(), (side >> 1) | 1];
  world.addTileMap({
    tiles: new Uint8Array(side * side).fill(1, side * ground),
    columns: side,
    tileSize: 16,
  });
  const origin = new gm.Vec2(8 * side + 3, 16 * ground - 20);
  const outline = world.visibility(origin, 1e6);
  assert.equal(outline.y.filter((y) => Math.abs(y - 16 * ground) < 1e-6).length, 2);
  return () => world.visibility(origin, 1e6, null, outline);
}

/** Inputs that a simpler method would take far longer on, each beside its plain case. */
function cliffs() {
  const scene = heading(ROWS, SPEED, 0);
  const parked = structuredClone({ ...scene, playerAt: null });
  parked.enemies.radius = new Float32Array(ROWS).fill(RADIUS);
  for (const column of Object.values(parked.enemies)) column.fill(0, ROWS / 2);
  const world = worldOf(scene);
  return [
    ['`visibility` on flat ground, ten times a 1,000 x 1,000 map', lightOnGround(3162), lightOnGround(1000)],
    ['`slideMany`, half of the rows parked at (0, 0)', ourSlider(parked, world), ourSlider(scene, world)],
    ['`slideMany`, the level as 64 maps', ourSlider(scene, chunksOf(scene)), ourSlider(scene, world)],
    ['`slideMany`, a door moves and a tile changes', withEdits(scene), ourSlider(scene, world)],
    [
      '`slideMany`, a kind 432 px wide that is never placed',
      ourSlider(scene, bushesOf(scene, { 2: { shapes: [gm.rect(-200, 0, 432, TILE)] } })),
      ourSlider(scene, bushesOf(scene)),
    ],
  ].map(([input, hard, plain]) => {
    const times = race({ hard, plain });
    return {
      Input: input,
      'Time, ms': times.hard,
      'Plain case, ms': times.plain,
      Ratio: times.hard / times.plain,
    };
  });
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

report('tiles', [
  ...sliding('`slideMany`, a chasing horde on tiles', chasing, { scales: true }),
  ...slidingInForest(),
  ...sliding('`slideMany`, tiles with 8 bodies and a slope', chasing, { furnished: true }),
  ...sliding('`slideMany`, half of the rows leaning on walls', (count) => heading(count, SPEED, 10)),
  ...sliding('`slideMany`, 9,000 px/s', (count) => heading(count, 9000, 0)),
  ...casting('`world.raycastMany`, 2 tiles long', rayOf(2 * TILE)),
  ...casting('`world.raycastMany`, 10 tiles long', rayOf(10 * TILE)),
  ...casting('`world.raycastMany`, the same with 8 bodies', rayOf(10 * TILE), true),
  ...casting('`world.raycastMany`, all to one point', (_from, _random, { playerAt }) => playerAt(0)),
  ...light('`visibility`, 200 segments', (x, y, dx, dy) => gm.segment(x, y, x + dx, y + dy), 200),
  ...light('`visibility`, 50 rectangles', (x, y, dx, dy) => gm.rect(x, y, 2 * dx, 2 * dy), 50),
]);
report('tile-cliffs', cliffs());
