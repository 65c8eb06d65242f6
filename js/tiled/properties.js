// The class and the custom properties of a tile or an object.

/**
 * Custom properties by name. Before Tiled 1.2 they were saved that way; since then, as a list.
 * @param {any} saved
 * @returns {Record<string, any>}
 */
export const propertiesOf = (saved) =>
  Array.isArray(saved) ? Object.fromEntries(saved.map(({ name, value }) => [name, value])) : { ...saved };

/**
 * What Tiled shows for something that inherits. The class is saved as `type`, except by Tiled 1.9.
 * @param {any[]} sources Tiles and objects, or nothing. Each overrides those before it.
 * @returns {{ class: string, properties: Record<string, any> }}
 */
export const classAndPropertiesOf = (...sources) => ({
  class: sources.reduce((name, source) => source?.class || source?.type || name, ''),
  properties: sources.reduce((all, source) => ({ ...all, ...propertiesOf(source?.properties) }), {}),
});
