// The horde's frame on a level that is not tiles: round trees and turned rocks, as static bodies.
import { avoider } from './crowd-by-hand.js';
import { FlowField, UNREACHED } from './flow-field.js';
import { DT, RADIUS, SPEED, TILE } from './horde.js';
import { seeded } from './scenes.js';

/** Each prop is a rounded box: a tree has only the rounding, and a rock has none. */
export function forest(count, seed = 1) {
  const random = seeded(seed),
    columns = Math.ceil(1.28 * Math.sqrt(count)),
    side = columns * TILE,
    props = [];
  while (props.length < count / 16) {
    const [x, y] = [random(), random()].map((share) => 2 * TILE + share * (side - 4 * TILE)),
      rotation = 3 * random();
    const size =
      props.length % 3
        ? { halfX: 0, halfY: 0, radius: 10 + 25 * random() }
        : { halfX: 10 + 30 * random(), halfY: 8 + 12 * random(), radius: 0 };
    if (Math.max(Math.abs(x - side / 2), Math.abs(y - side / 2)) > 7 * TILE)
      props.push({ x, y, rotation, cos: Math.cos(rotation), sin: Math.sin(rotation), ...size });
  }

  // A cell is blocked if a circle as wide as the cell does not fit at its centre.
  const tiles = new Uint8Array(columns * columns),
    centres = {
      x: Float32Array.from(tiles, (_, k) => ((k % columns) + 0.5) * TILE),
      y: Float32Array.from(tiles, (_, k) => (Math.floor(k / columns) + 0.5) * TILE),
    };
  const pushed = { x: centres.x.slice(), y: centres.y.slice(), radius: TILE / 2 };
  propPusher(pushed, props, side)();
  tiles.forEach(
    (_, k) =>
      (tiles[k] =
        pushed.x[k] !== centres.x[k] ||
        pushed.y[k] !== centres.y[k] ||
        Math.min(centres.x[k], centres.y[k], side - centres.x[k], side - centres.y[k]) < TILE),
  );

  const middle = columns >> 1,
    field = new FlowField(tiles, columns),
    [x, y, vx, vy] = Array.from({ length: 4 }, () => new Float32Array(count));
  field.build(middle * columns + middle);
  for (let i = 0; i < count; i++) {
    let cell;
    do cell = Math.floor(random() * tiles.length);
    while (field.cost[cell] === UNREACHED);
    [x[i], y[i]] = [centres.x[cell] + 10 * random() - 5, centres.y[cell] + 10 * random() - 5];
  }
  const playerAt = (frame) => ({
    x: (middle - 3.5 + Math.abs(((frame >> 3) % 16) - 8)) * TILE,
    y: (middle + 0.5) * TILE,
  });
  return { props, side, tiles, columns, enemies: { x, y, vx, vy, radius: RADIUS }, playerAt };
}

/** The baseline for walls: each cell lists the props in reach, and a row is pushed out of them after its move. It does not sweep. */
export function propPusher({ x, y, radius }, props, side) {
  const columns = Math.ceil(side / 32),
    cells = Array.from({ length: columns * columns }, () => []),
    clamp = (at) => Math.max(0, Math.min(columns - 1, at >> 5));
  for (const prop of props) {
    const reach = Math.hypot(prop.halfX, prop.halfY) + prop.radius + radius;
    for (let row = clamp(prop.y - reach); row <= clamp(prop.y + reach); row++)
      for (let column = clamp(prop.x - reach); column <= clamp(prop.x + reach); column++)
        cells[row * columns + column].push(prop);
  }
  return () => {
    for (let i = 0; i < x.length; i++) {
      const near = cells[clamp(y[i]) * columns + clamp(x[i])];
      for (let k = 0; k < near.length; k++) {
        const { cos, sin, halfX, halfY } = near[k],
          dx = x[i] - near[k].x,
          dy = y[i] - near[k].y,
          touching = near[k].radius + radius;
        const along = dx * cos + dy * sin,
          across = dy * cos - dx * sin;
        const u = along - Math.max(-halfX, Math.min(halfX, along)),
          v = across - Math.max(-halfY, Math.min(halfY, across)),
          distanceSq = u * u + v * v;
        if (distanceSq >= touching * touching) continue;
        if (distanceSq === 0) {
          y[i] -= radius;
          continue;
        }
        const share = touching / Math.sqrt(distanceSq) - 1;
        x[i] += (u * cos - v * sin) * share;
        y[i] += (u * sin + v * cos) * share;
      }
    }
  };
}

export function frameByHand({ props, side, tiles, columns, enemies, playerAt }) {
  const { x, y, vx, vy } = enemies,
    rows = Int32Array.from(x, (_, i) => i),
    field = new FlowField(tiles, columns);
  const avoid = avoider(enemies, side, SPEED, DT),
    pushOut = propPusher(enemies, props, side);
  return (frame) => {
    const player = playerAt(frame);
    if (frame % 8 === 0) field.build(Math.floor(player.y / TILE) * columns + Math.floor(player.x / TILE));
    field.steer(enemies, rows, TILE, SPEED, player.x, player.y);
    avoid();
    for (let i = 0; i < x.length; i++) {
      x[i] += vx[i] * DT;
      y[i] += vy[i] * DT;
    }
    pushOut();
  };
}

export function worldOf({ box, circle, World }, props) {
  const world = new World();
  for (const { x, y, halfX, halfY, radius, rotation } of props)
    world.add(radius ? circle(x, y, radius) : box(x, y, 2 * halfX, 2 * halfY, rotation), { static: true });
  return world;
}

export function frameOnPackage(g, { props, side, enemies, playerAt }) {
  const world = worldOf(g, props),
    grid = new g.NavGrid(world.rasterize(g.rect(0, 0, side, side), TILE)),
    bumps = {};
  let field;
  return (frame) => {
    if (frame % 8 === 0) field = grid.flowTo(playerAt(frame), { radius: RADIUS }, field);
    field.steer(enemies, SPEED);
    g.avoid(enemies, DT);
    world.slideMany(enemies, DT, null, bumps);
  };
}
