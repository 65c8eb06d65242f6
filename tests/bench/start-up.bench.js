import { execFileSync } from 'node:child_process';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { bundleOf } from '../node/support/bundle.js';
import { report } from './support/measure.js';

report(
  'size',
  ['{ lerp }', '{ Vec2 }', '{ findPairs }', '{ World }', '*'].map((names) => {
    const contents = bundleOf(names);
    return {
      Import: `\`${names}\``,
      'Minified, kB': contents.length / 1000,
      'gzip, kB': gzipSync(contents).length / 1000,
      'Brotli, kB': brotliCompressSync(contents).length / 1000,
    };
  }),
);

const FIRST_CALL = `const { findPairs } = await import('gamemath-wasm');
const start = performance.now();
findPairs({ x: [0, 1], y: [0, 0], radius: 1 });
console.log(performance.now() - start);`;
const times = Array.from({ length: 11 }, () =>
  Number(execFileSync(process.execPath, ['--input-type=module', '--eval', FIRST_CALL])),
).sort((a, b) => a - b);
report('first-call', [
  {
    'First call in a new process, median of 11, ms': times[5],
    'Fastest, ms': times[0],
    'Slowest, ms': times[10],
  },
]);
