// A chaotic game that feeds every area of the API back into itself, so that one wrong bit changes the hash.
import * as gm from 'gamemath-wasm';

export function replay() {
  const bits = new DataView(new ArrayBuffer(8));
  let hash = 0x811c9dc5;
  function note(value) {
    if (typeof value === 'string') return note([...value].map((letter) => letter.charCodeAt(0)));
    if (typeof value === 'object' && value !== null) return Object.values(value).forEach(note);
    bits.setFloat64(0, Number(value));
    if (Number.isNaN(Number(value))) throw new Error('The replay has met NaN, whose bits are not fixed');
    for (const offset of [0, 4])
      hash = Math.imul(((hash << 13) | (hash >>> 19)) ^ bits.getInt32(offset), 0x01000193);
  }

  const rng = new gm.Rng('replay');
  gm.seedRandom(7);
  const column = (min, max, Kind = Float32Array) => rng.fill(new Kind(120), min, max);
  const crowd = {
    x: column(0, 200),
    y: column(0, 200, Float64Array),
    vx: column(-50, 50),
    vy: column(-50, 50),
    radius: column(3, 8),
  };
  const crates = { x: column(0, 400), y: column(0, 400), width: column(4, 12), height: 9 };
  const path = gm.Path.catmullRom(column(0, 200).subarray(0, 14), { closed: true });
  const shapes = [
    gm.circle(0, 0, 6),
    gm.rect(0, 0, 9, 7),
    gm.box(0, 0, 14, 6),
    gm.segment(0, 0, 9, 4),
    gm.capsule(0, 0, 0, 8, 4),
    gm.convexHull(column(-8, 8)),
    gm.polygon([0, 0, 14, 0, 14, 5, 5, 5, 5, 14, 0, 14]),
  ];
  const world = new gm.World();
  const tiles = Array.from({ length: 256 }, (_, k) =>
    k < 16 || k > 239 || (k + 1) % 16 < 2 ? 1 : rng.weighted([0, 1, 2, 3, 4], [24, 1, 1, 1, 1]),
  );
  const kinds = { 2: { left: 0, right: 1 }, 3: 'oneWay', 4: { shapes: [gm.ellipse(8, 8, 9, 5, 0.4)] } };
  const map = { tiles, columns: 16, tileSize: 16, kinds };
  const mapId = world.addTileMap(map);
  const lift = world.add(gm.box(128, 200, 60, 6), { static: true });
  const grid = new gm.NavGrid({ ...map, costs: { 3: 2.5 } });
  const horde = {
    x: column(20, 236),
    y: column(20, 236),
    vx: column(0, 1),
    vy: column(0, 1),
    radius: column(2, 5),
  };
  const movers = shapes.map((shape, k) => ({
    id: world.add({ ...shape, x: 30 + 28 * k, y: 60 }),
    velocity: rng.inCircle(300),
  }));
  const [spring, curve] = [{ value: 0, velocity: 0 }, gm.bezierEasing(0.3, -0.4, 0.6, 1.5)];

  for (let frame = 0; frame < 300; frame++) {
    const t = (hash >>> 0) / 4294967296;
    const point = path.pointAt(frame + t);
    note([
      gm.sin(1e3 * t),
      gm.cos(t),
      gm.tan(t),
      gm.asin(t),
      gm.acos(t),
      gm.atan2(t, -1),
      gm.exp(t),
      gm.log(t),
      gm.pow(t, 2.5),
    ]);
    note([
      Object.values(gm.ease).map((easing) => easing(t)),
      curve(t),
      gm.easeInOut(1, 9, t),
      gm.remap(t, 0, 1, 3, 8),
      gm.smootherstep(t),
    ]);
    note([
      gm.lerpAngle(6, 1, t),
      gm.normalizeAngle(99 * t),
      gm.dampedLerp(0, 5, t, 0.02),
      gm.damp(0, 1, t, 0.1),
      gm.spring(spring, t, 0.2, 0.02),
    ]);
    note([
      gm.cubicBezier(0, 3, 1, 7, t),
      gm.fbm2D(point.x, t),
      gm.mixColor('#f80', gm.darken('#38c', 9 * t), t),
      rng.gaussian(),
      gm.randomInt(0, 99),
    ]);
    note([
      point.rotate(t).normalize(),
      gm.lineIntercept(0, t, 9, 1, 3, -4, 4, 9, 0),
      gm.circleOverlap(t, t, 1, 2, 2, 1),
      path.distanceAlong({ x: t, y: 99 }),
    ]);
    const road = { world: { x: 9 * t, z: 40 } };
    note([
      gm.project(road, 0, 9, t, 1, 800, 600),
      road,
      path.aimAhead(point, 90, 50 * t, 30),
      gm.aimAhead(point, 90, { x: t, y: 0 }, rng.inCircle(50)),
    ]);

    const matrix = gm.Mat2D.fromTransform(20 * t, rng.range(-9, 9), 7 * t);
    const [a, b] = [gm.transformShape(rng.choice(shapes), matrix), rng.choice(shapes)];
    note([
      gm.contact(a, b),
      gm.distance(a, b),
      gm.sweep(a, { x: -30, y: t }, b),
      gm.raycast(point, b, a),
      gm.centroid(a),
      gm.bounds(a),
      gm.area(a),
    ]);

    gm.batch.rotate({ x: crowd.vx, y: crowd.vy }, t - 0.4, { x: crowd.vx, y: crowd.vy });
    gm.batch.integrate(crowd, 0.02);
    gm.separate(crowd);
    note([
      gm.findPairs(crates),
      gm.findContactsBetween(crowd, crates),
      gm.findNearest(crowd, crowd, 50),
      gm.sweepMany(crowd, 0.3, crates),
    ]);
    note([
      gm.findOverlapping(crowd, a),
      gm.raycastMany({ x1: point.x, y1: point.y, x2: crowd.x, y2: crowd.y }, crates),
    ]);
    note([
      gm.batch.noise2D(crowd.x, crowd.y, 3, column(0, 1)),
      gm.batch.ease('elasticOut', column(0, 1), [...crowd.x]),
    ]);

    movers.forEach(({ id, velocity }, k) => {
      velocity.addSelf({ x: 80 * (t - 0.5), y: 9 });
      note([
        k % 2
          ? world.moveAndBounce(id, velocity, 0.02)
          : world.moveAndSlide(id, velocity, 0.02, { snap: 3, step: 2, sensors: true, push: -1, nudge: 3 }),
        world.getPosition(id),
      ]);
    });
    note([world.moveAndCarry(lift, { x: gm.cos(frame / 9), y: gm.sin(frame / 7) }, { turn: 0.02 * t })]);
    const goal = { x: 20 + 216 * t, y: 128 };
    const field = grid.flowTo(goal);
    field.steer(horde, 80, 0.02);
    gm.avoid(horde, 0.02);
    note([
      world.slideMany(horde, 0.02),
      horde,
      field.distanceAt(point),
      grid.findPath(point, goal, { smooth: true, closest: true }),
    ]);
    note([gm.sweepAll(horde, 0.3, crates), gm.findKNearest(point, horde, 4, 99), world.sweepAll(a, goal)]);
    note([
      world.raycastMany({ x1: goal.x, y1: goal.y, x2: horde.x, y2: horde.y }),
      world.outlines(gm.bounds(a)),
    ]);

    const blades = { ...crates, type: 'box', rotation: crowd.vx, ignoreGroup: frame % 2 };
    const cuts = gm.findContactsBetween(blades, horde);
    note([cuts, gm.diffPairs(gm.findPairs(crates), cuts), world.sweepMany(horde, 0.3)]);

    // The bytes are in the hash, so every engine restores the very bytes that the others save.
    const saved = world.save();
    world.setTile(mapId, 3, 3, frame % 5);
    if (frame % 4 > 0) world.restore({ bytes: saved.bytes });
    if (frame % 20 === 0) note(saved.bytes);

    const ghost = world.add(gm.circle(point.x, point.y, 20), { sensor: true });
    world.update();
    note([
      world.contacts,
      world.entered,
      world.exited,
      world.visibility(point, 150),
      world.nearest(point, 3, 99),
      world.raycast(point, a),
    ]);
    world.remove(ghost);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}
