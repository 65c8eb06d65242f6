// A grid's rules as the manual states them, with no cleverness.

const STEPS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** Reads a map in which 0 is floor, a tile in `costs` has that factor, and any other blocks. */
export class PlainGrid {
  constructor({ tiles, columns, tileSize, x = 0, y = 0, costs = {} }, { radius = 0, diagonal = true } = {}) {
    const { width = tileSize, height = tileSize } = tileSize;
    Object.assign(this, { columns, rows: tiles.length / columns, width, height, x, y, diagonal });
    // A walker that needs an even number of cells goes by their corners.
    [this.shiftX, this.shiftY] = [width, height].map((side) =>
      radius > 0 && Math.ceil((2 * radius) / side) % 2 === 0 ? side / 2 : 0,
    );
    this.factors = Array.from(tiles, (tile) => costs[tile] ?? (tile === 0 ? 1 : 0));
    this.open = this.factors.map((factor, cell) => factor > 0 && this.fits(this.centreOf(cell), radius));
  }

  /** -1 outside the map. */
  cellIn(column, row) {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows
      ? row * this.columns + column
      : -1;
  }

  placeAt({ x, y }) {
    return [Math.floor((x - this.x) / this.width), Math.floor((y - this.y) / this.height)];
  }

  centreOf(cell) {
    const [column, row] = [cell % this.columns, Math.floor(cell / this.columns)];
    return {
      x: this.x + (column + 0.5) * this.width - this.shiftX,
      y: this.y + (row + 0.5) * this.height - this.shiftY,
    };
  }

  openCells() {
    return [...this.open.keys()].filter((cell) => this.open[cell]);
  }

  fits({ x, y }, radius) {
    const [left, top] = this.placeAt({ x: x - radius, y: y - radius });
    const [right, bottom] = this.placeAt({ x: x + radius, y: y + radius });
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        if (this.factors[this.cellIn(column, row)] > 0) continue;
        const gapX = Math.abs(x - this.x - (column + 0.5) * this.width) - this.width / 2;
        const gapY = Math.abs(y - this.y - (row + 0.5) * this.height) - this.height / 2;
        if (Math.hypot(Math.max(0, gapX), Math.max(0, gapY)) < radius) return false;
      }
    }
    return true;
  }

  /** Infinity for a step that is not allowed. */
  stepCost(cell, dx, dy) {
    const [column, row] = [cell % this.columns, Math.floor(cell / this.columns)];
    const isOpen = (right, down) => this.open[this.cellIn(column + right, row + down)];
    if (!isOpen(dx, dy) || !isOpen(dx, 0) || !isOpen(0, dy) || (dx && dy && !this.diagonal)) return Infinity;
    const factors = this.factors[cell] + this.factors[cell + dx + dy * this.columns];
    return (Math.hypot(dx * this.width, dy * this.height) * factors) / 2;
  }

  /** Dijkstra's search, with a sorted list for a queue. */
  distancesFrom(sources) {
    const least = this.open.map((_, cell) => (sources.includes(cell) ? 0 : Infinity));
    const waiting = sources.map((cell) => ({ cell, cost: 0 }));
    while (waiting.length > 0) {
      const { cell, cost } = waiting.pop();
      if (cost > least[cell]) continue;
      for (const [dx, dy] of STEPS) {
        const [next, total] = [cell + dx + dy * this.columns, cost + this.stepCost(cell, dx, dy)];
        if (!(total < least[next])) continue;
        least[next] = total;
        waiting.splice(waiting.findLastIndex((other) => other.cost >= total) + 1, 0, {
          cell: next,
          cost: total,
        });
      }
    }
    return least;
  }

  /** Walks from cell to cell of a path, a step at a time. Infinity if that breaks a rule. */
  costOf(path) {
    let total = 0;
    for (let k = 1; k < path.count; k++) {
      const [from, to] = [k - 1, k].map((at) =>
        this.placeAt({ x: path.x[at] + this.shiftX, y: path.y[at] + this.shiftY }),
      );
      const [across, down] = [to[0] - from[0], to[1] - from[1]];
      if (across && down && Math.abs(across) !== Math.abs(down)) return Infinity;
      const [dx, dy] = [Math.sign(across), Math.sign(down)];
      for (let step = 0; step < Math.max(Math.abs(across), Math.abs(down)); step++)
        total += this.stepCost(this.cellIn(from[0] + dx * step, from[1] + dy * step), dx, dy);
    }
    return total;
  }
}

/** Scattered blocks with no border, at any offset. Tiles 2 and 3 are in it if there are `costs`. */
export function randomMap({ below, between, pick, point }, { largest = 30, cover = 0.35, costs } = {}) {
  const [columns, rows] = [2 + below(largest), 2 + below(largest)];
  const tiles = new Uint16Array(columns * rows);
  for (const tile of costs ? [2, 3, 1] : [1]) {
    const longest = pick([1, 4]);
    for (let count = (between(0, cover) * tiles.length) / ((longest + 1) / 2) ** 2; count > 0; count--) {
      const [left, top] = [below(columns), below(rows)];
      const [right, bottom] = [Math.min(columns, left + 1 + below(longest)), top + below(longest)];
      for (let row = top; row <= bottom; row++) tiles.fill(tile, row * columns + left, row * columns + right);
    }
  }
  const tileSize = pick([16, 32, 0.7, { width: 16, height: 24 }, { width: 40, height: 16 }]);
  return { tiles, columns, tileSize, costs, ...point(pick([0, 1000, 1e5])) };
}

/** Rows of '.' for floor, '#' for a wall, or a tile's digit, in tiles of side 1. */
export function drawnMap(...rows) {
  const tiles = [...rows.join('')].map((mark) => ({ '.': 0, '#': 1 })[mark] ?? Number(mark));
  return { tiles, columns: rows[0].length, tileSize: 1 };
}

/** The centre of a cell of a drawn map. */
export const at = (column, row) => ({ x: column + 0.5, y: row + 0.5 });
