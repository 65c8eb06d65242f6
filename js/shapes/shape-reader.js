// Turns every spelling of a shape into a ShapeDescription.
import { isCoordinate, notCoordinate } from '../bridge/points.js';
import { wrongNumber, wrongType } from '../errors.js';
import {
  SHAPE_KIND_BOX,
  SHAPE_KIND_CAPSULE,
  SHAPE_KIND_CIRCLE,
  SHAPE_KIND_POLYGON,
  SHAPE_KIND_RECTANGLE,
} from '../generated/constants.js';
import { preparedFor } from './prepared-polygons.js';

/** @import { ShapeDescriptionRecord } from '../generated/records.js' */

const trianglePoints = /* @__PURE__ */ new Float64Array(6);

/**
 * @param {string} caller
 * @param {string} name
 * @param {string} field
 * @param {any} value
 * @returns {number}
 */
function checked(caller, name, field, value) {
  if (!isCoordinate(value)) throw notCoordinate(caller, `${name}.${field}`, value);
  return value;
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {any} value
 */
function checkedRadius(caller, name, value) {
  if (checked(caller, name, 'radius', value) < 0)
    throw wrongNumber(caller, `${name}.radius`, 'at least 0', value);
  return value;
}

/**
 * The type of an object that does not name one of the known ones.
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 */
function inferredType(caller, name, shape) {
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
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 * @param {ShapeDescriptionRecord} record
 */
function readPosition(caller, name, shape, { position }) {
  position.x = checked(caller, name, 'x', shape.x);
  position.y = checked(caller, name, 'y', shape.y);
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 * @param {ShapeDescriptionRecord} record
 */
function readBox(caller, name, shape, record) {
  readPosition(caller, name, shape, record);
  record.size.x = checked(caller, name, 'width', shape.width ?? shape.w);
  record.size.y = checked(caller, name, 'height', shape.height ?? shape.h);
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 */
function pointsOfTriangle(caller, name, { x, y, x2, y2, x3, y3 }) {
  trianglePoints[0] = checked(caller, name, 'x', x);
  trianglePoints[1] = checked(caller, name, 'y', y);
  trianglePoints[2] = checked(caller, name, 'x2', x2);
  trianglePoints[3] = checked(caller, name, 'y2', y2);
  trianglePoints[4] = checked(caller, name, 'x3', x3);
  trianglePoints[5] = checked(caller, name, 'y3', y3);
  return trianglePoints;
}

/**
 * The shapes of PixiJS that have no factory here.
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 * @param {string} type
 * @param {ShapeDescriptionRecord} record
 */
function readForeign(caller, name, shape, type, record) {
  if (type === 'polygon' || type === 'triangle') {
    const points = type === 'polygon' ? shape.points : pointsOfTriangle(caller, name, shape);
    record.kind = SHAPE_KIND_POLYGON;
    record.polygon = preparedFor(caller, name, points, type === 'polygon' ? points : shape);
    return;
  }
  record.kind = SHAPE_KIND_RECTANGLE;
  if (type === 'roundedRectangle') {
    readBox(caller, name, shape, record);
    record.rounded = true;
    record.radius = checkedRadius(caller, name, shape.radius);
    return;
  }
  const inferred = inferredType(caller, name, shape);
  if (inferred !== 'bounds') return void readShape(caller, name, shape, record, inferred);
  record.position.x = checked(caller, name, 'minX', shape.minX);
  record.position.y = checked(caller, name, 'minY', shape.minY);
  record.size.x = checked(caller, name, 'maxX', shape.maxX) - record.position.x;
  record.size.y = checked(caller, name, 'maxY', shape.maxY) - record.position.y;
}

/**
 * Checks a shape, and copies it into a record.
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 * @param {ShapeDescriptionRecord} record
 * @param {string} [type]
 * @returns {ShapeDescriptionRecord}
 */
export function readShape(caller, name, shape, record, type = shape?.type) {
  const { position, size } = record;
  position.x = position.y = size.x = size.y = record.radius = record.rotation = 0;
  record.rounded = false;
  if (type === 'circle') {
    record.kind = SHAPE_KIND_CIRCLE;
    readPosition(caller, name, shape, record);
    record.radius = checkedRadius(caller, name, shape.radius);
  } else if (type === 'rectangle') {
    record.kind = SHAPE_KIND_RECTANGLE;
    readBox(caller, name, shape, record);
  } else if (type === 'placedPolygon') {
    const { points } = shape;
    record.kind = SHAPE_KIND_POLYGON;
    readPosition(caller, name, shape, record);
    record.rotation = checked(caller, name, 'rotation', shape.rotation);
    record.polygon = preparedFor(caller, name, points, points);
  } else if (type === 'box') {
    const { radius } = shape;
    record.kind = SHAPE_KIND_BOX;
    readBox(caller, name, shape, record);
    record.rotation = checked(caller, name, 'rotation', shape.rotation);
    record.rounded = radius !== undefined;
    if (record.rounded) record.radius = checkedRadius(caller, name, radius);
  } else if (type === 'segment' || type === 'capsule') {
    record.kind = SHAPE_KIND_CAPSULE;
    readPosition(caller, name, shape, record);
    size.x = checked(caller, name, 'dx', shape.dx);
    size.y = checked(caller, name, 'dy', shape.dy);
    if (type === 'capsule') record.radius = checkedRadius(caller, name, shape.radius);
  } else readForeign(caller, name, shape, /** @type {string} */ (type), record);
  return record;
}
