// A world's tile maps. world.js documents each.
import { integerIn } from '../errors.js';
import { EMPTY_TILE, FIRST_SLOPE, ONE_WAY_TILE, SOLID_TILE } from '../generated/constants.js';
import { geometry } from '../generated/geometry.js';
import { AddTileMapCallRecord, TileKindRecord } from '../generated/records.js';
import { readBodyOptions } from './bodies.js';
import { checkedTile, readMap } from './map-reader.js';
import { checkedId } from './state.js';

/** @import { BodyOptions, TileKind, TileMap } from '../types.js' */
/** @import { WorldState } from './state.js' */

const MAX_INTEGER = 2147483647;
const MAX_SLOPES = 4096;

/** @param {{ tile: number, kind: TileKind }} entry */
function recordOf({ tile, kind }) {
  const codes = { empty: EMPTY_TILE, solid: SOLID_TILE, oneWay: ONE_WAY_TILE };
  const fields =
    typeof kind === 'string' ? { code: codes[kind], left: 0, right: 0 } : { code: FIRST_SLOPE, ...kind };
  return Object.assign(new TileKindRecord(), { tile }, fields);
}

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
  if (kinds.filter(({ kind }) => typeof kind === 'object').length > MAX_SLOPES)
    throw new RangeError(`${caller}: kinds is over the limit of 4,096 slopes`);
  call.tiles.set(tiles);
  call.columns = columns;
  Object.assign(call.tileSize, { x: tileWidth, y: tileHeight });
  Object.assign(call.position, { x, y });
  call.kinds.set(kinds.map(recordOf));
  return world.added(call.send(geometry, caller).addTileMap(world.address(caller)), data);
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
  integerIn(caller, 'column', column, 0, MAX_INTEGER);
  integerIn(caller, 'row', row, 0, MAX_INTEGER);
  geometry
    .begin(caller)
    .setTile(world.address(caller), checkedId(caller, id), column, row, checkedTile(caller, 'tile', tile));
}
