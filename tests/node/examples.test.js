// Runs the @example of every doc comment, and every js block of the manual.
// A line that ends in `; // => value` is checked against that value.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { filesIn, root } from '../../tools/run.js';
import { near } from './support/check.js';
import { blocksOf, PAGES, read } from './support/manual.js';
import './support/pixi.js';

const AsyncFunction = (async () => {}).constructor;

function run(code, scope) {
  const body = code
    .replace(/^import (\{[^}]*\}) from ('.*');/gm, 'const $1 = await load($2);')
    .replace(/^( *)(.*); \/\/ => (.*)$/gm, '$1near($2, $3);');
  const names = { ...scope, near, load: (name) => import(name) };
  return new AsyncFunction(...Object.keys(names), `'use strict'; { ${body} }`)(...Object.values(names));
}

const examples = filesIn('js', /^(?!generated).*\.js$/).flatMap((file) =>
  [...read(file).matchAll(/@example\n([^]*?)\*\//g)].map(([, text]) => text.replace(/^ *\* ?/gm, '')),
);

test('the examples in doc comments hold, and every export is in one', async () => {
  for (const code of examples) await assert.doesNotReject(run(code, gm), code);
  const unshown = Object.keys(gm).filter((name) => !new RegExp(`\\b${name}\\b`).test(examples.join()));
  assert.deepEqual(unshown, ['interpolate', 'limit']);
});

for (const [index, { page, code }] of blocksOf('js').entries()) {
  test(`example ${index + 1}, in ${page}`, () => run(code, {}));
}

test('the manual’s links lead somewhere', () => {
  for (const page of PAGES) {
    const prose = read(page).replace(/^```[^]*?^```/gm, '');
    for (const [, target] of prose.matchAll(/(?:\]\(|src=")([\w./-]+)[#)"]/g))
      assert.ok(existsSync(join(root, dirname(page), target)), `${page}: ${target}`);
  }
});
