// Scenes in which walkers must get past each other, and a referee that plays them.
//
// A walker is {x, y, to}, and may have a `radius`, an `inverseMass`, and the distance `within` which it has
// arrived. One with no `to` stands idle. In a scene with a `map`, they follow flow fields and leave on arrival.
import { avoid, findContacts, NavGrid, rect, World } from 'gamemath-wasm';
import { seeded } from './scenes.js';

const turned = (x, y, angle) => ({
  x: x * Math.cos(angle) - y * Math.sin(angle),
  y: x * Math.sin(angle) + y * Math.cos(angle),
});

/** The places of a square block about the origin, each up to 1 px off. */
export function block(side, spacing, random) {
  const place = (k) => (k - (side - 1) / 2) * spacing + 2 * random() - 1;
  return Array.from({ length: side * side }, (_, k) => ({
    x: place(k % side),
    y: place(Math.floor(k / side)),
  }));
}

/** Walkers on a ring swap with those across it. */
export const ring = (count, phase = 0) => ({
  walkers: Array.from({ length: count }, (_, k) => {
    const { x, y } = turned(Math.max(100, 2.5 * count), 0, phase + (2 * Math.PI * k) / count);
    return { x, y, to: { x: -x, y: -y } };
  }),
});

const evenAngles = (count) => Array.from({ length: count }, (_, k) => (2 * Math.PI * k) / count);

/** Square squads cross one spot at these angles, each walker to a goal of its own. */
export function crossing(angles, side, { spacing = 15, far = 60 + spacing * side, random = seeded(1) } = {}) {
  const squad = (angle) =>
    block(side, spacing, random).map(({ x, y }) => ({
      ...turned(x - far, y, angle),
      to: turned(x + far + 60, y, angle),
    }));
  return { walkers: angles.flatMap(squad) };
}

/** One walker crosses a block of idle ones. */
export const idleBlock = (side, random = seeded(1)) => ({
  walkers: [{ x: -8 * side - 40, y: 0, to: { x: 8 * side + 40, y: 0 } }, ...block(side, 12.5, random)],
});

/** A row is in the way, with a wall on the walker's right (1) or left (-1). Given `to`, it holds that spot. */
export const byWall = (side, to) => ({
  walkers: [
    { x: -40, y: 0, to: { x: 40, y: 0 } },
    { x: 0, y: 0, to },
  ],
  walls: [[-100, side > 0 ? 5 : -25, 200, 20]],
});

/** A heavy walker wades to the middle of a horde that wants the same spot. */
export function boss(count, inverseMass) {
  const to = { x: 0, y: 0 };
  const horde = Array.from({ length: count }, (_, k) => ({
    ...turned(7 * Math.sqrt(k + 1), 0, 2.4 * k),
    to,
    within: Infinity,
  }));
  return {
    walkers: [{ x: 9 * Math.sqrt(count) + 60, y: 0, radius: 20, inverseMass, to, within: 35 }, ...horde],
  };
}

/** Two squads change sides through a door that is `wide` walkers wide, an even number. Or one passes it. */
export function door(side, wide, { ways = [1, -1], random = seeded(1) } = {}) {
  const tiles = new Uint8Array(61 * 40).map(
    (_, k) => k % 61 === 30 && (k < 61 * 18 || k >= 61 * (18 + wide / 2)),
  );
  const squad = (way) => {
    const to = { x: 610 + way * 590, y: 360 + 5 * wide };
    return block(side, 14, random).map(({ x, y }) => ({
      x: 610 - way * (60 + 7 * side) + x,
      y: to.y + y,
      to,
      within: 450,
    }));
  };
  return { walkers: ways.flatMap(squad), map: { tiles, columns: 61, tileSize: 20 } };
}

export const scenes = {
  'a ring of 3': ring(3),
  'a ring of 8': ring(8),
  'a ring of 32': ring(32),
  'a ring of 100': ring(100),
  '4 squads of 9': crossing(evenAngles(4), 3),
  '4 squads of 25': crossing(evenAngles(4), 5),
  '3 squads of 64': crossing(evenAngles(3), 8),
  '2 squads of 100': crossing(evenAngles(2), 10),
  'an idle block': idleBlock(15),
  'an idle row, wall on the right': byWall(1),
  'an idle row, wall on the left': byWall(-1),
  'a boss': boss(400, 0.05),
  '16 each way, door 2 wide': door(4, 2),
  '49 each way, door 4 wide': door(7, 4),
  '100 each way, door 8 wide': door(10, 8),
  '225 one way, door 4 wide': door(15, 4, { ways: [1] }),
};

/** The package's frame: it aims the rows, lets them make way, and moves them. */
function onPackage({ walkers, walls = [], map }, set, speed) {
  const { x, y, vx, vy } = set;
  const world = new World();
  for (const wall of walls) world.add(rect(...wall), { static: true });
  if (map) world.addTileMap(map);
  const streams = [...new Set(map ? walkers.map(({ to }) => to) : [])].map((goal) => ({
    field: new NavGrid(map).flowTo(goal),
    stream: { x, y, vx, vy, rows: set.rows.filter((row) => walkers[row].to === goal) },
  }));
  const aim = (dt) => {
    for (const row of set.rows) {
      const { to } = walkers[row];
      const dx = to ? to.x - x[row] : 0;
      const dy = to ? to.y - y[row] : 0;
      const scale = speed / Math.max(speed * dt, Math.sqrt(dx * dx + dy * dy));
      vx[row] = dx * scale;
      vy[row] = dy * scale;
    }
  };
  const bumps = {};
  return {
    step(dt) {
      if (!map) aim(dt);
      for (const { field, stream } of streams) field.steer(stream, speed);
      avoid(set, dt);
      world.slideMany(set, dt, null, bumps);
    },
  };
}

/**
 * Plays a scene until all have arrived, or for `patience` times the longest free walk. `delay` is the time
 * that it took, in such walks. `overlap` is the depth, in radii of the smaller row, that a frame's deepest
 * contact keeps under on nine frames in ten, and `deepest` is that of all frames.
 *
 * `engine` gives a `step`, which is timed. It may have `read`, which brings `set` up to date, and `remove`.
 */
export function play(scene, { dt = 1 / 60, speed = 60, patience = 15, engine = onPackage, watch } = {}) {
  const { walkers, map } = scene;
  const column = (name, usual) => Float32Array.from(walkers, (walker) => walker[name] ?? usual);
  const [x, y, vx, vy] = ['x', 'y', 'vx', 'vy'].map((name) => column(name, 0));
  const [radius, inverseMass] = [column('radius', 5), column('inverseMass', 1)];
  const set = { x, y, vx, vy, radius, rows: [...walkers.keys()] };
  if (inverseMass.some((value) => value !== 1)) set.inverseMass = inverseMass;
  const { step, read, remove } = engine(scene, set, speed);

  const wayLeft = (row) => {
    const { to, within = 5 } = walkers[row];
    return to ? Math.sqrt((to.x - x[row]) ** 2 + (to.y - y[row]) ** 2) - within : 0;
  };
  const freeWalk = Math.max(...set.rows.map(wayLeft)) / speed;
  const waiting = new Set(set.rows.filter((row) => wayLeft(row) > 0));
  const [depths, contacts] = [[], {}];
  let milliseconds = 0;
  while (waiting.size > 0 && depths.length * dt < patience * freeWalk) {
    const start = performance.now();
    step(dt);
    milliseconds += performance.now() - start;
    read?.();
    for (const row of waiting) {
      if (wayLeft(row) > 0) continue;
      waiting.delete(row);
      if (!map) continue;
      set.rows = [...waiting];
      remove?.(row);
    }
    const { count, a, b, depth } = findContacts(set, contacts);
    let deepest = 0;
    for (let k = 0; k < count; k++)
      deepest = Math.max(deepest, depth[k] / Math.min(radius[a[k]], radius[b[k]]));
    depths.push(deepest);
    watch?.(set);
  }
  depths.sort((a, b) => a - b);
  return {
    stuck: waiting.size,
    delay: (depths.length * dt) / freeWalk,
    overlap: depths[Math.floor(0.9 * depths.length)],
    deepest: depths.at(-1),
    millisecondsAFrame: milliseconds / depths.length,
  };
}
