// Levels drawn as text, built as a tile map or as one body for each tile.
import { capsule, circle, polygon, rect, World } from 'gamemath-wasm';

const TILE = 16;
const FLIP_X = 0x80000000;
const TILES = { '#': 1, '/': 2, '\\': 2 + FLIP_X, '=': 3 };
const KINDS = { 2: { left: 0, right: 1 }, 3: 'oneWay' };

export function level(picture, { asMap, x = 0, y = 0 }) {
  const rows = picture.trim().split(/\s+/);
  const world = new World();
  if (asMap) {
    const tiles = [...rows.join('')].map((letter) => TILES[letter] ?? 0);
    world.addTileMap({ tiles, columns: rows[0].length, tileSize: TILE, kinds: KINDS, x, y });
    return world;
  }
  rows.forEach((letters, row) => {
    [...letters].forEach((letter, column) => {
      const corner = { x: x + TILE * column, y: y + TILE * row };
      const options = { static: true, oneWay: letter === '=' };
      if ('#='.includes(letter)) world.add(rect(corner.x, corner.y, TILE, TILE), options);
      else if (letter in TILES)
        world.add(polygon([0, TILE, TILE, TILE, letter === '/' ? TILE : 0, 0], corner), options);
    });
  });
  return world;
}

/** Bodies by the middle of their feet. */
export const BODIES = {
  rectangle: (x, y, size = 10) => rect(x - size / 2, y - size, size, size),
  circle: (x, y, size = 10) => circle(x, y - size / 2, size / 2),
  capsule: (x, y, size = 10) => capsule(x, y - size / 2, x, y - size, size / 2),
};
