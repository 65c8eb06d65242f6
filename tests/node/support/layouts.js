// Layouts that make a grid or a one-axis sweep quadratic. Each gives a set and its number of pairs.

const column = (n, value) => Float64Array.from({ length: n }, (_, row) => value(row));

export const hardLayouts = {
  'one row': (n) => [{ x: column(n, (i) => 3 * i), y: column(n, () => 0), width: 4, height: 4 }, n - 1],
  'one column': (n) => [{ x: column(n, () => 0), y: column(n, (i) => 3 * i), radius: 2 }, n - 1],
  'full-width slats': (n) => [
    { x: column(n, () => 0), y: column(n, (i) => 2 * i), width: 1e6, height: 1 },
    0,
  ],
  'full-height slats': (n) => [
    { x: column(n, (i) => 2 * i), y: column(n, () => 0), width: 1, height: 1e6 },
    0,
  ],
  'slats both ways': (n) => [
    {
      x: column(n, (i) => (i % 2 ? -2e6 : i)),
      y: column(n, (i) => (i % 2 ? i : 0)),
      width: column(n, (i) => (i % 2 ? 1e6 : 1)),
      height: column(n, (i) => (i % 2 ? 1 : 1e6)),
    },
    0,
  ],
  'far outliers': (n) => [
    {
      x: column(n, (i) => (i % 100 ? 5 * (i % 500) : 1e300 / (i + 1))),
      y: column(n, (i) => 5 * Math.floor(i / 500)),
      radius: 2,
    },
    0,
  ],
  'a pile whose layers never meet': (n) => [
    {
      x: column(n, (i) => i % 3),
      y: column(n, (i) => i % 5),
      radius: 9,
      layer: column(n, (i) => 1 + (i % 2)),
      mask: 4,
    },
    0,
  ],
  'a pile with one hunter': (n) => [
    {
      x: column(n, () => 0),
      y: column(n, () => 0),
      radius: 9,
      layer: column(n, (i) => (i ? 1 : 2)),
      mask: column(n, (i) => (i ? 2 : 1)),
    },
    n - 1,
  ],
  'a pile of points': (n) => [{ x: column(n, () => 7), y: column(n, () => 7), radius: 0 }, 0],
};
