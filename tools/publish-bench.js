// Writes the latest benchmark results between the markers of the README and docs/performance.md, and draws the chart.
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { root, runPackage } from './run.js';
import { speedChart } from './speed-chart.js';

/** @typedef {[work: string, peer: string, ratio: number]} Headline */

const MARKED = /<!-- bench: (\S+) -->[^]*?<!-- end -->/g;

/**
 * @param {string} name
 * @returns {{ rows: Record<string, any>[], table: string }}
 */
function resultsOf(name) {
  return JSON.parse(readFileSync(join(root, `build/bench/${name}.json`), 'utf8'));
}

/** @param {string} level */
const hordeRatio = (level) => resultsOf('horde').rows.find((row) => row.Level === level)?.['By hand ÷ ours'];

/**
 * @param {string} name
 * @param {RegExp} pattern Picks rows by their work and peer.
 * @param {string} [work] Shorter words for their work.
 * @returns {Headline[]}
 */
const raced = (name, pattern, work) =>
  resultsOf(name)
    .rows.filter((row) => pattern.test(`${row.Work}: ${row.Peer}`))
    .map((row) => [work ?? row.Work, row.Peer, row['Peer ÷ ours']]);

/** @returns {Headline[]} */
function headlines() {
  const [pairs] = resultsOf('pairs-sizes').rows.filter((row) => row.Rows === 10000);
  const [rooms] = resultsOf('navigation-paths').rows;
  return [
    ['A whole frame of 10,000 enemies among tiles', 'Hand-written JS', hordeRatio('Tiles')],
    ['A whole frame of 10,000 enemies in a forest', 'Hand-written JS', hordeRatio('Forest')],
    ...raced('queries', /survivors.*grid/, 'A frame of 5,000 enemies and 2,000 bullets'),
    ['`findPairs`, 10,000 rectangles', 'JS grid', pairs['Grid ÷ findPairs, capped at 8']],
    ['`findPairs`, 10,000 rectangles', 'Flatbush or box-intersect', pairs['Faster library ÷ findPairs']],
    ...raced('world', /polygons/),
    ...raced('movers', /tile map/),
    ['`findPath` through rooms', 'Hand-written A*', rooms['astar.js ÷ ours']],
    ...raced('snapshots', /save/, 'Saving a world'),
  ];
}

/** @param {string} page */
function mostGarbageIn(page) {
  const tables = [...page.matchAll(MARKED)].filter(([marked]) => marked.includes('|'));
  return Math.max(
    ...tables.flatMap(([, name]) => resultsOf(name).rows.map((row) => row['Garbage, bytes'] || 0)),
  );
}

/**
 * @param {string} name what follows "bench:" in a marker
 * @param {string} page
 */
function section(name, page) {
  if (name === 'machine')
    return `Measured on ${cpus().length} cores of an ${cpus()[0].model.trim()}, with Node ${process.versions.node}. No call or frame on this page left more than ${mostGarbageIn(page)} bytes of garbage.`;
  if (name === 'lead')
    return `A whole frame in which 10,000 enemies find their way through a level, keep apart and slide along walls runs **${hordeRatio('Tiles').toFixed(1)} times as fast** as tuned, hand-written JS among tiles, and **${hordeRatio('Forest').toFixed(1)} times** among trees and rocks.`;
  if (name !== 'headlines') return resultsOf(name).table;
  // The lead has given the first two.
  const rows = headlines()
    .slice(2)
    .map(([work, peer, ratio]) => `| ${work} | ${peer} | ${ratio.toPrecision(2)}× |`);
  return ['| Work | Against | Speed |', '| - | - | -: |', ...rows].join('\n');
}

export function publish() {
  for (const page of ['README.md', 'docs/performance.md'].map((path) => join(root, path))) {
    const text = readFileSync(page, 'utf8');
    const filled = text.replace(
      MARKED,
      (_, name) => `<!-- bench: ${name} -->\n\n${section(name, text)}\n\n<!-- end -->`,
    );
    writeFileSync(page, filled);
    runPackage('prettier', ['--write', page]);
  }
  const chart = speedChart(headlines().map(([work, peer, ratio]) => [`${work}: ${peer}`, ratio]));
  writeFileSync(join(root, 'docs/images/speed.svg'), chart);
}
