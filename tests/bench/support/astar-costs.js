// astar.js for ground of several costs: a step costs 5 or 7 times the sum of the factors of its two cells.
// `factors` holds whole numbers, with 0 for a wall, and has a solid border. No allocation after construction.
export class CostAStar {
  constructor(factors, columns) {
    const n = factors.length;
    this.factors = factors;
    this.columns = columns;
    this.run = 0;
    [this.g, this.next, this.seen, this.path] = Array.from({ length: 4 }, () => new Int32Array(n));
    [this.cell, this.link] = [new Int32Array(8 * n), new Int32Array(8 * n)];
    // f rises by at most this much a step, so a ring of stacks replaces the heap.
    const rise = 14 * (factors.reduce((a, b) => Math.max(a, b)) + 1);
    this.head = new Int32Array(2 << Math.log2(rise));
    /** Of the last path, in tenths of a cell. */
    this.cost = 0;
  }

  /** Fills `path` with cells from `from` to `to` and returns their count, or 0 if there is no way. */
  find(from, to) {
    const { factors, columns: w, g, next, seen, head, cell, link, path } = this;
    const [open, ring, fx, fy] = [(this.run += 2), head.length - 1, from % w, (from / w) | 0];
    let [used, queued] = [0, 0];
    const push = (e, x, y, cost, parent) => {
      if (seen[e] >= open && g[e] <= cost) return 0;
      const ax = Math.abs(x - fx);
      const ay = Math.abs(y - fy);
      const f = cost + (ax > ay ? 10 * ax + 4 * ay : 10 * ay + 4 * ax);
      seen[e] = open;
      g[e] = cost;
      next[e] = parent;
      cell[used] = e;
      link[used] = head[f & ring];
      head[f & ring] = used++;
      queued++;
      return f;
    };
    head.fill(-1);
    for (let f = push(to, to % w, (to / w) | 0, 0, -1); queued > 0;) {
      const node = head[f & ring];
      if (node < 0) {
        f++;
        continue;
      }
      head[f & ring] = link[node];
      queued--;
      const c = cell[node];
      if (seen[c] > open) continue;
      seen[c] = open + 1;
      if (c === from) {
        let n = 0;
        for (let e = c; e >= 0; e = next[e]) path[n++] = e;
        this.cost = g[c];
        return n;
      }
      const y = (c / w) | 0,
        x = c - y * w,
        s = g[c] + 5 * factors[c],
        d = g[c] + 7 * factors[c];
      const l = factors[c - 1],
        r = factors[c + 1],
        u = factors[c - w],
        v = factors[c + w];
      let e;
      if (l) push(c - 1, x - 1, y, s + 5 * l, c);
      if (r) push(c + 1, x + 1, y, s + 5 * r, c);
      if (u) push(c - w, x, y - 1, s + 5 * u, c);
      if (v) push(c + w, x, y + 1, s + 5 * v, c);
      if (l && u && factors[(e = c - w - 1)]) push(e, x - 1, y - 1, d + 7 * factors[e], c);
      if (r && u && factors[(e = c - w + 1)]) push(e, x + 1, y - 1, d + 7 * factors[e], c);
      if (l && v && factors[(e = c + w - 1)]) push(e, x - 1, y + 1, d + 7 * factors[e], c);
      if (r && v && factors[(e = c + w + 1)]) push(e, x + 1, y + 1, d + 7 * factors[e], c);
    }
    return 0;
  }
}
