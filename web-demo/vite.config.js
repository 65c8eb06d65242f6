import { join } from 'node:path';
import { root } from '../tools/run.js';
import { scenePages } from './plugins/scene-pages.js';
import { sideFiles } from './plugins/side-files.js';

export default {
  root: join(root, 'web-demo'),
  base: './',
  plugins: [scenePages(), sideFiles()],
  resolve: {
    alias: {
      'gamemath-wasm/tiled': join(root, 'js/tiled/index.js'),
      'gamemath-wasm': join(root, 'js/index.js'),
    },
  },
  optimizeDeps: { include: ['pixi.js', 'flatbush'] },
  build: { outDir: join(root, 'build/demo'), emptyOutDir: true },
};
