import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bundleOf } from '../support/bundle.js';
import { scratchFolder } from '../support/install.js';

const COUNTING = `let started = 0;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (type, args) => (started++, new type(...args)) });`;

function printed(flags, code) {
  const script = `import * as gm from 'gamemath-wasm';
    const pairs = (n) => gm.findPairs({ x: new Float64Array(n), y: new Float64Array(n), radius: 1 }).count;
    const attempt = (action) => { try { console.log(action()); } catch (error) { console.log(String(error), Boolean(error.cause)); } };
    ${code}`;
  return execFileSync(process.execPath, [...flags, '--input-type=module', '-e', script], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

test('without WebAssembly the import and the twins work, and the error names the cure', () => {
  const output = printed(
    ['--jitless'],
    'attempt(() => gm.pointInCircle(0, 0, 0, 0, 1)); attempt(() => pairs(2));',
  );
  assert.match(output, /true\s+Error: gamemath-wasm could not start: this engine has no WebAssembly.* true/);
});

test('without SIMD preload rejects with the cure, and a later call tries again', () => {
  const output = printed(
    [],
    `const { Module } = WebAssembly;
    WebAssembly.Module = function () { throw new WebAssembly.CompileError('invalid opcode 0xfd'); };
    await gm.preload().catch((error) => console.log(error.message));
    WebAssembly.Module = Module;
    attempt(() => pairs(3));`,
  );
  assert.match(output, /needs WebAssembly with SIMD.*\n3/);
});

test('old Chrome, which refuses a large module on the main thread, is told to upgrade', () => {
  const output = printed(
    [],
    `WebAssembly.Module = function () {
      throw new RangeError('WebAssembly.Compile is disallowed on the main thread, if the buffer size is larger than 4KB.');
    };
    attempt(() => pairs(3));`,
  );
  assert.match(output, /Upgrade to Chrome 115/);
  assert.doesNotMatch(output, /policy|memory/);
});

test('a call starts only its own module, and preload starts all that a bundle has kept', () => {
  assert.equal(printed([], `${COUNTING} pairs(2); pairs(3); console.log(started);`), '1\n');

  const bundle = join(scratchFolder(), 'game.mjs');
  writeFileSync(bundle, bundleOf('{ preload, findPairs, noise2D, lerp }'));
  const game = `${COUNTING} const game = await import('${pathToFileURL(bundle)}');
    await game.preload();
    console.log(started);
    game.findPairs({ x: [0], y: [0], radius: game.noise2D(0, 0) });
    console.log(started);`;
  assert.equal(printed([], game), '2\n2\n');
});

test('batch eases by name in a bundle that has no module but its own', () => {
  const bundle = join(scratchFolder(), 'game.mjs');
  writeFileSync(bundle, bundleOf('{ preload, batch }'));
  const game = `${COUNTING} const game = await import('${pathToFileURL(bundle)}');
    await game.preload();
    console.log(started, ...game.batch.ease('quadIn', [0.5], [0]));`;
  assert.equal(printed([], game), '1 0.25\n');
});

test('the module starts with no eval', () => {
  assert.equal(printed(['--disallow-code-generation-from-strings'], 'attempt(() => pairs(3));'), '3\n');
});

test('running out of memory is a RangeError, and the next call works', () => {
  const output = printed(
    ['--wasm-max-mem-pages=200'],
    'for (const n of [2e6, 3, 4000, 4]) attempt(() => pairs(n));',
  );
  assert.match(output, /^(RangeError: findPairs: out of WebAssembly memory.*\n\d\n){2}$/);
});
