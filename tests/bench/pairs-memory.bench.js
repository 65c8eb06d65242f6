import { wasmBytes } from '../node/support/wasm-memory.js';
import assert from 'node:assert/strict';
import { findPairs } from 'gamemath-wasm';
import { hardLayouts } from '../node/support/layouts.js';
import { garbage, race, report } from './support/measure.js';
import { rectangles, scenes } from './support/scenes.js';

// Only the module that is measured may start, since the first one's memory is the one that is watched.
findPairs({ x: [], y: [], radius: 0 });
const idle = wasmBytes();
let list;

report(
  'pairs-memory',
  [1000, 10000, 100000].map((rows) => {
    const frames = [1, 2, 3, 4].map((seed) => rectangles(scenes.uniform, rows, seed));
    const step = (frame) => (list = findPairs(frames[frame % 4], list));
    frames.forEach((_, frame) => step(frame));
    const early = wasmBytes();
    return {
      Rows: rows,
      'Garbage a call, bytes': garbage(step),
      'Wasm bytes a row, beyond 16 a pair': Math.max(0, wasmBytes() - idle - 16 * list.count) / rows,
      'Growth after the fourth frame, bytes': wasmBytes() - early,
    };
  }),
);

report(
  'pairs-layouts',
  Object.entries(hardLayouts).map(([name, layout]) => {
    const [set, count] = layout(200000);
    const { time } = race({ time: () => assert.equal(findPairs(set, list).count, count) });
    return { 'Layout of 200,000 rows': name, 'findPairs, ms': time };
  }),
);
