import assert from 'node:assert/strict';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../tools/run.js';
import { output, packTarball, projectWith, scratchFolder } from './support/install.js';

const GAME = `import { findPairs } from 'gamemath-wasm';
import { loadCore } from 'gamemath-wasm/core';
// @ts-expect-error A set needs its columns.
export const wrong = () => findPairs({ radius: 1 });
console.log(findPairs({ x: [0, 1, 2], y: [0, 0, 0], radius: 0.75 }).count, loadCore().pointInRect(1, 1, 0, 0, 2, 2));`;

function checkInstall(source) {
  const project = projectWith(source);
  assert.deepEqual(readdirSync(join(project, 'node_modules')), ['.package-lock.json', 'gamemath-wasm']);
  writeFileSync(join(project, 'game.js'), GAME);
  assert.equal(output(project, process.execPath, 'game.js'), '2 true\n');
  writeFileSync(join(project, 'game.ts'), GAME);
  output(
    project,
    join(root, 'node_modules/.bin/tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    'game.ts',
  );
}

test('the tarball installs alone, has its types and runs', () => checkInstall(packTarball()));

test('so does a git URL', () => {
  const repository = scratchFolder();
  for (const name of ['package.json', 'package-lock.json', '.gitignore', 'js', 'types', 'dist']) {
    cpSync(join(root, name), join(repository, name), { recursive: true });
  }
  output(repository, 'git', 'init');
  output(repository, 'git', 'add', '.');
  output(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@localhost',
    'commit',
    '-m',
    'Copy',
  );
  checkInstall(`git+file://${repository}`);
});

test('npm start prints pairs and a time', () => {
  assert.match(output(root, 'npm', 'start'), /[1-9]\d+ overlapping pairs\n10000 circles: [\d.]+ ms a frame/);
});
