// PixiJS reads `navigator` as it loads, and Node 20 has none.
globalThis.navigator ??= { userAgent: '' };

export const {
  Circle,
  Container,
  Ellipse,
  Matrix,
  Particle,
  Polygon,
  Rectangle,
  RoundedRectangle,
  Sprite,
  Texture,
  Triangle,
} = await import('pixi.js');
