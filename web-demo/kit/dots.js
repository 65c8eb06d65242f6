import { writePositions } from 'gamemath-wasm';
import { Application, Particle, ParticleContainer, Texture } from 'pixi.js';
import { dot } from './draw.js';
import { element } from './element.js';

/**
 * A PixiJS view that shows the rows of a set as dots.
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
  stage.onClose(() => app.destroy(true));
  return {
    /** For whatever else the scene shows. */
    container: app.stage,
    /**
     * @param {{ count: number, radius: number }} set
     * @param {(row: number) => string} tintOf
     */
    reset({ count, radius }, tintOf) {
      const look = { texture, anchorX: 0.5, anchorY: 0.5, scaleX: radius / 8, scaleY: radius / 8 };
      layer.particleChildren = Array.from(
        { length: count },
        (_, row) => new Particle({ ...look, tint: tintOf(row) }),
      );
      layer.update();
    },
    /** @param {import('gamemath-wasm').PointSet} set */
    draw(set) {
      writePositions(set, layer.particleChildren);
      app.render();
    },
  };
}
