import { listFor, refuseList } from '../bridge/lists.js';
import { readPoint } from '../bridge/points.js';
import { integerIn, wrongNumber, wrongType } from '../errors.js';
import { navigation } from '../generated/navigation.js';
import { FindPathCallRecord, FlowToCallRecord, FoundPathRecord } from '../generated/records.js';
import { checkedTile } from '../world/map-reader.js';
import { readFlowOptions, readWalker } from './arguments.js';
import { fieldHandles, FlowField } from './flow-field.js';
import { Goals } from './goals.js';
import { callFor, cornerIn, costsIn, readNavMap } from './maps.js';
import { Handle } from '../bridge/handle.js';

/** @import { Out, Point, Points } from '../types.js' */
/** @import { FindPathOptions, FlowOptions, NavMap, WalkerOptions, Waypoints } from './types.js' */

/** @type {Goals | null} */
let spareGoals = null;

/**
 * Finds the way across a tile map. A step goes to one of a cell's eight neighbours, and a diagonal one needs both
 * cells beside it open. It costs its length times the mean of the two cells' factors.
 * @example
 * const grid = new NavGrid({ tiles: [0, 1, 0, 0], columns: 2, tileSize: 10 });
 * grid.findPath({ x: 5, y: 5 }, { x: 15, y: 15 }); // => { count: 3, length: 20 }
 * grid.setTile(0, 1, 1);
 * grid.canReach({ x: 5, y: 5 }, { x: 15, y: 15 }); // => false
 */
export class NavGrid {
  #handle;
  /** As it was read, with its tiles kept up to date for `getTile`. */
  #map;

  /**
   * Copies a map. Solid and one-way tiles block, and so does the outside. Slopes, shaped tiles and what
   * `world.rasterize` found block with their true shapes.
   * @param {NavMap} map
   */
  constructor(map) {
    const caller = 'NavGrid';
    this.#map = readNavMap(caller, map);
    const call = callFor(caller, this.#map, this.#map.costs);
    const address = call.send(navigation, caller).createGrid();
    this.#handle = new Handle(navigation, address, 'NavGrid');
  }

  /**
   * A cheapest path, or `null` if there is none, or if either point is inside a solid or outside the map.
   * @param {Point} from
   * @param {Point} to
   * @param {FindPathOptions | null} [options]
   * @param {Out<Waypoints>} [out]
   * @returns {Waypoints | null}
   */
  findPath(from, to, options, out) {
    const caller = 'NavGrid.findPath';
    refuseList(caller, 'options', options);
    const call = readQuestion(caller, from, to, options);
    const found = FoundPathRecord.take();
    found.points.open(listFor(caller, out, from, to));
    const hasWay = call.send(navigation, caller).findPath(this.#handle.address(caller));
    const path = hasWay ? found.receive(navigation).points.close() : null;
    if (path) path.length = found.length;
    found.release();
    return path;
  }

  /**
   * Whether there is a path. It does not search for one.
   * @param {Point} from
   * @param {Point} to
   * @param {WalkerOptions | null} [options]
   */
  canReach(from, to, options) {
    const caller = 'NavGrid.canReach';
    const call = readQuestion(caller, from, to, options);
    return Boolean(call.send(navigation, caller).canReach(this.#handle.address(caller)));
  }

  /**
   * A tile's number as it was given, or 0 outside the map.
   * @param {number} column
   * @param {number} row
   * @returns {number}
   */
  getTile(column, row) {
    const caller = 'NavGrid.getTile';
    if (!Number.isInteger(column)) throw wrongNumber(caller, 'column', 'an integer', column);
    if (!Number.isInteger(row)) throw wrongNumber(caller, 'row', 'an integer', row);
    this.#handle.address(caller);
    const { tiles, columns, rows } = this.#map;
    return column >= 0 && column < columns && row >= 0 && row < rows ? tiles[row * columns + column] : 0;
  }

  /**
   * Changes one tile. Every later search sees it.
   * @overload
   * @param {number} column
   * @param {number} row
   * @param {number} tile
   * @returns {void}
   */
  /**
   * @param {number} column
   * @param {number} row
   * @param {number} tile
   */
  setTile(column, row, tile) {
    const caller = 'NavGrid.setTile';
    if (arguments.length > 3)
      throw new TypeError(`${caller}: unlike World.setTile, it takes only a column, a row and a tile`);
    const { tiles, columns, rows } = this.#map;
    integerIn(caller, 'column', column, 0, columns - 1);
    integerIn(caller, 'row', row, 0, rows - 1);
    const bits = checkedTile(caller, 'tile', tile);
    navigation.begin(caller).setTile(this.#handle.address(caller), column, row, bits);
    tiles[row * columns + column] = bits;
  }

  /**
   * Replaces the cells that a smaller map covers, such as `world.rasterize(doorway, 16)`. They must have the
   * size and the alignment of the grid's. A map with no kinds of its own is read by the grid's.
   * @param {NavMap} map
   */
  setArea(map) {
    const caller = 'NavGrid.setArea';
    const area = readNavMap(caller, map);
    const [left, top] = cornerIn(caller, area, this.#map);
    const call = callFor(caller, area, costsIn(caller, area, this.#map), left, top);
    call.send(navigation, caller).setArea(this.#handle.address(caller));
    const { tiles, columns, rows } = this.#map;
    for (let row = Math.max(0, top); row < Math.min(rows, top + area.rows); row++) {
      for (let column = Math.max(0, left); column < Math.min(columns, left + area.columns); column++)
        tiles[row * columns + column] = area.tiles[(row - top) * area.columns + column - left];
    }
  }

  /**
   * A field that leads from each cell to the cheapest of the goals. Without `closest`, a goal that is inside a
   * solid or outside the map is ignored. So is a row of a list that holds NaN, or whose `layer` is 0.
   * @param {Point | Points} goals
   * @param {FlowOptions | null} [options]
   * @param {FlowField | null} [field] An earlier result, to refill.
   * @returns {FlowField}
   */
  flowTo(goals, options, field) {
    const caller = 'NavGrid.flowTo';
    if (options instanceof FlowField)
      throw new TypeError(`${caller}: options is a FlowField; to refill it, call flowTo(goals, null, field)`);
    const call = FlowToCallRecord.take();
    const points = spareGoals ?? new Goals();
    spareGoals = null;
    points.read(caller, goals);
    readFlowOptions(caller, options, call.options);

    const grid = this.#handle.address(caller);
    const result = field ?? new FlowField();
    const handle = fieldHandles.get(result);
    if (!handle) throw wrongType(caller, 'field', 'an earlier result of flowTo, or null', field);
    call.goals.set(points.numbers, points.count);
    call.send(navigation, caller).flowTo(grid, handle.address(caller));
    spareGoals = points;
    return result;
  }

  /** Frees the grid's memory now, instead of when it is collected. Any later use throws, but its fields live on. */
  dispose() {
    this.#handle.dispose();
    this.#map.tiles = new Uint32Array(0);
  }
}

/**
 * @param {string} caller
 * @param {Point} from
 * @param {Point} to
 * @param {FindPathOptions | null | undefined} options
 */
function readQuestion(caller, from, to, options) {
  const call = FindPathCallRecord.take();
  readPoint(caller, 'from', from, call.from);
  readPoint(caller, 'to', to, call.to);
  readWalker(caller, options, call.options);
  call.options.smooth = Boolean(options?.smooth);
  call.options.closest = Boolean(options?.closest);
  return call;
}
