// A game in progress: two worlds that get the same changes, and a plain list of what is in them.
// The second world is also asked random questions, which must never change its answers.
import assert from 'node:assert/strict';
import { bounds, box, capsule, circle, polygon, rect, segment, Vec2, World } from 'gamemath-wasm';

const UPS = [new Vec2(0, -1), new Vec2(0, 1), new Vec2(1, 0), new Vec2(-0.6, -0.8)];
const ORIGINS = [new Vec2(0, 0), new Vec2(-130.3, 71.9), new Vec2(9876543.2, -7654321.9)];

/** Each fits in a circle of radius 8 about the point given. */
export const BODY_SHAPES = {
  rectangle: ({ x, y }) => rect(x - 4, y - 6, 8, 12),
  circle: ({ x, y }) => circle(x, y, 6),
  capsule: ({ x, y }) => capsule(x, y - 3, x, y + 3, 4.5),
  leaningCapsule: ({ x, y }) => capsule(x - 2, y - 3, x + 2, y + 3, 4),
  box: ({ x, y }) => box(x, y, 9, 11, 0.3),
  hexagon: (centre) => polygon([-3, -6, 3, -6, 6, 0.5, 3, 6, -3, 6, -6, -0.5], centre),
  concave: (centre) => polygon([-5, 6, 0, 4, 5, 6, 5, -6, 0, -4, -5, -6], centre),
  point: ({ x, y }) => circle(x, y, 0),
  stick: ({ x, y }) => segment(x - 1, y - 5, x + 1, y + 5),
};

export class Stage {
  world = new World();
  twin = new World();
  /** `{id, shape, box, oneWay, moves}` for every body and tile. */
  things = [];

  /** A level is drawn with x to the right and y down. `upright` keeps it so in the world, as tiles need. */
  constructor(random, { upright = false } = {}) {
    this.random = random;
    this.up = upright ? UPS[0] : random.pick(UPS);
    this.right = new Vec2(-this.up.y, this.up.x);
    this.origin = random.pick(ORIGINS);
    this.dt = 1 / random.pick([30, 60, 144]);
  }

  turned(x, y) {
    return this.right.scale(x).subSelf(this.up.scale(y));
  }

  place(x, y) {
    return this.turned(x, y).addSelf(this.origin);
  }

  /** A world position, as the level was drawn. */
  drawn(point) {
    const offset = new Vec2(point.x, point.y).subSelf(this.origin);
    return { x: offset.dot(this.right), y: -offset.dot(this.up) };
  }

  polygon(points) {
    return polygon(
      points.map(({ x, y }) => this.turned(x, y)),
      this.origin,
    );
  }

  segment(from, to) {
    const [a, b] = [this.place(from.x, from.y), this.place(to.x, to.y)];
    return segment(a.x, a.y, b.x, b.y);
  }

  /** Calls a method on both worlds, and demands the same bits. `args` makes the arguments for each. */
  both(method, args) {
    if (this.random.below(4) === 0) this.#askTwin();
    const [ours, theirs] = [args(), args()];
    const result = this.world[method](...ours);
    assert.equal(JSON.stringify([this.twin[method](...theirs), theirs]), JSON.stringify([result, ours]));
    return [result, ours];
  }

  add(shape, options = { static: true }) {
    const [id] = this.both('add', () => [shape, options]);
    return this.note(id, shape, options);
  }

  /** Lists a shape that is in the worlds already. */
  note(id, shape, { oneWay = false, static: fixed = true } = {}) {
    const thing = { id, shape, box: bounds(shape), oneWay, moves: !fixed };
    this.things.push(thing);
    return thing;
  }

  /** Reads back where a body is. */
  refresh(thing) {
    const position = this.world.getPosition(thing.id);
    assert.deepEqual(this.twin.getPosition(thing.id), position);
    thing.shape = { ...thing.shape, x: position.x, y: position.y };
    thing.box = bounds(thing.shape);
  }

  /** The other things within `margin` of one. */
  near({ id, box: own }, margin) {
    return this.things.filter(
      ({ id: otherId, box: other }) =>
        otherId !== id &&
        other.x <= own.x + own.width + margin &&
        own.x <= other.x + other.width + margin &&
        other.y <= own.y + own.height + margin &&
        own.y <= other.y + other.height + margin,
    );
  }

  dispose() {
    this.world.dispose();
    this.twin.dispose();
  }

  #askTwin() {
    const { random, twin } = this;
    const [from, to] = [0, 1].map(() => this.place(random.between(0, 400), random.between(-200, 100)));
    random.pick([
      () => twin.query(circle(from.x, from.y, 60)),
      () => twin.raycast(from, to),
      () => twin.sweep(circle(from.x, from.y, 3), to.sub(from)),
      () => twin.update(),
    ])();
  }
}
