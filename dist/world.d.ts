export * from '../types/world/index.js';
