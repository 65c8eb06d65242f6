import { clamp } from 'gamemath-wasm';

/** @import { BodyShape, Point } from 'gamemath-wasm' */

export const [TEAL, AMBER, PINK, VIOLET, INK, DIM] = [
  '#4fd6c8',
  '#ffb454',
  '#ff6b9d',
  '#b69cff',
  '#e6ebf5',
  '#93a0ba',
];

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {number} height
 */
export function graphPaper(context, width, height) {
  context.fillStyle = '#0d1322';
  context.fillRect(0, 0, width, height);
  context.fillStyle = '#1d2740';
  for (let x = 20; x < width; x += 20)
    for (let y = 20; y < height; y += 20) context.fillRect(x - 0.75, y - 0.75, 1.5, 1.5);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {readonly Point[]} points
 * @param {string} color
 * @param {number} [width]
 */
export function line(context, points, color, width = 2) {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} centre
 * @param {number} radius
 * @param {string} color
 */
export function dot(context, centre, radius, color) {
  context.beginPath();
  context.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

/**
 * Text that stays legible however small the view is, and inside it.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Point} at
 * @param {string} color
 * @param {number} [size]
 */
export function label(context, text, at, color, size = 14) {
  const scale = context.getTransform().a;
  const height = Math.max(size, (11 * devicePixelRatio) / scale);
  context.font = `600 ${height}px system-ui, sans-serif`;
  const half = context.measureText(text).width / 2;
  context.textAlign = 'center';
  context.fillStyle = color;
  context.fillText(text, clamp(at.x, half, context.canvas.width / scale - half), Math.max(at.y, height));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {BodyShape} shape
 * @param {string} color
 * @param {boolean} [ghost]
 */
export function drawShape(context, shape, color, ghost = false) {
  context.save();
  context.translate(shape.x, shape.y);
  if ('rotation' in shape) context.rotate(shape.rotation);
  context.beginPath();
  if (shape.type === 'circle') context.arc(0, 0, shape.radius, 0, 2 * Math.PI);
  else if (shape.type === 'rectangle') context.rect(0, 0, shape.width, shape.height);
  else if (shape.type === 'roundedRectangle')
    context.roundRect(0, 0, shape.width, shape.height, shape.radius);
  else if (shape.type === 'box') context.rect(-shape.width / 2, -shape.height / 2, shape.width, shape.height);
  else if (shape.type === 'placedPolygon') for (const { x, y } of shape.points) context.lineTo(x, y);
  else {
    const [radius, side] = [
      'radius' in shape ? shape.radius : 0,
      Math.atan2(shape.dy, shape.dx) + Math.PI / 2,
    ];
    context.arc(0, 0, radius, side, side + Math.PI);
    context.arc(shape.dx, shape.dy, radius, side + Math.PI, side);
  }
  context.closePath();
  context.setLineDash(ghost ? [5, 6] : []);
  Object.assign(context, {
    fillStyle: `${color}${ghost ? '0c' : '30'}`,
    strokeStyle: color,
    lineWidth: ghost ? 1.5 : 2.5,
  });
  context.fill();
  context.stroke();
  context.restore();
}
