// Cuts an outline that touches or crosses itself into simple ones. Tiled fills by the even-odd rule.
//
// Level lines through every vertex and crossing cut the plane into slabs. Inside a slab no edges meet, so in
// their order from the left they pair up into filled trapezoids. Each trapezoid joins a piece that it touches
// in the slab above, if one is free. A piece is thus a stack, one trapezoid to a slab, and so is simple.
import { requireWithin } from '../errors.js';
import { MAX_VERTICES } from '../generated/constants.js';

/** @import { Point } from '../types.js' */

/** @typedef {{ top: Point, bottom: Point }} Edge */
/** @typedef {{ edge?: Edge, top: Point, bottom: Point }} Side An edge's part in one slab. It has no `edge` if an end was moved off that. */
/** @typedef {{ left: Side, right: Side }} Trapezoid */
/** @typedef {{ left: Point[], right: Point[], last: Trapezoid }} Piece Its two sides, from the top down. */

const MAX_CROSSINGS = 4096;
/** Places that are closer than this share of the outline's size are one. */
const TOLERANCE = 1e-9;

/** @param {Edge} edge @param {number} y */
function xAt({ top, bottom }, y) {
  if (y <= top.y) return top.x;
  if (y >= bottom.y) return bottom.x;
  return top.x + ((bottom.x - top.x) * (y - top.y)) / (bottom.y - top.y);
}

/**
 * The y of each crossing.
 * @param {Edge[]} edges By their tops.
 */
function crossingsOf(edges) {
  const levels = [];
  for (const [index, a] of edges.entries()) {
    for (let k = index + 1; k < edges.length && edges[k].top.y < a.bottom.y; k++) {
      const b = edges[k];
      const [from, to] = [b.top.y, Math.min(a.bottom.y, b.bottom.y)];
      const [before, after] = [xAt(a, from) - xAt(b, from), xAt(a, to) - xAt(b, to)];
      if (before * after < 0) levels.push(from + ((to - from) * before) / (before - after));
    }
    requireWithin('polygon', 'the outline', levels.length, 'crossings or more', MAX_CROSSINGS);
  }
  return levels;
}

/**
 * @param {Edge[]} edges Those that pass through the slab.
 * @param {number} top
 * @param {number} bottom
 * @param {number} tolerance
 * @returns {Trapezoid[]}
 */
function trapezoidsOf(edges, top, bottom, tolerance) {
  const middle = (top + bottom) / 2;
  /** @type {Side[]} */
  const sides = [];
  for (const edge of edges.sort((a, b) => xAt(a, middle) - xAt(b, middle))) {
    /** @type {Side} */
    const side = { edge, top: { x: xAt(edge, top), y: top }, bottom: { x: xAt(edge, bottom), y: bottom } };
    if (edge.top.y > top || edge.bottom.y < bottom) side.edge = undefined;
    const previous = sides.at(-1);
    let apart = !previous;
    for (const end of /** @type {const} */ (['top', 'bottom'])) {
      if (!previous || side[end].x - previous[end].x > tolerance) apart = true;
      else if (side[end].x !== previous[end].x)
        Object.assign(side, { edge: undefined, [end]: previous[end] });
    }
    // Two edges on one line cancel, as do the two sides of a bridge to a hole.
    if (apart) sides.push(side);
    else sides.pop();
  }
  return Array.from({ length: sides.length / 2 }, (_, k) => ({
    left: sides[2 * k],
    right: sides[2 * k + 1],
  }));
}

/** @param {Piece} piece @param {Trapezoid} trapezoid */
function extend(piece, trapezoid) {
  for (const hand of /** @type {const} */ (['left', 'right'])) {
    const [{ edge, top, bottom }, points] = [trapezoid[hand], piece[hand]];
    if (edge && edge === piece.last[hand].edge) points.pop();
    else points.push(top);
    points.push(bottom);
  }
  piece.last = trapezoid;
  return piece;
}

/**
 * @param {Piece[]} open The pieces that reach the slab's top, from the left.
 * @param {Trapezoid[]} trapezoids
 * @param {number} tolerance
 * @returns {Piece[]} Those that reach its bottom.
 */
function stack(open, trapezoids, tolerance) {
  let next = 0;
  return trapezoids.map((trapezoid) => {
    const { left, right } = trapezoid;
    while (next < open.length && open[next].last.right.bottom.x <= left.top.x + tolerance) next++;
    const piece = open[next];
    if (piece && piece.left.length + piece.right.length <= MAX_VERTICES - 4) {
      const from = Math.max(left.top.x, piece.last.left.bottom.x);
      const to = Math.min(right.top.x, piece.last.right.bottom.x);
      if (to - from > tolerance) return extend(open[next++], trapezoid);
    }
    return { left: [left.top, left.bottom], right: [right.top, right.bottom], last: trapezoid };
  });
}

/**
 * Simple outlines that do not overlap, and together cover what the even-odd rule fills.
 * @param {Point[]} points
 * @returns {Point[][]}
 */
export function fillOf(points) {
  const size = points.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  const tolerance = TOLERANCE * size;
  const edges = points
    .map((a, k) => [a, points[(k + 1) % points.length]])
    .filter(([a, b]) => a.y !== b.y)
    .map(([a, b]) => (a.y < b.y ? { top: a, bottom: b } : { top: b, bottom: a }))
    .sort((a, b) => a.top.y - b.top.y);
  const levels = Float64Array.from([...points.map(({ y }) => y), ...crossingsOf(edges)]).sort();

  /** @type {Set<Piece>} */
  const pieces = new Set();
  /** @type {Piece[]} */
  let open = [];
  /** @type {Edge[]} */
  let passing = [];
  let [top, next] = [levels[0], 0];
  for (const bottom of levels) {
    if (bottom - top <= tolerance) continue;
    const middle = (top + bottom) / 2;
    while (next < edges.length && edges[next].top.y <= middle) passing.push(edges[next++]);
    passing = passing.filter((edge) => edge.bottom.y > middle);
    open = stack(open, trapezoidsOf(passing, top, bottom, tolerance), tolerance);
    for (const piece of open) pieces.add(piece);
    top = bottom;
  }
  return Array.from(pieces, ({ left, right }) => [...right, ...left.reverse()]);
}
