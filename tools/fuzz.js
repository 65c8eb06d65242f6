// Runs each libFuzzer target of tests/fuzz, or those named, for some seconds (60 by default):
// `npm run fuzz -- 300 snapshot`. A failing input is left in build/fuzz.
import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { announce, filesIn, root } from './run.js';
import { configureNative, toolchain } from './toolchain.js';

const [seconds = '60', ...names] = process.argv.slice(2);
const tool = toolchain();
configureNative(tool, 'build/fuzz', ['-DFUZZ=ON']);
for (const target of filesIn('tests/fuzz', /\.cpp$/).map((file) => basename(file, '.cpp'))) {
  if (names.length > 0 && !names.some((name) => target.includes(name))) continue;
  announce(target);
  tool('cmake', ['--build', 'build/fuzz', '--target', target]);
  const corpus = `build/fuzz/corpus/${target}`;
  mkdirSync(join(root, corpus), { recursive: true });
  tool(`build/fuzz/${target}`, [
    `-max_total_time=${seconds}`,
    // The sanitizers and coverage slow a mover's longest search to several seconds.
    '-timeout=30',
    '-len_control=0',
    '-artifact_prefix=build/fuzz/',
    corpus,
  ]);
}
