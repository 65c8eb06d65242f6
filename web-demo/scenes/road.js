import { accelerate, brighten, clamp, darken, fbm2D, noise2D, project } from 'gamemath-wasm';
import { AMBER, dot, PINK, TEAL } from '../draw.js';

const [STEP, DRAWN, HALF_WIDTH, TOP_SPEED] = [200, 150, 1500, 12000];
const bendAt = (/** @type {number} */ segment) => 5 * noise2D(segment / 190, 0.5, 1);
const hillAt = (/** @type {number} */ segment) => 2200 * noise2D(segment / 170, 0.5, 2);

/** @type {import('../stage.js').Scene} */
export default function road(stage) {
  const context = stage.canvas();
  const { width, height, pointer } = stage;
  const car = { x: 0, z: 0, speed: 6000, heading: 0 };
  const points = Array.from({ length: DRAWN }, () => ({
    world: { x: 0, y: 0, z: 0 },
    screen: { x: 0, y: 0, scale: 0 },
  }));
  stage.buttons({ left: '◀', right: '▶', up: 'Faster', down: 'Brake' });
  stage.hint('Arrows steer, speed up and brake. Or hold the pointer on either side of the car.');

  /**
   * @param {string} color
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

  return (dt) => {
    const steer = pointer.down ? clamp((pointer.x - width / 2) / 150, -1, 1) : stage.axis('left', 'right');
    const place = car.z / STEP;
    const first = Math.floor(place);
    car.speed = clamp(accelerate(car.speed, 5000 * stage.axis('down', 'up'), dt), 0, TOP_SPEED);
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
    for (let k = DRAWN - 2; k >= 0; k--) {
      const [near, far] = [points[k].screen, points[k + 1].screen];
      const [nearHalf, farHalf] = [near, far].map(({ scale }) => (scale * HALF_WIDTH * width) / 2);
      const stripe = Math.floor((first + k) / 3) % 2;
      const fade = (/** @type {string} */ color) => darken(brighten(color, 2 * stripe), (9 * k) / DRAWN);
      // Bands overlap a little, or the ground would show through their soft edges.
      const band = (
        /** @type {string} */ color,
        /** @type {number} */ from,
        /** @type {number} */ to,
        lap = 1,
      ) => {
        const [top, bottom] = [far.y - lap, near.y + 1 + lap];
        fill(fade(color), [
          near.x + from * nearHalf,
          bottom,
          near.x + to * nearHalf,
          bottom,
          far.x + to * farHalf,
          top,
          far.x + from * farHalf,
          top,
        ]);
      };
      if (far.y <= near.y) {
        band('#35205e', -99, 99, 0);
        band('#262a45', -1, 1);
        for (const edge of [-1, 1]) band(stripe ? PINK : '#f3e9ff', 0.99 * edge, 1.07 * edge);
        if (stripe) for (const lane of [-1 / 3, 1 / 3]) band('#cfd6ea', lane - 0.012, lane + 0.012);
      }
      for (const side of (first + k) % 10 === 0 ? [-1, 1] : []) {
        const [x, size] = [near.x + 1.4 * side * nearHalf, nearHalf / 5];
        fill(fade('#1f9e9a'), [x - size, near.y, x, near.y - 4.5 * size, x + size, near.y]);
        fill(fade('#17707c'), [x, near.y, x, near.y - 4.5 * size, x + side * size, near.y]);
      }
    }

    context.save();
    context.translate(width / 2, height - 26);
    context.rotate(0.05 * steer);
    fill('#0b0d18', [-62, 0, -62, -20, 62, -20, 62, 0, 38, 0, 38, -6, -38, -6, -38, 0]);
    fill(TEAL, [-68, -10, -66, -40, -48, -46, -34, -70, 34, -70, 48, -46, 66, -40, 68, -10]);
    fill('#12303f', [-40, -46, -30, -65, 30, -65, 40, -46]);
    for (const x of [-58, 30])
      fill(stage.held.has('down') ? '#ff2e4d' : '#b82a55', [x, -34, x + 28, -34, x + 28, -26, x, -26]);
    context.restore();
    stage.show({
      Speed: `${Math.round(car.speed / 50)} km/h`,
      'Off centre': Math.round(car.x),
      'Points projected': DRAWN,
    });
  };
}
