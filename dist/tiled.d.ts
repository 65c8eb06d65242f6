export * from '../types/tiled/index.js';
