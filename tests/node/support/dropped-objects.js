// A game that makes a large object in each frame, and keeps none. Browsers run it too.
import { circle, NavGrid, Path, World } from 'gamemath-wasm';
import { wasmBytes } from './wasm-memory.js';

const mapOf = (side) => ({ tiles: new Uint8Array(side * side), columns: side, tileSize: 16 });

/** Each makes 500 MB or more in all. */
export const DROPPED = {
  FlowField() {
    const grid = new NavGrid(mapOf(512));
    return () => grid.flowTo({ x: 8, y: 8 }, { maxDistance: 2000 });
  },
  NavGrid() {
    const map = mapOf(1024);
    return () => new NavGrid(map).canReach({ x: 8, y: 8 }, { x: 80, y: 8 }, { radius: 20 });
  },
  World() {
    const map = mapOf(512);
    return () => {
      const world = new World();
      world.addTileMap(map);
      for (let k = 0; k < 1000; k++) world.add(circle(k, 0, 1));
    };
  },
  Path() {
    const points = Float64Array.from({ length: 20000 }, (_, k) => k);
    return () => Path.polyline(points).pointAt(1);
  },
};

/** The megabytes of wasm memory after some frames, each a task of its own. */
export async function dropObjects(kind, frames = 400) {
  const frame = DROPPED[kind]();
  for (let k = 0; k < frames; k++) {
    frame();
    await new Promise((resolve) => setTimeout(resolve));
  }
  return wasmBytes() / 1e6;
}
