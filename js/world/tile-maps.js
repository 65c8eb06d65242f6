// A world's tile maps. world.js documents each.
import { listFor } from '../bridge/lists.js';
import { integerIn, MAX_INT32, wrongNumber } from '../errors.js';
import { MAX_TILES } from '../generated/constants.js';
import { worlds } from '../generated/worlds.js';
import { AddTileMapCallRecord, ShapeDescriptionRecord, TileListRecord } from '../generated/records.js';
import { readShape } from '../shapes/shape-reader.js';
import { readBodyOptions } from './bodies.js';
import { checkedTile, checkKindLimits, kindRecordOf, readMap } from './map-reader.js';
import { checkedId } from './state.js';

/** @import { BodyOptions, Shape, TileMap } from '../types.js' */
/** @import { WorldState } from './state.js' */

/**
 * @param {WorldState} world
 * @param {TileMap} map
 * @param {BodyOptions<unknown>} [options]
 */
export function addTileMap(world, map, options) {
  const caller = 'World.addTileMap';
  const call = AddTileMapCallRecord.take();
  const data = readBodyOptions(caller, options, call.options);
  const { tiles, columns, tileWidth, tileHeight, x, y, kinds } = readMap(caller, map);
  if (/** @type {BodyOptions<unknown>} */ (map).sensor === true && options?.sensor == null)
    throw new TypeError(`${caller}: sensor belongs in the options, after the map`);
  checkKindLimits(caller, kinds);
  call.tiles.set(tiles);
  call.columns = columns;
  Object.assign(call.tileSize, { x: tileWidth, y: tileHeight });
  Object.assign(call.position, { x, y });
  call.kinds.set(kinds.map((kind) => kindRecordOf(kind, tileWidth, tileHeight)));
  call.shapes.set(
    kinds.flatMap(({ name, shapes }) =>
      shapes.map((shape, k) =>
        readShape(worlds, caller, `${name}.shapes[${k}]`, shape, new ShapeDescriptionRecord()),
      ),
    ),
  );
  return world.added(call.send(worlds, caller).addTileMap(world.address(caller)), data);
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} column
 * @param {number} row
 * @param {number} tile
 */
export function setTile(world, id, column, row, tile) {
  const caller = 'World.setTile';
  integerIn(caller, 'column', column, 0, MAX_INT32);
  integerIn(caller, 'row', row, 0, MAX_INT32);
  worlds
    .begin(caller)
    .setTile(world.address(caller), checkedId(caller, id), column, row, checkedTile(caller, 'tile', tile));
}

/**
 * A column or a row, as a 32-bit integer that is still outside the map if it was.
 * @param {string} caller
 * @param {string} name
 * @param {number} index
 */
function anyIndex(caller, name, index) {
  if (!Number.isInteger(index)) throw wrongNumber(caller, name, 'an integer', index);
  return index >= 0 && index < MAX_TILES ? index : -1;
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {number} column
 * @param {number} row
 */
export function getTile(world, id, column, row) {
  const caller = 'World.getTile';
  const across = anyIndex(caller, 'column', column);
  const down = anyIndex(caller, 'row', row);
  return worlds.begin(caller).getTile(world.address(caller), checkedId(caller, id), across, down) >>> 0;
}

/**
 * @param {WorldState} world
 * @param {number} id
 * @param {Shape} shape
 * @param {unknown} out
 */
export function queryTiles(world, id, shape, out) {
  const caller = 'World.queryTiles';
  const list = TileListRecord.take().open(listFor(caller, out, shape));
  const call = readShape(worlds, caller, 'shape', shape, ShapeDescriptionRecord.take());
  call.send(worlds, caller).queryTiles(world.address(caller), checkedId(caller, id));
  return list.finish(worlds);
}
