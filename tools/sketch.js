// A small SVG writer for the manual's diagrams. Each has its own dark ground, so it reads on any page.
import { Vec2 } from '../js/index.js';

/** @import { BodyShape, Point } from '../js/index.js' */

export const [TEAL, AMBER, PINK, VIOLET, INK, ROCK] = [
  '#4fd6c8',
  '#ffb454',
  '#ff6b9d',
  '#b69cff',
  '#e6ebf5',
  '#7486bd',
];

const WIDTH = 720;

export class Sketch {
  /** @type {string[]} */
  #parts = [];
  #title;
  #height;

  /**
   * @param {string} title
   * @param {number} height
   */
  constructor(title, height) {
    this.#title = title;
    this.#height = height;
  }

  /**
   * @param {string} tag
   * @param {Record<string, string | number>} attributes
   */
  #add(tag, attributes, text = '') {
    const written = Object.entries(attributes)
      .map(([name, value]) => `${name}="${value}"`)
      .join(' ');
    const rounded = written.replace(/-?\d+\.\d+(e-\d+)?/g, (number) => String(+Number(number).toFixed(2)));
    this.#parts.push(`<${tag} ${rounded}${text ? `>${text}</${tag}>` : '/>'}`);
  }

  /**
   * @param {BodyShape | null} shape
   * @param {string} color
   * @param {boolean} [ghost] Dashed: where it was, or would be.
   */
  shape(shape, color, ghost = false) {
    const paint = { stroke: color, ...(ghost ? { 'stroke-dasharray': '4 5' } : { fill: `${color}38` }) };
    if (shape?.type === 'circle')
      this.#add('circle', { cx: shape.x, cy: shape.y, r: shape.radius, ...paint });
    else if (shape?.type === 'rectangle')
      this.#add('rect', { x: shape.x, y: shape.y, width: shape.width, height: shape.height, ...paint });
    else if (shape?.type === 'placedPolygon') {
      const corners = shape.points.map((point) =>
        new Vec2().copy(point).rotateSelf(shape.rotation).addSelf(shape),
      );
      this.#add('polygon', { points: corners.map(({ x, y }) => `${x},${y}`).join(' '), ...paint });
    } else throw new Error(`A sketch cannot draw a ${shape?.type}`);
  }

  /**
   * @param {Point[]} points
   * @param {string} stroke
   */
  line(points, stroke, dashed = false) {
    const written = points.map(({ x, y }) => `${x},${y}`).join(' ');
    this.#add('polyline', { points: written, stroke, ...(dashed && { 'stroke-dasharray': '4 5' }) });
  }

  /**
   * @param {Point} from
   * @param {Point} delta
   * @param {string} color
   */
  arrow(from, delta, color, head = 9) {
    const tip = new Vec2().copy(from).addSelf(delta);
    const [left, right] = [2.7, -2.7].map((angle) => tip.sub(from).withLength(head).rotate(angle).add(tip));
    this.line([from, tip, left, tip, right], color);
  }

  /**
   * @param {Point} at
   * @param {string} fill
   */
  dot({ x, y }, fill, r = 4) {
    this.#add('circle', { cx: x, cy: y, r, fill });
  }

  /**
   * @param {string} text Centred on `x`.
   * @param {number} x
   * @param {number} y
   */
  label(text, x, y, fill = INK) {
    this.#add('text', { x, y, fill }, text);
  }

  toString() {
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${this.#height}" viewBox="0 0 ${WIDTH} ${this.#height}" role="img">
<title>${this.#title}</title>
<rect width="100%" height="100%" rx="10" fill="#111829"/>
<g fill="none" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" font-family="system-ui, sans-serif" font-size="15" text-anchor="middle">
${this.#parts.join('\n')}
</g>
</svg>
`;
  }
}
