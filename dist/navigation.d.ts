export * from '../types/navigation/index.js';
