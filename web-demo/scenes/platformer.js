import {
  bounds,
  box,
  capsule,
  centroid,
  circle,
  moveToward,
  pingPong,
  rect,
  smoothstep,
  Vec2,
  World,
} from 'gamemath-wasm';
import { loadTiledMap } from 'gamemath-wasm/tiled';
import { AMBER, dot, drawShape, label, line, PINK, TEAL, VIOLET } from '../kit/draw.js';
import cave from '../levels/cave.tmj?raw';

/** @import { Outline, SegmentList, Slide } from 'gamemath-wasm' */

const [RUN, JUMP, GRAVITY] = [190, 540, 1500];
/** A jump in the first seconds after the last coin was meant for the game, and does not restart it. */
const PAUSE = 2;
/** The layer of what the hero can push. */
const CRATES = 2;
const [GREEN, WOOD] = ['#7dff8a', '#d9955b'];

/** @type {import('../kit/stage.js').Scene} */
export default async function platformer(stage) {
  const context = stage.canvas();
  const { keys, pointer } = stage;
  const json = JSON.parse(cave);
  const level = await loadTiledMap(json);
  const world = new World();
  world.addTileMap(
    level.tileMap('Ground', { kindOf: (tile) => (tile.class === 'ledge' ? 'oneWay' : undefined) }),
  );

  // A machine's properties in Tiled say how far it travels in each period, or how fast it spins.
  const machines = level.shapes('Machines').map(({ shape, object, properties }) => {
    const { travel = 0, period = 1, spin = 0, oneWay = false } = properties;
    const [home, { width, height }] = [centroid(shape), bounds(shape)];
    const id = world.add(box(home.x, home.y, width, height), { static: true, oneWay });
    return { id, home, travel, period, spin, color: object.name === 'press' ? PINK : VIOLET };
  });
  const start = centroid(level.shapes('Start')[0].shape);
  const crateStart = centroid(level.shapes('Start')[1].shape);
  const hero = world.add(capsule(start.x, start.y, start.x, start.y + 10, 8));
  const coins = new Set(
    level.shapes('Coins').map(({ shape }) => {
      const { x, y } = centroid(shape);
      return world.add(circle(x, y, 9), { static: true, sensor: true });
    }),
  );
  const crate = world.add(box(crateStart.x, crateStart.y, 24, 24), { layer: CRATES });
  const beginning = world.save();
  const [velocity, fall, at] = [new Vec2(), new Vec2(), new Vec2()];
  /** @type {Slide | undefined} */
  let moved;
  /** @type {Slide | undefined} */
  let fell;
  let [clock, score, crushes, sinceWin, facing] = [0, 0, 0, 0, 1];

  function restart() {
    world.restore(beginning);
    velocity.set(0, 0);
    fall.set(0, 0);
    [clock, score, crushes, sinceWin] = [0, 0, 0, 0];
    stage.say('');
  }

  /** @param {number} dt */
  function step(dt) {
    clock += dt;
    /** @type {Set<number>} */
    const crushed = new Set();
    for (const { id, home, travel, period, spin } of machines) {
      const y = home.y + travel * smoothstep(pingPong((2 * clock) / period));
      const carry = world.moveAndCarry(id, { x: 0, y: y - world.getPosition(id, at).y }, { turn: spin * dt });
      for (let k = 0; k < carry.crushed.count; k++) crushed.add(carry.crushed.index[k]);
    }

    // A push moves the crate along, but only its own move makes it fall.
    fell = world.moveAndSlide(crate, fall.set(0, fall.y + GRAVITY * dt), dt, { snap: 11 }, fell);
    if (crushed.has(crate) || fell.crushed) world.setPosition(crate, crateStart.x, crateStart.y);

    facing = keys.arrows.x || facing;
    velocity.x = moveToward(velocity.x, RUN * keys.arrows.x, 2000 * dt);
    velocity.y += GRAVITY * dt;
    if (moved?.onFloor && (keys.pressed('action') || keys.pressed('up'))) velocity.y = -JUMP;
    const options = { step: 11, snap: 11, push: CRATES, dropThrough: keys.held('down'), sensors: true };
    moved = world.moveAndSlide(hero, velocity, dt, options, moved);

    for (const coin of moved.crossed.index.subarray(0, moved.crossed.count)) {
      world.remove(coin);
      score++;
    }
    if (crushed.has(hero) || moved.crushed) {
      world.setPosition(hero, start.x, start.y);
      velocity.set(0, 0);
      crushes++;
    }
  }

  stage.onClose(() => world.dispose());
  stage.controls.pad({ left: '◀', right: '▶', up: 'Jump', down: 'Drop' });
  const debug = stage.controls.checkbox('Debug overlay');
  stage.controls.button('Restart', restart);
  stage.hint(
    'Collect the coins, push the crate, and mind the press. Arrows or A and D run, Space jumps, and Down drops through a ledge. Hold the pointer to carry the light.',
  );

  const art = tileArt(json);
  /** @type {Outline | undefined} */
  let lit;
  /** @type {SegmentList | undefined} */
  let outlines;

  /** @param {import('gamemath-wasm').Point} lamp */
  function drawLight(lamp) {
    lit = world.visibility(lamp, 620, { ignore: hero }, lit);
    const glow = (context.fillStyle = context.createRadialGradient(lamp.x, lamp.y, 0, lamp.x, lamp.y, 620));
    ['#ffd9a0c0', '#f0985c70', '#a8587a44', '#5a48902c', '#30307000'].forEach((color, k) =>
      glow.addColorStop((k / 4) ** 1.4, color),
    );
    context.beginPath();
    for (let k = 0; k < lit.count; k++) context.lineTo(lit.x[k], lit.y[k]);
    context.fill();
  }

  /** What the world itself holds, and what the last move met. */
  function drawOverlay() {
    outlines = world.outlines(rect(0, 0, stage.width, stage.height), null, outlines);
    const { count, x1, y1, x2, y2 } = outlines;
    context.beginPath();
    for (let k = 0; k < count; k++) {
      context.moveTo(x1[k], y1[k]);
      context.lineTo(x2[k], y2[k]);
    }
    Object.assign(context, { strokeStyle: GREEN, lineWidth: 2 });
    context.stroke();
    for (let k = 0; moved && k < moved.hits.count; k++) {
      const { x, y, normalX, normalY } = moved.hits;
      const point = new Vec2(x[k], y[k]);
      line(context, [point, point.add({ x: 36 * normalX[k], y: 36 * normalY[k] })], PINK);
    }
    line(context, [at, velocity.scale(0.15).addSelf(at)], AMBER);
    Object.entries({ outlines: GREEN, normals: PINK, velocity: AMBER }).forEach(([name, color], k) =>
      label(context, name, { x: 240 + 160 * k, y: 56 }, color),
    );
  }

  return (dt, time) => {
    // Short steps make a jump as high on a slow screen as on a fast one.
    const steps = Math.ceil(dt * 110);
    for (let k = 0; k < steps && score < coins.size; k++) step(dt / steps);
    if (score === coins.size) {
      const ready = (sinceWin += dt) > PAUSE;
      stage.say(`All ${score} coins, in ${clock.toFixed(1)} seconds!${ready ? '\nJump to play again.' : ''}`);
      if (ready && (keys.pressed('action') || keys.pressed('up'))) restart();
    }
    world.getPosition(hero, at);

    context.fillStyle = '#0c1224';
    context.fillRect(0, 0, stage.width, stage.height);
    drawLight(pointer.down ? pointer : at);
    for (const { id, color } of machines) {
      const shape = world.getShape(id);
      if (shape) drawShape(context, shape, color);
    }
    Object.assign(context, { strokeStyle: '#5669a3', lineWidth: 4, fillStyle: '#1a2340' });
    context.stroke(art.rock);
    context.fill(art.rock);
    context.strokeStyle = '#9d8ae0';
    context.stroke(art.ledges);
    for (const id of coins) {
      if (!world.has(id)) continue;
      const centre = world.getPosition(id).addSelf({ x: 0, y: 2 * Math.sin(3 * time + id) });
      dot(context, centre, 7, AMBER);
      dot(context, centre, 4, '#ffe3a8');
    }
    const crateAt = world.getPosition(crate);
    drawShape(context, box(crateAt.x, crateAt.y, 22, 22), WOOD);
    for (const y of [-10, 10]) line(context, [crateAt.add({ x: -10, y }), crateAt.sub({ x: -10, y })], WOOD);
    line(context, [at, at.add({ x: 0, y: 10 })], TEAL, 16);
    for (const x of [0, 5]) dot(context, at.add({ x: x * facing, y: -1 }), 1.8, '#06201d');
    if (debug.checked) drawOverlay();
    stage.show({
      Coins: `${score} of ${coins.size}`,
      Standing: moved?.onFloor ? 'on a floor' : 'in the air',
      Position: `${Math.round(at.x)}, ${Math.round(at.y)}`,
      Crate: `${Math.round(crateAt.x)}, ${Math.round(crateAt.y)}`,
      Crushed: crushes,
    });
  };
}

/**
 * The first layer of a Tiled map as paths to draw. A tile looks like its collision polygon.
 * @param {any} map
 */
function tileArt({ layers, tilesets, width, tilewidth: size }) {
  const [rock, ledges] = [new Path2D(), new Path2D()];
  /** @type {number[]} */ (layers[0].data).forEach((number, cell) => {
    if (number === 0) return;
    const tile = tilesets[0].tiles.find((/** @type {any} */ { id }) => id === (number & 0xffff) - 1);
    const [left, top] = [(cell % width) * size, Math.floor(cell / width) * size];
    if (tile?.type === 'ledge') return ledges.addPath(new Path2D(`M${left + 3} ${top + 2}h${size - 6}`));
    if (!tile) return rock.rect(left, top, size, size);
    // The top two bits flip a tile.
    for (const [k, { x, y }] of tile.objectgroup.objects[0].polygon.entries())
      rock[k ? 'lineTo' : 'moveTo'](
        left + (number >>> 31 ? size - x : x),
        top + ((number >>> 30) & 1 ? size - y : y),
      );
    rock.closePath();
  });
  return { rock, ledges };
}
