import RAPIER from '@dimforge/rapier2d-simd-compat';
import { System } from 'check2d';

// Rapier warns about the way that it calls its own start-up function.
const { warn } = console;
console.warn = () => {};
await RAPIER.init();
console.warn = warn;
export { RAPIER };

/**
 * A frame of check2d that tests each pair once, and returns how many overlap. It either updates its tree
 * with padded boxes, or loads the moving bodies in bulk; the benchmarks count the faster.
 */
export function check2dFrames(makeMoving, makeStatic, place) {
  const frameWith = (bulk) => {
    const system = new System();
    const scenery = bulk ? new System() : system;
    const statics = makeStatic(scenery);
    const bodies = makeMoving(system, { padding: bulk ? 0 : 4 });
    bodies.forEach((body, row) => (body.row = row));
    for (const body of statics) body.row = Infinity;
    const trees = bulk && statics.length > 0 ? [system, scenery] : [system];
    return (frame) => {
      for (const body of bodies) {
        place(body, frame);
        if (!bulk) body.updateBody();
        else
          ({
            minX: body.minX,
            minY: body.minY,
            maxX: body.maxX,
            maxY: body.maxY,
          } = body.bbox = body.getAABBAsBBox());
      }
      if (bulk) system.clear().load(bodies);
      let count = 0;
      for (const body of bodies) {
        for (const tree of trees) {
          for (const other of tree.search(body))
            count += +(
              other.row > body.row &&
              system.checkCollision(body, other) &&
              system.response.overlap > 0
            );
        }
      }
      return count;
    };
  };
  return { updated: frameWith(false), bulk: frameWith(true) };
}

export const check2dCircles = (scene, radius) =>
  check2dFrames(
    (system, options) => Array.from(radius, (size) => system.createCircle({ x: 0, y: 0 }, size, options)),
    () => [],
    (body, frame) => body.setPosition(scene.at(frame).x[body.row], scene.at(frame).y[body.row], false),
  );
