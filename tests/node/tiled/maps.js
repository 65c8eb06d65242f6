// Small maps in Tiled's JSON format.

export const [H, V, D] = [0x80000000, 0x40000000, 0x20000000];

export const mapOf = (layers, more) => ({
  type: 'map',
  orientation: 'orthogonal',
  tilewidth: 16,
  tileheight: 16,
  tilesets: [tilesetOf()],
  layers,
  ...more,
});

export const tilesetOf = (more) => ({
  firstgid: 1,
  name: 'set',
  tilewidth: 16,
  tileheight: 16,
  tilecount: 4,
  ...more,
});

export const tileLayer = (name, width, data, more) => ({
  type: 'tilelayer',
  name,
  width,
  height: data.length / width,
  data,
  ...more,
});

export const objectLayer = (name, objects, more) => ({
  type: 'objectgroup',
  name,
  objects: objects.map((object, k) => ({ id: k + 1, ...object })),
  ...more,
});

/** A tile with collision shapes. */
export const shapedTile = (id, ...objects) => ({ id, objectgroup: objectLayer('', objects) });

export const pointsOf = (...numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, k) => ({ x: numbers[2 * k], y: numbers[2 * k + 1] }));

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
