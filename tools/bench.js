// Runs the benchmarks named on the command line, or all of them. Each gets a fresh engine.
// With --publish, it then writes the results into the docs.
import { publish } from './publish-bench.js';
import { announce, filesIn, installPackages, run } from './run.js';

installPackages();
const names = process.argv.slice(2).filter((name) => name !== '--publish');
for (const file of filesIn('tests/bench', /\.bench\.js$/)) {
  if (names.length > 0 && !names.some((name) => file.includes(name))) continue;
  announce(file);
  run(process.execPath, ['--expose-gc', '--min-semi-space-size=64', '--max-semi-space-size=64', file]);
}
if (process.argv.includes('--publish')) publish();
