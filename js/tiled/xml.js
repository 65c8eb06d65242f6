// Turns Tiled's XML (.tmx, .tsx, .tx) into its JSON form, as far as the reader uses that. Objects are whole,
// since the game gets them.
import { describe } from '../errors.js';
import { parseXml } from '../vendor/xml.js';
import { MAX_DEPTH } from './layers.js';

/**
 * A node that is text has no name, attributes or children.
 * @typedef {object} Element
 * @property {string} name
 * @property {Record<string, string>} attributes
 * @property {Element[]} children
 * @property {string} text
 * @property {number} start Where it begins in the file.
 */

const NUMBERS = new Set(
  `id gid firstgid x y width height rotation opacity offsetx offsety tilewidth tileheight tilecount columns
  spacing margin pixelsize nextlayerid nextobjectid`.split(/\s+/),
);
const FLAGS = new Set('visible infinite wrap bold italic underline strikeout kerning'.split(' '));
const LAYERS = new Set(['layer', 'objectgroup', 'imagelayer', 'group']);
const TOO_DEEP = `elements are nested too deeply, over the limit of ${MAX_DEPTH}`;

class Fault extends Error {
  /** @param {Element} element @param {string} message */
  constructor(element, message) {
    super(message);
    this.start = element.start;
  }
}

/** @param {Element} element @param {string} name */
const all = (element, name) => element.children.filter((child) => child.name === name);

/** @param {Element} element @param {string} name */
const first = (element, name) => element.children.find((child) => child.name === name);

/** @param {Element} element @param {string} field @param {string} text */
function numberOf(element, field, text) {
  const number = Number(text);
  if (Number.isFinite(number)) return number;
  throw new Fault(element, `${field} of <${element.name}> must be a number, but is ${describe(text)}`);
}

/** @param {string} text */
const flagOf = (text) => !/^(0|false|)$/i.test(text);

/**
 * A property, or an item of a list. Text of several lines is saved as the element's content.
 * @param {Element} element
 * @returns {any}
 */
function propertyOf(element) {
  const { type = 'string', value: text = element.text } = element.attributes;
  /** @type {any} */
  let value = text;
  if (type === 'int' || type === 'float' || type === 'object') value = numberOf(element, 'value', text);
  else if (type === 'bool') value = flagOf(text);
  else if (type === 'list') value = all(element, 'item').map(propertyOf);
  else if (type === 'class')
    value = Object.fromEntries(propertiesIn(element).map(({ name, value }) => [name, value]));
  return { ...element.attributes, type, value };
}

/** @param {Element} element */
const propertiesIn = (element) =>
  all(element, 'properties').flatMap((list) => all(list, 'property').map(propertyOf));

/**
 * An element's attributes, each of its own type, and its custom properties.
 * @param {Element} element
 */
function fieldsOf(element) {
  /** @type {Record<string, any>} */
  const fields = { ...element.attributes };
  for (const [field, text] of Object.entries(fields)) {
    if (NUMBERS.has(field)) fields[field] = numberOf(element, field, text);
    else if (FLAGS.has(field)) fields[field] = flagOf(text);
  }
  const properties = propertiesIn(element);
  if (properties.length > 0) fields.properties = properties;
  return fields;
}

/** @param {Element} element */
const pointsOf = (element) =>
  (element.attributes.points?.match(/\S+/g) ?? []).map((pair) => {
    const [, x, y] = /^([^,]+),([^,]+)$/.exec(pair) ?? [];
    if (!x) throw new Fault(element, `a point of <${element.name}> must be x,y, but is ${describe(pair)}`);
    return { x: numberOf(element, 'x', x), y: numberOf(element, 'y', y) };
  });

/**
 * XML leaves out what has its default value. But what an instance leaves out is its template's.
 * @param {Element} element
 */
function objectOf(element) {
  const fields = fieldsOf(element);
  /** @type {Record<string, any>} */
  const object = fields.template
    ? fields
    : { name: '', type: '', width: 0, height: 0, rotation: 0, visible: true, ...fields };
  for (const child of element.children) {
    const { name } = child;
    if (name === 'ellipse' || name === 'capsule' || name === 'point') object[name] = true;
    else if (name === 'polygon' || name === 'polyline') object[name] = pointsOf(child);
    else if (name === 'text') object.text = { ...fieldsOf(child), text: child.text };
  }
  return object;
}

/**
 * @param {Element} element A layer's data, or a chunk of it.
 * @param {string | undefined} encoding
 */
function tilesIn(element, encoding) {
  if (!encoding) return all(element, 'tile').map((tile) => numberOf(tile, 'gid', tile.attributes.gid ?? '0'));
  if (encoding === 'base64') return element.text;
  if (encoding !== 'csv')
    throw new Fault(element, `the encoding must be "csv" or "base64", but is ${describe(encoding)}`);
  try {
    return JSON.parse(`[${element.text.trimEnd().replace(/,$/, '')}]`);
  } catch {
    throw new Fault(element, `<${element.name}> must hold numbers with commas between them`);
  }
}

/**
 * @param {Element} data
 * @param {boolean} infinite An empty layer of such a map has no chunks to tell it by.
 */
function tileDataOf(data, infinite) {
  const { encoding, compression } = data.attributes;
  const chunks = all(data, 'chunk').map((chunk) => ({ ...fieldsOf(chunk), data: tilesIn(chunk, encoding) }));
  const isEmpty = !first(data, 'tile') && data.text.trim() === '';
  return chunks.length > 0 || (infinite && isEmpty)
    ? { encoding, compression, chunks }
    : { encoding, compression, data: tilesIn(data, encoding) };
}

/** @param {Element} group */
const objectsIn = (group) => all(group, 'object').map((object) => ({ x: 0, y: 0, ...objectOf(object) }));

/**
 * @param {Element} parent A map or a group.
 * @param {boolean} infinite
 * @returns {any[]}
 */
const layersOf = (parent, infinite) =>
  parent.children
    .filter(({ name }) => LAYERS.has(name))
    .map((element) => {
      const layer = { name: '', ...fieldsOf(element), type: element.name };
      if (element.name === 'group') return { ...layer, layers: layersOf(element, infinite) };
      if (element.name === 'objectgroup') return { ...layer, objects: objectsIn(element) };
      if (element.name === 'imagelayer') return layer;
      const data = first(element, 'data');
      return { ...layer, type: 'tilelayer', ...(data && tileDataOf(data, infinite)) };
    });

/** @param {Element} element @param {string} name */
function fieldsOfFirst(element, name) {
  const child = first(element, name);
  return child && fieldsOf(child);
}

/** @param {Element} element */
function tileOf(element) {
  const [image, group] = [fieldsOfFirst(element, 'image'), first(element, 'objectgroup')];
  return {
    ...fieldsOf(element),
    imagewidth: image?.width,
    imageheight: image?.height,
    objectgroup: group && { objects: objectsIn(group) },
  };
}

/** @param {Element} element */
function tilesetOf(element) {
  const fields = fieldsOf(element);
  const { tilewidth, tileheight, margin = 0, spacing = 0 } = fields;
  const image = fieldsOfFirst(element, 'image');
  /** @param {number} side @param {number} tile */
  const fitting = (side, tile) => Math.floor((side - margin + spacing) / (tile + spacing)) || 0;
  return {
    name: '',
    // Old files do not count their tiles.
    tilecount: image && fitting(image.width, tilewidth) * fitting(image.height, tileheight),
    ...fields,
    tileoffset: fieldsOfFirst(element, 'tileoffset'),
    grid: fieldsOfFirst(element, 'grid'),
    tiles: all(element, 'tile').map(tileOf),
  };
}

/**
 * Old files have no ids. Tiled counts on from the next free one.
 * @param {any[]} items
 * @param {number} [next]
 */
function giveIds(items, next = 1) {
  for (const { id = 0 } of items) next = Math.max(next, id + 1);
  for (const item of items) item.id ||= next++;
}

/** @type {(layers: any[]) => any[]} */
const flattened = (layers) => layers.flatMap((layer) => [layer, ...flattened(layer.layers ?? [])]);

/** @param {Element} element */
function mapOf(element) {
  const fields = fieldsOf(element);
  const layers = layersOf(element, fields.infinite);
  const every = flattened(layers);
  giveIds(every, fields.nextlayerid);
  giveIds(
    every.flatMap(({ objects }) => objects ?? []),
    fields.nextobjectid,
  );
  return { ...fields, tilesets: all(element, 'tileset').map(tilesetOf), layers };
}

/** @param {Element} root */
function documentOf(root) {
  if (root.name === 'tileset') return tilesetOf(root);
  if (root.name === 'template') {
    const object = first(root, 'object');
    return { object: object && objectOf(object), tileset: fieldsOfFirst(root, 'tileset') };
  }
  if (root.name !== 'map') throw new Fault(root, `<${root.name}> is not a <map>, <tileset> or <template>`);
  return mapOf(root);
}

/** @param {Element} element @param {number} depth */
function requireShallow(element, depth) {
  if (depth > MAX_DEPTH) throw new Fault(element, TOO_DEEP);
  for (const child of element.children) if (child.children) requireShallow(child, depth + 1);
}

/**
 * The parser knows only XML's five named entities, so none can grow, or lead to another file.
 * @param {string} name How errors call the file.
 * @param {string} file
 */
export function jsonOfXml(name, file) {
  // The parser's own way with Windows line ends takes quadratic time.
  const whole = file.replace(/\r\n?/g, '\n');
  const text = whole.trimStart();
  /** @param {number} place */
  const lineAt = (place) => whole.slice(0, whole.length - text.length + place).split('\n').length;
  let root;
  try {
    root = parseXml(text, { includeOffsets: true }).root;
  } catch (/** @type {any} */ cause) {
    // The parser recurses, so an error that has no line is a full stack.
    if (cause.line === undefined) throw new RangeError(`${name} cannot be read: ${TOO_DEEP}`, { cause });
    const fault = cause.message.replace(/ \(line \d+, column \d+\)\n[^]*/, '');
    // It counts characters, of which some take two places in a string.
    let place = 0;
    for (let k = 0; k < cause.pos; k++) place += Number(text.codePointAt(place)) > 0xffff ? 2 : 1;
    throw new RangeError(`${name} is broken XML at line ${lineAt(place)}: ${fault}`, { cause });
  }
  try {
    requireShallow(root, 1);
    return documentOf(root);
  } catch (cause) {
    if (!(cause instanceof Fault)) throw cause;
    throw new RangeError(`${name} cannot be read at line ${lineAt(cause.start)}: ${cause.message}`, {
      cause,
    });
  }
}
