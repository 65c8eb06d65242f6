import { label, line } from './draw.js';
import { element } from './stage.js';

const [WIDTH, HEIGHT, SAMPLES] = [480, 200, 120];

/**
 * A rolling chart of times. Returns a function that adds one, and gives the recent mean.
 * @param {HTMLElement} parent
 */
export function timeChart(parent) {
  const canvas = parent.appendChild(element('canvas', { className: 'chart', width: WIDTH, height: HEIGHT }));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  /** @type {{ milliseconds: number, color: string }[]} */
  const samples = [];
  return (/** @type {number} */ milliseconds, /** @type {string} */ color) => {
    if (samples.push({ milliseconds, color }) > SAMPLES) samples.shift();
    const top = Math.ceil(Math.max(2, ...samples.map((sample) => sample.milliseconds)));
    context.clearRect(0, 0, WIDTH, HEIGHT);
    context.fillStyle = '#090d18e6';
    context.fillRect(0, 0, WIDTH, HEIGHT);
    samples.forEach((sample, k) => {
      context.fillStyle = sample.color;
      context.fillRect(
        ((SAMPLES - samples.length + k) * WIDTH) / SAMPLES,
        HEIGHT,
        3,
        (-sample.milliseconds / top) * (HEIGHT - 52),
      );
    });
    line(
      context,
      [
        { x: 0, y: 52 },
        { x: WIDTH, y: 52 },
      ],
      '#2c3857',
    );
    label(context, `Collision time, 0 to ${top} ms`, { x: WIDTH / 2, y: 35 }, '#93a0ba', 24);
    const recent = samples.slice(-20).filter((sample) => sample.color === color);
    return recent.reduce((sum, sample) => sum + sample.milliseconds, 0) / recent.length;
  };
}
