// Runs the tests that need browsers, bundlers and Bun. They use the committed module, so need no compiler.
import { join } from 'node:path';
import { announce, filesIn, installPackages, run } from './run.js';
import { condaPrefix } from './toolchain.js';

installPackages();
const BUN = process.env.BUN ?? join(condaPrefix('Bun', ['bun=1.3.11']), 'bin/bun');
announce('Running the browser tests (a few minutes)');
for (const file of filesIn('tests/browser', /\.test\.js$/))
  run(process.execPath, ['--test-reporter=spec', file], { ...process.env, BUN });
