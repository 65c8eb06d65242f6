import { mkdirSync, writeFileSync } from 'node:fs';
import { getHeapSpaceStatistics } from 'node:v8';

const ROUNDS = 7;
const ROUND_MILLISECONDS = 25;
/** With SMOKE=1, each contender runs once and nothing is timed or kept. That checks the answers quickly. */
const SMOKE = Boolean(process.env.SMOKE);

/**
 * Milliseconds a call for each contender: the median of rounds in which they take turns.
 * Each call gets a running frame number.
 */
export function race(contenders) {
  if (SMOKE)
    return Object.fromEntries(Object.entries(contenders).map(([name, call]) => (call(0), [name, NaN])));
  const entries = Object.entries(contenders).map(([name, call]) => ({ name, call, frame: 0, times: [] }));
  for (let round = -2; round < ROUNDS; round++) {
    for (const entry of entries) {
      const start = performance.now();
      let calls = 0;
      for (let burst = 1; performance.now() - start < ROUND_MILLISECONDS; burst += burst >> 2 || 1) {
        for (let k = 0; k < burst; k++, calls++) entry.call(entry.frame++);
      }
      if (round >= 0) entry.times.push((performance.now() - start) / calls);
    }
  }
  return Object.fromEntries(
    entries.map(({ name, times }) => [name, times.sort((a, b) => a - b)[ROUNDS >> 1]]),
  );
}

/** Bytes of young objects that a warm call leaves behind. */
export function garbage(call, calls = 100) {
  if (SMOKE) return NaN;
  const used = () =>
    getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;
  const during = (count) => {
    globalThis.gc();
    const before = used();
    for (let frame = 0; frame < count; frame++) call(frame);
    return used() - before;
  };
  // Freeing a peer's objects discards compiled code that knew them, so that must precede the warm-up.
  globalThis.gc();
  for (let frame = 0, start = performance.now(); performance.now() - start < 1500; frame++) call(frame);
  return Math.max(0, Math.round((during(calls) - during(0)) / calls));
}

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

const cell = (value) =>
  typeof value === 'number'
    ? Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 5 })
    : value;

function tableOf(rows, heads) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const body = rows.map((row) => line(heads.map((head) => cell(row[head]))));
  return [line(heads), line(heads.map(() => '---')), ...body].join('\n');
}

/** The manual leaves out what follows from a ratio, and sums up the garbage in one line. */
const UNPUBLISHED = /^(Peer, ms|JS loop, µs|Garbage, bytes)$/;

/** Prints rows as a Markdown table, and keeps them in build/bench for `npm run bench -- --publish`. */
export function report(name, rows) {
  const heads = Object.keys(rows[0]).filter((head) => rows.some((row) => row[head] !== ''));
  console.log(`\n${tableOf(rows, heads)}`);
  if (SMOKE) return;
  const table = tableOf(
    rows,
    heads.filter((head) => !UNPUBLISHED.test(head)),
  );
  mkdirSync('build/bench', { recursive: true });
  writeFileSync(`build/bench/${name}.json`, JSON.stringify({ rows, table }));
}
