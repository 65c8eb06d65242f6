import { readPoint } from '../bridge/points.js';
import { finite, numberIn } from '../errors.js';
import { MAX_COORDINATE } from '../generated/constants.js';
import { navigation } from '../generated/navigation.js';
import { SteerCallRecord, Vec2Record } from '../generated/records.js';
import { receiveVector } from '../math/vec2.js';
import { Handle } from '../bridge/handle.js';

/** @import { VectorResult } from '../math/vec2.js' */
/** @import { Column, Out, Point } from '../types.js' */
/** @import { SteeredSet } from './types.js' */

/**
 * For `NavGrid.flowTo`, which fills them.
 * @type {WeakMap<FlowField, Handle>}
 */
export const fieldHandles = /* @__PURE__ */ new WeakMap();

/**
 * Which way to go from every cell of a grid, as `NavGrid.flowTo` found it. It keeps its answers when the grid
 * changes. A new one has no way anywhere, until `flowTo` fills it.
 * @example
 * const grid = new NavGrid({ tiles: [0, 0, 0], columns: 3, tileSize: 10 });
 * const field = grid.flowTo({ x: 25, y: 5 });
 * field instanceof FlowField; // => true
 * field.distanceAt({ x: 5, y: 5 }); // => 20
 * field.directionAt({ x: 5, y: 5 }); // => { x: 1, y: 0 }
 * const enemies = { x: [5], y: [5], vx: [0], vy: [0] };
 * field.steer(enemies, 60);
 * enemies.vx; // => [60]
 */
export class FlowField {
  #handle = new Handle(navigation, navigation.begin('FlowField').createField(), 'FlowField');

  constructor() {
    fieldHandles.set(this, this.#handle);
  }

  /**
   * The cost from the point's cell to the goal's, or Infinity where there is no way.
   * @param {Point} point
   * @returns {number}
   */
  distanceAt(point) {
    const caller = 'FlowField.distanceAt';
    return sendPoint(caller, point).distanceAt(this.#handle.address(caller));
  }

  /**
   * A unit vector to walk along: straight toward the next turn of the way, or the goal. From outside the map,
   * or from just inside a solid, it leads back. It is (0, 0) on the goal, and where there is no way.
   * @template {Out<Point>} [T=undefined]
   * @param {Point} point
   * @param {T} [out]
   * @returns {VectorResult<T>}
   */
  directionAt(point, out) {
    const caller = 'FlowField.directionAt';
    sendPoint(caller, point).directionAt(this.#handle.address(caller));
    return receiveVector(navigation, out);
  }

  /**
   * Sets each row's `vx` and `vy` to the direction at its centre, times `speed`. A row whose position or speed
   * is NaN or Infinity keeps its velocity.
   * @param {SteeredSet} set
   * @param {Column | number} speed
   * @param {number} [dt] The seconds that the rows will move for. Given that, a row slows so as not to overshoot
   *   its goal or a turn, and stops on the goal.
   */
  steer(set, speed, dt) {
    const caller = 'FlowField.steer';
    const call = SteerCallRecord.take();
    const rows = call.set.readShapes(caller, 'set.', set, true);
    if (typeof speed !== 'object') finite(caller, 'speed', speed);
    call.dt = numberIn(caller, 'dt', dt ?? 0, 0, MAX_COORDINATE);
    rows.input(call.speed, 'speed', speed, '');
    rows.inputAndOutput(call.vx, 'vx', set.vx);
    rows.inputAndOutput(call.vy, 'vy', set.vy);
    call.lend(navigation, caller).steer(this.#handle.address(caller));
    rows.writeBack(navigation);
    call.release();
  }

  /** Frees the field's memory now, instead of when it is collected. Any later use throws. */
  dispose() {
    this.#handle.dispose();
  }
}

/**
 * @param {string} caller
 * @param {Point} point
 */
function sendPoint(caller, point) {
  const record = Vec2Record.take();
  readPoint(caller, 'point', point, record);
  return record.send(navigation, caller);
}
