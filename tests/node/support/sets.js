// Random sets, and row-by-row reading of them for the double loops.

export const valueAt = (column, row) => (typeof column === 'number' ? column : column[row]);

export const liveRows = (set) =>
  Array.from({ length: set.count ?? (set.rows ?? set.x).length }, (_, k) => (set.rows ? set.rows[k] : k));

export const isFiniteRow = (set, row) =>
  ['x', 'y', 'radius', 'width', 'height', 'vx', 'vy'].every((name) =>
    Number.isFinite(valueAt(set[name] ?? 0, row)),
  );

export const usableRows = (set) => liveRows(set).filter((row) => isFiniteRow(set, row));

export const skippedIn = (set) => liveRows(set).length - usableRows(set).length;

export const layersMeet = (a, i, b, j) =>
  (valueAt(a.layer ?? 1, i) & valueAt(b.mask ?? -1, j)) !== 0 &&
  (valueAt(b.layer ?? 1, j) & valueAt(a.mask ?? -1, i)) !== 0;

export function shapeAt(set, row) {
  const [x, y] = [set.x[row], set.y[row]];
  return set.width === undefined
    ? { type: 'circle', x, y, radius: valueAt(set.radius ?? 0, row) }
    : { type: 'rectangle', x, y, width: valueAt(set.width, row), height: valueAt(set.height, row) };
}

/** Calls `visit` for each pair of rows that can meet, within `a` if there is no `b`. */
export function forRowPairs(a, b, visit) {
  const others = usableRows(b ?? a);
  for (const i of usableRows(a)) {
    for (const j of others) if ((b || i < j) && layersMeet(a, i, b ?? a, j)) visit(i, j);
  }
}

export const randomPlace = (random) => ({
  step: 10 ** random.between(-2, 4),
  offset: random.pick([0, 0, random.between(-1e7, 1e7)]),
  side: 2 + random.below(25),
});

/** Half of the rows sit on a lattice of their own size, where neighbours touch but for rounding. */
export function randomSet(random, { step, offset, side }, most = 150) {
  const n = random.below(most);
  const column = (value, kind = random.pick([Float32Array, Float64Array, Array])) =>
    kind.from({ length: n }, value);
  const loose = column(() => random.below(2));
  const position = (_, row) =>
    random.below(200) === 0
      ? random.pick([NaN, Infinity])
      : offset + step * (loose[row] ? random.between(0, side) : random.below(side));
  const size = (unit, least) =>
    random.below(4) === 0
      ? unit
      : column(() => unit * (random.below(8) ? 1 : random.pick([0, random.between(least, 6)])));
  const set = { x: column(position), y: column(position) };
  Object.assign(
    set,
    random.below(2) ? { radius: size(step / 2, 0) } : { width: size(step, -3), height: size(step, -3) },
  );
  if (random.below(3) === 0) {
    set.layer = column(() => random.pick([1, 2, 2 ** 31]), random.pick([Uint32Array, Int32Array, Array]));
    set.mask = random.pick([3, column(() => random.pick([1, 3, -1, -2]), Int32Array)]);
  }
  if (random.below(4) === 0)
    set.rows = liveRows(set)
      .filter(() => random.below(4))
      .reverse();
  if (random.below(4) === 0) set.count = random.below((set.rows ?? set.x).length + 1);
  return set;
}
