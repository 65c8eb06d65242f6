// Bullets against enemies of one radius, on a grid written for them. Each export takes the size of a cell,
// and gives a function of the bullets, the enemies, a list to fill, and the side of their square.
import { compiled } from './loops.js';
import { DT, timeOfHit } from './survivors.js';

const MOST_RESULTS = 1 << 15;

/** `visit` sees bullet k at (px, py) from enemy i, and moving by (dx, dy) if `moves`. */
const onGrid =
  ({ moves, before = '', visit, after = '' }) =>
  (size) => {
    const integers = () => new Int32Array(MOST_RESULTS);
    const numbers = () => new Float64Array(MOST_RESULTS);
    const columns = {
      index: integers(),
      a: integers(),
      b: integers(),
      t: numbers(),
      depth: numbers(),
      normalX: numbers(),
      normalY: numbers(),
    };
    const list = { count: 0, ...columns };
    const scene = { bullets: null, enemies: null, side: 0 };
    const run = compiled(
      { ...columns, list, scene, timeOfHit, starts: integers(), cells: integers(), rows: integers() },
      `const { bullets, enemies, side } = scene, { x, y } = enemies, reach = bullets.radius + enemies.radius;
      const columns = Math.ceil(side / ${size}) + 1;
      const cellOf = (value) => Math.max(0, Math.min(columns - 1, (value * ${1 / size}) | 0));
      starts.fill(0, 0, columns * columns + 1);
      for (let i = 0; i < x.length; i++) starts[(cells[i] = cellOf(y[i]) * columns + cellOf(x[i]))]++;
      for (let cell = 1; cell <= columns * columns; cell++) starts[cell] += starts[cell - 1];
      for (let i = 0; i < x.length; i++) rows[--starts[cells[i]]] = i;
      let count = 0;
      for (let k = 0; k < bullets.x.length; k++) {
        const fromX = bullets.x[k], fromY = bullets.y[k];
        const dx = ${moves ? `bullets.vx[k] * ${DT}` : 0}, dy = ${moves ? `bullets.vy[k] * ${DT}` : 0};
        const left = cellOf(fromX + Math.min(0, dx) - reach), right = cellOf(fromX + Math.max(0, dx) + reach);
        const last = cellOf(fromY + Math.max(0, dy) + reach);
        ${before}
        for (let line = cellOf(fromY + Math.min(0, dy) - reach); line <= last; line++) {
          for (let p = starts[line * columns + left], end = starts[line * columns + right + 1]; p < end; p++) {
            const i = rows[p], px = fromX - x[i], py = fromY - y[i];
            ${visit}
          }
        }
        ${after}
      }
      list.count = count;
      return list;`,
    );
    return (bullets, enemies, _, side) => {
      scene.bullets = bullets;
      scene.enemies = enemies;
      scene.side = side;
      return run();
    };
  };

export const firstHits = onGrid({
  moves: true,
  before: 'let best = -1, soonest = 1;',
  visit: `const time = timeOfHit(px, py, dx, dy);
    if (time < soonest || (time === soonest && i < best)) { soonest = time; best = i; }`,
  after: 'index[k] = best; t[count++] = soonest;',
});

export const allHits = onGrid({
  moves: true,
  before: 'const first = count;',
  visit: `const time = timeOfHit(px, py, dx, dy);
    if (time > 1) continue;
    let at = count;
    a[count++] = k;
    for (; at > first && (time < t[at - 1] || (time === t[at - 1] && i < b[at - 1])); at--) {
      t[at] = t[at - 1];
      b[at] = b[at - 1];
    }
    t[at] = time;
    b[at] = i;`,
});

export const overlaps = onGrid({
  visit: 'if (px * px + py * py < reach * reach) { a[count] = k; b[count++] = i; }',
});

export const pushes = onGrid({
  visit: `if (px * px + py * py >= reach * reach) continue;
    const gap = Math.sqrt(px * px + py * py);
    depth[count] = reach - gap;
    normalX[count] = px / gap;
    normalY[count] = py / gap;
    a[count] = k;
    b[count++] = i;`,
});
