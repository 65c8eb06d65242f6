// Turns every spelling of a shape into a ShapeDescription.
//
// Each spelling has a function of its own, so that the engine meets one kind of object there. It reads each
// field once, and checks it in place: a number that is passed to a function that is not inlined is garbage.
import { isCoordinate, notCoordinate } from '../bridge/points.js';
import { wrongNumber } from '../errors.js';
import {
  SHAPE_KIND_BOX,
  SHAPE_KIND_CAPSULE,
  SHAPE_KIND_CIRCLE,
  SHAPE_KIND_POLYGON,
  SHAPE_KIND_RECTANGLE,
} from '../generated/constants.js';
import { preparedEllipse, preparedFor } from './prepared-polygons.js';
import { spellingOf } from './spellings.js';

/** @import { WasmModule } from '../bridge/module.js' */
/** @import { ShapeDescriptionRecord } from '../generated/records.js' */

/** @typedef {(caller: string, name: string, shape: any, record: ShapeDescriptionRecord) => void} Reader */
/** @typedef {(...args: [...Parameters<Reader>, module: WasmModule]) => void} PolygonReader */

const trianglePoints = /* @__PURE__ */ new Float64Array(6);

/** @param {any} value */
const isRadius = (value) => isCoordinate(value) && value >= 0;

/**
 * The error for the first field that is not a coordinate, or else for the first negative radius.
 * @param {string} caller
 * @param {string} name
 * @param {Record<string, any>} coordinates
 * @param {Record<string, any>} [radii]
 */
function faultIn(caller, name, coordinates, radii = {}) {
  for (const [field, value] of Object.entries({ ...coordinates, ...radii })) {
    if (!isCoordinate(value)) return notCoordinate(caller, `${name}.${field}`, value);
  }
  const [field, value] = Object.entries(radii).filter(([, radius]) => radius < 0)[0];
  return wrongNumber(caller, `${name}.${field}`, 'at least 0', value);
}

/** @type {Reader} */
function readCircle(caller, name, { x, y, radius }, record) {
  if (!(isCoordinate(x) && isCoordinate(y) && isRadius(radius)))
    throw faultIn(caller, name, { x, y }, { radius });
  record.kind = SHAPE_KIND_CIRCLE;
  record.position.x = x;
  record.position.y = y;
  record.radius = radius;
}

/** @type {Reader} */
function readRectangle(caller, name, shape, record) {
  const { x, y } = shape;
  // Not `??`: a number that is read where undefined has been read is garbage too.
  const width = 'width' in shape ? shape.width : shape.w;
  const height = 'height' in shape ? shape.height : shape.h;
  if (!(isCoordinate(x) && isCoordinate(y) && isCoordinate(width) && isCoordinate(height))) {
    const fields = { x, y, width: width ?? shape.w, height: height ?? shape.h };
    if (!Object.values(fields).every(isCoordinate)) throw faultIn(caller, name, fields);
    return readRectangle(caller, name, fields, record);
  }
  record.kind = SHAPE_KIND_RECTANGLE;
  record.position.x = x;
  record.position.y = y;
  record.size.x = width;
  record.size.y = height;
}

/** @type {Reader} */
function readRadius(caller, name, { radius }, record) {
  if (!isRadius(radius)) throw faultIn(caller, name, {}, { radius });
  record.radius = radius;
}

/** @type {Reader} */
function readBox(caller, name, shape, record) {
  readRectangle(caller, name, shape, record);
  const { rotation } = shape;
  if (!isCoordinate(rotation)) throw faultIn(caller, name, { rotation });
  record.kind = SHAPE_KIND_BOX;
  record.rotation = rotation;
  record.rounded = shape.radius !== undefined;
  if (record.rounded) readRadius(caller, name, shape, record);
}

/** @type {Reader} */
function readSegment(caller, name, { x, y, dx, dy }, record) {
  if (!(isCoordinate(x) && isCoordinate(y) && isCoordinate(dx) && isCoordinate(dy)))
    throw faultIn(caller, name, { x, y, dx, dy });
  record.kind = SHAPE_KIND_CAPSULE;
  record.position.x = x;
  record.position.y = y;
  record.size.x = dx;
  record.size.y = dy;
}

/** @type {PolygonReader} */
function readPlacedPolygon(caller, name, { x, y, rotation, points }, record, module) {
  if (!(isCoordinate(x) && isCoordinate(y) && isCoordinate(rotation)))
    throw faultIn(caller, name, { x, y, rotation });
  record.kind = SHAPE_KIND_POLYGON;
  record.position.x = x;
  record.position.y = y;
  record.rotation = rotation;
  record.polygon = preparedFor(module, caller, name, points, points);
}

/** @type {Reader} */
function readBounds(caller, name, { minX, minY, maxX, maxY }, record) {
  if (!(isCoordinate(minX) && isCoordinate(minY) && isCoordinate(maxX) && isCoordinate(maxY)))
    throw faultIn(caller, name, { minX, minY, maxX, maxY });
  record.kind = SHAPE_KIND_RECTANGLE;
  record.position.x = minX;
  record.position.y = minY;
  record.size.x = maxX - minX;
  record.size.y = maxY - minY;
}

/** @type {Reader} */
function readLine(caller, name, { x1, y1, x2, y2 }, record) {
  if (!(isCoordinate(x1) && isCoordinate(y1) && isCoordinate(x2) && isCoordinate(y2)))
    throw faultIn(caller, name, { x1, y1, x2, y2 });
  record.kind = SHAPE_KIND_CAPSULE;
  record.position.x = x1;
  record.position.y = y1;
  record.size.x = x2 - x1;
  record.size.y = y2 - y1;
}

/** @type {PolygonReader} */
function readPolygon(caller, name, { points }, record, module) {
  record.kind = SHAPE_KIND_POLYGON;
  record.polygon = preparedFor(module, caller, name, points, points);
}

/**
 * Phaser calls the first corner `x1`, `y1`, and PixiJS `x`, `y`.
 * @type {PolygonReader}
 */
function readTriangle(caller, name, shape, record, module) {
  const { x1, y1, x = x1, y = y1, x2, y2, x3, y3 } = shape;
  if (!(isCoordinate(x) && isCoordinate(y)))
    throw faultIn(caller, name, x1 === undefined ? { x, y } : { x1: x, y1: y });
  if (!(isCoordinate(x2) && isCoordinate(y2) && isCoordinate(x3) && isCoordinate(y3)))
    throw faultIn(caller, name, { x2, y2, x3, y3 });
  trianglePoints[0] = x;
  trianglePoints[1] = y;
  trianglePoints[2] = x2;
  trianglePoints[3] = y2;
  trianglePoints[4] = x3;
  trianglePoints[5] = y3;
  record.kind = SHAPE_KIND_POLYGON;
  record.polygon = preparedFor(module, caller, name, trianglePoints, shape);
}

/**
 * Prepares an ellipse whose radii are in `record.size`.
 * @type {PolygonReader}
 */
function readEllipse(caller, name, shape, record, module) {
  const { x, y } = shape;
  if (!(isCoordinate(x) && isCoordinate(y))) throw faultIn(caller, name, { x, y });
  record.kind = SHAPE_KIND_POLYGON;
  record.position.x = x;
  record.position.y = y;
  record.polygon = preparedEllipse(module, caller, record.size, shape);
  record.size.x = record.size.y = 0;
}

/** @type {PolygonReader} */
function readPixi8Ellipse(caller, name, shape, record, module) {
  const { halfWidth, halfHeight } = shape;
  if (!(isRadius(halfWidth) && isRadius(halfHeight)))
    throw faultIn(caller, name, {}, { halfWidth, halfHeight });
  record.size.x = halfWidth;
  record.size.y = halfHeight;
  readEllipse(caller, name, shape, record, module);
}

/**
 * @param {number} share How much of its width and height its radii are.
 * @returns {PolygonReader}
 */
const sizedEllipseReader = (share) => (caller, name, shape, record, module) => {
  const { width, height } = shape;
  if (!(isRadius(width) && isRadius(height))) throw faultIn(caller, name, {}, { width, height });
  record.size.x = share * width;
  record.size.y = share * height;
  readEllipse(caller, name, shape, record, module);
};

/** @type {Record<ReturnType<typeof spellingOf>, PolygonReader>} */
const READERS = {
  circle: readCircle,
  rectangle: readRectangle,
  bounds: readBounds,
  line: readLine,
  polygon: readPolygon,
  triangle: readTriangle,
  roundedRectangle(caller, name, shape, record) {
    readRectangle(caller, name, shape, record);
    readRadius(caller, name, shape, record);
    record.rounded = true;
  },
  pixi8Ellipse: readPixi8Ellipse,
  pixi7Ellipse: /* @__PURE__ */ sizedEllipseReader(1),
  phaserEllipse: /* @__PURE__ */ sizedEllipseReader(0.5),
};

/**
 * Checks a shape, and copies it into a record.
 * @param {WasmModule} module Prepares a polygon that is not prepared yet.
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 * @param {ShapeDescriptionRecord} record
 * @returns {ShapeDescriptionRecord}
 */
export function readShape(module, caller, name, shape, record) {
  const type = shape?.type;
  const { position, size } = record;
  position.x = position.y = size.x = size.y = record.radius = record.rotation = 0;
  record.rounded = false;
  record.polygon = null;
  if (type === 'circle') readCircle(caller, name, shape, record);
  else if (type === 'rectangle') readRectangle(caller, name, shape, record);
  else if (type === 'placedPolygon') readPlacedPolygon(caller, name, shape, record, module);
  else if (type === 'box') readBox(caller, name, shape, record);
  else if (type === 'segment' || type === 'capsule') {
    readSegment(caller, name, shape, record);
    if (type === 'capsule') readRadius(caller, name, shape, record);
  } else READERS[spellingOf(caller, name, shape, type)](caller, name, shape, record, module);
  return record;
}
