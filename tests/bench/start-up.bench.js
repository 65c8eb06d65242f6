import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { bundleOf } from '../node/support/bundle.js';
import { report } from './support/measure.js';

const BUDGETS = {
  '{ lerp }': 1,
  '{ Vec2 }': '',
  '{ Vec2, ease, Rng, noise2D }': 39,
  '{ batch, Path }': 40,
  '{ findPairs, findContacts }': 40,
  '{ findNearest, sweepMany }': '',
  '{ circle, polygon, intersects, contact }': 60,
  '{ World, circle }': 165,
  '{ World, circle, contact }': 200,
  '{ NavGrid }': 65,
  '{ avoid, NavGrid, World }': 240,
  '*': '',
};

report(
  'size',
  Object.entries(BUDGETS).map(([names, budget]) => {
    const contents = bundleOf(names);
    return {
      Import: `\`${names}\``,
      'gzip, kB': gzipSync(contents).length / 1000,
      'Budget for gzip, kB': budget,
      'Brotli, kB': brotliCompressSync(contents).length / 1000,
    };
  }),
);

/** An entry of dist/esm, and all that it imports. */
function filesOf(url, found = new Map()) {
  if (found.has(url.href)) return found;
  const text = readFileSync(url, 'utf8');
  found.set(url.href, text);
  for (const [, path] of text.matchAll(/(?:from|import)"(\.[\w./]+\.js)"/g))
    filesOf(new URL(path, url), found);
  return found;
}

report(
  'entries',
  Object.entries({ math: 45, shapes: '', batch: '', world: 200, navigation: '', tiled: '', index: '' }).map(
    ([area, budget]) => {
      const files = [...filesOf(new URL(`../../dist/esm/${area}.js`, import.meta.url)).values()];
      return {
        Entry: `\`${area}.js\``,
        Files: files.length,
        'gzip, kB': files.reduce((sum, text) => sum + gzipSync(text).length, 0) / 1000,
        'Budget for gzip, kB': budget,
      };
    },
  ),
);

const FIRST_CALLS = {
  vectors: 'gm.Vec2.fromAngle(1)',
  math: 'gm.noise2D(1, 2)',
  kernels: 'gm.batch.lerp([0], [1], 0.5, [0])',
  pairs: 'gm.findPairs({ x: [0, 1], y: [0, 0], radius: 1 })',
  'set-queries': 'gm.findKNearest({ x: 0, y: 0 }, { x: [1], y: [0] }, 1, 9)',
  crowds: 'gm.separate({ x: [0, 1], y: [0, 0], radius: 1 })',
  worlds: 'new gm.World()',
  shapes: 'gm.intersects(gm.circle(0, 0, 1), gm.circle(1, 0, 1))',
  navigation: 'new gm.NavGrid({ tiles: [0], columns: 1, tileSize: 1 })',
};

report(
  'first-call',
  Object.entries(FIRST_CALLS).map(([name, call]) => {
    const script = `const gm = await import('gamemath-wasm');
      const start = performance.now();
      ${call};
      console.log(performance.now() - start);`;
    const times = Array.from({ length: 7 }, () =>
      Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script])),
    ).sort((a, b) => a - b);
    return { Module: `\`${name}\``, 'Median of 7, ms': times[3] };
  }),
);
