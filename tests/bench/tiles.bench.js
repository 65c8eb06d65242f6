import * as gm from 'gamemath-wasm';
import { report } from './support/measure.js';
import { seeded } from './support/scenes.js';
import { versus } from './support/versus.js';

function light(work, shapeAt, count) {
  const [world, random, origin, to, outline, hit] = [
    new gm.World(),
    seeded(1),
    new gm.Vec2(),
    new gm.Vec2(),
    {},
    {},
  ];
  while (world.size < count) {
    const shape = shapeAt(800 * random() - 400, 800 * random() - 400, 60 * random() - 30, 60 * random() - 30);
    if (gm.distance(shape, gm.circle(0, 0, 20)) > 0) world.add(shape, { static: true });
  }
  const ways = Array.from({ length: 100 }, (_, k) => gm.Vec2.fromAngle(k, 600));
  const ours = (frame) => world.visibility(origin.set(frame % 13, frame % 11), 600, null, outline);
  function rays(frame) {
    origin.set(frame % 13, frame % 11);
    for (const way of ways) world.raycast(origin, to.copy(origin).addSelf(way), null, hit);
  }
  return versus(work, ours, { '100 `raycast`s': rays });
}

report('tiles', [
  ...light('`visibility`, 200 segments', (x, y, dx, dy) => gm.segment(x, y, x + dx, y + dy), 200),
  ...light('`visibility`, 50 rectangles', (x, y, dx, dy) => gm.rect(x, y, 2 * dx, 2 * dy), 50),
]);
