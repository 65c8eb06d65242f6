// Tells what an object is that none of this package's factories made.
import { wrongType } from '../errors.js';

const A_SHAPE = 'a shape, such as circle() or rect() gives';

// The numbers that Phaser's Geom and PixiJS 7 keep in `type`.
const PHASER = { ellipse: 1, line: 2, polygon: 4, triangle: 6 };
const PIXI_7 = { polygon: 0, ellipse: 3, roundedRectangle: 4 };

/**
 * The two libraries' numbers clash, and a game's own objects have numbered types too, so each class is also
 * known by its methods. Their circles and rectangles are read as anyone's are.
 * @param {any} shape
 * @param {number} type
 */
function numberedSpellingOf(shape, type) {
  if (type === PHASER.ellipse && shape.getMinorRadius) return 'phaserEllipse';
  if (type === PHASER.line && shape.getPointA && shape.x1 !== undefined) return 'line';
  if (type === PHASER.polygon && shape.calculateArea && shape.points) return 'polygon';
  if (type === PHASER.triangle && shape.getLineA) return 'triangle';
  if (!shape.contains || !shape.clone) return undefined;
  if (type === PIXI_7.polygon && shape.closeStroke !== undefined) return 'polygon';
  if (type === PIXI_7.ellipse && shape.getBounds && shape.radius === undefined) return 'pixi7Ellipse';
  if (type === PIXI_7.roundedRectangle && shape.radius !== undefined && shape.width !== undefined)
    return 'roundedRectangle';
  return undefined;
}

/**
 * Why an object would be misread as the circle or rectangle that its fields suggest, if it would.
 * @param {any} shape
 * @param {boolean} sized
 * @param {boolean} round
 */
function objectionTo(shape, sized, round) {
  if (shape.type === 'ellipse')
    return 'is an ellipse without halfWidth and halfHeight; make one with ellipse()';
  if (shape.ellipse || shape.capsule === true || shape.polygon || shape.polyline || shape.gid)
    return "looks like an object of a Tiled map, not a shape; read its layer with 'gamemath-wasm/tiled'";
  if (!sized) return undefined;
  if (shape.getBounds)
    return 'is a display object, not a shape; pass its getBounds(), or make one with box(), polygon() or transformShape()';
  if (round) return 'has both a radius and a width; make the shape that you mean with circle() or rect()';
  if (shape.rotation) return 'has a rotation, but nothing says about which point; make a shape with box()';
  return undefined;
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {any} shape
 * @param {unknown} type The shape's.
 */
export function spellingOf(caller, name, shape, type) {
  if (type === 'polygon') return 'polygon';
  if (type === 'triangle') return 'triangle';
  if (type === 'roundedRectangle') return 'roundedRectangle';
  if (type === 'ellipse' && shape.halfWidth !== undefined) return 'pixi8Ellipse';
  const numbered = typeof type === 'number' && numberedSpellingOf(shape, type);
  if (numbered) return numbered;

  if (typeof shape !== 'object' || shape === null) throw wrongType(caller, name, A_SHAPE, shape);
  // Asking first whether a field is there keeps its number from becoming garbage.
  const sized = ('width' in shape && shape.width != null) || ('w' in shape && shape.w !== undefined);
  const round = 'radius' in shape && shape.radius !== undefined;
  const limited = 'minX' in shape && shape.minX !== undefined;
  // Beside an object's own place and size, minX and the rest are the limits of where it may go.
  if (limited && (shape.x === undefined || !(sized || round))) return 'bounds';
  const objection = objectionTo(shape, sized, round);
  if (objection) throw new TypeError(`${caller}: ${name} ${objection}`);
  if (!sized && !round) throw wrongType(caller, name, A_SHAPE, shape);
  return round ? 'circle' : 'rectangle';
}
