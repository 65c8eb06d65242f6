// One game on three engines: enemies chase and separate, bullets sweep, and turrets find their nearest.
import Flatbush from 'flatbush';
import { findNearest, separate, sweepMany } from 'gamemath-wasm';
import { crowd } from './crowd.js';

export const ENEMY = 8;
const BULLET = 2;
const RANGE = 300;
export const DT = 1 / 60;

/** Returns a frame. It starts over every 60, so that every engine meets the same crowds. */
export function survivors(scale, engineFor) {
  const [start, shots, posts] = [
    crowd(5000 * scale, 20),
    crowd(2000 * scale, 31.6, 2),
    crowd(32 * scale, 250, 3),
  ];
  const enemies = { x: start.at(0).x.slice(), y: start.at(0).y.slice(), radius: ENEMY };
  const bullets = {
    ...shots.at(0),
    vx: shots.column(-900, 900),
    vy: shots.column(-900, 900),
    radius: BULLET,
  };
  const engine = engineFor(enemies, bullets, posts.at(0), start.side);
  const { x, y } = enemies;
  const middle = start.side / 2;
  return (frame) => {
    if (frame % 60 === 0) {
      x.set(start.at(0).x);
      y.set(start.at(0).y);
    }
    for (let i = 0; i < x.length; i++) {
      const dx = middle - x[i],
        dy = middle - y[i];
      const step = (60 * DT) / Math.sqrt(dx * dx + dy * dy + 1);
      x[i] += dx * step;
      y[i] += dy * step;
    }
    bullets.x = shots.at(frame).x;
    bullets.y = shots.at(frame).y;
    engine.separate();
    return engine.aim();
  };
}

export function onThisPackage(enemies, bullets, turrets) {
  const found = { hits: {}, targets: {} };
  return {
    separate: () => separate(enemies),
    aim() {
      sweepMany(bullets, DT, enemies, found.hits);
      findNearest(turrets, enemies, RANGE, found.targets);
      return found;
    },
  };
}

function push(x, y, i, j) {
  const dx = x[i] - x[j],
    dy = y[i] - y[j],
    gapSq = dx * dx + dy * dy;
  if (gapSq >= 4 * ENEMY * ENEMY || gapSq === 0) return;
  const share = ENEMY / Math.sqrt(gapSq) - 0.5;
  x[i] += dx * share;
  y[i] += dy * share;
  x[j] -= dx * share;
  y[j] -= dy * share;
}

/** When a bullet that is (px, py) from an enemy, and moves by (dx, dy), hits it; above 1 for never. */
export function timeOfHit(px, py, dx, dy) {
  const outside = px * px + py * py - (ENEMY + BULLET) ** 2;
  if (outside < 0) return 0;
  const closing = -(px * dx + py * dy),
    square = closing * closing - (dx * dx + dy * dy) * outside;
  return closing > 0 && square > 0 ? outside / (closing + Math.sqrt(square)) : 2;
}

const answersFor = (bullets, turrets) => ({
  hits: { index: new Int32Array(bullets.x.length) },
  targets: { index: new Int32Array(turrets.x.length) },
});

/** A cell must be at least as wide as an enemy. */
export function onGrid({ x, y }, bullets, turrets, side, cellSize = 2 * ENEMY) {
  const columns = Math.ceil(side / cellSize) + 2;
  const perCell = 1 / cellSize;
  const cellOf = (value) => Math.max(0, Math.min(columns - 1, (value * perCell) | 0));
  const [start, rows, cells] = [
    new Int32Array(columns * (columns + 2)),
    new Int32Array(x.length),
    new Int32Array(x.length),
  ];
  const found = answersFor(bullets, turrets);
  function build() {
    start.fill(0);
    for (let i = 0; i < x.length; i++) start[(cells[i] = cellOf(y[i]) * columns + cellOf(x[i]))]++;
    for (let cell = 1; cell < start.length; cell++) start[cell] += start[cell - 1];
    for (let i = 0; i < x.length; i++) rows[--start[cells[i]]] = i;
  }
  function sweep(k) {
    const px = bullets.x[k],
      py = bullets.y[k],
      dx = bullets.vx[k] * DT,
      dy = bullets.vy[k] * DT,
      reach = ENEMY + BULLET;
    const left = cellOf(Math.min(px, px + dx) - reach),
      right = cellOf(Math.max(px, px + dx) + reach);
    let best = -1,
      soonest = 1;
    for (
      let line = cellOf(Math.min(py, py + dy) - reach), last = cellOf(Math.max(py, py + dy) + reach);
      line <= last;
      line++
    ) {
      for (let p = start[line * columns + left], end = start[line * columns + right + 1]; p < end; p++) {
        const t = timeOfHit(px - x[rows[p]], py - y[rows[p]], dx, dy);
        if (t < soonest || (t === soonest && rows[p] < best)) {
          soonest = t;
          best = rows[p];
        }
      }
    }
    return best;
  }
  function nearest(px, py) {
    for (let reach = 2 * ENEMY; ; reach = Math.min(2 * reach, RANGE + ENEMY)) {
      let best = -1,
        least = reach * reach;
      for (let line = cellOf(py - reach); line <= cellOf(py + reach); line++) {
        for (
          let p = start[line * columns + cellOf(px - reach)],
            end = start[line * columns + cellOf(px + reach) + 1];
          p < end;
          p++
        ) {
          const gapSq = (px - x[rows[p]]) ** 2 + (py - y[rows[p]]) ** 2;
          if (gapSq < least) {
            least = gapSq;
            best = rows[p];
          }
        }
      }
      if (best >= 0 || reach === RANGE + ENEMY) return best;
    }
  }
  return {
    separate() {
      build();
      for (let p = 0; p < x.length; p++) {
        const i = rows[p],
          cell = cells[i];
        for (let q = p + 1, end = start[cell + 2]; q < end; q++) push(x, y, i, rows[q]);
        for (let q = start[cell + columns - 1], end = start[cell + columns + 2]; q < end; q++)
          push(x, y, i, rows[q]);
      }
    },
    aim() {
      build();
      for (let k = 0; k < bullets.x.length; k++) found.hits.index[k] = sweep(k);
      for (let k = 0; k < turrets.x.length; k++) found.targets.index[k] = nearest(turrets.x[k], turrets.y[k]);
      return found;
    },
  };
}

export function onFlatbush({ x, y }, bullets, turrets) {
  const found = answersFor(bullets, turrets);
  function build() {
    const index = new Flatbush(x.length, 16, Float32Array);
    for (let i = 0; i < x.length; i++) index.add(x[i], y[i]);
    index.finish();
    return index;
  }
  return {
    separate() {
      const index = build(),
        reach = 2 * ENEMY;
      let i = 0;
      const visit = (j) => void (j > i && push(x, y, i, j));
      for (; i < x.length; i++) index.search(x[i] - reach, y[i] - reach, x[i] + reach, y[i] + reach, visit);
    },
    aim() {
      const index = build(),
        reach = ENEMY + BULLET;
      for (let k = 0; k < bullets.x.length; k++) {
        const px = bullets.x[k],
          py = bullets.y[k],
          dx = bullets.vx[k] * DT,
          dy = bullets.vy[k] * DT;
        let best = -1,
          soonest = 1;
        for (const j of index.search(
          Math.min(px, px + dx) - reach,
          Math.min(py, py + dy) - reach,
          Math.max(px, px + dx) + reach,
          Math.max(py, py + dy) + reach,
        )) {
          const t = timeOfHit(px - x[j], py - y[j], dx, dy);
          if (t < soonest || (t === soonest && j < best)) {
            soonest = t;
            best = j;
          }
        }
        found.hits.index[k] = best;
      }
      for (let k = 0; k < turrets.x.length; k++)
        found.targets.index[k] = index.neighbors(turrets.x[k], turrets.y[k], 1, RANGE + ENEMY)[0] ?? -1;
      return found;
    },
  };
}
