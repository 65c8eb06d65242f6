// Brute-force geometry that shares nothing with the core: every edge against every edge.
// A figure is an outline and a radius.

const minus = (p, q) => ({ x: p.x - q.x, y: p.y - q.y });
const dot = (p, q) => p.x * q.x + p.y * q.y;
const cross = (p, q) => p.x * q.y - p.y * q.x;
const size = (p) => Math.hypot(p.x, p.y);
const edgesOf = ({ ring }) => ring.map((point, k) => [point, ring[(k + 1) % ring.length]]);
const least = (items, measure) => items.reduce((best, item) => Math.min(best, measure(item)), Infinity);

export const at = (x, y) => ({ x, y });
export const along = (point, direction, amount = 1) => ({
  x: point.x + direction.x * amount,
  y: point.y + direction.y * amount,
});
export const moved = (shape, direction, amount) => ({ ...shape, ...along(shape, direction, amount) });
export const dotAt = (point) => ({ type: 'circle', x: point.x, y: point.y, radius: 0 });

function figureOf(shape) {
  const { width = 0, height = 0, dx = 0, dy = 0, rotation = 0, radius = 0 } = shape;
  const corners = (from) =>
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ].map(([u, v]) => ({ x: (u + from) * width, y: (v + from) * height }));
  const local =
    shape.points ??
    (shape.width === undefined
      ? [
          { x: 0, y: 0 },
          { x: dx, y: dy },
        ]
      : corners(shape.type === 'box' ? -0.5 : 0));
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return {
    radius,
    ring: local.map(({ x, y }) => along(shape, { x: x * cos - y * sin, y: x * sin + y * cos })),
  };
}

function toEdge(point, [from, to]) {
  const edge = minus(to, from);
  const share = Math.max(0, Math.min(1, dot(minus(point, from), edge) / dot(edge, edge) || 0));
  return size(minus(point, along(from, edge, share)));
}

const toOutline = (point, figure) => least(edgesOf(figure), (edge) => toEdge(point, edge));

function isInside(point, figure) {
  const crossings = edgesOf(figure).filter(
    ([p, q]) =>
      p.y > point.y !== q.y > point.y && point.x < p.x + ((point.y - p.y) / (q.y - p.y)) * (q.x - p.x),
  );
  return crossings.length % 2 === 1;
}

function straddles([p, q], ends, margin) {
  const sides = ends.map((end) => cross(minus(q, p), minus(end, p)) / size(minus(q, p)));
  return Math.min(...sides) < -margin && Math.max(...sides) > margin;
}

function coresOverlap(a, b, margin) {
  const pokes = (inner, outer) =>
    inner.ring.some((point) => isInside(point, outer) && toOutline(point, outer) > margin);
  const others = edgesOf(b);
  return (
    pokes(a, b) ||
    pokes(b, a) ||
    edgesOf(a).some((e) => others.some((f) => straddles(e, f, margin) && straddles(f, e, margin)))
  );
}

function gapOf(a, b) {
  const reach = (from, to) => least(from.ring, (point) => toOutline(point, to));
  const cores = Math.min(reach(a, b), reach(b, a));
  return (coresOverlap(a, b, 1e-9 * cores) ? 0 : cores) - a.radius - b.radius;
}

const figuresOverlap = (a, b, margin) => gapOf(a, b) < -margin || coresOverlap(a, b, margin);

export const gap = (a, b) => Math.max(0, gapOf(figureOf(a), figureOf(b)));

/** True only for an overlap deeper than `margin`. */
export const overlapsBy = (a, b, margin) => figuresOverlap(figureOf(a), figureOf(b), margin);

/** The same for all the ground that `a` covers as it moves by `delta`. */
export function sweptOverlapsBy(a, delta, b, margin) {
  const [mover, other] = [figureOf(a), figureOf(b)];
  const trails = edgesOf(mover).map(([p, q]) => ({
    ring: [p, q, along(q, delta), along(p, delta)],
    radius: mover.radius,
  }));
  return [mover, ...trails].some((figure) => figuresOverlap(figure, other, margin));
}

/** For convex shapes: the least overlap of their shadows, over every axis that can matter. */
export function convexDepth(a, b) {
  const [first, second] = [figureOf(a), figureOf(b)];
  const differences = first.ring.flatMap((p) => second.ring.map((q) => minus(q, p)));
  const sides = [first, second].flatMap(edgesOf).map(([p, q]) => minus(q, p));
  const axes = [
    { x: 1, y: 0 },
    ...differences,
    ...sides,
    ...sides.map(({ x, y }) => ({ x: -y, y: x })),
  ].filter(size);
  const overlapOn = (axis) => {
    const shadow = differences.map((difference) => dot(difference, axis) / size(axis));
    return Math.min(Math.max(...shadow), -Math.min(...shadow));
  };
  return least(axes, overlapOn) + first.radius + second.radius;
}
