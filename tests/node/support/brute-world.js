// A world with no index: every answer is a loop over the single queries.
import * as gm from 'gamemath-wasm';
import { dotAt } from './oracle.js';

/** One shape for each tile, with Tiled's flips applied as its manual orders them. */
function tileShapes({ tiles, columns, tileSize, kinds = {}, x = 0, y = 0 }) {
  const { width = tileSize, height = tileSize } = tileSize;
  return [...tiles].flatMap((tile, index) => {
    const kind = tile & 0x0fffffff ? (kinds[tile & 0x0fffffff] ?? 'solid') : 'empty';
    if (kind === 'empty') return [];
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const corner = { x: x + column * width, y: y + row * height };
    if (typeof kind === 'string') return { shape: gm.rect(corner.x, corner.y, width, height), column, row };
    const points = [
      [0, 1],
      [0, 1 - kind.left],
      [1, 1 - kind.right],
      [1, 1],
    ].map(([u, v]) => {
      if (tile & 0x20000000) [u, v] = [v, u];
      return { x: width * (tile & 0x80000000 ? 1 - u : u), y: height * (tile & 0x40000000 ? 1 - v : v) };
    });
    return { shape: gm.polygon(points, corner), column, row };
  });
}

export class BruteWorld {
  bodies = new Map();

  add(id, shape, options) {
    this.bodies.set(id, { id, layer: 1, mask: -1, ...options, shape: { ...shape } });
  }
  addTileMap(id, map, options) {
    this.bodies.set(id, {
      id,
      layer: 1,
      mask: -1,
      ...options,
      static: true,
      map: true,
      shape: { ...map, tiles: [...map.tiles] },
    });
  }
  remove(id) {
    this.bodies.delete(id);
  }
  #change(id, fields) {
    Object.assign(this.bodies.get(id), { parts: undefined }).shape = {
      ...this.bodies.get(id).shape,
      ...fields,
    };
  }
  setPosition(id, x, y) {
    this.#change(id, { x, y });
  }
  setRotation(id, rotation) {
    this.#change(id, { rotation });
  }
  setShape(id, shape) {
    this.bodies.get(id).shape = {};
    this.#change(id, shape);
  }
  setTile(id, column, row, tile) {
    const { tiles, columns } = this.bodies.get(id).shape;
    this.#change(id, { tiles: tiles.with(row * columns + column, tile) });
  }
  setLayers(id, layer, mask) {
    Object.assign(this.bodies.get(id), { layer, mask });
  }

  partsOf(body) {
    return (body.parts ??= body.map ? tileShapes(body.shape) : [{ shape: body.shape, column: -1, row: -1 }]);
  }
  #seen(filter, byDefault) {
    const {
      mask = -1,
      ignore,
      sensors = byDefault,
    } = typeof filter === 'number' ? { mask: filter } : (filter ?? {});
    return [...this.bodies.values()]
      .filter((body) => body.layer & mask && body.id !== ignore && (sensors || !body.sensor))
      .sort((a, b) => a.id - b.id);
  }
  query(shape, filter) {
    return this.#seen(filter, true)
      .filter((body) => this.partsOf(body).some((part) => gm.intersects(shape, part.shape)))
      .map(({ id }) => id);
  }
  nearest(point, k, maxDistance, filter) {
    return this.#seen(filter, true)
      .map((body) => [
        body.id,
        Math.min(...this.partsOf(body).map((part) => gm.distance(dotAt(point), part.shape))),
      ])
      .filter(([, gap]) => gap <= maxDistance && gap < Infinity)
      .sort((a, b) => a[1] - b[1])
      .slice(0, k);
  }
  /** All the hits that tie for first. */
  firstHits(filter, cast) {
    const hits = this.#seen(filter, false).flatMap((body) =>
      this.partsOf(body).flatMap(({ shape, column, row }) => {
        const hit = cast(shape);
        return hit ? { ...hit, id: body.id, column, row } : [];
      }),
    );
    const soonest = Math.min(...hits.map(({ t }) => t));
    return hits.filter(({ t }) => t === soonest);
  }
  /** [a, b, contact], with no contact for a tile map. */
  pairs() {
    const bodies = [...this.bodies.values()].sort((a, b) => a.id - b.id);
    return bodies.flatMap((a, k) =>
      bodies.slice(k + 1).flatMap((b) => {
        if ((a.static && b.static) || !(a.layer & b.mask && b.layer & a.mask)) return [];
        const meet = this.partsOf(a).some((p) =>
          this.partsOf(b).some((q) => gm.intersects(p.shape, q.shape)),
        );
        return meet ? [[a.id, b.id, a.map || b.map ? undefined : gm.contact(a.shape, b.shape)]] : [];
      }),
    );
  }
}
