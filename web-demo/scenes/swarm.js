import { batch, clamp, findPairs, mixColor, Rng, writePositions } from 'gamemath-wasm';
import { Application, Graphics, Particle, ParticleContainer } from 'pixi.js';
import { timeChart } from '../chart.js';
import { AMBER, PINK, TEAL, VIOLET } from '../draw.js';
import { flatbushPairs, gridPairs } from '../rivals.js';

const MOST = 100000;

/** @type {import('../stage.js').Scene} */
export default async function swarm(stage) {
  const { width, height, pointer } = stage;
  // The game owns its columns. The package reads them as they are.
  const [x, y, vx, vy] = Array.from({ length: 4 }, () => new Float32Array(MOST));
  const bodies = { x, y, vx, vy, radius: 1, count: 0 };
  const reused = {};

  /** @type {Record<string, [() => { count: number, a: Int32Array, b: Int32Array }, string]>} */
  const finders = {
    'gamemath-wasm': [() => findPairs(bodies, reused), TEAL],
    'JS grid': [() => gridPairs(bodies, width, height), AMBER],
    Flatbush: [() => flatbushPairs(bodies), PINK],
  };

  const app = new Application();
  await app.init({ background: '#0d1322', autoStart: false });
  stage.view.append(app.canvas);
  stage.onResize((scale) => app.renderer.resize(width, height, scale));
  stage.onClose(() => app.destroy(true));
  const texture = app.renderer.generateTexture({
    target: new Graphics().circle(8, 8, 8).fill('white'),
    resolution: 1,
    antialias: true,
  });
  const layer = app.stage.addChild(new ParticleContainer({ texture }));

  const slider = stage.slider('Bodies', 1000, MOST, 1000, 20000);
  const engine = stage.select('Engine', Object.keys(finders), 'gamemath-wasm');
  const chart = timeChart(stage.view);
  stage.hint('Every body collides with every other. Drag to stir them, and switch engines to compare.');

  /** @param {number} count */
  function spawn(count) {
    const rng = new Rng(1);
    Object.assign(bodies, { count, radius: Math.sqrt((0.13 * width * height) / count) });
    rng.fill(x, 0, width);
    rng.fill(y, 0, height);
    const scale = bodies.radius / 8;
    layer.particleChildren = Array.from({ length: count }, (_, k) => {
      const band = 3.999 * Math.abs(x[k] / width - 0.5) * 2;
      const colors = [TEAL, '#4f8cff', VIOLET, PINK, AMBER];
      const tint = mixColor(colors[band | 0], colors[(band | 0) + 1], band % 1);
      return new Particle({ texture, tint, anchorX: 0.5, anchorY: 0.5, scaleX: scale, scaleY: scale });
    });
    layer.update();
  }

  /**
   * Two whirlpools, and the pointer's push.
   * @param {number} dt
   */
  function stir(dt) {
    for (let k = 0; k < bodies.count; k++) {
      const u = (2 * x[k]) / width - 1,
        v = (2 * y[k]) / height - 1;
      vx[k] += (260 * u * (1 - Math.abs(u)) * v - vx[k]) * 9 * dt;
      vy[k] += (85 * (1 - 2 * Math.abs(u)) * (1 - v * v) - vy[k]) * 9 * dt;
      const dx = x[k] - pointer.x,
        dy = y[k] - pointer.y;
      if (!pointer.down || dx * dx + dy * dy > 4900) continue;
      vx[k] += 70 * dx * dt;
      vy[k] += 70 * dy * dt;
    }
  }

  return (dt) => {
    if (slider.valueAsNumber !== bodies.count) spawn(slider.valueAsNumber);
    stir(dt);
    batch.integrate(bodies, dt);
    for (let k = 0; k < bodies.count; k++) {
      x[k] = clamp(x[k], 0, width);
      y[k] = clamp(y[k], 0, height);
    }

    const [find, color] = finders[engine.value];
    const start = performance.now();
    const { count, a, b } = find();
    const milliseconds = chart(performance.now() - start, color);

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
    writePositions(bodies, layer.particleChildren);
    app.render();
    stage.show({
      Bodies: bodies.count,
      'Colliding pairs': count,
      [engine.value]: `${milliseconds.toFixed(2)} ms`,
    });
  };
}
