export * from '../types/shapes/index.js';
