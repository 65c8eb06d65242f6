// Turns every spelling of a shape into eight numbers in the mailbox.
import { wrongNumber, wrongType } from '../errors.js';
import { mailbox } from '../bridge/memory.js';
import { isCoordinate, MAX_COORDINATE, notCoordinate } from '../bridge/points.js';
import { preparedFor } from './prepared-polygons.js';
import { begin } from '../bridge/module.js';
import { sweeps } from '../bridge/shelf.js';

/** @import { Point, Shape } from '../types.js' */

// As `Shape::Kind` in src/shapes/shape.hpp.
export const CIRCLE = 0;
export const RECTANGLE = 1;
export const BOX = 2;
export const CAPSULE = 3;
const POLYGON = 4;

// As in bindings/shapes.hpp: places in the mailbox, and the fields of a shape there.
export const FIRST_SHAPE = 16;
const SECOND_SHAPE = 24;
export const OPERANDS = 32;
export const X = 1;
export const Y = 2;
export const WIDTH = 3;
export const HEIGHT = 4;
const RADIUS = 5;
export const ROTATION = 6;
const SHELF_OFFSET = 7;

let caller = '';
let name = '';
const trianglePoints = /* @__PURE__ */ new Float64Array(6);

/**
 * @param {string} field
 * @param {any} value
 * @returns {number}
 */
function checked(field, value) {
  if (!isCoordinate(value)) throw notCoordinate(caller, `${name}.${field}`, value);
  return value;
}

/** @param {any} value */
function checkedRadius(value) {
  if (checked('radius', value) < 0) throw wrongNumber(caller, `${name}.radius`, 'at least 0', value);
  return value;
}

/**
 * The type of an object that does not name one of the known ones.
 * @param {any} shape
 */
function inferredType(shape) {
  if (shape?.type === 'ellipse' || shape?.ellipse) {
    throw new TypeError(
      `${caller}: ${name} is an ellipse, which is not supported; approximate it with polygon()`,
    );
  }
  if (shape?.minX !== undefined) return 'bounds';
  // A sprite or a Tiled object has a width too, but its anchor, turn or outline would be lost.
  if (shape?.getBounds || shape?.rotation || shape?.polygon || shape?.polyline || shape?.gid) {
    const cure = 'pass its getBounds(), or make one with box(), polygon() or transformShape()';
    throw new TypeError(`${caller}: ${name} is a display or map object, not a shape; ${cure}`);
  }
  const sized = (shape?.width ?? shape?.w) !== undefined;
  if (sized === (shape?.radius !== undefined))
    throw wrongType(caller, name, 'a shape, such as circle() or rect() gives', shape);
  return sized ? 'rectangle' : 'circle';
}

/**
 * @param {number} at
 * @param {any} points
 * @param {object} key
 */
function readPolygon(at, points, key) {
  const offset = preparedFor(caller, name, points, key).offset();
  mailbox[at] = POLYGON;
  mailbox[at + SHELF_OFFSET] = offset;
}

/**
 * @param {any} shape
 * @param {number} at
 */
function readPosition(shape, at) {
  mailbox[at + X] = checked('x', shape.x);
  mailbox[at + Y] = checked('y', shape.y);
}

/**
 * @param {any} shape
 * @param {number} at
 * @param {number} kind
 */
function readBox(shape, at, kind) {
  mailbox[at] = kind;
  readPosition(shape, at);
  mailbox[at + WIDTH] = checked('width', shape.width ?? shape.w);
  mailbox[at + HEIGHT] = checked('height', shape.height ?? shape.h);
}

/**
 * The core takes a rounded box as a smaller one, grown by the radius.
 * @param {number} radius
 * @param {number} at
 */
function roundCorners(radius, at) {
  const width = Math.abs(mailbox[at + WIDTH]);
  const height = Math.abs(mailbox[at + HEIGHT]);
  const inset = (mailbox[at + RADIUS] = Math.min(checkedRadius(radius), width / 2, height / 2));
  mailbox[at + WIDTH] = width - 2 * inset;
  mailbox[at + HEIGHT] = height - 2 * inset;
}

/**
 * The shapes of PixiJS that have no factory here.
 * @param {any} shape
 * @param {string} type
 * @param {number} at
 */
function readForeign(shape, type, at) {
  switch (type) {
    case 'polygon':
      return readPolygon(at, shape.points, shape.points);
    case 'triangle':
      trianglePoints[0] = checked('x', shape.x);
      trianglePoints[1] = checked('y', shape.y);
      trianglePoints[2] = checked('x2', shape.x2);
      trianglePoints[3] = checked('y2', shape.y2);
      trianglePoints[4] = checked('x3', shape.x3);
      trianglePoints[5] = checked('y3', shape.y3);
      return readPolygon(at, trianglePoints, shape);
    case 'roundedRectangle':
      readBox(shape, at, BOX);
      mailbox[at + X] += mailbox[at + WIDTH] / 2;
      mailbox[at + Y] += mailbox[at + HEIGHT] / 2;
      return roundCorners(shape.radius, at);
    default: {
      const inferred = inferredType(shape);
      if (inferred !== 'bounds') return read(shape, inferred, at);
      mailbox[at] = RECTANGLE;
      mailbox[at + X] = checked('minX', shape.minX);
      mailbox[at + Y] = checked('minY', shape.minY);
      mailbox[at + WIDTH] = checked('maxX', shape.maxX) - shape.minX;
      mailbox[at + HEIGHT] = checked('maxY', shape.maxY) - shape.minY;
    }
  }
}

/**
 * @param {any} shape
 * @param {string} type
 * @param {number} at
 * @returns {void}
 */
function read(shape, type, at) {
  const box = mailbox;
  box[at + X] = box[at + Y] = box[at + WIDTH] = box[at + HEIGHT] = box[at + RADIUS] = box[at + ROTATION] = 0;
  if (type === 'circle') {
    box[at] = CIRCLE;
    readPosition(shape, at);
    box[at + RADIUS] = checkedRadius(shape.radius);
  } else if (type === 'rectangle') {
    readBox(shape, at, RECTANGLE);
  } else if (type === 'placedPolygon') {
    readPosition(shape, at);
    box[at + ROTATION] = checked('rotation', shape.rotation);
    readPolygon(at, shape.points, shape.points);
  } else if (type === 'box') {
    readBox(shape, at, BOX);
    box[at + ROTATION] = checked('rotation', shape.rotation);
    if (shape.radius !== undefined) roundCorners(shape.radius, at);
  } else if (type === 'segment' || type === 'capsule') {
    box[at] = CAPSULE;
    readPosition(shape, at);
    box[at + WIDTH] = checked('dx', shape.dx);
    box[at + HEIGHT] = checked('dy', shape.dy);
    if (type === 'capsule') box[at + RADIUS] = checkedRadius(shape.radius);
  } else readForeign(shape, type, at);
}

/**
 * Begins a call with one shape.
 * @param {string} callerName
 * @param {string} shapeName
 * @param {Shape} shape
 */
export function sendShape(callerName, shapeName, shape) {
  begin(callerName);
  caller = callerName;
  name = shapeName;
  read(shape, /** @type {any} */ (shape)?.type, FIRST_SHAPE);
}

/**
 * Begins a call with two shapes.
 * @param {string} callerName
 * @param {Shape} a
 * @param {Shape} b
 */
export function sendShapes(callerName, a, b) {
  let sweepsBefore;
  // Shelving the second polygon may sweep the first away.
  do {
    sendShape(callerName, 'a', a);
    sweepsBefore = sweeps;
    name = 'b';
    read(b, /** @type {any} */ (b)?.type, SECOND_SHAPE);
  } while (sweeps !== sweepsBefore);
}

/**
 * @param {string} callerName
 * @param {string} pointName
 * @param {Point} point
 * @param {number} at
 */
export function sendPoint(callerName, pointName, point, at) {
  if (typeof point !== 'object' || point === null)
    throw wrongType(callerName, pointName, 'an object with x and y', point);
  const { x, y } = point;
  // Checked in place: a number that is passed to a function that is not inlined becomes garbage.
  if (typeof x !== 'number' || !(Math.abs(x) <= MAX_COORDINATE))
    throw notCoordinate(callerName, `${pointName}.x`, point.x);
  if (typeof y !== 'number' || !(Math.abs(y) <= MAX_COORDINATE))
    throw notCoordinate(callerName, `${pointName}.y`, point.y);
  mailbox[at] = x;
  mailbox[at + 1] = y;
}
