import { wrongNumber } from '../errors.js';
import { SET_KIND_BOX, SET_KIND_CAPSULE, SET_KIND_UPRIGHT } from '../generated/constants.js';
import { ColumnArgument } from './columns.js';
import { RowsArgument } from './selection.js';

/** @import { WasmModule } from './module.js' */

// Any other `type` is the game's own, and is ignored.
const TURNED_SHAPES = ['box', 'capsule', 'segment'];
const POLYGONS = ['ellipse', 'polygon'];

/** The JS side of `Set`: shapes or points in the caller's columns. */
export class SetArgument {
  /** Also takes the call's other columns over these rows, such as velocities. */
  rows = new RowsArgument();
  count = 0;
  round = false;
  x = new ColumnArgument();
  y = new ColumnArgument();
  width = new ColumnArgument();
  height = new ColumnArgument();
  layer = new ColumnArgument();
  mask = new ColumnArgument();
  numbers = 0;
  argument = 0;
  listing = 0;
  group = new ColumnArgument();
  /** @type {number} */
  kind = SET_KIND_UPRIGHT;
  rotation = new ColumnArgument();
  radius = new ColumnArgument();
  /** A set that a call leaves unread arrives empty. */
  #isRead = false;

  /**
   * Reads circles or rectangles.
   * @param {string} caller
   * @param {string} owner The argument's name and a dot.
   * @param {any} set
   * @param {boolean} [orPoints] Whether a set with no size is a set of points.
   */
  readShapes(caller, owner, set, orPoints = false) {
    this.#readPositions(caller, owner, set);
    return this.#readSize(set, set.type, orPoints);
  }

  /**
   * The same, or boxes, capsules or segments.
   * @param {string} caller
   * @param {string} owner
   * @param {any} set
   * @param {boolean} [orPoints]
   */
  readAnyShapes(caller, owner, set, orPoints = false) {
    this.#readPositions(caller, owner, set);
    const { rows } = this;
    const { type } = set;
    if (type === 'box') {
      rows.input(this.width, 'width', set.width ?? set.w);
      rows.input(this.height, 'height', set.height ?? set.h);
      rows.input(this.rotation, 'rotation', set.rotation);
      this.#readRadius(this.radius, set.radius ?? 0);
    } else if (type === 'capsule' || type === 'segment') {
      rows.input(this.width, 'dx', set.dx);
      rows.input(this.height, 'dy', set.dy);
      this.rotation.setUniform(0);
      this.#readRadius(this.radius, type === 'capsule' ? set.radius : 0);
    } else return this.#readSize(set, type, orPoints);
    return this.#finish(set, false, type === 'box' ? SET_KIND_BOX : SET_KIND_CAPSULE);
  }

  /**
   * Adds `ignoreGroup` to the set that was just read, for a query between rows.
   * @param {any} set
   */
  readGroups(set) {
    this.#readBits(this.group, 'ignoreGroup', set.ignoreGroup ?? 0);
  }

  /**
   * Reads circles or rectangles, for a call that changes `x` and `y`.
   * @param {string} caller
   * @param {string} owner
   * @param {any} set
   */
  readShapesToMove(caller, owner, set) {
    this.rows.openSet(caller, owner, set, 'x');
    this.rows.inputAndOutput(this.x, 'x', set.x);
    this.rows.inputAndOutput(this.y, 'y', set.y);
    return this.#readSize(set, set.type, false);
  }

  /**
   * Reads a set as points, whatever size it has.
   * @param {string} caller
   * @param {string} owner
   * @param {any} set
   */
  readPoints(caller, owner, set) {
    this.#readPositions(caller, owner, set);
    return this.#finishCircles(set, 0);
  }

  /**
   * Reads rays as their starts, and their ends into two more columns.
   * @param {string} caller
   * @param {any} rays
   * @param {ColumnArgument} endX
   * @param {ColumnArgument} endY
   */
  readRays(caller, rays, endX, endY) {
    const rows = this.rows.openSet(caller, 'rays.', rays, firstColumnOf(rays));
    rows.input(this.x, 'x1', rays.x1);
    rows.input(this.y, 'y1', rays.y1);
    rows.input(endX, 'x2', rays.x2);
    rows.input(endY, 'y2', rays.y2);
    return this.#finishCircles(rays, 0);
  }

  /** @param {WasmModule} module */
  stage(module) {
    const { rows } = this;
    this.count = this.numbers = this.listing = 0;
    if (this.#isRead) {
      module.setNames[(this.argument = module.staged)] = rows.owner;
      rows.stage(module);
      const { list, inPlace } = rows;
      this.count = list !== null && inPlace ? list.end : rows.count;
      if (inPlace) this.listing = module.start().listingOfRows();
      else if (list !== null) this.numbers = list.address;
    }
    this.#isRead = false;
    this.x.stage(module);
    this.y.stage(module);
    this.width.stage(module);
    this.height.stage(module);
    this.layer.stage(module);
    this.mask.stage(module);
    this.group.stage(module);
    this.rotation.stage(module);
    this.radius.stage(module);
  }

  /**
   * @param {string} caller
   * @param {string} owner
   * @param {any} set
   */
  #readPositions(caller, owner, set) {
    this.rows.openSet(caller, owner, set, 'x');
    this.rows.column(this.x, 'x', set.x);
    this.rows.column(this.y, 'y', set.y);
  }

  /**
   * @param {any} set
   * @param {unknown} type The set's.
   * @param {boolean} optional
   */
  #readSize(set, type, optional) {
    const { caller, owner } = this.rows;
    const { radius } = set;
    if (typeof type === 'string' && POLYGONS.includes(type))
      throw new TypeError(
        `${caller}: ${owner}type is '${type}', which a set cannot hold; add them to a World`,
      );
    if (typeof type === 'string' && TURNED_SHAPES.includes(type)) {
      throw new TypeError(
        `${caller}: ${owner}type is '${type}', but a crowd holds only circles or upright rectangles; move other shapes in a World`,
      );
    }
    const width = set.width ?? set.w;
    if (width != null) {
      if (radius != null)
        throw new TypeError(`${caller}: ${owner}radius and ${owner}width are both given; keep one`);
      if ((set.rotation ?? 0) !== 0) {
        throw new TypeError(
          `${caller}: ${owner}rotation is given, but rectangles are upright; leave it out, or use type: 'box', whose x and y are the centre`,
        );
      }
      this.rows.input(this.width, 'width', width);
      this.rows.input(this.height, 'height', set.height ?? set.h);
      return this.#finish(set, false);
    }
    if (radius == null && !optional)
      throw new TypeError(
        `${caller}: ${owner}radius, or width and height, must be given (radius: 0 for points)`,
      );
    return this.#finishCircles(set, radius ?? 0);
  }

  /**
   * @param {ColumnArgument} argument
   * @param {unknown} radius
   */
  #readRadius(argument, radius) {
    const { rows } = this;
    if (typeof radius === 'number' && radius < 0 && radius > -Infinity)
      throw wrongNumber(rows.caller, `${rows.owner}radius`, 'at least 0', radius);
    rows.input(argument, 'radius', radius);
  }

  /**
   * @param {any} set
   * @param {unknown} radius
   */
  #finishCircles(set, radius) {
    this.#readRadius(this.width, radius);
    this.height.setUniform(0);
    return this.#finish(set, true);
  }

  /**
   * @param {any} set
   * @param {boolean} round
   * @param {number} [kind]
   */
  #finish(set, round, kind = SET_KIND_UPRIGHT) {
    if (kind === SET_KIND_UPRIGHT) {
      this.rotation.setUniform(0);
      this.radius.setUniform(0);
    }
    this.group.setUniform(0);
    this.kind = kind;
    this.#readBits(this.layer, 'layer', set.layer ?? 1);
    this.#readBits(this.mask, 'mask', set.mask ?? -1);
    this.round = round;
    this.#isRead = true;
    return this.rows;
  }

  /**
   * @param {ColumnArgument} argument
   * @param {string} name
   * @param {unknown} values
   */
  #readBits(argument, name, values) {
    if (typeof values === 'number') argument.setUniform(values);
    else this.rows.integers(argument, name, values);
  }
}

/**
 * The field that gives the default count. Any of the four may be one number for all rays.
 * @param {any} rays
 */
function firstColumnOf(rays) {
  if (typeof rays?.x1 !== 'number') return 'x1';
  if (typeof rays.y1 !== 'number') return 'y1';
  return typeof rays.x2 !== 'number' ? 'x2' : 'y2';
}
