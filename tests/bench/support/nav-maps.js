// Square maps with a solid border, as the JS baselines need: 1 is a wall, and 0 is floor.
import { seeded } from './scenes.js';

function bordered(tiles, side) {
  for (let k = 0; k < side; k++) {
    tiles[k] = tiles[k * side] = tiles[k * side + side - 1] = tiles[tiles.length - 1 - k] = 1;
  }
  return tiles;
}

function scatter(tiles, side, random, { tile, count, largest }) {
  for (let k = 0; k < count; k++) {
    const [left, top] = [Math.floor(random() * side), Math.floor(random() * side)];
    const [right, bottom] = [left, top].map((start) => Math.min(side, start + Math.ceil(random() * largest)));
    for (let row = top; row < bottom; row++) {
      for (let cell = row * side + left; cell < row * side + right; cell++) tiles[cell] ||= tile;
    }
  }
  return tiles;
}

/** Rooms 32 cells across. Most walls have a door. */
export function rooms(side, random = seeded(1)) {
  const ROOM = 32;
  const tiles = new Uint8Array(side * side);
  for (let top = 0; top < side; top += ROOM) {
    for (let left = 0; left < side; left += ROOM) {
      for (const step of [1, side]) {
        const door = random() < 0.8 ? 2 + Math.floor(random() * (ROOM - 6)) : ROOM;
        for (let k = 0; k < ROOM; k++) {
          if (k < door || k > door + 2) tiles[top * side + left + k * step] = 1;
        }
      }
    }
  }
  return bordered(tiles, side);
}

/** Noise, smoothed by letting each cell follow the majority around it. */
export function caves(side, random = seeded(2)) {
  let tiles = new Uint8Array(side * side).map(() => (random() < 0.45 ? 1 : 0));
  for (let round = 0; round < 4; round++) {
    const old = bordered(tiles, side);
    const three = (cell) => old[cell - 1] + old[cell] + old[cell + 1];
    tiles = old.map((_, cell) => (three(cell - side) + three(cell) + three(cell + side) >= 5 ? 1 : 0));
  }
  return bordered(tiles, side);
}

/** Corridors one cell wide, with one way between any two places. */
export function maze(side, random = seeded(3)) {
  const tiles = new Uint8Array(side * side).fill(1);
  const isInside = (place) => place > 0 && place < side - 1;
  const trail = [side + 1];
  tiles[side + 1] = 0;
  while (trail.length > 0) {
    const cell = trail.at(-1);
    const steps = [1, -1, side, -side].filter((step) => {
      const next = cell + 2 * step;
      return isInside(next % side) && isInside(Math.floor(next / side)) && tiles[next];
    });
    if (steps.length === 0) {
      trail.pop();
      continue;
    }
    const step = steps[Math.floor(random() * steps.length)];
    tiles[cell + step] = tiles[cell + 2 * step] = 0;
    trail.push(cell + 2 * step);
  }
  return tiles;
}

/** A twentieth of it is scattered blocks. */
export function openGround(side, random = seeded(4)) {
  const blocks = { tile: 1, count: (side * side) / 400, largest: 8 };
  return bordered(scatter(new Uint8Array(side * side), side, random, blocks), side);
}

/** Turns about a quarter of the floor into tile 2, in patches up to `largest` cells across. */
export function withMud(tiles, side, largest, random = seeded(5)) {
  const count = (0.3 * side * side) / ((largest + 1) / 2) ** 2;
  return scatter(tiles.slice(), side, random, { tile: 2, count, largest });
}
