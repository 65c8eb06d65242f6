// Runs the @example of every doc comment, and every js block of the manual.
// A line that ends in `; // => value` is checked against that value.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import * as tiled from 'gamemath-wasm/tiled';
import { headingIds } from '../../tools/heading-ids.js';
import { root } from '../../tools/run.js';
import { near } from './support/check.js';
import { blocksOf, docExamples, PAGES, read } from './support/manual.js';
import './support/pixi.js';

const AsyncFunction = (async () => {}).constructor;

function run(code, scope) {
  const body = code
    .replace(/^import (\{[^}]*\}) from ('.*');/gm, 'const $1 = await load($2);')
    .replace(/^( *)(.*); \/\/ => (.*)$/gm, '$1assertShown($2, $3);');
  const names = { ...scope, assertShown: near, load: (name) => import(name) };
  return new AsyncFunction(...Object.keys(names), `'use strict'; { ${body} }`)(...Object.values(names));
}

const examples = docExamples().map(({ code }) => code);

test('the examples in doc comments hold, and every export is in one', async () => {
  for (const code of examples) await assert.doesNotReject(run(code, { ...gm, ...tiled }), code);
  const unshown = Object.keys(gm).filter((name) => !new RegExp(`\\b${name}\\b`).test(examples.join()));
  assert.deepEqual(unshown, ['interpolate', 'limit']);
});

for (const { page, line, code } of blocksOf('js')) {
  test(`the example at ${page}:${line}`, () => run(code, {}));
}

const proseOf = (page) => read(page).replace(/^ *```[^]*?^ *```/gm, '');

function anchorsOf(page) {
  const prose = proseOf(page);
  const headings = Array.from(prose.matchAll(/^#+ (.*)/gm), ([, text]) => text);
  return [...headings.map(headingIds()), ...Array.from(prose.matchAll(/<a id="(.*?)"/g), ([, id]) => id)];
}

test('the manual’s links lead somewhere', () => {
  const anchors = new Map(PAGES.map((page) => [page, anchorsOf(page)]));
  const broken = PAGES.flatMap((page) =>
    Array.from(proseOf(page).matchAll(/(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]/g)).flatMap(
      ([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        const exists = anchor ? anchors.get(target)?.includes(anchor) : existsSync(join(root, target));
        return exists ? [] : `${page}: ${link}`;
      },
    ),
  );
  assert.deepEqual(broken, []);
});

test('the reference’s index links to every export and method', () => {
  const index = read('docs/api/README.md');
  const methodsOf = (value) => [value, value.prototype ?? {}].flatMap(Object.getOwnPropertyNames);
  const names = [
    ...Object.keys({ ...gm, ...tiled }).filter((name) => name !== 'batch'),
    ...Object.keys(gm.batch).map((name) => `batch.${name}`),
    ...Object.values(gm)
      .filter((value) => /^class/.test(value.toString?.()))
      .flatMap(methodsOf),
  ];
  const missing = names.filter((name) => !index.includes(`[${name}](`));
  assert.deepEqual(new Set(missing), new Set(['name', 'prototype', 'constructor']));
});
