import {
  avoid,
  batch,
  box,
  circle,
  convexHull,
  findKNearest,
  findNearest,
  findOverlapping,
  findPairs,
  lerpAngle,
  NavGrid,
  rect,
  Rng,
  sweepMany,
  Vec2,
  World,
} from 'gamemath-wasm';
import { AMBER, DIM, dot, drawShape, graphPaper, INK, line, PINK, TEAL } from '../kit/draw.js';

/** @import { FlowField, Point } from 'gamemath-wasm' */

const [WIDTH, HEIGHT, CELL] = [800, 520, 8];
const KINDS = [
  { radius: 4.5, speed: 62, health: 3, range: 85, reload: 1, harm: 1 },
  { radius: 7, speed: 48, health: 8, range: 115, reload: 1.4, harm: 2 },
  { radius: 13, speed: 34, health: 40, range: 150, reload: 2.2, harm: 5 },
];
/** The rows in an army. The visitor's army has the first rows. */
const ARMY = 80;
const [MOST_SHOTS, SHOT_SPEED] = [2 * ARMY, 260];
const CAMPS = [new Vec2(80, 260), new Vec2(720, 260)];
const GATE = rect(396, 224, 8, 72);

/**
 * Where some units are going. Each size has its own field, since a giant fits through fewer gaps.
 * @typedef {{ goal: Point, fields: FlowField[] }} Order
 */

/** A wall with a doorway and open ends, and the same trees and rocks on each side of it. */
function scenery() {
  const rng = new Rng('scenery');
  const walls = [rect(392, 88, 16, 136), rect(392, 296, 16, 136)];
  // prettier-ignore
  const [woods, stones] = [
    [[190, 90, 19], [212, 108, 14], [190, 116, 12], [300, 330, 15], [316, 346, 11], [170, 420, 17], [192, 436, 13], [318, 40, 12]],
    [[236, 236, 24], [316, 160, 19], [290, 456, 21]],
  ];
  const trees = woods.flatMap(([x, y, size]) => [circle(x, y, size), circle(WIDTH - x, HEIGHT - y, size)]);
  const rocks = stones.flatMap(([x, y, size]) => {
    const rim = Array.from({ length: 7 }, (_, k) => Vec2.fromAngle(0.9 * k, size * rng.range(0.7, 1.15)));
    const rock = { ...convexHull(rim), x, y };
    return [rock, { ...rock, x: WIDTH - x, y: HEIGHT - y, rotation: Math.PI }];
  });
  const edges = [
    rect(0, -20, WIDTH, 20),
    rect(0, HEIGHT, WIDTH, 20),
    rect(-20, 0, 20, HEIGHT),
    rect(WIDTH, 0, 20, HEIGHT),
  ];
  return { walls, trees, rocks, edges };
}

/** The whole game, with no input or drawing. */
export function createBattle() {
  const land = scenery();
  const world = new World();
  for (const shape of Object.values(land).flat()) world.add(shape, { static: true });
  const grid = new NavGrid(world.rasterize(rect(0, 0, WIDTH, HEIGHT), CELL));
  const rng = new Rng('skirmish');

  // The game owns its columns. Rows of one `ignoreGroup` neither aim at nor hit each other.
  const all = Array.from({ length: 2 * ARMY }, (_, row) => row);
  const kinds = all.map((row) => (row % 20 === 0 ? 2 : +(row % 4 === 0)));
  const [x, y, vx, vy, speed, health, wait, facing, nearEnough] = Array.from(
    { length: 9 },
    () => new Float32Array(all.length),
  );
  const radius = Float32Array.from(kinds, (kind) => KINDS[kind].radius);
  const team = Int32Array.from(all, (row) => (row < ARMY ? 1 : 2));
  const inverseMass = radius.map((size) => size ** -2);
  const reach = radius.map((size) => 1.1 * size);
  const units = { x, y, vx, vy, radius, inverseMass, ignoreGroup: team, rows: all };
  const column = () => new Float32Array(MOST_SHOTS);
  const shotColumns = {
    ...{ x: column(), y: column(), vx: column(), vy: column(), life: column(), harm: column() },
    ...{ width: column(), height: column(), rotation: column(), ignoreGroup: new Int32Array(MOST_SHOTS) },
  };
  const shots = { type: /** @type {const} */ ('box'), ...shotColumns, count: 0 };
  const rays = { x1: x, y1: y, x2: x.slice(), y2: y.slice(), rows: all };

  /** @type {(Order | undefined)[]} A unit with no order hunts. */
  const orders = all.map(() => undefined);
  const arrived = new Uint8Array(all.length);
  const hunts = CAMPS.map(() => KINDS.map(() => grid.flowTo([])));
  /** @type {{ x: number, y: number, size: number, team: number, age: number }[]} */
  const bursts = [];
  const losses = [0, 0];
  /** @type {number | undefined} */
  let gate;
  let untilPlan = 0;
  // Each result is passed back to be refilled.
  let [targets, sight] = [findNearest(units, units, 0), world.raycastMany(rays)];
  let [wounds, misses] = [sweepMany(shots, 0, units), world.sweepMany(shots, 0)];
  let [touching, bumps] = [findPairs(units), world.slideMany(units, 0)];
  const at = (/** @type {number} */ row) => new Vec2(x[row], y[row]);

  /** Brings a unit in on its own side. @param {number} row @param {number} depth */
  function enlist(row, depth) {
    const inset = rng.range(14, depth);
    [x[row], y[row]] = [row < ARMY ? inset : WIDTH - inset, rng.range(14, HEIGHT - 14)];
    [health[row], wait[row], facing[row]] = [KINDS[kinds[row]].health, rng.next(), row < ARMY ? 0 : Math.PI];
  }
  for (const row of all) enlist(row, 150);

  /**
   * A tap may be on a rock, so each size heads for the nearest place that it can reach.
   * @param {Point} goal
   * @param {FlowField[]} [old] Fields to refill.
   */
  const fieldsTo = (goal, old) =>
    KINDS.map(({ radius }, kind) => grid.flowTo(goal, { radius, closest: true }, old?.[kind]));

  /** Sends units to a point, or with none sets them hunting. @param {Iterable<number>} rows @param {Point} [goal] */
  function command(rows, goal) {
    const order = goal && { goal, fields: fieldsTo(goal) };
    for (const row of rows) [orders[row], arrived[row], nearEnough[row]] = [order, 0, 0];
  }

  /** @param {boolean} shut */
  function setGate(shut) {
    if (gate !== undefined) world.remove(gate);
    gate = shut ? world.add(GATE, { static: true }) : undefined;
    grid.setArea(world.rasterize(rect(392, GATE.y, 2 * CELL, GATE.height), CELL));
    for (const order of new Set(orders)) if (order) fieldsTo(order.goal, order.fields);
    untilPlan = 0;
  }

  /** Leads each army to the nearest of the other. */
  function planHunts() {
    hunts.forEach((fields, side) => {
      const prey = { x, y, rows: units.rows.filter((row) => team[row] !== side + 1) };
      KINDS.forEach(({ radius }, kind) => grid.flowTo(prey, { radius }, fields[kind]));
    });
    untilPlan = 0.6;
  }

  /**
   * A unit has arrived when it is on the goal, or comes up against one of its group that has arrived. It must also
   * be near, or the stop would run down a whole marching column. The longer it jostles, the further is near enough.
   * @param {number} dt
   */
  function noteArrivals(dt) {
    touching = findPairs({ x, y, radius: reach, rows: units.rows }, touching);
    const blocked = new Set();
    for (let k = 0; k < touching.count; k++) {
      const [a, b] = [touching.a[k], touching.b[k]];
      if (orders[a] === orders[b] && arrived[a] !== arrived[b]) blocked.add(arrived[a] ? b : a);
    }
    for (const row of units.rows) {
      const left = orders[row]?.fields[kinds[row]].distanceAt(at(row)) ?? Infinity;
      if (left === 0 || (blocked.has(row) && left < (nearEnough[row] += 60 * dt))) arrived[row] = 1;
    }
  }

  /** Each unit fires at the nearest enemy, if it is in range and in sight. A hunter stands to do so. */
  function fight() {
    const { rows } = units;
    targets = findNearest(units, units, KINDS[2].range, targets);
    rows.forEach((row, k) => {
      const target = targets.index[k] < 0 ? row : targets.index[k];
      [rays.x2[row], rays.y2[row]] = [x[target], y[target]];
    });
    sight = world.raycastMany({ ...rays, rows }, null, sight);
    rows.forEach((row, k) => {
      const { range, reload, harm } = KINDS[kinds[row]];
      if (targets.distance[k] > range || sight.index[k] >= 0) return;
      if (!orders[row] && targets.distance[k] < 0.7 * range) speed[row] = 0;
      const angle = (facing[row] = at(targets.index[k]).subSelf(at(row)).angle());
      if (wait[row] > 0 || shots.count === MOST_SHOTS) return;
      wait[row] = reload * rng.range(0.8, 1.2);
      const [shot, velocity] = [shots.count++, Vec2.fromAngle(angle + rng.range(-0.1, 0.1), SHOT_SPEED)];
      [shots.x[shot], shots.y[shot], shots.vx[shot], shots.vy[shot]] = [
        x[row],
        y[row],
        velocity.x,
        velocity.y,
      ];
      [shots.width[shot], shots.height[shot], shots.rotation[shot]] = [
        7 + 2 * harm,
        1 + harm / 2,
        velocity.angle(),
      ];
      [shots.life[shot], shots.harm[shot], shots.ignoreGroup[shot]] = [
        (1.4 * range) / SHOT_SPEED,
        harm,
        team[row],
      ];
    });
  }

  /** A shot ends on the first enemy or the first scenery in its way. @param {number} dt */
  function moveShots(dt) {
    wounds = sweepMany(shots, dt, units, wounds);
    misses = world.sweepMany(shots, dt, null, misses);
    batch.integrate(shots, dt);
    for (let k = shots.count - 1; k >= 0; k--) {
      const row = wounds.t[k] < misses.t[k] ? wounds.index[k] : -1;
      if (row >= 0 && health[row] > 0 && (health[row] -= shots.harm[k]) <= 0) {
        bursts.push({ x: x[row], y: y[row], size: radius[row], team: team[row], age: 0 });
        losses[team[row] - 1]++;
        wait[row] = 3;
        command([row]);
      }
      if (row < 0 && misses.index[k] < 0 && (shots.life[k] -= dt) > 0) continue;
      shots.count--;
      for (const values of Object.values(shotColumns)) values[k] = values[shots.count];
    }
  }

  /** @param {number} dt @param {boolean} firing */
  function step(dt, firing) {
    for (const row of all) if ((wait[row] -= dt) <= 0 && health[row] <= 0) enlist(row, 20);
    units.rows = all.filter((row) => health[row] > 0);
    if (firing && (untilPlan -= dt) <= 0) planHunts();
    noteArrivals(dt);
    for (const row of units.rows)
      speed[row] = (orders[row] ? !arrived[row] : firing) ? KINDS[kinds[row]].speed : 0;
    if (firing) fight();

    /** @type {Map<FlowField, number[]>} */
    const followers = new Map();
    for (const row of units.rows) {
      const field = (orders[row]?.fields ?? hunts[team[row] - 1])[kinds[row]];
      if (!followers.get(field)?.push(row)) followers.set(field, [row]);
    }
    for (const [field, rows] of followers) field.steer({ ...units, rows }, speed, dt); // Where each wants to go.
    avoid(units, dt); // Make way for the others, friend or foe.
    bumps = world.slideMany(units, dt, null, bumps); // Move, and slide along the scenery.
    moveShots(dt);

    for (const row of units.rows)
      if (speed[row] > 0) facing[row] = lerpAngle(facing[row], Math.atan2(vy[row], vx[row]), 6 * dt);
    for (const burst of bursts) burst.age += 2 * dt;
    while (bursts[0]?.age >= 1) bursts.shift();
  }

  const state = { land, world, units, kinds, health, facing, orders, arrived, shots, bursts, losses };
  return { ...state, command, setGate, step };
}

/** @type {import('../kit/stage.js').Scene} */
export default function skirmish(stage) {
  const context = stage.canvas();
  const { controls, pointer } = stage;
  const battle = createBattle();
  const { land, units, health, orders, arrived, shots } = battle;
  const colors = ['', TEAL, PINK];
  const army = (/** @type {number} */ team) => units.rows.filter((row) => units.ignoreGroup[row] === team);
  /** @type {number[]} */
  let selected = [];

  const firing = controls.checkbox('Fire', true);
  const shut = controls.checkbox('Shut the gate');
  shut.onchange = () => battle.setGate(shut.checked);
  controls.button('Select all', () => (selected = army(1)));
  let swaps = 0;
  controls.button('Swap camps', () => {
    swaps++;
    for (const side of [0, 1]) battle.command(army(side + 1), CAMPS[(side + swaps) % 2]);
  });
  controls.button('Charge', () => {
    firing.checked = true;
    battle.command(units.rows);
  });
  stage.hint(
    'Tap a teal unit, or drag a box round some, and tap the ground to send them there. Stop firing and swap camps to see the armies pass through each other.',
  );
  stage.onClose(() => battle.world.dispose());

  const [from, to] = [new Vec2(), new Vec2()];
  let pressing = false;
  const marquee = () => rect(from.x, from.y, to.x - from.x, to.y - from.y);
  const dragged = () => from.distanceTo(to) > stage.reach / 2;

  function release() {
    pressing = false;
    const ours = { ...units, rows: army(1) };
    // Once some are selected, a tap beside a unit is an order.
    const { count, index } = dragged()
      ? findOverlapping(ours, marquee())
      : findKNearest(to, ours, 1, selected.length > 0 ? 2 : stage.reach);
    if (dragged() || count > 0) selected = [...index.subarray(0, count)];
    else if (selected.length > 0) battle.command(selected, to.clone());
  }
  // It holds nothing, so a finger can still scroll the page.
  pointer.grab = () => {
    if (pressing) release();
    from.copy(pointer);
    return undefined;
  };

  /** @param {Point} centre @param {number} radius @param {string} color */
  function ring({ x, y }, radius, color) {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: color, lineWidth: 1.5 });
    context.stroke();
  }

  function drawLand() {
    graphPaper(context, WIDTH, HEIGHT);
    for (const wall of land.walls) drawShape(context, wall, '#5669a3');
    drawShape(context, GATE, shut.checked ? AMBER : '#6b5636', !shut.checked);
    for (const rock of land.rocks) drawShape(context, rock, DIM);
    for (const { x, y, radius } of land.trees) {
      dot(context, { x, y }, radius, '#1f5138');
      dot(context, { x: x - radius / 6, y: y - radius / 6 }, 0.65 * radius, '#2f7049');
    }
  }

  /** @param {number} row */
  function drawUnit(row) {
    const [at, size] = [new Vec2(units.x[row], units.y[row]), units.radius[row]];
    const hurt = 1 - health[row] / KINDS[battle.kinds[row]].health;
    dot(context, at, size - 0.4, colors[units.ignoreGroup[row]]);
    if (hurt > 0) dot(context, at, 0.8 * size * Math.sqrt(hurt), '#0d132290');
    line(context, [at, Vec2.fromAngle(battle.facing[row], 0.8 * size).addSelf(at)], '#0d1322', size / 3);
    if (selected.includes(row)) ring(at, size + 0.5, INK);
  }

  return (elapsed, time) => {
    if (pointer.down) to.copy(pointer);
    else if (pressing) release();
    pressing = pointer.down;
    const steps = Math.ceil(elapsed * 50);
    for (let k = 0; k < steps; k++) battle.step(elapsed / steps, firing.checked);
    selected = selected.filter((row) => health[row] > 0);
    const marching = units.rows.filter((row) => orders[row] && !arrived[row]);

    drawLand();
    for (const order of new Set(marching.map((row) => orders[row])))
      if (order) ring(order.goal, 9 + 2 * Math.sin(6 * time), AMBER);
    units.rows.forEach(drawUnit);
    for (let k = 0; k < shots.count; k++) {
      const { x, y, width, height, rotation, ignoreGroup } = shots;
      const color = ignoreGroup[k] === 1 ? '#c4fff8' : AMBER;
      drawShape(context, box(x[k], y[k], width[k] - 1, height[k] - 1.5, rotation[k]), color);
    }
    for (const burst of battle.bursts) {
      context.globalAlpha = 1 - burst.age;
      ring(burst, burst.size * (1 + 2 * burst.age), colors[burst.team]);
    }
    context.globalAlpha = 1;
    if (pressing && dragged()) drawShape(context, marquee(), INK, true);
    stage.show({
      Selected: selected.length,
      'On their way': marching.length,
      'Teal losses': battle.losses[0],
      'Pink losses': battle.losses[1],
    });
  };
}
