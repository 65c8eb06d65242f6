import { checkColumn, writableType } from '../bridge/columns.js';
import { RowsArgument } from '../bridge/selection.js';
import { wrongType } from '../errors.js';

/** @import { Point, Rows, VectorColumns, WritableVectors } from '../types.js' */

/** Taken for the length of a call, since a sprite's setter may make another. @type {RowsArgument | null} */
let spare = null;
/** Likewise: where positions wait until all have been read. @type {Float64Array | null} */
let spareScratch = null;

/**
 * Chooses the rows.
 * @param {string} caller
 * @param {VectorColumns} set
 * @param {ArrayLike<Point>} objects
 */
function open(caller, set, objects) {
  const selection = spare ?? new RowsArgument();
  spare = null;
  const { length } = selection.openSet(caller, 'set.', set, 'x');
  checkColumn(caller, 'set.', 'x', set.x, length);
  checkColumn(caller, 'set.', 'y', set.y, length);
  if (!Array.isArray(objects)) throw wrongType(caller, 'objects', 'an array', objects);
  checkColumn(caller, '', 'objects', objects, length);
  return selection;
}

/**
 * @param {string} caller
 * @param {readonly Point[]} objects
 * @param {number} row
 */
function objectAt(caller, objects, row) {
  const object = objects[row];
  if (typeof object === 'object' && object !== null) return object;
  throw wrongType(caller, `objects[${row}]`, 'an object with x and y', object);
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
  // Each row is checked before any is changed.
  for (let k = 0; k < count; k++) objectAt('writePositions', objects, rows === null ? k : rows[k]);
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
  const scratch =
    spareScratch !== null && spareScratch.length >= 2 * count ? spareScratch : new Float64Array(3 * count);
  spareScratch = null;
  for (let k = 0; k < count; k++) {
    const object = objectAt('readPositions', objects, rows === null ? k : rows[k]);
    scratch[2 * k] = object.x;
    scratch[2 * k + 1] = object.y;
  }
  for (let k = 0; k < count; k++) {
    const row = rows === null ? k : rows[k];
    x[row] = scratch[2 * k];
    y[row] = scratch[2 * k + 1];
  }
  spare = selection;
  spareScratch = scratch;
}
