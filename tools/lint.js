// Checks layout, lints and types; with --fix, only applies the formatters.
import { announce, filesIn, runPackage } from './run.js';
import { configureNative, configureWasm, toolchain } from './toolchain.js';

const tool = toolchain();
const fix = process.argv.includes('--fix');
const cpp = (/** @type {string[]} */ ...folders) => folders.flatMap((folder) => filesIn(folder, /\.[ch]pp$/));
const units = (/** @type {string[]} */ ...folders) => cpp(...folders).filter((file) => file.endsWith('.cpp'));

announce('clang-format and Prettier');
tool('clang-format', [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...cpp('src', 'bindings', 'tests')]);
runPackage('prettier', [fix ? '--write' : '--check', '--log-level=warn', '.']);

if (!fix) {
  announce('ESLint and tsc');
  runPackage('eslint', ['--max-warnings=0', '.']);
  runPackage('tsc', ['-p', '.']);

  announce('clang-tidy (several minutes)');
  // Without precompiled headers it needs no build, and sees an include that is missing.
  const plain = ['-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON'];
  configureNative(tool, 'build/tidy-native', plain);
  tool('run-clang-tidy', ['-quiet', '-p', 'build/tidy-native', ...units('src', 'tests')]);
  configureWasm(tool, 'build/tidy-wasm', plain);
  // Only em++ knows the flags that it adds to the recorded commands.
  const tidyBindings =
    'run-clang-tidy -quiet -p build/tidy-wasm $(printf -- "-extra-arg=%s " $(em++ --cflags -msimd128)) "$@"';
  tool('sh', ['-c', tidyBindings, 'sh', ...units('bindings')]);
}
