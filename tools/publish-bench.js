// Writes the latest benchmark results between the markers of the README and docs/performance.md, and draws the chart.
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { root, runPackage } from './run.js';

/**
 * @param {string} name
 * @returns {{ rows: Record<string, any>[], table: string }}
 */
function resultsOf(name) {
  return JSON.parse(readFileSync(join(root, `build/bench/${name}.json`), 'utf8'));
}

/**
 * Bars on a log scale, to either side of "as fast as the peer".
 * @param {[label: string, ratio: number][]} bars
 */
function chart(bars) {
  const xOf = (/** @type {number} */ ratio) => Math.round(480 + 56 * Math.log2(ratio));
  const height = 24 * bars.length + 76;
  const text = (
    /** @type {number} */ x,
    /** @type {number} */ y,
    /** @type {string} */ anchor,
    /** @type {string} */ words,
  ) => `<text x="${x}" y="${y}" text-anchor="${anchor}">${words.replaceAll('`', '')}</text>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 ${height}" font-family="system-ui, sans-serif" font-size="13" fill="#e6ebf5">`,
    `<rect width="900" height="${height}" rx="10" fill="#0d1322"/>`,
    text(450, 26, 'middle', 'How many times faster than the peer (log scale)'),
    ...[1, 2, 4, 8, 16, 32, 64].flatMap((ratio) => [
      `<path d="M${xOf(ratio)} 40V${height - 30}" stroke="#2c3857"/>`,
      text(xOf(ratio), height - 12, 'middle', `${ratio}×`),
    ]),
    ...bars.flatMap(([label, ratio], k) => [
      text(460, 57 + 24 * k, 'end', label),
      `<path d="M${xOf(1)} ${52 + 24 * k}H${xOf(ratio)}" stroke="${ratio < 1 ? '#ff6b9d' : '#4fd6c8'}" stroke-width="16"/>`,
      text(xOf(Math.max(1, ratio)) + 6, 57 + 24 * k, 'start', `${ratio.toPrecision(2)}×`),
    ]),
    '</svg>\n',
  ].join('\n');
}

const hordeRatio = () => resultsOf('horde').rows[0]['By hand ÷ ours'];

/** @returns {[work: string, peer: string, ratio: number][]} */
function headlines() {
  const [pairs] = resultsOf('pairs-sizes').rows.filter((row) => row.Rows === 10000);
  const [rooms] = resultsOf('navigation-paths').rows;
  const raced = (/** @type {string} */ name, /** @type {RegExp} */ pattern) =>
    resultsOf(name)
      .rows.filter((row) => pattern.test(`${row.Work}: ${row.Peer}`))
      .map((row) => /** @type {[string, string, number]} */ ([row.Work, row.Peer, row['Peer ÷ ours']]));
  return [
    ['A whole frame of 10,000 enemies in a level', 'Hand-written JS', hordeRatio()],
    ...raced('queries', /survivors.*grid/).map(
      ([, peer, ratio]) =>
        /** @type {[string, string, number]} */ (['A frame of 5,000 enemies and 2,000 bullets', peer, ratio]),
    ),
    ['`findPairs`, 10,000 rectangles', 'JS grid', pairs['Grid ÷ findPairs, capped at 8']],
    ['`findPairs`, 10,000 rectangles', 'Flatbush or box-intersect', pairs['Faster library ÷ findPairs']],
    ...raced('world', /polygons/),
    ...raced('movers', /tile map/),
    ['`findPath` through rooms', 'Hand-written A*', rooms['astar.js ÷ ours']],
    ...raced('snapshots', /save/).map(
      ([, peer, ratio]) => /** @type {[string, string, number]} */ (['Saving a world', peer, ratio]),
    ),
  ];
}

/** @param {string} name what follows "bench:" in a marker */
function section(name) {
  if (name === 'machine')
    return `Measured on ${cpus().length} cores of an ${cpus()[0].model.trim()}, with Node ${process.versions.node}.`;
  if (name === 'lead')
    return `A whole frame in which 10,000 enemies find their way through a level, keep apart and slide along walls runs **${hordeRatio().toFixed(1)} times as fast** as tuned, hand-written JS.`;
  if (name !== 'headlines') return resultsOf(name).table;
  const rows = headlines().map(([work, peer, ratio]) => `| ${work} | ${peer} | ${ratio.toPrecision(2)}× |`);
  return ['| Work | Against | Speed |', '| - | - | -: |', ...rows].join('\n');
}

export function publish() {
  for (const page of ['README.md', 'docs/performance.md'].map((path) => join(root, path))) {
    const filled = readFileSync(page, 'utf8').replace(
      /<!-- bench: (\S+) -->[^]*?<!-- end -->/g,
      (_, name) => `<!-- bench: ${name} -->\n\n${section(name)}\n\n<!-- end -->`,
    );
    writeFileSync(page, filled);
    runPackage('prettier', ['--write', page]);
  }
  const bars = headlines().map(
    ([work, peer, ratio]) => /** @type {[string, number]} */ ([`${work}: ${peer}`, ratio]),
  );
  writeFileSync(join(root, 'docs/images/speed.svg'), chart(bars));
}
