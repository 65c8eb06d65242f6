export * from '../types/batch/index.js';
