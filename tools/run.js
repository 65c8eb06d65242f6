import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a command in the checkout, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, args, env = process.env) {
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: 'inherit' });
  if (status === 0) return;
  console.error(`${command} failed${error ? `: ${error.message}` : ''}`);
  process.exit(status ?? 1);
}

/**
 * Runs a program from a dev dependency.
 * @param {string} name
 * @param {string[]} args
 */
export function runPackage(name, args) {
  run(join(root, 'node_modules/.bin', name), args);
}

/** @param {string} message */
export function announce(message) {
  console.log(`\n== ${message}`);
}

/**
 * The files below `folder` whose names match, relative to the checkout.
 * @param {string} folder
 * @param {RegExp} pattern
 */
export function filesIn(folder, pattern) {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name))
    .sort();
}

/** Installs the dev dependencies, unless each is already there at its pinned version. */
export function installPackages() {
  const manifest = (/** @type {string} */ folder) => join(root, folder, 'package.json');
  const read = (/** @type {string} */ file) => JSON.parse(readFileSync(file, 'utf8'));
  const installed = Object.entries(read(manifest('.')).devDependencies).every(([name, version]) => {
    const file = manifest(`node_modules/${name}`);
    return existsSync(file) && read(file).version === version;
  });
  if (installed) return;
  announce('Installing the npm packages (about a minute)');
  run('npm', ['ci', '--include=dev']);
}
