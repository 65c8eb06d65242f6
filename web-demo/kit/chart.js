import { element } from './element.js';

/** A rolling chart of frame times, with a key. */
export class TimeChart {
  static #BARS = 120;
  #canvas = element('canvas', { width: 4 * TimeChart.#BARS, height: 100 });
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d'));
  #scale = element('span', { className: 'scale' });
  /** @type {Record<string, number>[]} */
  #frames = [];
  #colors;

  /**
   * @param {import('./stage.js').Stage} stage
   * @param {Record<string, string>} colors Of each thing that is timed.
   */
  constructor(stage, colors) {
    this.#colors = colors;
    const key = Object.entries(colors).map(([name, color]) =>
      element('span', {}, [element('i', { style: `background: ${color}` }), name]),
    );
    const caption = element('figcaption', {}, [...key, this.#scale]);
    stage.readouts.after(element('figure', { className: 'chart' }, [this.#canvas, caption]));
  }

  /** Forgets the times, when the work has changed. */
  clear() {
    this.#frames = [];
  }

  /** Adds a bar. @param {Record<string, number>} times The milliseconds of each of its parts. */
  add(times) {
    if (this.#frames.push(times) > TimeChart.#BARS) this.#frames.shift();
    const totals = this.#frames.map((frame) => Object.values(frame).reduce((sum, time) => sum + time));
    // A few slow frames run off the top, so that they do not flatten the rest.
    const top = Math.ceil(1.25 * totals.sort((a, b) => a - b)[Math.floor(0.9 * totals.length)]) || 1;
    this.#scale.textContent = `0 to ${top} ms`;
    const { width, height } = this.#canvas;
    this.#context.clearRect(0, 0, width, height);
    this.#frames.forEach((frame, k) => {
      let y = height;
      for (const [name, time] of Object.entries(frame)) {
        const tall = (time / top) * height;
        this.#context.fillStyle = this.#colors[name];
        this.#context.fillRect(width - 4 * (this.#frames.length - k), (y -= tall), 3, tall);
      }
    });
  }

  /**
   * The recent mean of some parts' sum, as text, over the frames that had them all.
   * @param {string[]} names
   */
  mean(...names) {
    const recent = this.#frames.slice(-20).filter((frame) => names.every((name) => name in frame));
    const sum = recent.flatMap((frame) => names.map((name) => frame[name])).reduce((a, b) => a + b, 0);
    return `${(sum / recent.length).toFixed(2)} ms`;
  }
}
