import { checkColumn } from './columns.js';
import { wrongNumber } from '../errors.js';
import { MAX_ROWS } from './failures.js';

/** @import { Selection } from './columns.js' */
/** @import { Column } from '../types.js' */

/** @type {WeakMap<Selection, Int32Array>} */
const rowBuffers = /* @__PURE__ */ new WeakMap();

/** One bit for each row number; all clear between calls. */
let listed = /* @__PURE__ */ new Int32Array(0);

/**
 * @param {Int32Array} rows
 * @param {number} count
 * @param {number} length
 * @returns {number} A row that is there twice, or -1.
 */
function findRepeat(rows, count, length) {
  if (listed.length <= length >> 5) listed = new Int32Array((length >> 4) + 1);
  let repeat = -1;
  for (let k = 0; k < count; k++) {
    const row = rows[k];
    if (listed[row >> 5] & (1 << row)) repeat = row;
    listed[row >> 5] |= 1 << row;
  }
  for (let k = 0; k < count; k++) listed[rows[k] >> 5] = 0;
  return repeat;
}

/**
 * @param {string} caller
 * @param {string} owner
 * @param {Column} rows
 * @param {Selection} selection Its `count` is already set.
 * @param {number} available The length of the first column.
 */
function selectRows(caller, owner, rows, selection, available) {
  const { count } = selection;
  let copy = rowBuffers.get(selection);
  if (copy === undefined || copy.length < count) {
    copy = new Int32Array(count + (count >> 2));
    rowBuffers.set(selection, copy);
  }
  let highest = -1;
  let ascending = true;
  for (let k = 0; k < count; k++) {
    const row = rows[k];
    if (typeof row !== 'number' || (row | 0) !== row || row < 0 || row >= available) {
      throw wrongNumber(caller, `${owner}rows[${k}]`, `a row number below ${available}`, row);
    }
    if (row > highest) highest = row;
    else ascending = false;
    copy[k] = row;
  }
  const repeat = ascending ? -1 : findRepeat(copy, count, highest + 1);
  if (repeat >= 0) throw new RangeError(`${caller}: ${owner}rows lists row ${repeat} twice`);
  selection.rows = copy;
  selection.length = highest + 1;
}

/**
 * Fills `selection` from a set's `count` and `rows`.
 * @param {string} caller
 * @param {string} owner The set's name and a dot.
 * @param {number | null | undefined} count
 * @param {Column | null | undefined} rows
 * @param {number} available The length of the first column.
 * @param {Selection} selection
 */
export function select(caller, owner, count, rows, available, selection) {
  if (count != null && !(Number.isInteger(count) && count >= 0)) {
    throw wrongNumber(caller, `${owner}count`, 'a whole number', count);
  }
  const total = count ?? rows?.length ?? available;
  if (total > MAX_ROWS) {
    throw new RangeError(`${caller}: ${owner}count is ${total}, over the limit of 4,194,304 rows`);
  }
  selection.count = selection.length = total | 0;
  selection.rows = null;
  if (rows != null) {
    checkColumn(caller, owner, 'rows', rows, count ?? 0);
    selectRows(caller, owner, rows, selection, available);
  }
  return selection;
}
