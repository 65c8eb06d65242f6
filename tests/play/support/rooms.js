// Levels seen from above, and a judge of them that asks only the World.
import { box, capsule, circle, NavGrid, polygon, rect, segment, World } from 'gamemath-wasm';

const FLIPS = [0, 0, 0x20000000, 0x40000000, 0x80000000, 0xa0000000, 0xc0000000, 0xe0000000];

function tileLevel({ below, between, pick }, { columns, rows, side }, numbers, cover) {
  const kinds = {
    2: { left: 0, right: 1 },
    3: { left: between(0, 1), right: between(0, 1) },
    4: { shapes: [rect(0.375 * side, 0, side / 4, side), circle(side / 2, -side / 2, 0.75 * side)] },
    5: { shapes: [box(side / 2, side / 2, 1.4 * side, side / 3, between(0, 3))] },
    6: { shapes: [segment(0, 0, side, 0), polygon([0, side, side / 2, side / 3, side, side])] },
  };
  const tiles = new Uint32Array(columns * rows);
  for (let count = cover * tiles.length; count > 0; count--) {
    const [first, step, tile] = [below(tiles.length), pick([1, columns]), pick(numbers) + pick(FLIPS)];
    for (let k = pick([0, 0, 2, 5]); k >= 0; k--) tiles[(first + k * step) % tiles.length] = tile;
  }
  return { tiles, columns, kinds };
}

function prop({ below, between, pick }, kind, { x, y, columns, rows, side }) {
  const at = (start, cells) => start + side * pick([between(0, cells), below(cells)]);
  const [px, py, size, turn] = [at(x, columns), at(y, rows), between(0.1, 2) * side, between(0, 7)];
  const angle = pick([turn, 0, Math.PI / 2]);
  const end = [px + 4 * size * Math.cos(angle), py + 4 * size * Math.sin(angle)];
  const corner = (k) => {
    const reach = size * (k % 2 ? between(0.5, 1) : 1.6);
    return {
      x: px + reach * Math.cos(turn + (k * Math.PI) / 4),
      y: py + reach * Math.sin(turn + (k * Math.PI) / 4),
    };
  };
  return {
    circles: () => circle(px, py, size),
    boxes: () => box(px, py, 2 * size, between(0.05, 2) * side, angle),
    polygons: () => polygon(Array.from({ length: 8 }, (_, k) => corner(k))),
    fences: () => segment(px, py, ...end),
    capsules: () => capsule(px, py, ...end, between(0.05, 0.6) * side),
  }[kind]();
}

const TILE_KINDS = { tiles: [1], slopes: [1, 2, 3], 'shaped tiles': [1, 2, 4, 5, 6] };
const PROP_KINDS = ['circles', 'boxes', 'polygons', 'fences', 'capsules'];
export const LEVEL_KINDS = [...Object.keys(TILE_KINDS), ...PROP_KINDS, 'everything'];

/** Walls around a level, since the outside blocks a grid but not a world. */
export function enclose(world, { x, y, width, height }) {
  for (const way of [-1, 1]) {
    world.add(rect(x + way * width, y - height, width, 3 * height), { static: true });
    world.add(rect(x - width, y + way * height, 3 * width, height), { static: true });
  }
}

export function randomLevel(dice, kind) {
  const { below, pick, point } = dice;
  const frame = {
    ...point(pick([0, 300])),
    columns: 20 + below(10),
    rows: 18 + below(8),
    side: pick([16, 0.32, 23.7]),
  };
  const { x, y, columns, rows, side } = frame;
  const area = rect(x, y, columns * side, rows * side);
  const world = new World();
  const isMixed = kind === 'everything';
  let map;
  if (kind in TILE_KINDS || isMixed) {
    const numbers = TILE_KINDS[isMixed ? 'shaped tiles' : kind];
    map = { ...tileLevel(dice, frame, numbers, isMixed ? 0.008 : 0.02), tileSize: side, x, y };
    if (below(2)) map.tiles.forEach((_, k) => (k < columns || k % columns === 0) && (map.tiles[k] = 1));
    world.addTileMap(map);
  }
  if (!(kind in TILE_KINDS)) {
    for (let count = isMixed ? 6 : 10; count > 0; count--)
      world.add(prop(dice, isMixed ? pick(PROP_KINDS) : kind, frame), { static: true });
    map = world.rasterize(area, side);
  }
  enclose(world, area);
  return { world, map, grid: new NavGrid(map), area, side };
}

export const fits = (world, { x, y }, radius) => world.query(circle(x, y, radius)).count === 0;

/** A place where a walker fits. Most touch something. */
export function randomPlace({ between, below }, { world, area }, radius) {
  for (;;) {
    const [x, y] = [area.x + between(0, area.width), area.y + between(0, area.height)];
    if (!fits(world, { x, y }, radius)) continue;
    const angle = between(0, 2 * Math.PI);
    const delta = { x: area.width * Math.cos(angle), y: area.width * Math.sin(angle) };
    const t = below(4) > 0 ? (world.sweep(circle(x, y, radius), delta)?.t ?? 0) : 0;
    return { x: x + t * delta.x, y: y + t * delta.y };
  }
}

/** The regions in which a circle can go about, by a flood over points five to a cell's side. */
export class FineRegions {
  constructor({ world, area, side }, radius) {
    const step = side / 5;
    const [columns, rows] = [area.width, area.height].map((span) => Math.round(span / step));
    Object.assign(this, { world, area, step, columns, rows, radius });
    const labels = Int32Array.from(
      { length: columns * rows },
      (_, k) => -fits(world, this.pointOf(k), radius),
    );
    labels.forEach((label, first) => {
      for (const waiting = label < 0 ? [first] : []; waiting.length > 0;) {
        const k = waiting.pop();
        if (labels[k] !== -1) continue;
        labels[k] = first + 1;
        waiting.push(k - columns, k + columns, k % columns ? k - 1 : k, (k + 1) % columns ? k + 1 : k);
      }
    });
    this.labels = labels;
  }

  pointOf(k) {
    const { area, step, columns } = this;
    return { x: area.x + ((k % columns) + 0.5) * step, y: area.y + (Math.floor(k / columns) + 0.5) * step };
  }

  /** Those that a walker can go straight to, from a place within `reach` of them. */
  around(place, walkerRadius, reach) {
    const found = new Set();
    const walker = circle(place.x, place.y, walkerRadius * 0.9999);
    this.labels.forEach((label, k) => {
      if (label === 0 || found.has(label)) return;
      const { x, y } = this.pointOf(k);
      const delta = { x: x - place.x, y: y - place.y };
      if (delta.x ** 2 + delta.y ** 2 <= reach ** 2 && !this.world.sweep(walker, delta)) found.add(label);
    });
    return [...found];
  }
}

/** Steers and slides walkers until each is on the goal. Gives how far each went by the clock, or Infinity. */
export function walk(world, field, starts, goal, { radius, stride, longest, visit }) {
  const column = (axis) => Float64Array.from(starts, (start) => start[axis]);
  const set = {
    x: column('x'),
    y: column('y'),
    vx: column('x'),
    vy: column('y'),
    radius,
    rows: [...starts.keys()],
  };
  const walked = starts.map(() => Infinity);
  for (let way = 0; set.rows.length > 0 && way < longest; way += stride) {
    set.rows = set.rows.filter((row) => {
      visit?.(row, set.x[row], set.y[row]);
      const left = Math.hypot(set.x[row] - goal.x, set.y[row] - goal.y);
      if (left <= stride) walked[row] = way + left;
      return left > stride;
    });
    field.steer(set, stride, 1);
    world.slideMany(set, 1);
  }
  return walked;
}
