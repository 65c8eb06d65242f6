import { fileURLToPath } from 'node:url';

const path = (/** @type {string} */ relative) => fileURLToPath(new URL(relative, import.meta.url));

export default {
  root: path('.'),
  base: './',
  resolve: { alias: { 'gamemath-wasm': path('../js/index.js') } },
  optimizeDeps: { include: ['pixi.js', 'flatbush'] },
  build: { outDir: path('../build/demo'), emptyOutDir: true },
};
