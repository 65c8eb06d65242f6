import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../../tools/run.js';

export const output = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** A folder outside the checkout that goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gamemath-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function packTarball() {
  const folder = scratchFolder();
  return join(folder, output(root, 'npm', 'pack', '--silent', '--pack-destination', folder).trim());
}

/** A new project that has installed the package from `source`. */
export function projectWith(source) {
  const folder = join(scratchFolder(), 'game');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  output(folder, 'npm', 'install', '--offline', '--no-audit', '--no-fund', source);
  return folder;
}
