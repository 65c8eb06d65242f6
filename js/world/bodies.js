// Adds, changes and removes a world's bodies, and updates their contacts. world.js documents each.
import { coordinate } from '../bridge/points.js';
import { bitsOf, finite, optionalObject } from '../errors.js';
import { geometry } from '../generated/geometry.js';
import {
  AddBodyCallRecord,
  PositionsCallRecord,
  ShapeDescriptionRecord,
  UpdateRecord,
} from '../generated/records.js';
import { receiveVector } from '../math/vec2.js';
import { readShape } from '../shapes/shape-reader.js';
import { checkedId } from './state.js';

/** @import { BodyOptionsRecord } from '../generated/records.js' */
/** @import { BodyOptions, Column, ContactList, Out, PairList, Point, Shape } from '../types.js' */
/** @import { WorldState } from './state.js' */

/**
 * Checks a body's options, copies them into a record, and returns its `data`.
 * @param {string} caller
 * @param {BodyOptions<unknown> | null | undefined} options
 * @param {BodyOptionsRecord} record
 */
export function readBodyOptions(caller, options, { layers, traits }) {
  optionalObject(caller, 'options', options);
  layers.layer = bitsOf(caller, 'layer', options?.layer ?? 1);
  layers.mask = bitsOf(caller, 'mask', options?.mask ?? -1);
  traits.isStatic = Boolean(options?.static);
  traits.sensor = Boolean(options?.sensor);
  traits.oneWay = Boolean(options?.oneWay);
  return options?.data;
}

/** @param {WorldState} world */
export const size = (world) => geometry.start().worldSize(world.address('World.size'));

/**
 * @param {WorldState} world
 * @param {Shape} shape
 * @param {BodyOptions<unknown>} [options]
 */
export function add(world, shape, options) {
  const caller = 'World.add';
  const call = AddBodyCallRecord.take();
  readShape(caller, 'shape', shape, call.shape);
  const data = readBodyOptions(caller, options, call.options);
  return world.added(call.send(geometry, caller).addBody(world.address(caller)), data);
}

/**
 * @param {WorldState} world
 * @param {number} id
 */
export function remove(world, id) {
  const caller = 'World.remove';
  geometry.begin(caller).removeBody(world.address(caller), checkedId(caller, id));
  world.data.delete(id);
}

/**
 * @param {WorldState} world
 * @param {number} id
 */
export function has(world, id) {
  const address = world.address('World.has');
  return typeof id === 'number' && (id | 0) === id && Boolean(geometry.start().hasBody(address, id));
}

/**
 * @param {WorldState} world
 * @param {number} id
 */
export function data(world, id) {
  const caller = 'World.data';
  geometry.begin(caller).requireBody(world.address(caller), checkedId(caller, id));
  return world.data.get(id);
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Out<Point>} out
 */
export function getPosition(world, id, out) {
  const caller = 'World.getPosition';
  geometry.begin(caller).getPosition(world.address(caller), checkedId(caller, id));
  return receiveVector(geometry, out);
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} x
 * @param {number} y
 */
export function setPosition(world, id, x, y) {
  const caller = 'World.setPosition';
  coordinate(caller, 'x', x);
  coordinate(caller, 'y', y);
  geometry.begin(caller).setPosition(world.address(caller), checkedId(caller, id), x, y);
}

/**
 * @param {WorldState} world
 * @param {Column} ids
 * @param {Column} x
 * @param {Column} y
 * @param {number} [count]
 */
export function setPositions(world, ids, x, y, count) {
  const caller = 'World.setPositions';
  const call = PositionsCallRecord.take();
  const rows = call.rows.open(caller, '', 'ids', ids, count);
  rows.integers(call.ids, 'ids', ids);
  rows.column(call.x, 'x', x);
  rows.column(call.y, 'y', y);
  call.send(geometry, caller).setPositions(world.address(caller));
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} rotation
 */
export function setRotation(world, id, rotation) {
  const caller = 'World.setRotation';
  finite(caller, 'rotation', rotation);
  geometry.begin(caller).setRotation(world.address(caller), checkedId(caller, id), rotation);
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Shape} shape
 */
export function setShape(world, id, shape) {
  const caller = 'World.setShape';
  const record = readShape(caller, 'shape', shape, ShapeDescriptionRecord.take());
  record.send(geometry, caller).setShape(world.address(caller), checkedId(caller, id));
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} layer
 * @param {number} mask
 */
export function setLayers(world, id, layer, mask) {
  const caller = 'World.setLayers';
  geometry
    .begin(caller)
    .setLayers(
      world.address(caller),
      checkedId(caller, id),
      bitsOf(caller, 'layer', layer),
      bitsOf(caller, 'mask', mask),
    );
}

/** @returns {PairList} */
export const emptyPairs = () => ({ count: 0, a: new Int32Array(0), b: new Int32Array(0), skipped: 0 });

/** @returns {ContactList} */
export const emptyContacts = () => ({
  ...emptyPairs(),
  depth: new Float64Array(0),
  normalX: new Float64Array(0),
  normalY: new Float64Array(0),
});

/**
 * @param {WorldState} world
 * @param {{ contacts: ContactList, entered: PairList, exited: PairList }} lists
 */
export function update(world, lists) {
  const caller = 'World.update';
  const record = UpdateRecord.take();
  record.entered.open(lists.entered);
  record.exited.open(lists.exited);
  record.contacts.open(lists.contacts);
  geometry.begin(caller).updateWorld(world.address(caller));
  record.receive(geometry);
  record.entered.close();
  record.exited.close();
  record.contacts.close();
  record.release();
}
