// A tile's collision shapes, placed as Tiled draws the tile.
import { requireObject } from '../errors.js';
import { Mat2D } from '../math/mat2d.js';
import { rect, transformShape } from '../shapes/factories.js';
import { bounds } from '../shapes/measures.js';
import { naming, numberOf, placementOf, shapesOfObject, translation } from './objects.js';
import { classAndPropertiesOf } from './properties.js';
import { instantiate } from './templates.js';
import { FLIPPED_DIAGONALLY, FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY } from './tilesets.js';

/** @import { OwnShape } from '../types.js' */
/** @import { Templates } from './templates.js' */
/** @import { Tile } from './tilesets.js' */
/** @import { TiledPart } from './types.js' */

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
 * @param {Templates} templates
 * @param {Mat2D} fit From the tile's image to its frame.
 * @param {Mat2D} parent From that frame to the one wanted. It must not stretch.
 * @returns {TiledPart[]}
 */
export function partsOf({ tileset, id, saved, path }, templates, fit, parent) {
  /** @type {any[]} */
  const objects = saved.objectgroup?.objects ?? [];
  const matrix = parent.clone().append(fit);
  return objects.flatMap((own) => {
    const subject = `object ${own?.id} of tile ${id} in the tileset ${JSON.stringify(tileset.name)}`;
    requireObject(subject, 'it', own);
    const { object, base } = instantiate(subject, own, templates, path);
    const shapes = naming(subject, () => {
      if (base?.gid) throw new RangeError('its template is a tile; in Tiled, draw a shape in its place');
      if (tileset.grid?.orientation === 'isometric')
        throw new RangeError(
          "its tileset is isometric; in Tiled, set the tileset's Orientation to Orthogonal",
        );
      return shapesOfObject(object, matrix, Math.abs(fit.a) !== Math.abs(fit.d));
    });
    const part = { name: object.name ?? '', ...classAndPropertiesOf(base, own) };
    return shapes.map((shape) => ({ shape, ...part }));
  });
}

/**
 * The parts that are not markers. A point is a marker, and so is what a click without a drag has drawn.
 * @param {TiledPart[]} parts
 */
export const solidOf = (parts) =>
  parts.filter(({ shape }) => {
    const { width, height } = bounds(shape);
    return width > 0 || height > 0;
  });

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
 * The collision shapes of a tile object's tile, or else its markers, or else its frame.
 * @param {any} object
 * @param {Tile} tile
 * @param {Templates} templates
 * @param {Mat2D} parent
 * @returns {{ shape: OwnShape, part?: Omit<TiledPart, 'shape'> }[]}
 */
export function shapesOfTileObject(object, tile, templates, parent) {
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
  const parts = partsOf(tile, templates, fit, matrix);
  if (parts.length === 0) return [{ shape: transformShape(rect(0, 0, frame.width, frame.height), matrix) }];
  const solid = solidOf(parts);
  return (solid.length > 0 ? solid : parts).map(({ shape, ...part }) => ({ shape, part }));
}
