// Runs the libFuzzer target for some seconds (60 by default). A failing input is left in build/fuzz.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';
import { configureNative, toolchain } from './toolchain.js';

const tool = toolchain();
configureNative(tool, 'build/fuzz', ['-DFUZZ=ON']);
tool('cmake', ['--build', 'build/fuzz', '--target', 'fuzz_shapes']);
mkdirSync(join(root, 'build/fuzz/corpus'), { recursive: true });
tool('build/fuzz/fuzz_shapes', [
  `-max_total_time=${process.argv[2] ?? 60}`,
  '-max_len=96',
  '-timeout=5',
  '-artifact_prefix=build/fuzz/',
  'build/fuzz/corpus',
]);
