import { accelerate, clamp, darken, fbm2D, noise2D, project, remap } from 'gamemath-wasm';
import { AMBER, dot, PINK, TEAL } from '../kit/draw.js';

const [STEP, DRAWN, HALF_WIDTH, TOP_SPEED] = [200, 150, 1500, 12000];
const bendAt = (/** @type {number} */ segment) => 5 * noise2D(segment / 190, 0.5, 1);
const hillAt = (/** @type {number} */ segment) => 2200 * noise2D(segment / 170, 0.5, 2);

/** @type {import('../kit/stage.js').Scene} */
export default function road(stage) {
  const context = stage.canvas();
  const { width, height, keys, pointer } = stage;
  const car = { x: 0, z: 0, speed: 6000, heading: 0 };
  const points = Array.from({ length: DRAWN }, () => ({
    world: { x: 0, y: 0, z: 0 },
    screen: { x: 0, y: 0, scale: 0 },
  }));
  stage.controls.pad({ left: '◀', right: '▶', up: 'Faster', down: 'Brake' });
  stage.hint('Arrows steer, speed up and brake. Or hold the pointer on either side of the car.');

  /**
   * @param {string | CanvasGradient} color
   * @param {number[]} corners x and y by turns.
   */
  function fill(color, corners) {
    context.fillStyle = color;
    context.fill(new Path2D(`M${corners}z`));
  }

  function drawSky() {
    const sky = (context.fillStyle = context.createLinearGradient(0, 0, 0, height * 0.55));
    ['#140f38', '#5a2470', '#e2557f', AMBER].forEach((color, k) => sky.addColorStop(k / 3, color));
    context.fillRect(0, 0, width, height);
    dot(context, { x: width / 2 - 120 * Math.sin(car.heading), y: 175 }, 74, '#ffe3a8');
    for (const ridge of [0, 1, 2]) {
      const peaks = Array.from({ length: 101 }, (_, k) => [
        8 * k,
        225 + 20 * ridge + 50 * fbm2D(k / 30 + car.heading * (1 + ridge), 9.5 * ridge + 0.3),
      ]);
      fill(darken('#8a3f86', 11 * ridge), [...peaks.flat(), width, height, 0, height]);
    }
  }

  const halfWidthAt = (/** @type {number} */ k) => (points[k].screen.scale * HALF_WIDTH * width) / 2;
  const fade = (/** @type {string} */ color, /** @type {number} */ k) => darken(color, (9 * k) / DRAWN);

  /**
   * The corners of one strip along the road, between two of its points. As one polygon it has no seams.
   * @param {number} near
   * @param {number} far
   * @param {number} left In half widths from the middle.
   * @param {number} right
   */
  function strip(near, far, left, right) {
    const side = (/** @type {number} */ offset) =>
      points
        .slice(near, far + 1)
        .map(({ screen }, k) => [screen.x + offset * halfWidthAt(near + k), screen.y]);
    return [...side(left), ...side(right).reverse()].flat();
  }

  /**
   * @param {number} near
   * @param {number} far
   * @param {number} first The number of the segment at point 0.
   */
  function drawStretch(near, far, first) {
    const [top, bottom] = [points[far].screen.y, points[near].screen.y];
    const shade = (/** @type {string} */ color) => {
      const gradient = context.createLinearGradient(0, top, 0, Math.min(bottom, height) + 1);
      gradient.addColorStop(0, fade(color, far));
      gradient.addColorStop(1, fade(color, near));
      return gradient;
    };
    fill(shade('#35205e'), [0, top, width, top, width, height, 0, height]);
    // A far kerb is thinner than a pixel and would break into specks, so it fades out.
    const kerb = context.createLinearGradient(0, top, 0, bottom + 1);
    for (let k = far; k >= near; k--) {
      const color = `rgb(243 233 255 / ${remap(k, 20, 55, 1, 0, true)})`;
      kerb.addColorStop((points[k].screen.y - top) / (bottom + 1 - top), color);
    }
    fill(kerb, strip(near, far, -1.07, 1.07));
    fill(shade('#262a45'), strip(near, far, -0.99, 0.99));
    for (let k = near - ((first + near) % 6); k < far; k += 6) {
      const [from, to] = [Math.max(k, near), Math.min(k + 3, far)];
      if (from >= to) continue;
      // Stripes that are only a pixel or two high would flicker, so they fade out.
      context.globalAlpha = remap(points[from].screen.y - points[to].screen.y, 1, 5, 0, 1, true);
      fill('#ffffff08', strip(from, to, -99, 99));
      for (const edge of [-1, 1]) fill(PINK, strip(from, to, 0.99 * edge, 1.07 * edge));
      for (const lane of [-1 / 3, 1 / 3]) fill('#cfd6ea', strip(from, to, lane - 0.012, lane + 0.012));
    }
    context.globalAlpha = 1;
  }

  /** @param {number} k */
  function drawTrees(k) {
    const [{ y }, size] = [points[k].screen, halfWidthAt(k) / 5];
    for (const side of [-1, 1]) {
      const x = points[k].screen.x + 7 * side * size;
      fill(fade('#1f9e9a', k), [x - size, y, x, y - 4.5 * size, x + size, y]);
      fill(fade('#17707c', k), [x, y, x, y - 4.5 * size, x + side * size, y]);
    }
  }

  return (dt) => {
    const steer = pointer.down ? clamp((pointer.x - width / 2) / 150, -1, 1) : keys.arrows.x;
    const place = car.z / STEP;
    const first = Math.floor(place);
    car.speed = clamp(accelerate(car.speed, -5000 * keys.arrows.y, dt), 0, TOP_SPEED);
    car.x = clamp(
      car.x + (0.35 * steer - 0.01 * bendAt(place)) * car.speed * dt,
      -HALF_WIDTH + 250,
      HALF_WIDTH - 250,
    );
    car.z += car.speed * dt;
    car.heading += 6e-6 * bendAt(place) * car.speed * dt;

    // A bend is a sideways shift that grows with each segment.
    let [shift, drift] = [0, -bendAt(place) * (place - first)];
    points.forEach((point, k) => {
      Object.assign(point.world, { x: shift, y: hillAt(first + k + 2), z: (first + k + 2) * STEP });
      project(point, car.x, hillAt(place + 6) + 1000, place * STEP, 0.9, width, height);
      shift += drift;
      drift += bendAt(first + k);
    });

    drawSky();
    // From far to near, a stretch of road that faces the camera, and then the trees on it and behind its crest.
    for (let far = DRAWN - 1, near = far; far > 0; far = near) {
      while (near > 0 && points[near - 1].screen.y >= points[near].screen.y) near--;
      if (near < far) drawStretch(near, far, first);
      while (near > 0 && points[near - 1].screen.y < points[near].screen.y) near--;
      for (let k = far - 1; k >= near; k--) if ((first + k) % 10 === 0) drawTrees(k);
    }

    context.save();
    context.translate(width / 2, height - 26);
    context.rotate(0.05 * steer);
    fill('#0b0d18', [-62, 0, -62, -20, 62, -20, 62, 0, 38, 0, 38, -6, -38, -6, -38, 0]);
    fill(TEAL, [-68, -10, -66, -40, -48, -46, -34, -70, 34, -70, 48, -46, 66, -40, 68, -10]);
    fill('#12303f', [-40, -46, -30, -65, 30, -65, 40, -46]);
    for (const x of [-58, 30])
      fill(keys.held('down') ? '#ff2e4d' : '#b82a55', [x, -34, x + 28, -34, x + 28, -26, x, -26]);
    context.restore();
    stage.show({
      Speed: `${Math.round(car.speed / 50)} km/h`,
      'Off centre': Math.round(car.x),
      Driven: `${(car.z / 180000).toFixed(2)} km`,
    });
  };
}
