import { announce, run } from './run.js';
import { configureNative, toolchain } from './toolchain.js';

const tool = toolchain();
run(process.execPath, ['tools/compile.js']);

announce('Building the native tests with ASan and UBSan (the first build takes a few minutes)');
configureNative(tool);
tool('cmake', ['--build', 'build/native']);
announce('Running Catch2');
tool('build/native/native_tests', []);

run(process.execPath, ['tools/test-js.js']);
