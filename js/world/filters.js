import { arrayKind } from '../bridge/columns.js';
import { misplacedResult } from '../bridge/lists.js';
import { readPoint } from '../bridge/points.js';
import { bitsOf, MAX_INT32, wrongType } from '../errors.js';
import { checkedId } from './state.js';

/** @import { ArrayArgument } from '../bridge/arrays.js' */
/** @import { FilterOptionsRecord } from '../generated/records.js' */
/** @import { Column, Filter } from '../types.js' */

/**
 * Each record keeps its own array of ids, so that a call from a getter cannot overwrite it.
 * @type {WeakMap<ArrayArgument, Int32Array>}
 */
const ignoredIds = /* @__PURE__ */ new WeakMap();

/**
 * Checks an id or an array of ids, and copies them, rising, into a record's array.
 * @param {string} caller
 * @param {string} name
 * @param {number | Column} ids
 * @param {ArrayArgument} ignored
 */
export function readIgnored(caller, name, ids, ignored) {
  const isOne = typeof ids === 'number';
  if (!isOne && !arrayKind(ids)) throw wrongType(caller, name, 'the id of a body, or an array of ids', ids);
  const count = isOne ? 1 : ids.length;
  let copy = ignoredIds.get(ignored);
  // All of it is sorted and sent, so it must not be much too long either.
  if (copy === undefined || copy.length < count || copy.length > 4 * count + 16)
    ignoredIds.set(ignored, (copy = new Int32Array(2 * count + 4)));
  let rising = true;
  for (let k = 0; k < count; k++) {
    const id = isOne ? ids : ids[k];
    copy[k] =
      typeof id === 'number' && (id | 0) === id ? id : checkedId(caller, id, isOne ? name : `${name}[${k}]`);
    if (k > 0 && id < copy[k - 1]) rising = false;
  }
  if (!rising) copy.fill(MAX_INT32, count).sort();
  ignored.set(copy, count);
}

/**
 * Checks a filter, and copies it into a record.
 * @param {string} caller
 * @param {Filter | undefined} filter
 * @param {boolean} sensors The default.
 * @param {FilterOptionsRecord} record
 */
export function readFilter(caller, filter, sensors, record) {
  record.ignore = record.up.x = 0;
  record.up.y = -1;
  if (filter == null || typeof filter === 'number') {
    record.mask = bitsOf(caller, 'filter', filter ?? -1);
    record.sensors = sensors;
    record.oneWay = true;
    return;
  }
  if (typeof filter !== 'object')
    throw wrongType(caller, 'filter', 'a mask or {mask, ignore, sensors, oneWay, up}', filter);
  if ('count' in filter || 'startedInside' in filter) throw misplacedResult(caller, 'filter');
  const { ignore, up } = filter;
  record.mask = bitsOf(caller, 'filter.mask', filter.mask ?? -1);
  record.sensors = Boolean(filter.sensors ?? sensors);
  record.oneWay = Boolean(filter.oneWay ?? true);
  if (up != null) readPoint(caller, 'filter.up', up, record.up);
  if (typeof ignore === 'number') record.ignore = checkedId(caller, ignore, 'filter.ignore');
  else if (ignore != null) readIgnored(caller, 'filter.ignore', ignore, record.ignored);
}
