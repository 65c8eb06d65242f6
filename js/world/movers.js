// Moves a world's bodies against each other. world.js documents each.
import { misplacedResult } from '../bridge/lists.js';
import { readPoint } from '../bridge/points.js';
import { bitsOf, integerIn, numberIn, refuseSpelling, requireObject, requireWritable } from '../errors.js';
import { MAX_COORDINATE } from '../generated/constants.js';
import { worlds } from '../generated/worlds.js';
import {
  BounceCallRecord,
  BounceResultRecord,
  CarryCallRecord,
  CarryResultRecord,
  SlideCallRecord,
  SlideResultRecord,
} from '../generated/records.js';
import { refillVector } from '../math/vec2.js';
import { resultFor } from '../shapes/results.js';
import { readIgnored } from './filters.js';
import { checkedId } from './state.js';

/** @import { BounceOptions, CarryOptions, Point, SlideOptions } from '../types.js' */
/** @import { WorldState } from './state.js' */

const UP = { x: 0, y: -1 };
const FIFTY_DEGREES = 0.8726646259971648;
const ALL_LAYERS = -1;
/** A move seldom meets more things than this, so its lists seldom grow. */
const SPARE_ENTRIES = 4;

/**
 * A list of a result that is to be refilled, or a new one.
 * @param {string} caller
 * @param {string} name
 * @param {{ count?: number } | null | undefined} list
 */
function listIn(caller, name, list) {
  if (list == null) return {};
  requireObject(caller, name, list);
  // Writing a field back as it is finds a frozen list far sooner than asking does.
  const { count } = list;
  if (count === undefined) requireWritable(caller, name, list);
  else list.count = count;
  return list;
}

/**
 * Reads the options that every move has, and returns the mask.
 * @param {string} caller
 * @param {SlideCallRecord | BounceCallRecord | CarryCallRecord} call
 * @param {any} options
 */
function readShared(caller, call, options) {
  if (options == null) return ALL_LAYERS;
  requireObject(caller, 'options', options);
  const { hits, carried, ignore, mask } = options;
  if ((hits ?? carried)?.count !== undefined) throw misplacedResult(caller, 'options');
  if (ignore != null) readIgnored(caller, 'ignore', ignore, call.ignored);
  return mask == null ? ALL_LAYERS : bitsOf(caller, 'mask', mask);
}

/**
 * Reads what a slide and a bounce have. Whatever cannot be written throws here, before the body has moved.
 * @param {string} caller
 * @param {SlideCallRecord | BounceCallRecord} call
 * @param {Point} velocity
 * @param {SlideOptions | BounceOptions | null | undefined} options
 * @param {unknown} out
 */
function openMove(caller, call, velocity, options, out) {
  const result = resultFor(caller, out);
  readPoint(caller, 'velocity', velocity, call.velocity);
  call.options.move.mask = readShared(caller, call, options);
  refillVector(velocity, call.velocity);
  requireWritable(caller, 'out', result);
  /** @type {any} */
  const given = options;
  call.options.move.sensors = Boolean(
    given?.sensors ?? refuseSpelling(caller, 'sensors', 'sensor', given?.sensor),
  );
  return result;
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Point} velocity
 * @param {number} dt
 * @param {SlideOptions | null | undefined} options
 * @param {unknown} out
 */
export function moveAndSlide(world, id, velocity, dt, options, out) {
  const caller = 'World.moveAndSlide';
  checkedId(caller, id);
  const call = SlideCallRecord.take();
  const result = openMove(caller, call, velocity, options, out);
  if (result.floorNormal != null) refillVector(result.floorNormal, result.floorNormal);
  if (result.wallNormal != null) refillVector(result.wallNormal, result.wallNormal);
  call.dt = numberIn(caller, 'dt', dt, 0, MAX_COORDINATE);
  readPoint(caller, 'up', options?.up ?? UP, call.options.up);
  call.options.maxSlope = numberIn(
    caller,
    'maxSlope, in radians,',
    options?.maxSlope ?? FIFTY_DEGREES,
    0,
    Math.PI,
  );
  call.options.snap = numberIn(caller, 'snap', options?.snap ?? 0, 0, MAX_COORDINATE);
  call.options.step = numberIn(caller, 'step', options?.step ?? 0, 0, MAX_COORDINATE);
  const nudge = options?.nudge;
  const push = options?.push;
  call.options.nudge = nudge == null ? 0 : numberIn(caller, 'nudge', nudge, 0, MAX_COORDINATE);
  call.options.push = push == null ? 0 : bitsOf(caller, 'push, a mask of layers,', push);
  call.options.dropThrough = Boolean(options?.dropThrough);
  const slide = SlideResultRecord.take();
  slide.hits.open(listIn(caller, 'out.hits', result.hits), SPARE_ENTRIES);
  slide.crossed.open(listIn(caller, 'out.crossed', result.crossed));
  call.send(worlds, caller).moveAndSlide(world.address(caller), id);
  slide.receive(worlds);
  result.onFloor = slide.floorId !== 0;
  result.onWall = slide.onWall;
  result.onCeiling = slide.onCeiling;
  result.floorNormal = refillVector(result.floorNormal, slide.floorNormal);
  result.floorId = slide.floorId || -1;
  result.wallNormal = refillVector(result.wallNormal, slide.wallNormal);
  result.crushed = slide.crushed;
  result.hits = slide.hits.close();
  result.crossed = slide.crossed.close();
  refillVector(velocity, slide.velocity);
  slide.release();
  return result;
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Point} velocity
 * @param {number} dt
 * @param {BounceOptions | null | undefined} options
 * @param {unknown} out
 */
export function moveAndBounce(world, id, velocity, dt, options, out) {
  const caller = 'World.moveAndBounce';
  checkedId(caller, id);
  const call = BounceCallRecord.take();
  const result = openMove(caller, call, velocity, options, out);
  call.dt = numberIn(caller, 'dt', dt, 0, MAX_COORDINATE);
  call.options.restitution = numberIn(caller, 'restitution', options?.restitution ?? 1, 0, 10);
  call.options.maxHits = integerIn(caller, 'maxHits', options?.maxHits ?? 16, 1, 65536);
  const bounce = BounceResultRecord.take();
  bounce.hits.open(listIn(caller, 'out.hits', result.hits), SPARE_ENTRIES);
  bounce.crossed.open(listIn(caller, 'out.crossed', result.crossed));
  call.send(worlds, caller).moveAndBounce(world.address(caller), id);
  bounce.receive(worlds);
  result.timeLeft = bounce.timeLeft;
  result.hits = bounce.hits.close();
  result.crossed = bounce.crossed.close();
  refillVector(velocity, bounce.velocity);
  bounce.release();
  return result;
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Point} delta
 * @param {CarryOptions | null | undefined} options
 * @param {unknown} out
 */
export function moveAndCarry(world, id, delta, options, out) {
  const caller = 'World.moveAndCarry';
  checkedId(caller, id);
  const call = CarryCallRecord.take();
  const result = resultFor(caller, out);
  requireWritable(caller, 'out', result);
  readPoint(caller, 'delta', delta, call.delta);
  call.mask = readShared(caller, call, options);
  call.turn = numberIn(caller, 'turn', options?.turn ?? 0, -MAX_COORDINATE, MAX_COORDINATE);
  const carry = CarryResultRecord.take();
  carry.carried.open(listIn(caller, 'out.carried', result.carried), SPARE_ENTRIES);
  // The result of a slide has a `crushed` too, and may be passed as `out`.
  const { crushed } = result;
  carry.crushed.open(typeof crushed === 'boolean' ? {} : listIn(caller, 'out.crushed', crushed));
  call.send(worlds, caller).moveAndCarry(world.address(caller), id);
  carry.receive(worlds);
  result.carried = carry.carried.close();
  result.crushed = carry.crushed.close();
  carry.release();
  return result;
}
