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
 * @param {boolean} [capture] Returns its output instead of printing it.
 */
export function run(command, args, env = process.env, capture = false) {
  const { status, error, stdout } = spawnSync(command, args, {
    cwd: root,
    env,
    stdio: ['inherit', capture ? 'pipe' : 'inherit', 'inherit'],
    maxBuffer: Infinity,
  });
  if (status === 0) return String(stdout ?? '');
  console.error(`${command} failed${error ? `: ${error.message}` : ''}`);
  process.exit(status ?? 1);
}

/** @param {string} folder */
const manifestIn = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

/**
 * The script of a dev dependency's program. Its link in node_modules/.bin is a .cmd file on Windows, which
 * Node cannot start.
 * @param {string} name
 * @param {string} [owner] The package, if it has another name.
 */
export function scriptOf(name, owner = name) {
  const { bin } = manifestIn(`node_modules/${owner}`);
  return join(root, 'node_modules', owner, typeof bin === 'string' ? bin : bin[name]);
}

/**
 * Runs a program from a dev dependency.
 * @param {string} name
 * @param {string[]} args
 */
export function runPackage(name, args) {
  run(process.execPath, [scriptOf(name, name === 'tsc' ? 'typescript' : name), ...args]);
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
  const installed = Object.entries(manifestIn('.').devDependencies).every(
    ([name, version]) =>
      existsSync(join(root, 'node_modules', name, 'package.json')) &&
      manifestIn(`node_modules/${name}`).version === version.replace(/^npm:.*@/, ''),
  );
  if (installed) return;
  announce('Installing the npm packages (about a minute)');
  // npm is a .cmd file on Windows too, but it names its own script to the scripts that it runs.
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run "npm ci" first, or start this with "npm run".');
  run(process.execPath, [npm, 'ci', '--include=dev']);
}
