import { batch, clamp, findContacts, findPairs, mixColor, Rng, Vec2 } from 'gamemath-wasm';
import { TimeChart } from '../kit/chart.js';
import { dotsView } from '../kit/dots.js';
import { AMBER, PINK, TEAL, VIOLET } from '../kit/draw.js';
import { gridPairs } from '../rivals/grid-pairs.js';

const MOST = 100000;

/**
 * @param {import('../kit/stage.js').Stage} stage
 * @param {Record<string, typeof gridPairs>} [rivals] More ways to find the pairs.
 * @returns {Promise<import('../kit/stage.js').Frame>}
 */
export default async function swarm(stage, rivals) {
  const { width, height, keys, pointer } = stage;
  // The game owns its columns. The package reads them as they are.
  const [x, y, vx, vy, rotation] = Array.from({ length: 5 }, () => new Float32Array(MOST));
  const bodies = { x, y, vx, vy, radius: 1, count: 0 };
  const boxes = { type: /** @type {const} */ ('box'), x, y, rotation, width: 1, height: 1, count: 0 };
  /** @type {import('gamemath-wasm').ContactList | undefined} */
  let contacts;
  /** @type {import('gamemath-wasm').PairList | undefined} */
  let pairs;

  /** @type {Record<string, typeof gridPairs>} */
  const finders = {
    'gamemath-wasm': () => (pairs = findPairs(bodies, pairs)),
    'JS grid': gridPairs,
    ...rivals,
  };
  const names = Object.keys(finders);

  const dots = await dotsView(stage);
  const slider = stage.controls.slider('Bodies', { min: 1000, max: MOST, step: 1000, value: 20000 });
  const engine = stage.controls.select('Engine', names);
  const shape = stage.controls.select('Shape', ['Circles', 'Turned boxes']);
  const turned = () => shape.value === 'Turned boxes';
  const chart = new TimeChart(
    stage,
    Object.fromEntries(names.map((name, k) => [name, [TEAL, AMBER, PINK][k]])),
  );
  const spoon = new Vec2(width / 2, height / 2);
  const help =
    'Drag or use the arrows to stir the bodies. The chart shows the time to find every colliding pair';
  stage.hint(`${help}.`);
  shape.onchange = () => {
    if (turned()) engine.value = names[0];
    engine.disabled = turned();
    stage.hint(
      help + (turned() ? ', and its push. The rivals here test only circles, so they sit out.' : '.'),
    );
    spawn(bodies.count);
  };

  /** @param {number} count */
  function spawn(count) {
    const rng = new Rng(1);
    Object.assign(bodies, { count, radius: Math.sqrt((0.13 * width * height) / count) });
    Object.assign(boxes, { count, width: 3 * bodies.radius, height: 0.9 * bodies.radius });
    rng.fill(x, 0, width);
    rng.fill(y, 0, height);
    rng.fill(rotation, 0, Math.PI);
    dots.reset(turned() ? boxes : bodies, (k) => {
      const band = 3.999 * Math.abs(x[k] / width - 0.5) * 2;
      const colors = [TEAL, '#4f8cff', VIOLET, PINK, AMBER];
      return mixColor(colors[band | 0], colors[(band | 0) + 1], band % 1);
    });
    chart.clear();
  }

  /**
   * Two whirlpools, and the pointer's push.
   * @param {number} dt
   */
  function stir(dt) {
    if (pointer.down) spoon.copy(pointer);
    spoon.addScaledSelf(keys.arrows, 300 * dt).set(clamp(spoon.x, 0, width), clamp(spoon.y, 0, height));
    const stirring = pointer.down || keys.arrows.x || keys.arrows.y;
    for (let k = 0; k < bodies.count; k++) {
      const u = (2 * x[k]) / width - 1,
        v = (2 * y[k]) / height - 1;
      vx[k] += (260 * u * (1 - Math.abs(u)) * v - vx[k]) * 9 * dt;
      vy[k] += (85 * (1 - 2 * Math.abs(u)) * (1 - v * v) - vy[k]) * 9 * dt;
      const dx = x[k] - spoon.x,
        dy = y[k] - spoon.y;
      if (!stirring || dx * dx + dy * dy > 4900) continue;
      vx[k] += 70 * dx * dt;
      vy[k] += 70 * dy * dt;
    }
  }

  /** Pushes the colliding pairs apart, and counts them. */
  function partCircles() {
    const start = performance.now();
    const { count, a, b } = finders[engine.value](bodies, width, height);
    chart.add({ [engine.value]: performance.now() - start });

    for (let k = 0; k < count; k++) {
      const i = a[k],
        j = b[k],
        dx = x[i] - x[j],
        dy = y[i] - y[j];
      const push = Math.max(0, bodies.radius / (Math.sqrt(dx * dx + dy * dy) + 1e-3) - 0.5);
      x[i] += dx * push;
      y[i] += dy * push;
      x[j] -= dx * push;
      y[j] -= dy * push;
    }
    return count;
  }

  /** The same for boxes, which spin. Their push is not along the line between centres. @param {number} dt */
  function partBoxes(dt) {
    for (let k = 0; k < boxes.count; k++) rotation[k] += ((k % 8) - 3.5) * 0.4 * dt;
    const start = performance.now();
    const { count, a, b, depth, normalX, normalY } = (contacts = findContacts(boxes, contacts));
    chart.add({ [engine.value]: performance.now() - start });

    for (let k = 0; k < count; k++) {
      const dx = (normalX[k] * depth[k]) / 2,
        dy = (normalY[k] * depth[k]) / 2;
      x[a[k]] += dx;
      y[a[k]] += dy;
      x[b[k]] -= dx;
      y[b[k]] -= dy;
    }
    return count;
  }

  return (dt) => {
    if (slider.valueAsNumber !== bodies.count) spawn(slider.valueAsNumber);
    stir(dt);
    batch.integrate(bodies, dt);
    for (let k = 0; k < bodies.count; k++) {
      x[k] = clamp(x[k], 0, width);
      y[k] = clamp(y[k], 0, height);
    }

    const count = turned() ? partBoxes(dt) : partCircles();
    dots.draw(turned() ? boxes : bodies);
    stage.show({
      Bodies: bodies.count,
      'Colliding pairs': count,
      [engine.value]: chart.mean(engine.value),
    });
  };
}
