// Draws the manual's diagrams in docs/images. Every position, normal and path in them is the package's own answer.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { centroid, circle, contact, NavGrid, polygon, rect, sweep, Vec2, World } from '../js/index.js';
import { root } from './run.js';
import { AMBER, INK, PINK, ROCK, Sketch, TEAL, VIOLET } from './sketch.js';

/** @import { OwnShape, SlideOptions } from '../js/index.js' */

const DT = 1 / 60;

/**
 * @template T
 * @param {T | null} answer
 */
function found(answer) {
  if (answer === null) throw new Error('A diagram expected a hit');
  return answer;
}

/**
 * A world of solids, which are drawn.
 * @param {Sketch} sketch
 * @param {OwnShape[]} solids
 */
function scenery(sketch, solids) {
  const world = new World();
  for (const solid of solids) {
    world.add(solid, { static: true });
    sketch.shape(solid, ROCK);
  }
  return world;
}

/**
 * Runs a body under gravity, and draws its start, the trail of its centre and its end.
 * @param {Sketch} sketch
 * @param {World} world
 * @param {OwnShape} shape
 * @param {{ velocity: Vec2, frames: number, color?: string, options?: SlideOptions }} run
 */
function trail(sketch, world, shape, { velocity, frames, color = TEAL, options }) {
  const id = world.add(shape);
  const speed = velocity.x;
  sketch.shape(shape, color, true);
  for (let frame = 0; frame < frames; frame++) {
    if (frame % 2 === 0) sketch.dot(centroid(found(world.getShape(id))), color, 2);
    world.moveAndSlide(id, velocity.set(speed, velocity.y + 900 * DT), DT, options);
  }
  sketch.shape(world.getShape(id), color);
  world.remove(id);
}

/** @type {Record<string, () => Sketch>} */
const DIAGRAMS = {
  contact() {
    const sketch = new Sketch('The contact of two shapes: its normal, depth and point', 280);
    const [a, b] = [circle(300, 150, 62), polygon([270, 250, 350, 70, 520, 100, 560, 250])];
    const { normal, depth, point } = found(contact(a, b));
    sketch.shape(b, VIOLET);
    sketch.shape(a, TEAL);
    sketch.shape({ ...a, ...normal.scale(depth).add(a) }, AMBER, true);
    sketch.arrow(a, normal.scale(depth), AMBER);
    sketch.dot(point, PINK);
    sketch.arrow({ x: 150, y: 225 }, normal.scale(50), INK);
    sketch.label('normal: from b to a', 125, 250);
    sketch.label('a', 264, 182, TEAL);
    sketch.label('b', 460, 185, VIOLET);
    sketch.label('point', point.x + 27, point.y + 5, PINK);
    sketch.label('a, moved by normal × depth', 200, 48, AMBER);
    return sketch;
  },

  sweep() {
    const sketch = new Sketch('A sweep: the first touch of a moving shape', 260);
    const [a, delta] = [circle(70, 170, 36), new Vec2(570, -70)];
    const b = polygon([380, 230, 410, 60, 500, 90, 520, 230]);
    const { t, point, normal } = found(sweep(a, delta, b));
    sketch.shape(b, VIOLET);
    sketch.shape(a, TEAL);
    sketch.line([a, delta.add(a)], ROCK, true);
    sketch.shape({ ...a, ...delta.add(a) }, ROCK, true);
    sketch.shape({ ...a, ...delta.scale(t).add(a) }, AMBER);
    sketch.line([a, delta.scale(t).add(a)], AMBER);
    sketch.arrow(point, normal.scale(95), PINK);
    sketch.dot(point, PINK);
    sketch.label('t = 0', a.x, 230, TEAL);
    sketch.label(`t = ${t.toFixed(2)}`, a.x + t * delta.x - 10, 195, AMBER);
    sketch.label('t = 1: all of delta', a.x + delta.x, 160);
    sketch.label('normal', 285, 102, PINK);
    sketch.label('point', point.x + 28, point.y + 20, PINK);
    return sketch;
  },

  slide() {
    const sketch = new Sketch('A move slides along what it hits, and snap keeps a body on a slope', 260);
    const world = scenery(sketch, [
      rect(20, 190, 250, 40),
      polygon([310, 110, 400, 110, 560, 200, 700, 200, 700, 230, 310, 230]),
    ]);
    const [ball, velocity] = [circle(55, 75, 16), new Vec2(180, 170)];
    const id = world.add(ball);
    const wanted = velocity.add(ball);
    const { hits } = world.moveAndSlide(id, velocity, 1);
    const touch = new Vec2(hits.normalX[0], hits.normalY[0])
      .scale(ball.radius)
      .add({ x: hits.x[0], y: hits.y[0] });
    sketch.shape(ball, TEAL, true);
    sketch.line([touch, wanted], INK, true);
    sketch.line([ball, touch], TEAL);
    sketch.arrow(touch, world.getPosition(id).sub(touch), TEAL);
    sketch.shape(world.getShape(id), TEAL);
    sketch.label('The rest of a move slides', 150, 34);
    const runner = circle(330, 96, 14);
    trail(sketch, world, runner, { velocity: new Vec2(400, 0), frames: 33, color: PINK });
    trail(sketch, world, runner, { velocity: new Vec2(400, 0), frames: 50, options: { snap: 8 } });
    sketch.label('Without snap it flies off', 560, 80, PINK);
    sketch.label('With snap it follows', 410, 205, TEAL);
    return sketch;
  },

  step() {
    const sketch = new Sketch('A body walks up ledges no higher than its step', 220);
    const stairs = [
      20, 190, 20, 170, 180, 170, 180, 152, 300, 152, 300, 134, 420, 134, 420, 116, 580, 116, 580, 70, 700,
      70, 700, 190,
    ];
    const world = scenery(sketch, [polygon(stairs)]);
    trail(sketch, world, rect(50, 126, 26, 44), {
      velocity: new Vec2(300, 0),
      frames: 120,
      options: { step: 20 },
    });
    sketch.label('With step: 20, it walks up ledges of 18', 220, 70, TEAL);
    sketch.label('A ledge of 46 is a wall', 590, 50, PINK);
    return sketch;
  },

  'one-way'() {
    const sketch = new Sketch('A one-way ledge stops a body only from above', 260);
    const world = scenery(sketch, [rect(20, 220, 680, 20)]);
    for (const ledge of [rect(60, 130, 240, 8), rect(420, 130, 240, 8)]) {
      world.add(ledge, { static: true, oneWay: true });
      sketch.shape(ledge, VIOLET);
    }
    trail(sketch, world, rect(70, 184, 24, 36), { velocity: new Vec2(170, -490), frames: 56 });
    trail(sketch, world, rect(480, 94, 24, 36), {
      velocity: new Vec2(150, 0),
      frames: 34,
      color: AMBER,
      options: { dropThrough: true },
    });
    sketch.label('It jumps up through, and lands on top', 190, 36, TEAL);
    sketch.label('With dropThrough it falls', 540, 70, AMBER);
    return sketch;
  },

  carry() {
    const sketch = new Sketch('A platform carries, pushes and crushes', 260);
    const world = scenery(sketch, [rect(260, 210, 440, 20)]);
    /** @type {[string, OwnShape, OwnShape, Vec2][]} */
    const cases = [
      ['A rider goes along', rect(30, 200, 100, 14), rect(66, 160, 26, 40), new Vec2(80, -80)],
      ['A body in the way is pushed', rect(270, 130, 24, 80), rect(320, 170, 26, 40), new Vec2(110, 0)],
      ['No way out: crushed', rect(550, 60, 120, 40), rect(597, 170, 26, 40), new Vec2(0, 86)],
    ];
    cases.forEach(([caption, platform, body, delta], k) => {
      const [platformId, bodyId] = [world.add(platform, { static: true }), world.add(body)];
      const color = world.moveAndCarry(platformId, delta).crushed.count > 0 ? PINK : TEAL;
      sketch.shape(platform, VIOLET, true);
      sketch.shape(body, color, true);
      sketch.shape(world.getShape(platformId), VIOLET);
      sketch.shape(world.getShape(bodyId), color);
      sketch.arrow(centroid(platform).sub(k === 1 ? { x: 0, y: 24 } : { x: 35, y: 0 }), delta, AMBER);
      sketch.label(caption, 120 + 243 * k, 36, color);
    });
    return sketch;
  },

  'flow-field'() {
    const sketch = new Sketch('A flow field gives every cell its direction to the goal', 310);
    const picture = [
      '....................',
      '.....#.......####...',
      '.....#..........#...',
      '.....#...###....#...',
      '..####.....#....#...',
      '...........#........',
      '...........#........',
    ];
    const map = {
      tiles: [...picture.join('')].map((letter) => +(letter === '#')),
      columns: 20,
      tileSize: 34,
      x: 20,
      y: 20,
    };
    const centreOf = (/** @type {number} */ cell) =>
      new Vec2((cell % map.columns) + 0.5, Math.floor(cell / map.columns) + 0.5).scale(map.tileSize).add(map);
    const [start, goal] = [centreOf(63), centreOf(78)];
    const grid = new NavGrid(map);
    const field = grid.flowTo(goal);
    map.tiles.forEach((tile, cell) => {
      const centre = centreOf(cell);
      const way = field.directionAt(centre);
      if (tile) sketch.shape(rect(centre.x - 16, centre.y - 16, 32, 32), ROCK);
      else if (way.length() > 0) sketch.arrow(centre.sub(way.scale(8)), way.scale(16), TEAL, 6);
    });
    const path = found(grid.findPath(start, goal));
    sketch.line(
      Array.from({ length: path.count }, (_, k) => ({ x: path.x[k], y: path.y[k] })),
      AMBER,
    );
    sketch.dot(start, AMBER, 6);
    sketch.dot(goal, PINK, 8);
    sketch.label('directionAt, in each cell', 140, 290, TEAL);
    sketch.label('findPath, from one point', 400, 290, AMBER);
    sketch.label('the goal', goal.x, 290, PINK);
    return sketch;
  },
};

for (const [name, draw] of Object.entries(DIAGRAMS))
  writeFileSync(join(root, `docs/images/${name}.svg`), String(draw()));
