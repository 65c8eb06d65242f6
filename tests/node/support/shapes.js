// Random shapes, each within about `size` of `centre`.
import { box, capsule, circle, convexHull, polygon, rect, segment } from 'gamemath-wasm';

/** Points around the origin, so the outline never crosses itself. */
export function star(random, count, size) {
  return Array.from({ length: count }, (_, k) => {
    const angle = (2 * Math.PI * (k + 0.8 * random.next())) / count;
    const radius = size * random.between(0.2, 1);
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

export const CONVEX_KINDS = ['circle', 'rect', 'box', 'segment', 'capsule', 'convex'];
export const KINDS = [...CONVEX_KINDS, 'concave'];

/** On a lattice, shapes touch, line up and have no size far more often than by chance. */
export function randomShape(random, kind, { size, centre, lattice }) {
  const offset = () => (lattice ? (size / 2) * (random.below(5) - 2) : random.between(-size, size));
  const point = () => ({ x: offset(), y: offset() });
  const [x, y] = [centre.x + offset(), centre.y + offset()];
  const rotation = lattice ? (random.below(4) * Math.PI) / 2 : random.between(-7, 7);
  return {
    circle: () => circle(x, y, Math.abs(offset())),
    rect: () => rect(x, y, 2 * offset(), 2 * offset()),
    box: () => box(x, y, 2 * offset(), 2 * offset(), rotation),
    segment: () => segment(x, y, x + 2 * offset(), y + 2 * offset()),
    capsule: () => capsule(x, y, x + offset(), y + offset(), Math.abs(offset()) / 2),
    convex: () => ({ ...convexHull(Array.from({ length: 3 + random.below(8) }, point)), x, y, rotation }),
    concave: () => polygon(star(random, 5 + random.below(12), 1.5 * size), { x, y, rotation }),
  }[kind]();
}

/** Sizes from 0.01 to 10,000, near the origin or as far out as 1e7. */
export const randomSetting = (random) => ({
  size: 10 ** random.between(-2, 4),
  centre: random.point(random.pick([0, 100, 1e7])),
  lattice: random.below(3) === 0,
});
