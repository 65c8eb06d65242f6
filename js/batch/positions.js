import { checkColumn, Selection, writableType } from '../bridge/columns.js';
import { requireObject, wrongType } from '../errors.js';
import { select } from '../bridge/selection.js';

/** @import { Point, Rows, VectorColumns, WritableVectors } from '../types.js' */

const selection = /* @__PURE__ */ new Selection();

/**
 * Chooses the rows, and checks that each has an object before any is changed.
 * @param {string} caller
 * @param {VectorColumns} set
 * @param {ArrayLike<Point>} objects
 */
function open(caller, set, objects) {
  requireObject(caller, 'set', set);
  checkColumn(caller, 'set.', 'x', set.x, 0);
  const { count, rows, length } = select(caller, 'set.', set.count, set.rows, set.x.length, selection);
  checkColumn(caller, 'set.', 'x', set.x, length);
  checkColumn(caller, 'set.', 'y', set.y, length);
  if (!Array.isArray(objects)) throw wrongType(caller, 'objects', 'an array', objects);
  checkColumn(caller, '', 'objects', objects, length);
  for (let k = 0; k < count; k++) {
    const row = rows === null ? k : rows[k];
    const object = objects[row];
    if (typeof object !== 'object' || object === null)
      throw wrongType(caller, `objects[${row}]`, 'an object with x and y', object);
  }
  return selection;
}

/**
 * Sets `objects[row].x` and `.y` from each live row: for sprites, or PixiJS particles.
 * @param {VectorColumns} set
 * @param {readonly Point[]} objects
 * @example
 * const sprites = [{ x: 0, y: 0 }];
 * writePositions({ x: [3], y: [4] }, sprites);
 * sprites[0]; // => { x: 3, y: 4 }
 */
export function writePositions(set, objects) {
  const { count, rows } = open('writePositions', set, objects);
  const { x, y } = set;
  for (let k = 0; k < count; k++) {
    const row = rows === null ? k : rows[k];
    const object = objects[row];
    object.x = x[row];
    object.y = y[row];
  }
}

/**
 * Sets each live row from `objects[row].x` and `.y`.
 * @param {readonly Point[]} objects
 * @param {WritableVectors & Rows} set
 * @example
 * const set = { x: [0], y: [0] };
 * readPositions([{ x: 3, y: 4 }], set);
 * set; // => { x: [3], y: [4] }
 */
export function readPositions(objects, set) {
  const { count, rows } = open('readPositions', set, objects);
  const { x, y } = set;
  writableType('readPositions', 'set.', 'x', x, 0);
  writableType('readPositions', 'set.', 'y', y, 0);
  for (let k = 0; k < count; k++) {
    const row = rows === null ? k : rows[k];
    const object = objects[row];
    x[row] = object.x;
    y[row] = object.y;
  }
}
