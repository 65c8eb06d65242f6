import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { announce, installPackages, run } from './run.js';

const COMPILERS = [
  'emscripten=4.0.9',
  'clang=21.1.8',
  'clang-tools=21.1.8',
  'compiler-rt=21.1.8',
  'catch2=3.16',
  'cmake=4',
  'ninja=1',
];

/**
 * Installs conda-forge packages once, outside the checkout, and returns their prefix.
 * @param {string} description
 * @param {string[]} packages
 */
export function condaPrefix(description, packages) {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const name = createHash('sha256').update(packages.join()).digest('hex').slice(0, 12);
  const prefix = join(cache, 'gamemath-wasm', name);
  const finished = join(prefix, '.installed');
  if (existsSync(finished)) return prefix;

  const installer = ['micromamba', 'mamba', 'conda'].find((tool) => !spawnSync(tool, ['--version']).error);
  if (!installer) {
    console.error(
      `Installing ${description} needs micromamba, mamba or conda on PATH.\n` +
        'Install one of them (https://mamba.readthedocs.io), then run this command again.',
    );
    process.exit(1);
  }
  announce(`Installing ${description} into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  run(installer, [
    'create',
    '-y',
    '-q',
    '-p',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    ...packages,
  ]);
  writeFileSync(finished, '');
  return prefix;
}

/** Installs the compilers if need be, and returns a function that runs a program with them on PATH. */
export function toolchain() {
  installPackages();
  const prefix = condaPrefix('the C++ toolchain (2 GB, a few minutes, once)', COMPILERS);
  // The Binaryen that comes with this Emscripten is too old for its optimised links. It asks for 123,
  // which conda-forge lacks, but uses nothing that is newer than this.
  const binaryen = condaPrefix('Binaryen', ['binaryen=121']);
  const env = {
    ...process.env,
    PATH: [join(prefix, 'bin'), process.env.PATH].join(delimiter),
    CMAKE_PREFIX_PATH: prefix,
    EM_BINARYEN_ROOT: binaryen,
  };
  return (/** @type {string} */ command, /** @type {string[]} */ args, { capture = false } = {}) =>
    run(command, args, env, capture);
}

/**
 * @param {ReturnType<typeof toolchain>} tool
 * @param {string[]} definitions
 */
export function configureNative(tool, folder = 'build/native', definitions = []) {
  const options = ['-G', 'Ninja', '--log-level=WARNING', '-DCMAKE_CXX_COMPILER=clang++'];
  tool('cmake', ['-S', '.', '-B', folder, ...options, ...definitions]);
}

/**
 * @param {ReturnType<typeof toolchain>} tool
 * @param {string[]} definitions
 */
export function configureWasm(tool, folder = 'build/wasm', definitions = []) {
  tool('emcmake', ['cmake', '-S', '.', '-B', folder, '-G', 'Ninja', '--log-level=WARNING', ...definitions]);
}
