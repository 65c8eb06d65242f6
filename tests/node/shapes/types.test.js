import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { root, scriptOf } from '../../../tools/run.js';

test('the types take other libraries’ shapes and a DOMMatrix, and refuse sprites', () => {
  const options = '--strict --noEmit --skipLibCheck --target es2022 --module preserve'.split(' ');
  const args = [scriptOf('tsc', 'typescript'), ...options, 'tests/node/shapes/other-libraries.ts'];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  assert.deepEqual({ status, stdout }, { status: 0, stdout: '' });
});
