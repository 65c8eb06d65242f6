// Adds, reads, changes and removes a world's bodies. world.js documents each.
import { listFor } from '../bridge/lists.js';
import { coordinate } from '../bridge/points.js';
import { bitsOf, finite, optionalObject, refuseSpelling } from '../errors.js';
import {
  BODY_FORM_ROUNDED_RECTANGLE,
  BODY_FORM_SEGMENT,
  BODY_FORM_TILE_MAP,
  SHAPE_KIND_CAPSULE,
} from '../generated/constants.js';
import { worlds } from '../generated/worlds.js';
import {
  AddBodyCallRecord,
  BodyOptionsRecord,
  BodyShapeCallRecord,
  IndexListRecord,
  PositionsCallRecord,
} from '../generated/records.js';
import { receiveVector } from '../math/vec2.js';
import { readShape } from '../shapes/shape-reader.js';
import { receiveShape } from '../shapes/shape-writer.js';
import { checkedId } from './state.js';

/** @import { BodyOptions, Column, IndexList, Out, Point, Shape } from '../types.js' */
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
  /** @type {any} */
  const given = options;
  traits.isStatic = Boolean(given?.static ?? refuseSpelling(caller, 'static', 'isStatic', given?.isStatic));
  traits.sensor = Boolean(
    given?.sensor ??
    refuseSpelling(caller, 'sensor', 'isSensor or isTrigger', given?.isSensor || given?.isTrigger),
  );
  traits.oneWay = Boolean(
    given?.oneWay ?? refuseSpelling(caller, 'oneWay', 'oneway or isOneWay', given?.oneway || given?.isOneWay),
  );
  return options?.data;
}

/**
 * @param {string} caller
 * @param {any} shape
 * @param {BodyShapeCallRecord} record
 */
function readBodyShape(caller, shape, record) {
  readShape(worlds, caller, 'shape', shape, record.description);
  record.isCapsule = record.description.kind === SHAPE_KIND_CAPSULE && shape.type === 'capsule';
  return record;
}

/** @param {WorldState} world */
export const size = (world) => worlds.start().worldSize(world.address('World.size'));

/**
 * @param {WorldState} world
 * @param {Shape} shape
 * @param {BodyOptions<unknown>} [options]
 */
export function add(world, shape, options) {
  const caller = 'World.add';
  const call = AddBodyCallRecord.take();
  readBodyShape(caller, shape, call.shape);
  const data = readBodyOptions(caller, options, call.options);
  return world.added(call.send(worlds, caller).addBody(world.address(caller)), data);
}

/**
 * @param {WorldState} world
 * @param {number} id
 */
export function remove(world, id) {
  const caller = 'World.remove';
  worlds.begin(caller).removeBody(world.address(caller), checkedId(caller, id));
  world.setData(id, undefined);
}

/**
 * @param {WorldState} world
 * @param {number} id
 */
export function has(world, id) {
  const address = world.address('World.has');
  return typeof id === 'number' && (id | 0) === id && Boolean(worlds.start().hasBody(address, id));
}

/**
 * @param {WorldState} world
 * @param {number} id
 */
export function data(world, id) {
  const caller = 'World.data';
  worlds.begin(caller).requireBody(world.address(caller), checkedId(caller, id));
  return world.dataOf(id);
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {unknown} value
 */
export function setData(world, id, value) {
  const caller = 'World.setData';
  worlds.begin(caller).requireBody(world.address(caller), checkedId(caller, id));
  world.setData(id, value);
}

/**
 * @param {WorldState} world
 * @param {Out<IndexList>} out
 */
export function ids(world, out) {
  const caller = 'World.ids';
  const list = IndexListRecord.take().open(listFor(caller, out));
  worlds.begin(caller).worldIds(world.address(caller));
  return list.finish(worlds);
}

/**
 * @param {WorldState} world
 * @param {number} id
 */
export function getShape(world, id) {
  const caller = 'World.getShape';
  const form = worlds.begin(caller).getShape(world.address(caller), checkedId(caller, id));
  if (form === BODY_FORM_TILE_MAP) return null;
  /** @type {any} */
  const shape = receiveShape(worlds, form !== BODY_FORM_SEGMENT);
  if (form !== BODY_FORM_ROUNDED_RECTANGLE) return shape;
  const { x, y, width, height, radius = 0 } = shape;
  return { type: 'roundedRectangle', x, y, width, height, radius };
}

/**
 * @param {WorldState} world
 * @param {number} id
 */
export function getOptions(world, id) {
  const caller = 'World.getOptions';
  worlds.begin(caller).getOptions(world.address(caller), checkedId(caller, id));
  const { layers, traits } = BodyOptionsRecord.take().receive(worlds).release();
  const { isStatic, sensor, oneWay } = traits;
  return { layer: layers.layer, mask: layers.mask, static: isStatic, sensor, oneWay };
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Out<Point>} out
 */
export function getPosition(world, id, out) {
  const caller = 'World.getPosition';
  worlds.begin(caller).getPosition(world.address(caller), checkedId(caller, id));
  return receiveVector(worlds, out);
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
  worlds.begin(caller).setPosition(world.address(caller), checkedId(caller, id), x, y);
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
  call.send(worlds, caller).setPositions(world.address(caller));
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} rotation
 */
export function setRotation(world, id, rotation) {
  const caller = 'World.setRotation';
  finite(caller, 'rotation', rotation);
  worlds.begin(caller).setRotation(world.address(caller), checkedId(caller, id), rotation);
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Shape} shape
 */
export function setShape(world, id, shape) {
  const caller = 'World.setShape';
  const record = readBodyShape(caller, shape, BodyShapeCallRecord.take());
  record.send(worlds, caller).setShape(world.address(caller), checkedId(caller, id));
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} layer
 * @param {number} mask
 */
export function setLayers(world, id, layer, mask) {
  const caller = 'World.setLayers';
  worlds
    .begin(caller)
    .setLayers(
      world.address(caller),
      checkedId(caller, id),
      bitsOf(caller, 'layer', layer),
      bitsOf(caller, 'mask', mask),
    );
}
