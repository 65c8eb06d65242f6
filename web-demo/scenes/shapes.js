import {
  box,
  capsule,
  circle,
  clamp,
  contact,
  distance,
  Mat2D,
  polygon,
  raycast,
  rect,
  segment,
  sweep,
  transformShape,
  Vec2,
} from 'gamemath-wasm';
import { AMBER, dot, drawShape, graphPaper, INK, label, line, PINK, TEAL, VIOLET } from '../kit/draw.js';

/** How far from a shape's centre the knob that turns it is. */
const KNOB = 44;

/** @type {Record<string, import('gamemath-wasm').OwnShape>} */
const KINDS = {
  circle: circle(0, 0, 60),
  rectangle: rect(-70, -45, 140, 90),
  box: box(0, 0, 150, 70, 0.4),
  segment: segment(-80, -30, 80, 30),
  capsule: capsule(-45, 0, 45, 0, 34),
  convex: polygon([-70, -30, 0, -75, 70, -20, 50, 60, -40, 65]),
  concave: polygon([-90, -105, 100, -80, 110, 90, -80, 115, -70, 55, 35, 35, 30, -35, -75, -45]),
};

/** @type {import('../kit/stage.js').Scene} */
export default function shapes(stage) {
  const context = stage.canvas();
  const { keys, pointer } = stage;
  const bodies = [
    {
      kind: stage.controls.select('First', Object.keys(KINDS), 'capsule'),
      at: new Vec2(170, 330),
      angle: -0.9,
      color: TEAL,
    },
    {
      kind: stage.controls.select('Second', Object.keys(KINDS), 'concave'),
      at: new Vec2(520, 250),
      angle: -0.2,
      color: VIOLET,
    },
  ];
  const [goal, eye] = [new Vec2(730, 190), new Vec2(300, 70)];
  const movable = [bodies[0].at, bodies[1].at, goal, eye];
  const knobOf = (/** @type {typeof bodies[0]} */ body) => Vec2.fromAngle(body.angle, KNOB).addSelf(body.at);
  let chosen = 0;
  const start = { places: movable.map((point) => point.clone()), angles: bodies.map(({ angle }) => angle) };
  stage.controls.button('Reset', () => {
    movable.forEach((point, k) => point.copy(start.places[k]));
    bodies.forEach((body, k) => (body.angle = start.angles[k]));
  });
  stage.hint(
    'Drag the shapes, their knobs, the sweep’s end or the ray’s start. Keys: arrows move, Q and E turn, Space picks the next.',
  );

  const placed = () =>
    bodies.map(({ kind, at, angle }) =>
      transformShape(KINDS[kind.value], Mat2D.fromTransform(at.x, at.y, angle)),
    );

  pointer.grab = () => {
    const tip = circle(pointer.x, pointer.y, 0);
    const shapes = placed();
    // A handle that is in reach wins over the shape under it.
    const gaps = [
      ...shapes.map((shape) => distance(tip, shape) + 0.6 * stage.reach),
      ...[goal, eye, ...bodies.map(knobOf)].map((handle) => handle.distanceTo(tip)),
    ];
    if (Math.min(...gaps) > stage.reach) return;
    const nearest = gaps.indexOf(Math.min(...gaps));
    const turned = bodies[nearest - movable.length];
    if (turned) return () => void (turned.angle = turned.at.angleTo(pointer));
    chosen = nearest;
    const offset = movable[chosen].sub(tip);
    return () => void movable[nearest].copy(pointer).addSelf(offset);
  };

  return (dt, time) => {
    if (keys.pressed('action')) chosen = (chosen + 1) % movable.length;
    movable[chosen].addScaledSelf(keys.arrows, 220 * dt);
    if (bodies[chosen]) bodies[chosen].angle += 2 * dt * (+keys.held('turnRight') - +keys.held('turnLeft'));
    movable.forEach((point, k) => {
      const margin = bodies[k] ? KNOB + 8 : 12;
      point.set(clamp(point.x, margin, stage.width - margin), clamp(point.y, margin, stage.height - margin));
    });
    const [a, b] = placed();

    // The four queries. Each takes any pair of shapes.
    const ends = { pointA: new Vec2(), pointB: new Vec2() };
    const gap = distance(a, b, ends);
    const push = contact(a, b);
    const delta = goal.sub(bodies[0].at);
    const hit = sweep(a, delta, b);
    const far = Vec2.fromAngle(eye.angleTo(bodies[1].at) + 0.3 * Math.sin(time), 900).addSelf(eye);
    const ray = raycast(eye, far, b);

    graphPaper(context, stage.width, stage.height);
    const shift = push ? push.normal.scale(push.depth) : delta.scale(hit?.t ?? 1);
    line(context, [bodies[0].at, goal], `${AMBER}44`);
    line(context, [bodies[0].at, shift.add(bodies[0].at)], push ? PINK : AMBER);
    drawShape(context, { ...a, ...shift.add(a) }, push ? PINK : AMBER, true);
    [a, b].forEach((shape, k) => {
      drawShape(context, shape, bodies[k].color);
      line(context, [bodies[k].at, knobOf(bodies[k])], `${bodies[k].color}88`);
      dot(context, knobOf(bodies[k]), 7, bodies[k].color);
    });
    if (gap > 0) {
      line(context, [ends.pointA, ends.pointB], INK, 1.5);
      label(context, 'distance', ends.pointA.lerp(ends.pointB, 0.5).addSelf({ x: -24, y: -16 }), INK);
    }
    line(context, [eye, ray?.point ?? far], '#6fb3ff');
    for (const [found, color] of /** @type {const} */ ([
      [push ?? hit, push ? PINK : AMBER],
      [ray, '#6fb3ff'],
    ])) {
      if (!found) continue;
      line(context, [found.point, found.normal.scale(26).addSelf(found.point)], color, 3);
      dot(context, found.point, 4.5, color);
    }
    for (const [point, name, color] of /** @type {const} */ ([
      [goal, 'sweep', AMBER],
      [eye, 'raycast', '#6fb3ff'],
    ])) {
      dot(context, point, 8, color);
      label(context, name, point.add({ x: 0, y: -16 }), color);
    }
    dot(context, movable[chosen], 3.5, INK);
    stage.show({
      contact: push ? `depth ${push.depth.toFixed(1)}` : 'none',
      distance: gap.toFixed(1),
      sweep: hit ? `t = ${hit.t.toFixed(3)}` : 'miss',
      raycast: ray ? `t = ${ray.t.toFixed(3)}` : 'miss',
    });
  };
}
