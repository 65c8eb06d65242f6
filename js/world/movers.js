// Moves a world's bodies against each other. world.js documents each.
import { readPoint } from '../bridge/points.js';
import { integerIn, numberIn, optionalObject, requireWritable } from '../errors.js';
import { MAX_COORDINATE } from '../generated/constants.js';
import { geometry } from '../generated/geometry.js';
import {
  BounceCallRecord,
  BounceResultRecord,
  SlideCallRecord,
  SlideResultRecord,
} from '../generated/records.js';
import { refillVector } from '../math/vec2.js';
import { resultFor } from '../shapes/hits.js';
import { checkedId } from './state.js';

/** @import { BounceOptions, Point, SlideOptions } from '../types.js' */
/** @import { WorldState } from './state.js' */

const UP = { x: 0, y: -1 };
const FIFTY_DEGREES = 0.8726646259971648;
/** A move seldom has more hits than this, so its list seldom grows. */
const SPARE_HITS = 4;

/**
 * Reads what every move has. Whatever cannot be written throws here, before the body has moved.
 * @param {string} caller
 * @param {SlideCallRecord | BounceCallRecord} call
 * @param {Point} velocity
 * @param {unknown} options
 * @param {unknown} out
 */
function openMove(caller, call, velocity, options, out) {
  const result = resultFor(caller, out);
  optionalObject(caller, 'options', options);
  readPoint(caller, 'velocity', velocity, call.velocity);
  refillVector(velocity, call.velocity);
  requireWritable(caller, 'out', result);
  if (result.hits != null) requireWritable(caller, 'out.hits', result.hits);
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
  const call = SlideCallRecord.take();
  const result = openMove(caller, call, velocity, options, out);
  if (result.floorNormal != null) refillVector(result.floorNormal, result.floorNormal);
  call.dt = numberIn(caller, 'dt', dt, 0, MAX_COORDINATE);
  readPoint(caller, 'up', options?.up ?? UP, call.options.up);
  call.options.maxSlope = numberIn(caller, 'maxSlope', options?.maxSlope ?? FIFTY_DEGREES, 0, Math.PI);
  call.options.snap = numberIn(caller, 'snap', options?.snap ?? 0, 0, MAX_COORDINATE);
  call.options.dropThrough = Boolean(options?.dropThrough);
  const slide = SlideResultRecord.take();
  slide.hits.open(result.hits ?? {}, SPARE_HITS);
  call.send(geometry, caller).moveAndSlide(world.address(caller), checkedId(caller, id));
  slide.receive(geometry);
  result.onFloor = slide.floorId !== 0;
  result.onWall = slide.onWall;
  result.onCeiling = slide.onCeiling;
  result.floorNormal = refillVector(result.floorNormal, slide.floorNormal);
  result.floorId = slide.floorId || -1;
  result.hits = slide.hits.close();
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
  const call = BounceCallRecord.take();
  const result = openMove(caller, call, velocity, options, out);
  call.dt = numberIn(caller, 'dt', dt, 0, MAX_COORDINATE);
  call.restitution = numberIn(caller, 'restitution', options?.restitution ?? 1, 0, 10);
  call.maxHits = integerIn(caller, 'maxHits', options?.maxHits ?? 16, 1, 65536);
  const bounce = BounceResultRecord.take();
  bounce.hits.open(result.hits ?? {}, SPARE_HITS);
  call.send(geometry, caller).moveAndBounce(world.address(caller), checkedId(caller, id));
  bounce.receive(geometry);
  result.timeLeft = bounce.timeLeft;
  result.hits = bounce.hits.close();
  refillVector(velocity, bounce.velocity);
  bounce.release();
  return result;
}
