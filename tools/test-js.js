// Runs the Node and play tests on the committed modules, so it needs no compiler.
import { announce, filesIn, installPackages, run } from './run.js';

installPackages();
announce('Running the Node tests');
run(process.execPath, ['--test', '--test-reporter=spec', ...filesIn('tests', /^(node|play)\b.*\.test\.js$/)]);
