import { seeded } from './scenes.js';

/** Rows spread over a square, each circling its own spot, so that every frame number has its positions. */
export function crowd(count, spacing, seed = 1) {
  const PERIOD = 32;
  const random = seeded(seed);
  const side = spacing * Math.sqrt(count);
  const column = (min, max) => Float32Array.from({ length: count }, () => min + (max - min) * random());
  const [x, y, phase] = [column(0, side), column(0, side), column(0, 7)];
  const frames = Array.from({ length: PERIOD }, (_, frame) => {
    const offset = (wave) => (value, row) => value + 8 * wave(phase[row] + (2 * Math.PI * frame) / PERIOD);
    return { x: x.map(offset(Math.cos)), y: y.map(offset(Math.sin)) };
  });
  return { count, side, column, at: (frame) => frames[frame % PERIOD] };
}

export const ngon = (sides, radius) =>
  Array.from({ length: sides }, (_, k) => ({
    x: radius * Math.cos((2 * Math.PI * k) / sides),
    y: radius * Math.sin((2 * Math.PI * k) / sides),
  }));
