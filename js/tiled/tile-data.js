// Decodes a tile layer. A finite layer is read as one chunk.
import { bitsOf, integerIn, MAX_INT32, requireObject, wrongType } from '../errors.js';
import { MAX_TILES } from '../generated/constants.js';

const CALLER = 'loadTiledMap';
/** A browser inflates all that it is handed before it stops, and a byte may become a thousand. */
const BYTES_AT_ONCE = 4096;
const FORMATS = /** @type {const} */ ({ zlib: 'deflate', gzip: 'gzip' });
const CURE = "in Tiled's Map Properties, set Tile Layer Format to CSV, or to Base64 with zlib or gzip";

/** @typedef {{ x: number, y: number, width: number, height: number }} Area In tiles. */

/** @typedef {Area & { infinite: boolean, chunks: (Area & { tiles: Uint32Array })[] }} TileData */

/**
 * Stops as soon as there are more than `most` bytes.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {CompressionFormat} format
 * @param {number} most
 */
async function inflate(packed, format, most) {
  let sent = 0;
  const slices = new ReadableStream({
    pull(controller) {
      if (sent < packed.length) controller.enqueue(packed.subarray(sent, (sent += BYTES_AT_ONCE)));
      else controller.close();
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream(format)).getReader();
  const bytes = new Uint8Array(most);
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (size + part.value.length > most) {
      await reader.cancel();
      return null;
    }
    bytes.set(part.value, size);
    size += part.value.length;
  }
  return bytes.subarray(0, size);
}

/**
 * @param {string} name
 * @param {string} text
 * @param {'zlib' | 'gzip' | undefined} compression
 * @param {number} count
 */
async function decodeBase64(name, text, compression, count) {
  let bytes;
  try {
    const letters = atob(text);
    bytes = new Uint8Array(letters.length);
    for (let k = 0; k < letters.length; k++) bytes[k] = letters.charCodeAt(k);
    if (compression) bytes = await inflate(bytes, FORMATS[compression], 4 * count);
  } catch (cause) {
    if (cause instanceof ReferenceError) {
      throw new Error(
        `${CALLER}: ${name} cannot be unpacked here (${cause.message}), as under jsdom; run the test in the node environment, or copy ReadableStream and DecompressionStream from 'node:stream/web' to globalThis, or in Tiled set Tile Layer Format to CSV`,
        { cause },
      );
    }
    const format = compression ? `base64 with ${compression}` : 'base64';
    throw new RangeError(`${CALLER}: ${name} is not valid ${format}; export the map from Tiled again`, {
      cause,
    });
  }
  if (bytes === null) throw new RangeError(`${CALLER}: ${name} inflates past its size of ${count} tiles`);
  if (bytes.length !== 4 * count) throw wrongCount(name, bytes.length / 4, count);
  // The tiles are little-endian, as is WebAssembly's memory.
  return new Uint32Array(bytes.buffer);
}

/**
 * @param {string} name
 * @param {number} found
 * @param {number} count
 */
const wrongCount = (name, found, count) =>
  new RangeError(`${CALLER}: ${name} has ${found} tiles, but its width and height make ${count}`);

/**
 * @param {string} name
 * @param {any} data
 * @param {number} count
 */
function copyNumbers(name, data, count) {
  if (!Array.isArray(data) && !ArrayBuffer.isView(data))
    throw wrongType(CALLER, name, 'an array of tiles, or text with the encoding "base64"', data);
  const numbers = /** @type {number[]} */ (data);
  if (numbers.length !== count) throw wrongCount(name, numbers.length, count);
  const tiles = new Uint32Array(count);
  for (let k = 0; k < count; k++) {
    const tile = numbers[k];
    tiles[k] = typeof tile === 'number' && tile >>> 0 === tile ? tile : bitsOf(CALLER, `${name}[${k}]`, tile);
  }
  return tiles;
}

/**
 * @param {string} name
 * @param {any} chunk
 * @returns {Area}
 */
function areaOf(name, chunk) {
  requireObject(CALLER, name, chunk);
  return {
    x: integerIn(CALLER, `x of ${name}`, chunk.x ?? 0, -MAX_INT32, MAX_INT32),
    y: integerIn(CALLER, `y of ${name}`, chunk.y ?? 0, -MAX_INT32, MAX_INT32),
    width: integerIn(CALLER, `width of ${name}`, chunk.width, 1, MAX_TILES),
    height: integerIn(CALLER, `height of ${name}`, chunk.height, 1, MAX_TILES),
  };
}

/**
 * The least area that holds them all. With none, it is one empty tile.
 * @param {Area[]} areas
 */
function boundsOf(areas) {
  let { x, y } = areas[0] ?? { x: 0, y: 0 };
  let [right, bottom] = [x + 1, y + 1];
  for (const area of areas) {
    x = Math.min(x, area.x);
    y = Math.min(y, area.y);
    right = Math.max(right, area.x + area.width);
    bottom = Math.max(bottom, area.y + area.height);
  }
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * @param {string} name How errors call the layer.
 * @param {any} layer
 * @returns {Promise<TileData>}
 */
export async function decodeTiles(name, layer) {
  const { compression } = layer;
  if (compression && !Object.hasOwn(FORMATS, compression))
    throw new RangeError(
      `${CALLER}: ${name} has ${compression} compression, which is not supported; ${CURE}`,
    );
  const chunked = layer.data == null && Array.isArray(layer.chunks);
  /** @type {any[]} */
  const saved = chunked ? layer.chunks : [layer];
  const nameOf = (/** @type {number} */ k) => (chunked ? `chunk ${k} of ${name}` : name);
  const areas = saved.map((chunk, k) => areaOf(nameOf(k), chunk));
  const bounds = boundsOf(areas);
  const stored = areas.reduce((sum, { width, height }) => sum + width * height, 0);
  if (Math.max(stored, bounds.width * bounds.height) > MAX_TILES) {
    const cure = chunked ? 'erase stray tiles far from the rest, or split the layer' : 'split the map';
    throw new RangeError(
      `${CALLER}: ${name} spans ${bounds.width} by ${bounds.height} tiles and stores ${stored}, over the limit of ${MAX_TILES.toLocaleString('en')}; ${cure}`,
    );
  }
  const chunks = [];
  for (const [k, area] of areas.entries()) {
    const [{ data }, label, count] = [saved[k], `the data of ${nameOf(k)}`, area.width * area.height];
    const tiles =
      typeof data === 'string' && layer.encoding === 'base64'
        ? await decodeBase64(label, data, compression, count)
        : copyNumbers(label, data, count);
    chunks.push({ ...area, tiles });
  }
  return { ...bounds, infinite: chunked, chunks };
}

/**
 * Gives the layers of an infinite map the same bounds, if those are within the limit. A grid ends at its
 * layer's bounds, and a layer of walls may be far smaller than its floor.
 * @param {TileData[]} layers
 */
export function shareBounds(layers) {
  const infinite = layers.filter((layer) => layer.infinite);
  const bounds = boundsOf(infinite.flatMap(({ chunks }) => chunks));
  if (bounds.width * bounds.height <= MAX_TILES) for (const layer of infinite) Object.assign(layer, bounds);
}

/**
 * All the tiles in one fresh array, row by row.
 * @param {TileData} data
 */
export function joinChunks({ x, y, width, height, chunks }) {
  const tiles = new Uint32Array(width * height);
  for (const chunk of chunks) {
    for (let row = 0; row < chunk.height; row++) {
      const from = row * chunk.width;
      tiles.set(chunk.tiles.subarray(from, from + chunk.width), (chunk.y - y + row) * width + chunk.x - x);
    }
  }
  return tiles;
}
