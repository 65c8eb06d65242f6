// Turns Tiled's objects into shapes. Each is made about its own origin, and placed by a matrix.
import { finite, requireObject, wrongType } from '../errors.js';
import {
  capsule,
  circle,
  convexHull,
  ellipse,
  Mat2D,
  polygon,
  rect,
  segment,
  toRad,
  transformShape,
} from '../index.js';
import { FLIPPED_DIAGONALLY, FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY } from './tilesets.js';

/** @import { OwnShape, Point } from '../types.js' */
/** @import { Tile } from './tilesets.js' */

/** The cosine and sine of each quarter turn. They are exact, so a rectangle so turned stays a rectangle. */
const QUARTER_TURNS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * Runs `make`, and says in any error which object it was about.
 * @template T
 * @param {string} subject
 * @param {() => T} make
 */
export function naming(subject, make) {
  try {
    return make();
  } catch (cause) {
    if (!(cause instanceof RangeError || cause instanceof TypeError)) throw cause;
    const Kind = cause instanceof RangeError ? RangeError : TypeError;
    throw new Kind(`${subject} cannot be a shape: ${cause.message}`, { cause });
  }
}

/**
 * A field that is left out is 0.
 * @param {any} object
 * @param {string} field
 */
const numberOf = (object, field) => finite('object', field, object[field] === undefined ? 0 : object[field]);

/** @param {number} x @param {number} y */
export const translation = (x, y) => new Mat2D(1, 0, 0, 1, x, y);

/**
 * From an object's own frame to its layer's.
 * @param {any} object
 */
function placementOf(object) {
  const [x, y, degrees] = ['x', 'y', 'rotation'].map((field) => numberOf(object, field));
  if (degrees % 90 !== 0) return Mat2D.fromTransform(x, y, toRad(degrees));
  const [cos, sin] = QUARTER_TURNS[(degrees / 90) & 3];
  return new Mat2D(cos, sin, 0 - sin, cos, x, y);
}

/**
 * The ellipse or capsule that fills a rectangle from (0, 0).
 * @param {boolean} isEllipse
 * @param {number} width
 * @param {number} height
 * @param {boolean} stretched It is about to be stretched unevenly, which only a polygon can be.
 * @returns {OwnShape}
 */
function roundShape(isEllipse, width, height, stretched) {
  const [x, y] = [width / 2, height / 2];
  const [radiusX, radiusY] = [Math.abs(x), Math.abs(y)];
  if (radiusX === radiusY && !(stretched && radiusX > 0)) return circle(x, y, radiusX);
  if (isEllipse) return ellipse(x, y, radiusX, radiusY);
  const radius = Math.min(radiusX, radiusY);
  const [dx, dy] = [radiusX - radius, radiusY - radius];
  if (!stretched) return capsule(x - dx, y - dy, x + dx, y + dy, radius);
  const { points } = ellipse(0, 0, radius, radius);
  return convexHull(
    [-1, 1].flatMap((end) => points.map((p) => ({ x: x + end * dx + p.x, y: y + end * dy + p.y }))),
  );
}

/**
 * @param {any} polyline
 * @param {Mat2D} matrix
 */
function segmentsOf(polyline, matrix) {
  if (!Array.isArray(polyline) || polyline.length === 0)
    throw wrongType('object', 'polyline', 'an array of at least one point', polyline);
  /** @type {Point[]} */
  const points = polyline.map((point) => matrix.apply({ x: numberOf(point, 'x'), y: numberOf(point, 'y') }));
  if (points.length === 1) return [circle(points[0].x, points[0].y, 0)];
  return points.slice(1).map(({ x, y }, k) => segment(points[k].x, points[k].y, x, y));
}

/**
 * The shapes of an object that is not a tile.
 * @param {any} object
 * @param {Mat2D} parent From the frame that the object is in, to the one wanted.
 * @param {boolean} [stretched] Whether `parent` stretches unevenly.
 * @returns {OwnShape[]}
 */
export function shapesOfObject(object, parent, stretched = false) {
  if (object.text) return [];
  const matrix = placementOf(object).prepend(parent);
  if (object.polyline) return segmentsOf(object.polyline, matrix);
  if (object.polygon) return [transformShape(polygon(object.polygon), matrix)];
  if (object.point) return [circle(matrix.tx, matrix.ty, 0)];
  const [width, height] = [numberOf(object, 'width'), numberOf(object, 'height')];
  const round = object.ellipse || object.capsule;
  return [
    transformShape(
      round ? roundShape(object.ellipse, width, height, stretched) : rect(0, 0, width, height),
      matrix,
    ),
  ];
}

/**
 * The size of a tile's image. In a collection of images each tile has its own.
 * @param {Tile} tile
 */
export const imageSizeOf = ({ tileset, saved }) => ({
  width: saved.width || saved.imagewidth || tileset.tilewidth,
  height: saved.height || saved.imageheight || tileset.tileheight,
});

/**
 * How Tiled draws a tile in a frame of some size: `matrix` leads from the image to the frame, and the
 * tileset's drawing offset moves the frame by `offset`.
 * @param {Tile} tile
 * @param {{ width: number, height: number }} frame
 */
export function fitOf(tile, frame) {
  const { fillmode, tileoffset } = tile.tileset;
  const image = imageSizeOf(tile);
  const matrix = new Mat2D(frame.width / image.width, 0, 0, frame.height / image.height);
  if (fillmode === 'preserve-aspect-fit') {
    const scale = Math.min(matrix.a, matrix.d);
    matrix.set(
      scale,
      0,
      0,
      scale,
      (frame.width - scale * image.width) / 2,
      (frame.height - scale * image.height) / 2,
    );
  }
  return { matrix, offset: { x: (tileoffset?.x ?? 0) * matrix.a, y: (tileoffset?.y ?? 0) * matrix.d } };
}

/**
 * The shapes drawn on a tile in Tiled's collision editor.
 * @param {Tile} tile
 * @param {Mat2D} fit From the tile's image to its frame.
 * @param {Mat2D} parent From that frame to the one wanted. It must not stretch.
 */
export function collisionShapesOf({ tileset, id, saved }, fit, parent) {
  /** @type {any[]} */
  const objects = saved.objectgroup?.objects ?? [];
  const matrix = parent.clone().append(fit);
  return objects.flatMap((object) =>
    naming(`object ${object?.id} of tile ${id} in the tileset ${JSON.stringify(tileset.name)}`, () => {
      requireObject('object', 'it', object);
      if (object.template) throw new RangeError('it is an instance of a template; in Tiled, detach it');
      if (tileset.grid?.orientation === 'isometric')
        throw new RangeError(
          "its tileset is isometric; in Tiled, set the tileset's Orientation to Orthogonal",
        );
      return shapesOfObject(object, matrix, Math.abs(fit.a) !== Math.abs(fit.d));
    }),
  );
}

/**
 * Tiled's flips within a frame. The diagonal one comes first, and keeps the bottom-left corner in place.
 * @param {number} gid
 * @param {{ width: number, height: number }} frame
 */
function flipsOf(gid, { width, height }) {
  const diagonal = (gid & FLIPPED_DIAGONALLY) !== 0;
  const [across, down] = diagonal ? [height, width] : [width, height];
  const matrix = diagonal ? new Mat2D(0, 1, 1, 0) : new Mat2D();
  if (gid & FLIPPED_HORIZONTALLY) matrix.prepend(new Mat2D(-1, 0, 0, 1, across, 0));
  if (gid & FLIPPED_VERTICALLY) matrix.prepend(new Mat2D(1, 0, 0, -1, 0, down));
  return matrix.prepend(translation(0, height - down));
}

/**
 * Where a tile object's origin is in its frame, as shares of the frame's size.
 * @param {string} alignment
 */
function originOf(alignment = 'unspecified') {
  if (alignment === 'unspecified') return { x: 0, y: 1 };
  /** @param {string} low @param {string} high */
  const share = (low, high) => (alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5);
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/**
 * The collision shapes of a tile object's tile, or else its frame.
 * @param {any} object
 * @param {Tile} tile
 * @param {Mat2D} parent
 */
export function shapesOfTileObject(object, tile, parent) {
  const image = imageSizeOf(tile);
  const frame = {
    width: numberOf(object, 'width') || image.width,
    height: numberOf(object, 'height') || image.height,
  };
  const { matrix: fit, offset } = fitOf(tile, frame);
  const origin = originOf(tile.tileset.objectalignment);
  const matrix = flipsOf(object.gid, frame)
    .prepend(translation(offset.x - origin.x * frame.width, offset.y - origin.y * frame.height))
    .prepend(placementOf(object))
    .prepend(parent);
  const shapes = collisionShapesOf(tile, fit, matrix);
  return shapes.length > 0 ? shapes : [transformShape(rect(0, 0, frame.width, frame.height), matrix)];
}
