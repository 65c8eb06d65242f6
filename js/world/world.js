import { finite, integerIn, numberIn } from '../errors.js';
import { blame } from '../bridge/failures.js';
import { recordFor, vectorAt } from '../shapes/hits.js';
import { fillNumbers, listFor } from '../bridge/lists.js';
import { mailbox } from '../bridge/memory.js';
import { coordinate, MAX_COORDINATE } from '../bridge/points.js';
import { begin, hot } from '../bridge/module.js';
import { firstSet, LAYER, X, Y } from '../batch/sets.js';
import { OPERANDS, sendPoint, sendShape } from '../shapes/shape-reader.js';
import { checkedTile, sendTileMap } from './tile-maps.js';
import { vectorResult } from '../math/vec2.js';
import {
  checkedId,
  OPTIONS,
  sendBodyOptions,
  sendBodyShape,
  sendFilter,
  sendLayers,
  sendMove,
} from './arguments.js';
import {
  emptyContacts,
  emptyPairs,
  readContacts,
  readIds,
  readMove,
  readPairs,
  readWorldHit,
} from './results.js';

/** @import { BodyOptions, Bounce, Column, Filter, IndexList, NearestList, Out, Outline, Point, Shape, Slide, SlideOptions, TileMap, WorldHit } from '../types.js' */
/** @import { VectorResult } from '../math/vec2.js' */

const MAX_INTEGER = 2147483647;
const UP = { x: 0, y: -1 };
const FIFTY_DEGREES = 0.8726646259971648;

const collector = /* @__PURE__ */ new FinalizationRegistry((/** @type {number} */ address) =>
  hot().destroyWorld(address, 0),
);

/**
 * Shapes that last from frame to frame. Each body is known by a positive integer id, and queries see every
 * change at once.
 * @template [Data=any]
 * @example
 * const world = new World();
 * const floor = world.add(rect(0, 100, 500, 20), { static: true });
 * const hero = world.add(rect(50, 0, 10, 20), { data: 'hero' });
 * const velocity = { x: 30, y: 200 };
 * world.moveAndSlide(hero, velocity, 1); // => { onFloor: true, floorId: floor }
 * [world.getPosition(hero), velocity]; // => [{ x: 80, y: 80 }, { x: 30, y: 0 }]
 */
export class World {
  #address;
  #size = 0;
  /** @type {Map<number, Data>} */
  #data = new Map();

  /**
   * The overlapping pairs at the last `update`, as ids with `a[k] < b[k]`.
   * @readonly
   */
  contacts = emptyContacts();
  /**
   * The pairs that began to overlap between the last two updates.
   * @readonly
   */
  entered = emptyPairs();
  /**
   * The pairs that ceased to, including those of removed bodies.
   * @readonly
   */
  exited = emptyPairs();

  constructor() {
    this.#address = begin('World').createWorld();
    collector.register(this, this.#address, this);
  }

  /** @param {string} caller */
  #open(caller) {
    if (this.#address === 0) throw new TypeError(`${caller}: this World has been disposed`);
    blame(caller);
    return this.#address;
  }

  /**
   * @param {number} id
   * @param {Data | undefined} data
   */
  #added(id, data) {
    if (data !== undefined) this.#data.set(id, data);
    this.#size++;
    return id;
  }

  /** How many bodies there are. A tile map is one. */
  get size() {
    this.#open('World.size');
    return this.#size;
  }

  /**
   * Adds a copy of a shape, and returns its id.
   * @param {Shape} shape
   * @param {BodyOptions<Data>} [options]
   */
  add(shape, options) {
    const world = this.#open('World.add');
    sendBodyShape('World.add', shape);
    return this.#added(hot().addBody(world, sendBodyOptions('World.add', options)), options?.data);
  }

  /**
   * Adds a copy of a grid of tiles as one static body, and returns its id.
   * @param {TileMap} map
   * @param {BodyOptions<Data>} [options]
   * @example
   * const world = new World();
   * world.addTileMap({ tiles: [0, 0, 1, 2], columns: 2, tileSize: 16, kinds: { 2: { left: 1, right: 0 } } });
   * world.raycast({ x: 24, y: 0 }, { x: 24, y: 32 }); // => { point: { y: 24 }, column: 1, row: 1 }
   */
  addTileMap(map, options) {
    const world = this.#open('World.addTileMap');
    const traits = sendBodyOptions('World.addTileMap', options);
    sendTileMap(map);
    return this.#added(hot().addTileMap(world, traits), options?.data);
  }

  /**
   * Changes one tile of a tile map.
   * @param {number} id
   * @param {number} column
   * @param {number} row
   * @param {number} tile
   */
  setTile(id, column, row, tile) {
    const caller = 'World.setTile';
    const world = this.#open(caller);
    mailbox[OPERANDS] = integerIn(caller, 'column', column, 0, MAX_INTEGER);
    mailbox[OPERANDS + 1] = integerIn(caller, 'row', row, 0, MAX_INTEGER);
    mailbox[OPERANDS + 2] = checkedTile(caller, 'tile', tile);
    hot().setTile(world, checkedId(caller, 'id', id));
  }

  /**
   * Removes a body. Its pairs exit at the next `update`.
   * @param {number} id
   */
  remove(id) {
    hot().removeBody(this.#open('World.remove'), checkedId('World.remove', 'id', id));
    this.#data.delete(id);
    this.#size--;
  }

  /**
   * Whether a body is in the world.
   * @param {number} id
   */
  has(id) {
    const world = this.#open('World.has');
    return typeof id === 'number' && (id | 0) === id && hot().hasBody(world, id) === 1;
  }

  /**
   * The `data` that a body was added with.
   * @param {number} id
   */
  data(id) {
    hot().getPosition(this.#open('World.data'), checkedId('World.data', 'id', id));
    return /** @type {Data} */ (this.#data.get(id));
  }

  /**
   * The `x` and `y` of a body's shape.
   * @param {number} id
   * @template {Out<Point>} [T=undefined]
   * @param {T} [out]
   * @returns {VectorResult<T>}
   */
  getPosition(id, out) {
    hot().getPosition(this.#open('World.getPosition'), checkedId('World.getPosition', 'id', id));
    return vectorResult(out, mailbox[0], mailbox[1]);
  }

  /**
   * Puts a body somewhere, whatever is in the way.
   * @param {number} id
   * @param {number} x
   * @param {number} y
   */
  setPosition(id, x, y) {
    const caller = 'World.setPosition';
    const world = this.#open(caller);
    mailbox[OPERANDS] = coordinate(caller, 'x', x);
    mailbox[OPERANDS + 1] = coordinate(caller, 'y', y);
    hot().setPosition(world, checkedId(caller, 'id', id));
  }

  /**
   * `setPosition` for many bodies. If one row is bad, no body moves.
   * @param {Column} ids
   * @param {Column} x
   * @param {Column} y
   * @param {number} [count] The default is the length of `ids`.
   */
  setPositions(ids, x, y, count) {
    const caller = 'World.setPositions';
    const world = this.#open(caller);
    firstSet.openColumn(caller, '', 'ids', ids, count, null);
    firstSet.column(LAYER, 'ids', ids);
    firstSet.column(X, 'x', x);
    firstSet.column(Y, 'y', y);
    hot().setPositions(world, firstSet.selection.count);
  }

  /**
   * Turns a box or a polygon. A circle is left as it is, and other shapes have no rotation.
   * @param {number} id
   * @param {number} rotation
   */
  setRotation(id, rotation) {
    const caller = 'World.setRotation';
    const world = this.#open(caller);
    mailbox[OPERANDS] = finite(caller, 'rotation', rotation);
    hot().setRotation(world, checkedId(caller, 'id', id));
  }

  /**
   * Replaces a body's shape, position included.
   * @param {number} id
   * @param {Shape} shape
   */
  setShape(id, shape) {
    const caller = 'World.setShape';
    const world = this.#open(caller);
    sendBodyShape(caller, shape);
    hot().setShape(world, checkedId(caller, 'id', id));
  }

  /**
   * Changes which bodies this one can meet.
   * @param {number} id
   * @param {number} layer
   * @param {number} mask
   */
  setLayers(id, layer, mask) {
    const caller = 'World.setLayers';
    const world = this.#open(caller);
    sendLayers(caller, layer, mask);
    hot().setLayers(world, checkedId(caller, 'id', id));
  }

  /**
   * Refills `contacts`, `entered` and `exited`. Two static bodies never pair.
   * @example
   * const world = new World();
   * const coin = world.add(circle(0, 0, 5), { sensor: true });
   * world.add(circle(8, 0, 5));
   * world.update();
   * [world.entered.count, world.entered.a[0], world.contacts.depth[0]]; // => [1, coin, 2]
   */
  update() {
    hot().updateWorld(this.#open('World.update'), 0);
    readPairs(this.entered, 0);
    readPairs(this.exited, 3);
    readContacts(this.contacts, 6);
  }

  /**
   * The bodies that overlap a shape, in order of id.
   * @param {Shape} shape
   * @param {Filter} [filter]
   * @param {Out<IndexList>} [out]
   * @returns {IndexList}
   */
  query(shape, filter, out) {
    const caller = 'World.query';
    const world = this.#open(caller);
    sendShape(caller, 'shape', shape);
    sendFilter(caller, filter, true);
    return readIds(listFor(caller, out), hot().queryWorld(world, 0));
  }

  /**
   * Up to `k` bodies within `maxDistance` of a point, in order of distance and then of id.
   * @param {Point} point
   * @param {number} k
   * @param {number} maxDistance
   * @param {Filter} [filter]
   * @param {Out<NearestList>} [out]
   * @returns {NearestList}
   */
  nearest(point, k, maxDistance, filter, out) {
    const caller = 'World.nearest';
    const world = this.#open(caller);
    const most = k === Infinity ? MAX_INTEGER : integerIn(caller, 'k', k, 0, MAX_INTEGER);
    sendPoint(caller, 'point', point, OPERANDS);
    mailbox[OPERANDS + 2] = numberIn(caller, 'maxDistance', maxDistance, 0, Infinity);
    sendFilter(caller, filter, true);
    const list = readIds(listFor(caller, out), hot().nearestInWorld(world, most));
    list.distance = fillNumbers(list.distance, mailbox[1], list.count);
    return list;
  }

  /**
   * The first body or tile that a ray meets, or `null`.
   * @param {Point} from
   * @param {Point} to
   * @param {Filter} [filter]
   * @param {Out<WorldHit>} [out]
   * @returns {WorldHit | null}
   */
  raycast(from, to, filter, out) {
    const caller = 'World.raycast';
    const world = this.#open(caller);
    sendPoint(caller, 'from', from, OPERANDS);
    sendPoint(caller, 'to', to, OPERANDS + 2);
    sendFilter(caller, filter, false);
    return hot().raycastWorld(world, 0) ? readWorldHit(caller, out) : null;
  }

  /**
   * The first body or tile that a shape hits as it moves by `delta`, or `null`.
   * @param {Shape} shape
   * @param {Point} delta
   * @param {Filter} [filter]
   * @param {Out<WorldHit>} [out]
   * @returns {WorldHit | null}
   */
  sweep(shape, delta, filter, out) {
    const caller = 'World.sweep';
    const world = this.#open(caller);
    sendShape(caller, 'shape', shape);
    sendPoint(caller, 'delta', delta, OPERANDS);
    sendFilter(caller, filter, false);
    return hot().sweepWorld(world, 0) ? readWorldHit(caller, out) : null;
  }

  /**
   * The outline of what a light at `origin` reaches. It is empty if the light is in or on something solid.
   * @param {Point} origin
   * @param {number} radius
   * @param {Filter} [filter]
   * @param {Out<Outline>} [out]
   * @returns {Outline}
   * @example
   * const world = new World();
   * world.add(segment(10, -500, 10, 500));
   * const lit = world.visibility({ x: 0, y: 0 }, 100);
   * Math.max(...lit.x.subarray(0, lit.count)); // => 10
   */
  visibility(origin, radius, filter, out) {
    const caller = 'World.visibility';
    const world = this.#open(caller);
    const outline = listFor(caller, out);
    sendPoint(caller, 'origin', origin, OPERANDS);
    mailbox[OPERANDS + 2] = numberIn(caller, 'radius', radius, 0, MAX_COORDINATE);
    sendFilter(caller, filter, false);
    outline.count = hot().visibility(world, 0);
    outline.x = fillNumbers(outline.x, mailbox[0], outline.count);
    outline.y = fillNumbers(outline.y, mailbox[1], outline.count);
    return outline;
  }

  /**
   * Leaves any overlap, then moves a body and slides it along what it hits. On a floor it keeps its speed
   * across `up`, and an idle body stays put. Sensors never block, and platforms carry nothing.
   * @param {number} id
   * @param {Point} velocity Loses the part that was blocked.
   * @param {number} dt
   * @param {SlideOptions | null} [options]
   * @param {Out<Slide>} [out]
   * @returns {Slide}
   */
  moveAndSlide(id, velocity, dt, options, out) {
    const caller = 'World.moveAndSlide';
    const world = this.#open(caller);
    const result = recordFor(caller, out);
    sendMove(caller, velocity, dt, options);
    sendPoint(caller, 'up', options?.up ?? UP, OPTIONS);
    mailbox[OPTIONS + 2] = numberIn(caller, 'maxSlope', options?.maxSlope ?? FIFTY_DEGREES, 0, Math.PI);
    mailbox[OPTIONS + 3] = numberIn(caller, 'snap', options?.snap ?? 0, 0, MAX_COORDINATE);
    mailbox[OPTIONS + 4] = options?.dropThrough ? 1 : 0;
    const hits = hot().moveAndSlide(world, checkedId(caller, 'id', id));
    result.onFloor = mailbox[4] !== 0;
    result.onWall = mailbox[5] !== 0;
    result.onCeiling = mailbox[6] !== 0;
    result.floorNormal = vectorAt(result.floorNormal, 2);
    result.floorId = mailbox[4] | 0 || -1;
    return readMove(result, velocity, hits);
  }

  /**
   * Leaves any overlap, then moves a body for `dt` and bounces it off what it hits.
   * @param {number} id
   * @param {Point} velocity Is reflected at each hit.
   * @param {number} dt
   * @param {{ restitution?: number, maxHits?: number } | null} [options] `restitution` defaults to 1. The move stops after `maxHits` (16), so that a game can remove a brick and go on.
   * @param {Out<Bounce>} [out]
   * @returns {Bounce}
   * @example
   * const world = new World();
   * const brick = world.add(rect(50, -20, 10, 40), { static: true });
   * const ball = world.add(circle(0, 0, 10));
   * const velocity = { x: 100, y: 0 };
   * const { hits, timeLeft } = world.moveAndBounce(ball, velocity, 1, { maxHits: 1 });
   * [hits.id[0], timeLeft, velocity.x]; // => [brick, 0.6, -100]
   */
  moveAndBounce(id, velocity, dt, options, out) {
    const caller = 'World.moveAndBounce';
    const world = this.#open(caller);
    const result = recordFor(caller, out);
    sendMove(caller, velocity, dt, options);
    mailbox[OPTIONS] = numberIn(caller, 'restitution', options?.restitution ?? 1, 0, 10);
    mailbox[OPTIONS + 1] = integerIn(caller, 'maxHits', options?.maxHits ?? 16, 1, 65536);
    const hits = hot().moveAndBounce(world, checkedId(caller, 'id', id));
    result.timeLeft = mailbox[2];
    return readMove(result, velocity, hits);
  }

  /** Frees the world's memory now, instead of when it is collected. Any later use throws. */
  dispose() {
    if (this.#address === 0) return;
    collector.unregister(this);
    hot().destroyWorld(this.#address, 0);
    this.#address = 0;
    this.#data.clear();
  }
}
