// Reads the shapes of a kind of tile for a grid. It needs only their outlines, so no polygon is prepared.
import { coordinate } from '../bridge/points.js';
import { numberIn } from '../errors.js';
import { ELLIPSE_CORNERS, MAX_COORDINATE, SHAPE_KIND_POLYGON } from '../generated/constants.js';
import { navigation } from '../generated/navigation.js';
import { KindShapeRecord } from '../generated/records.js';
import { Vec2 } from '../math/vec2.js';
import { readOutline } from '../shapes/prepared-polygons.js';
import { readShape } from '../shapes/shape-reader.js';
import { spellingOf } from '../shapes/spellings.js';

const OWN_TYPES = ['circle', 'rectangle', 'box', 'segment', 'capsule', 'placedPolygon'];

/**
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 * @param {number[]} points A polygon's are appended, as flat numbers.
 */
export function readKindShape(caller, name, shape, points) {
  const record = new KindShapeRecord();
  const type = shape?.type;
  const spelling = OWN_TYPES.includes(type) ? type : spellingOf(caller, name, shape, type);
  const field = (/** @type {string} */ key) => coordinate(caller, `${name}.${key}`, shape[key]);
  const radius = (/** @type {string} */ key) =>
    numberIn(caller, `${name}.${key}`, shape[key], 0, MAX_COORDINATE);
  const isEllipse = spelling.endsWith('Ellipse');
  record.pointCount = 0;
  if (!isEllipse && !['placedPolygon', 'polygon', 'triangle'].includes(spelling)) {
    Vec2.fromAngle(readShape(navigation, caller, name, shape, record.shape).rotation, 1, record.turn);
    return record;
  }

  const isPlaced = spelling === 'placedPolygon';
  const { position } = Object.assign(record.shape, { kind: SHAPE_KIND_POLYGON, rounded: false, radius: 0 });
  [position.x, position.y] = isPlaced || isEllipse ? ['x', 'y'].map(field) : [0, 0];
  Vec2.fromAngle(isPlaced ? field('rotation') : 0, 1, record.turn);
  const first = points.length;
  if (isEllipse) {
    const keys = spelling === 'pixi8Ellipse' ? ['halfWidth', 'halfHeight'] : ['width', 'height'];
    const [across, down] = keys.map((key) => radius(key) * (spelling === 'phaserEllipse' ? 0.5 : 1));
    for (let k = 0; k < ELLIPSE_CORNERS; k++) {
      const { x, y } = Vec2.fromAngle((2 * Math.PI * k) / ELLIPSE_CORNERS);
      points.push(across * x, down * y);
    }
  } else if (spelling === 'triangle') {
    const corner = shape.x === undefined ? ['x1', 'y1'] : ['x', 'y'];
    points.push(...[...corner, 'x2', 'y2', 'x3', 'y3'].map(field));
  } else {
    for (const number of readOutline(caller, `${name}.points`, shape.points)) points.push(number);
  }
  record.pointCount = (points.length - first) / 2;
  return record;
}
