import { checkColumn, writableType } from '../bridge/columns.js';
import { wrongType } from '../errors.js';
import { RowsArgument } from '../bridge/selection.js';

/** @import { Point, Rows, VectorColumns, WritableVectors } from '../types.js' */

/** Taken for the length of a call, since a sprite's setter may make another. @type {RowsArgument | null} */
let spare = null;

/**
 * Chooses the rows, and checks that each has an object before any is changed.
 * @param {string} caller
 * @param {VectorColumns} set
 * @param {ArrayLike<Point>} objects
 */
function open(caller, set, objects) {
  const selection = spare ?? new RowsArgument();
  spare = null;
  const { count, rows, length } = selection.openSet(caller, 'set.', set, 'x');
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
  const selection = open('writePositions', set, objects);
  const { count, rows } = selection;
  const { x, y } = set;
  for (let k = 0; k < count; k++) {
    const row = rows === null ? k : rows[k];
    const object = objects[row];
    object.x = x[row];
    object.y = y[row];
  }
  spare = selection;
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
  const selection = open('readPositions', set, objects);
  const { count, rows } = selection;
  const { x, y } = set;
  writableType('readPositions', 'set.', 'x', x, count);
  writableType('readPositions', 'set.', 'y', y, count);
  for (let k = 0; k < count; k++) {
    const row = rows === null ? k : rows[k];
    const object = objects[row];
    x[row] = object.x;
    y[row] = object.y;
  }
  spare = selection;
}
