import { writePositions } from 'gamemath-wasm';
import { Application, Particle, ParticleContainer, Texture } from 'pixi.js';
import { dot } from './draw.js';
import { element } from './element.js';

/**
 * A PixiJS view that shows the rows of a set as dots, or as turned boxes.
 * @param {import('./stage.js').Stage} stage
 */
export async function dotsView(stage) {
  const app = new Application();
  await app.init({ background: '#0d1322', autoStart: false });
  stage.view.append(app.canvas);
  stage.onResize((scale) => app.renderer.resize(stage.width, stage.height, scale));
  // PixiJS uploads a canvas again when a lost WebGL context returns. A generated texture would stay blank.
  const image = element('canvas', { width: 16, height: 16 });
  dot(/** @type {CanvasRenderingContext2D} */ (image.getContext('2d')), { x: 8, y: 8 }, 8, 'white');
  const texture = Texture.from(image, true);
  const layer = app.stage.addChild(new ParticleContainer({ texture }));
  const boxLayer = app.stage.addChild(
    new ParticleContainer({ texture: Texture.WHITE, dynamicProperties: { rotation: true } }),
  );
  let shown = layer;
  stage.onClose(() => app.destroy(true));
  return {
    /** For whatever else the scene shows. */
    container: app.stage,
    /**
     * @param {{ count: number } & ({ radius: number } | { width: number, height: number })} set
     * @param {(row: number) => string} tintOf
     */
    reset(set, tintOf) {
      const look =
        'radius' in set
          ? { texture, scaleX: set.radius / 8, scaleY: set.radius / 8 }
          : { texture: Texture.WHITE, scaleX: set.width, scaleY: set.height };
      shown.particleChildren = [];
      shown = 'radius' in set ? layer : boxLayer;
      shown.particleChildren = Array.from(
        { length: set.count },
        (_, row) => new Particle({ ...look, anchorX: 0.5, anchorY: 0.5, tint: tintOf(row) }),
      );
      shown.update();
    },
    /** @param {import('gamemath-wasm').PointSet & { rotation?: Float32Array }} set */
    draw(set) {
      const { rotation } = set;
      writePositions(set, shown.particleChildren);
      if (rotation) shown.particleChildren.forEach((particle, row) => (particle.rotation = rotation[row]));
      app.render();
    },
  };
}
