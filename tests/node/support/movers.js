// What the tests of movers share.
import { box, capsule, circle, polygon, rect, World } from 'gamemath-wasm';
import { at } from './oracle.js';

export const DT = 1 / 60;
export const TOP_DOWN = { up: at(0, 0) };
export const ids = (list) => [...list.index.subarray(0, list.count)];

/** A world of static solids and one-way surfaces. */
export function worldOf(solids, oneWays = []) {
  const world = new World();
  for (const shape of solids) world.add(shape, { static: true });
  for (const shape of oneWays) world.add(shape, { static: true, oneWay: true });
  return world;
}

/** Moves a body at one velocity for some frames, and returns the last result. */
export function hold(world, id, velocity, frames, options) {
  let result;
  for (let frame = 0; frame < frames; frame++) result = world.moveAndSlide(id, { ...velocity }, DT, options);
  return result;
}

/** Moves a body under gravity while the game sets its speed across, and calls `each` with every result. */
export function fall(world, id, speed, frames, options, each) {
  const velocity = at(0, 0);
  let result;
  for (let frame = 0; frame < frames; frame++) {
    Object.assign(velocity, at(speed, velocity.y + 980 * DT));
    result = world.moveAndSlide(id, velocity, DT, options);
    each?.(result, frame, velocity);
  }
  return result;
}

/** Bodies of every kind, by the middle of their feet. Each is 16 high and at most 16 wide. */
const FIGURES = {
  rectangle: (x, y) => rect(x - 4, y - 16, 8, 16),
  circle: (x, y) => circle(x, y - 8, 8),
  capsule: (x, y) => capsule(x, y - 3, x, y - 13, 3),
  box: (x, y) => box(x, y - 8, 10, 16, 0),
  octagon: (x, y) => polygon([-2, 0, 2, 0, 6, -6, 6, -10, 2, -16, -2, -16, -6, -10, -6, -6], at(x, y)),
  concave: (x, y) => polygon([-5, 0, 5, 0, 5, -16, 0, -10, -5, -16], at(x, y)),
};

/** Adds a body by the middle of its feet, and returns its id and a way to ask where its feet are. */
export function standAt(world, figure, x, y) {
  const id = world.add(figure(x, y));
  const start = world.getPosition(id);
  return [id, () => world.getPosition(id).subSelf(start).addSelf(at(x, y))];
}

/** Runs a scene for every figure, and names the one that fails. */
export function forFigures(scene) {
  for (const [kind, figure] of Object.entries(FIGURES)) {
    try {
      scene(figure, kind);
    } catch (error) {
      error.stack = `${kind}: ${error.stack}`;
      throw error;
    }
  }
}
