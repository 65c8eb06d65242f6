import { bitsOf, wrongType } from '../errors.js';
import { checkedId } from './state.js';

/** @import { FilterOptionsRecord } from '../generated/records.js' */
/** @import { Filter } from '../types.js' */

/**
 * Checks a filter, and copies it into a record.
 * @param {string} caller
 * @param {Filter | undefined} filter
 * @param {boolean} sensors The default.
 * @param {FilterOptionsRecord} record
 */
export function readFilter(caller, filter, sensors, record) {
  if (typeof filter === 'object' && filter !== null) {
    record.mask = bitsOf(caller, 'filter.mask', filter.mask ?? -1);
    record.ignore = checkedId(caller, filter.ignore ?? 0, 'filter.ignore');
    record.sensors = Boolean(filter.sensors ?? sensors);
  } else if (filter == null || typeof filter === 'number') {
    record.mask = bitsOf(caller, 'filter', filter ?? -1);
    record.ignore = 0;
    record.sensors = sensors;
  } else throw wrongType(caller, 'filter', 'a mask or {mask, ignore, sensors}', filter);
}
