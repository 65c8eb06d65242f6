// Random sets of all five kinds, with groups.
import { liveRows, randomSet, valueAt } from './sets.js';

export const SET_KINDS = ['circle', 'rectangle', 'box', 'capsule', 'segment'];

const FIELDS = {
  circle: ['radius'],
  rectangle: ['width', 'height'],
  box: ['width', 'height', 'rotation', 'radius'],
  capsule: ['dx', 'dy', 'radius'],
  segment: ['dx', 'dy'],
};

/** Rows lie on a lattice half of the time, with sizes and turns that make them touch. */
export function randomSetOf(type, random, place, most) {
  const { x, y, layer, mask, rows, count } = randomSet(random, place, most);
  const { step } = place;
  const column = (value) =>
    random.below(6) === 0
      ? value()
      : random.pick([Float32Array, Float64Array, Array]).from(x, () => (random.below(300) ? value() : NaN));
  const length = () =>
    step *
    random.pick([
      0,
      0.01,
      1,
      1,
      1,
      2,
      -1,
      random.between(-3, 3),
      random.between(0, 3),
      30 * !random.below(6),
    ]);
  const values = {
    rotation: () =>
      random.pick([
        0,
        (random.below(17) - 8) * (Math.PI / 4),
        random.between(-9, 9),
        random.between(-2e6, 2e6),
      ]),
    radius: () => step * random.pick([0, 0.5, 0.5, random.between(0, 1)]),
  };
  const set = { type, x, y, layer, mask, rows, count };
  for (const name of FIELDS[type]) set[name] = column(values[name] ?? length);
  if (type === 'box' && (random.below(2) || set.radius === 0)) delete set.radius;
  if (random.below(2)) {
    const groups = random.pick([
      [1, 2],
      [0, -7, 2 ** 31 - 1],
      [0, 1, 2, 3, 4, 5, 6, 7, 8],
    ]);
    const kind = random.pick([Int32Array, Array]);
    set.ignoreGroup = random.below(5) ? kind.from(x, () => random.pick(groups)) : groups[1];
  }
  return set;
}

export function shapeOf(set, row) {
  const shape = { type: set.type, x: set.x[row], y: set.y[row] };
  for (const name of FIELDS[set.type]) if (name in set) shape[name] = valueAt(set[name], row);
  return shape;
}

/** The live rows in rising order, each with its shape, but for those that hold NaN or Infinity. */
export const shapesOf = (set) =>
  liveRows(set)
    .map((row, entry) => ({ row, entry, shape: shapeOf(set, row) }))
    .filter(({ shape }) => Object.values(shape).slice(1).every(Number.isFinite))
    .sort((p, q) => p.row - q.row);
