export * from '../types/math/index.js';
