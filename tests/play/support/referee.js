// Judges each move from the outside, with queries between two shapes and nothing of the world's.
import assert from 'node:assert/strict';
import { area, centroid, contact, distance, intersects, raycast, sweep, Vec2 } from 'gamemath-wasm';
import { moved } from '../../node/support/oracle.js';

export const TOLERANCE = 1e-6;
/** Long enough to show a wall through the rounding of any origin, and short beside every body. */
const PROBE = 0.02;

const isFree = (shape, delta, things) => things.every((thing) => sweep(shape, delta, thing.shape) === null);

/** A body is in no solid. */
export function checkClear(stage, body) {
  for (const other of stage.near(body, 0)) {
    if (other.oneWay) continue;
    const depth = contact(body.shape, other.shape)?.depth ?? 0;
    assert.ok(
      depth <= TOLERANCE,
      `${JSON.stringify(body.shape)} is ${depth} deep in ${JSON.stringify(other.shape)}`,
    );
    // Rounding may make a fit too tight by a hair, and movers press each other into such fits.
    if (!stage.hasExactFits && !stage.hasMovers)
      assert.ok(!intersects(body.shape, other.shape), `overlaps body ${other.id}`);
  }
}

/** A centre that was clear has not gone through a solid. It takes the way for a straight line. */
function checkNotCrossed(from, to, things) {
  for (const { id, shape, oneWay } of things) {
    const hit = oneWay ? null : raycast(from, to, shape);
    assert.ok(hit === null || hit.t === 0, `went through body ${id}`);
  }
}

/** Each hit is on the body that it names. */
function checkHits(result, things) {
  const { count, id, x, y } = result.hits;
  for (let k = 0; k < count; k++) {
    const point = { x: x[k], y: y[k], radius: 0 };
    const isThere = things.some(
      (thing) => thing.id === id[k] && distance(point, thing.shape) <= 10 * TOLERANCE,
    );
    assert.ok(isThere, `hit ${k} is not on body ${id[k]}`);
  }
}

/** A body that has not moved at all had no way to go. */
function checkStuck(stage, shape, asked, things, topDown) {
  const across = stage.right.scale(Math.sign(asked.dot(stage.right)));
  const ways = topDown
    ? [-1.3, -0.9, -0.5, 0, 0.5, 0.9, 1.3].map((angle) => asked.normalize().rotate(angle))
    : [0, 0.5, 1].map((slope) => across.add(stage.up.scale(slope)));
  for (const way of ways)
    assert.ok(!isFree(shape, way.scale(PROBE), things), `stuck, though (${way.x}, ${way.y}) is free`);
}

/** Lists what a move has pushed. Each is of the mask, and is no deeper in anything than it was. */
function checkPushed(stage, pusher, mask) {
  const others = stage.things.filter((thing) => thing.moves && thing !== pusher);
  const wereClear = others.filter((body) =>
    stage
      .near(body, 0)
      .every(
        (other) =>
          other === pusher || other.oneWay || !(contact(body.shape, other.shape)?.depth > TOLERANCE / 10),
      ),
  );
  const pushed = others.filter((body) => {
    const { x, y } = body.shape;
    stage.refresh(body);
    return body.shape.x !== x || body.shape.y !== y;
  });
  for (const body of pushed) {
    const { layer, static: isStatic } = stage.world.getOptions(body.id);
    assert.ok((layer & mask) !== 0 && !isStatic, `pushed body ${body.id}`);
    if (wereClear.includes(body)) checkClear(stage, body);
  }
  return pushed;
}

/** Slides a body in both worlds, judges the move, and returns its result. `velocity` is changed. */
export function slide(stage, body, velocity, options) {
  const asked = velocity.scale(stage.dt);
  const topDown = options.up.x === 0 && options.up.y === 0;
  const { shape: before, last } = body;
  const things = stage.near(body, 2 * asked.length() + 20);
  const wasClear = things.every(({ shape, oneWay }) => oneWay || !intersects(before, shape));
  const [result, [, left]] = stage.both('moveAndSlide', () => [body.id, velocity.clone(), stage.dt, options]);
  stage.refresh(body);
  const pushed = options.push ? checkPushed(stage, body, options.push) : [];
  const nudge = options.nudge ?? 0;
  const [from, to] = [centroid(before), centroid(body.shape)];
  const gone = to.sub(from);
  const isFlat = area(before) === 0;

  assert.ok(left.length() <= velocity.length() * (1 + 1e-12), 'gained speed');
  if (!result.crushed) checkClear(stage, body);
  // A nudge takes a body round a corner with no hit.
  const isStraight = result.hits.count === 0 && nudge === 0;
  if (isStraight || (!isFlat && gone.length() < 4))
    checkNotCrossed(from, to, wasClear ? things : things.filter(({ moves }) => !moves));
  if (wasClear) {
    assert.ok(!result.crushed, 'crushed by its own move');
    // A body may be hit, and then pushed away from that place.
    if (pushed.length === 0) checkHits(result, things);
    const across = (v) => (topDown ? v : stage.right.scale(v.dot(stage.right)));
    const fellShort = across(gone).distanceTo(across(asked)) > nudge + TOLERANCE;
    if (fellShort)
      assert.ok(result.onWall || result.onCeiling, `fell short with no wall, going (${gone.x}, ${gone.y})`);
    if (result.hits.count === 0)
      assert.ok(gone.distanceTo(asked) <= nudge + TOLERANCE, 'went astray with no hit');
    const isIdle = across(asked).length() <= 1e-12 && asked.dot(stage.up) <= 0;
    if (isIdle && (topDown || (last?.onFloor && !options.dropThrough && !stage.hasMovers)))
      assert.ok(
        gone.length() <= (stage.hasMovers ? TOLERANCE : 0) && (topDown || result.onFloor),
        `moved by ${gone.length()} while idle`,
      );
    if (!isIdle && !isFlat && gone.length() === 0 && (topDown || result.onFloor))
      checkStuck(stage, before, asked, things, topDown);
    if (result.onFloor && !isFlat) {
      // A foothold at the very end of an edge is missed by a probe that slips off it, so shorter ones try too.
      const below = [1, 1e-1, 1e-2, 1e-3].map((share) => moved(body.shape, stage.up, -share * PROBE));
      const holds = ({ id, shape }) =>
        id === result.floorId && below.some((lower) => intersects(lower, shape));
      assert.ok(things.some(holds), 'on a floor that is not there');
    }
  }
  velocity.copy(left);
  body.last = result;
  return result;
}

/** A player that runs, jumps and idles, in spells of random length. */
export class Bot {
  velocity = new Vec2();
  speed = 0;
  #spell = 0;

  constructor(stage, shape, { topDown = false, jumps = true, fastest = 400, layer = 1, ...options } = {}) {
    this.stage = stage;
    this.body = stage.add(shape, { static: false, layer });
    this.options = { up: topDown ? new Vec2() : stage.up, ...options };
    Object.assign(this, { topDown, jumps, fastest });
  }

  /** Where its centre is, as the level was drawn. */
  get place() {
    return this.stage.drawn(centroid(this.body.shape));
  }

  /** Lets it fall, and nothing more. */
  rest() {
    const { dt, up } = this.stage;
    this.velocity = this.topDown ? new Vec2() : this.stage.turned(0, 980 * dt - this.velocity.dot(up));
    return this.#slide();
  }

  play() {
    const { random, dt, up } = this.stage;
    if (this.#spell-- <= 0) {
      this.#spell = random.below(60);
      this.speed = random.pick([-1, -1, 0, 1, 1]) * random.pick([20, 120, random.between(0, this.fastest)]);
      this.course = Vec2.fromAngle(random.pick([random.between(0, 7), (random.below(8) * Math.PI) / 4]));
    }
    const jumps = this.jumps && this.body.last?.onFloor && random.below(30) === 0;
    const fall = jumps ? -random.between(50, 400) : 980 * dt - this.velocity.dot(up);
    this.velocity = this.topDown ? this.course.scale(this.speed) : this.stage.turned(this.speed, fall);
    return this.#slide();
  }

  #slide() {
    const before = JSON.stringify([this.body.shape, this.velocity, this.stage.dt, this.options]);
    try {
      return slide(this.stage, this.body, this.velocity, this.options);
    } catch (error) {
      error.stack = `from ${before}: ${error.stack}`;
      throw error;
    }
  }
}
