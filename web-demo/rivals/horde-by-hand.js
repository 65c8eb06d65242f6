// What the horde is compared with: the same frame in hand-written JS, on typed arrays, with no garbage. It is
// made for this scene alone: circles of one radius, at most half a tile, in a level with a solid border.

/** @import { Engine, Level, Movers } from '../scenes/horde.js' */

/**
 * Dijkstra's search on a ring of buckets, at a cost of 5 straight and 7 diagonally.
 * @param {Level} level
 */
function flowByHand({ tiles, columns, tileSize }) {
  const cost = new Int32Array(tiles.length);
  /** The cell to walk to from each, or -1. */
  const next = new Int32Array(tiles.length);
  const buckets = Array.from({ length: 8 }, () => new Int32Array(tiles.length));
  const sizes = new Int32Array(8);
  let [goalX, goalY, goalCell] = [0, 0, 0];

  /** @param {number} cell @param {number} from @param {number} total */
  function reach(cell, from, total) {
    if (tiles[cell] || total >= cost[cell]) return;
    cost[cell] = total;
    next[cell] = from;
    buckets[total & 7][sizes[total & 7]++] = cell;
  }

  return {
    /** @param {{ x: number, y: number }} goal */
    build({ x, y }) {
      [goalX, goalY, goalCell] = [x, y, Math.floor(y / tileSize) * columns + Math.floor(x / tileSize)];
      cost.fill(0x7fffffff);
      next.fill(-1);
      reach(goalCell, goalCell, 0);
      for (let total = 0, idle = 0; idle < 8; sizes[total++ & 7] = 0) {
        idle = sizes[total & 7] ? 0 : idle + 1;
        for (let k = 0; k < sizes[total & 7]; k++) {
          const cell = buckets[total & 7][k];
          if (cost[cell] !== total) continue;
          for (let side = -1; side <= 1; side += 2) {
            reach(cell + side, cell, total + 5);
            reach(cell + side * columns, cell, total + 5);
            if (tiles[cell + side]) continue;
            if (!tiles[cell - columns]) reach(cell + side - columns, cell, total + 7);
            if (!tiles[cell + columns]) reach(cell + side + columns, cell, total + 7);
          }
        }
      }
    },
    /** @param {Movers} set @param {number} speed */
    steer({ x, y, vx, vy, count }, speed) {
      const scale = 1 / tileSize;
      for (let i = 0; i < count; i++) {
        const cell = ((y[i] * scale) | 0) * columns + ((x[i] * scale) | 0);
        const row = (next[cell] / columns) | 0;
        const dx = (cell === goalCell ? goalX : (next[cell] - row * columns + 0.5) * tileSize) - x[i];
        const dy = (cell === goalCell ? goalY : (row + 0.5) * tileSize) - y[i];
        const rate = next[cell] < 0 ? 0 : speed / (Math.sqrt(dx * dx + dy * dy) || 1);
        vx[i] = dx * rate;
        vy[i] = dy * rate;
      }
    },
  };
}

/**
 * A counting-sort grid of the enemies, for their neighbours and for the shots.
 * @param {Movers} enemies
 * @param {number} width
 * @param {number} height
 */
function crowdByHand(enemies, width, height) {
  const { x, y, vx, vy } = enemies;
  const most = x.length;
  const [sorted, cellOf] = [new Int32Array(most), new Int32Array(most)];
  const [worst, worstX, worstY, pushX, pushY, share] = Array.from(
    { length: 6 },
    () => new Float32Array(most),
  );
  const [a, b] = [new Int32Array(16 * most), new Int32Array(16 * most)];
  const [wayX, wayY, room] = Array.from({ length: 3 }, () => new Float32Array(16 * most));
  const grid = { start: new Int32Array(0), columns: 0, reach: 0.5, rate: 0.5, pairs: 0 };
  const hits = { count: 0, b: new Int32Array(most) };

  function sort() {
    const scale = 1 / grid.reach;
    const columns = (grid.columns = Math.ceil(width * scale) + 2);
    const size = columns * (Math.ceil(height * scale) + 3);
    if (grid.start.length < size) grid.start = new Int32Array(size);
    const start = grid.start.fill(0, 0, size);
    for (let i = 0; i < enemies.count; i++)
      start[(cellOf[i] = ((y[i] * scale) | 0) * columns + ((x[i] * scale) | 0))]++;
    for (let cell = 1; cell < size; cell++) start[cell] += start[cell - 1];
    for (let i = 0; i < enemies.count; i++) sorted[--start[cellOf[i]]] = i;
  }

  /** Each of two neighbours may close half of the gap between them. @param {number} i @param {number} j */
  function meet(i, j) {
    const dx = x[j] - x[i],
      dy = y[j] - y[i],
      squared = dx * dx + dy * dy;
    if (squared >= grid.reach * grid.reach || squared === 0 || grid.pairs === a.length) return;
    const distance = Math.sqrt(squared),
      ux = dx / distance,
      uy = dy / distance;
    const gap = distance - 2 * enemies.radius;
    const allowed = 0.5 * Math.max(0, gap + 0.1 * enemies.radius) * grid.rate;
    const overI = vx[i] * ux + vy[i] * uy - allowed;
    const overJ = -(vx[j] * ux + vy[j] * uy) - allowed;
    if (overI > worst[i]) {
      worst[i] = overI;
      worstX[i] = ux;
      worstY[i] = uy;
    }
    if (overJ > worst[j]) {
      worst[j] = overJ;
      worstX[j] = -ux;
      worstY[j] = -uy;
    }
    if (gap < 0) {
      pushX[i] += ux * gap;
      pushY[i] += uy * gap;
      pushX[j] -= ux * gap;
      pushY[j] -= uy * gap;
    }
    const k = grid.pairs++;
    a[k] = i;
    b[k] = j;
    wayX[k] = ux;
    wayY[k] = uy;
    room[k] = allowed + 1e-3;
  }

  return {
    /**
     * Each row slips round the neighbour that it would press hardest, and shortens its step to clear the rest.
     * @param {number} speed
     * @param {number} dt
     */
    avoid(speed, dt) {
      const { count, radius } = enemies;
      grid.reach = 2 * radius + 2 * speed * dt;
      grid.rate = 1 / dt;
      grid.pairs = 0;
      sort();
      worst.fill(0, 0, count);
      pushX.fill(0, 0, count);
      pushY.fill(0, 0, count);
      share.fill(1, 0, count);
      const { start, columns } = grid;
      for (let p = 0; p < count; p++) {
        const i = sorted[p],
          below = cellOf[i] + columns;
        for (let q = p + 1, end = start[cellOf[i] + 2]; q < end; q++) meet(i, sorted[q]);
        for (let q = start[below - 1], end = start[below + 2]; q < end; q++) meet(i, sorted[q]);
      }
      for (let i = 0; i < count; i++) {
        vx[i] -= worst[i] * worstX[i];
        vy[i] -= worst[i] * worstY[i];
      }
      for (let k = 0; k < grid.pairs; k++) {
        const i = a[k],
          j = b[k];
        const towardJ = vx[i] * wayX[k] + vy[i] * wayY[k];
        const towardI = -(vx[j] * wayX[k] + vy[j] * wayY[k]);
        if (towardJ * share[i] > room[k]) share[i] = room[k] / towardJ;
        if (towardI * share[j] > room[k]) share[j] = room[k] / towardI;
      }
      for (let i = 0; i < count; i++) {
        const push = Math.sqrt(pushX[i] * pushX[i] + pushY[i] * pushY[i]) + 1e-9;
        const rate = (0.25 * Math.min(1, radius / push)) / dt;
        vx[i] = vx[i] * share[i] + pushX[i] * rate;
        vy[i] = vy[i] * share[i] + pushY[i] * rate;
      }
    },
    /** The rows that the shots pass through, by the grid of the last `avoid`. @param {Movers} shots @param {number} dt */
    pierce(shots, dt) {
      const { start, columns, reach } = grid;
      const touch = shots.radius + enemies.radius;
      hits.count = 0;
      for (let k = 0; k < shots.count; k++) {
        const sx = shots.x[k],
          sy = shots.y[k],
          dx = shots.vx[k] * dt,
          dy = shots.vy[k] * dt;
        const left = Math.max(0, Math.min(sx, sx + dx) - touch),
          right = Math.min(width, Math.max(sx, sx + dx) + touch);
        const top = Math.max(0, Math.min(sy, sy + dy) - touch),
          bottom = Math.min(height, Math.max(sy, sy + dy) + touch);
        for (let line = (top / reach) | 0; line <= bottom / reach; line++) {
          const end = start[line * columns + ((right / reach) | 0) + 1];
          for (let q = start[line * columns + ((left / reach) | 0)]; q < end; q++) {
            const ox = x[sorted[q]] - sx,
              oy = y[sorted[q]] - sy;
            const t = Math.max(0, Math.min(1, (ox * dx + oy * dy) / (dx * dx + dy * dy)));
            if ((ox - t * dx) ** 2 + (oy - t * dy) ** 2 < touch * touch) hits.b[hits.count++] = sorted[q];
          }
        }
      }
      return hits;
    },
  };
}

/**
 * Moves each row in steps shorter than its radius, and pushes it out of the tiles beside it.
 * @param {Movers} set
 * @param {Level} level
 * @param {number} dt
 */
function slideByHand({ x, y, vx, vy, radius, count }, { tiles, columns, tileSize }, dt) {
  const scale = 1 / tileSize;
  for (let i = 0; i < count; i++) {
    const steps = 1 + Math.floor(((Math.abs(vx[i]) + Math.abs(vy[i])) * dt) / (0.9 * radius));
    let px = x[i],
      py = y[i];
    for (let step = 0; step < steps; step++) {
      const toX = px + (vx[i] * dt) / steps,
        toY = py + (vy[i] * dt) / steps;
      // A row that starts partly in a wall could step right into it, where nothing would push it out.
      if (!tiles[((toY * scale) | 0) * columns + ((toX * scale) | 0)]) {
        px = toX;
        py = toY;
      }
      const column = (px * scale) | 0,
        row = (py * scale) | 0;
      const cell = row * columns + column,
        left = column * tileSize,
        top = row * tileSize;
      const sideX = px - left < radius ? -1 : left + tileSize - px < radius ? 1 : 0;
      const sideY = py - top < radius ? -1 : top + tileSize - py < radius ? 1 : 0;
      const edgeX = sideX < 0 ? left : left + tileSize,
        edgeY = sideY < 0 ? top : top + tileSize;
      const hitX = sideX !== 0 && tiles[cell + sideX] !== 0;
      const hitY = sideY !== 0 && tiles[cell + sideY * columns] !== 0;
      if (hitX) px = edgeX - sideX * radius;
      if (hitY) py = edgeY - sideY * radius;
      // A corner counts only when neither face does, or circles would catch on the seams between tiles.
      if (hitX || hitY || sideX === 0 || sideY === 0 || !tiles[cell + sideX + sideY * columns]) continue;
      const ox = px - edgeX,
        oy = py - edgeY,
        distance = Math.sqrt(ox * ox + oy * oy);
      if (distance >= radius || distance === 0) continue;
      px = edgeX + (ox * radius) / distance;
      py = edgeY + (oy * radius) / distance;
    }
    x[i] = px;
    y[i] = py;
  }
}

/**
 * @param {Level} level
 * @param {Movers} enemies
 * @param {Movers} shots
 * @returns {Engine}
 */
export function hordeByHand(level, enemies, shots) {
  const { tiles, columns, tileSize } = level;
  const field = flowByHand(level);
  const crowd = crowdByHand(enemies, columns * tileSize, (tiles.length / columns) * tileSize);
  return {
    setTile: (column, row, tile) => void (tiles[row * columns + column] = tile),
    flowTo: field.build,
    step(speed, dt) {
      field.steer(enemies, speed);
      crowd.avoid(speed, dt);
      const hits = crowd.pierce(shots, dt);
      slideByHand(enemies, level, dt);
      return hits;
    },
  };
}
