// The packed tarball, installed in a new project, with no configuration.
import assert from 'node:assert/strict';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { root } from '../../tools/run.js';
import { bundleOf } from '../node/support/bundle.js';
import { output, packTarball, projectWith } from '../node/support/install.js';
import { launchChromium, openPage } from './support/browsers.js';
import { serve } from './support/server.js';

const tarball = packTarball();
const project = projectWith(tarball);
const browser = await launchChromium();
after(() => browser.close());

const write = (name, text) => writeFileSync(join(project, name), text);
const bin = (name, ...args) => output(project, join(root, 'node_modules/.bin', name), ...args);
const game = (from, finish = 'document.title = answer') => `
  import * as everything from '${from}';
  const { circle, contact, findPairs, World } = (globalThis.everything = everything);
  const world = new World();
  world.add(circle(6, 0, 2));
  const answer = [
    findPairs({ x: [0, 1, 2], y: [0, 0, 0], radius: 0.75 }).count,
    contact(circle(0, 0, 5), circle(7, 0, 5)).depth,
    world.raycast({ x: 0, y: 0 }, { x: 10, y: 0 }).t,
  ].join();
  ${finish};`;
const FILE = './node_modules/gamemath-wasm/js/index.js';
write('game.js', game('gamemath-wasm'));
write('plain.js', game(FILE));
write('worker.js', game(FILE, 'postMessage(answer)'));
write(
  'boss.js',
  `new Worker('worker.js', { type: 'module' }).onmessage = ({ data }) => (document.title = data);`,
);
const pageWith = (script, type = 'module') =>
  write(
    'index.html',
    `<!doctype html><link rel="icon" href="data:,"><script type="${type}" src="${script}"></script>`,
  );

async function visit(url) {
  const { page, complaints } = await openPage(browser, url);
  for (let waited = 0; waited < 300 && !(await page.title()) && complaints.length === 0; waited++)
    await page.waitForTimeout(100);
  const title = await page.title();
  await page.close();
  return { title, complaints };
}
const runsAt = async (url) => assert.deepEqual(await visit(url), { title: '2,3,0.4', complaints: [] });
async function runs(script, type, headers) {
  pageWith(script, type);
  await runsAt((await serve(project, headers)).url);
}

test('a plain module script', () => runs('plain.js'));
test('a Web Worker', () => runs('boss.js'));

test('a content security policy with wasm-unsafe-eval; without it, the error gives the cure', async () => {
  await runs('plain.js', 'module', { 'content-security-policy': "script-src 'self' 'wasm-unsafe-eval'" });
  const { complaints } = await visit(
    (await serve(project, { 'content-security-policy': "script-src 'self'" })).url,
  );
  assert.match(complaints.join(), /Add 'wasm-unsafe-eval'/);
});

test('Vite, serving and building', async () => {
  pageWith('/game.js');
  const warnings = [];
  const keep = (message) => warnings.push(message);
  const options = {
    root: project,
    logLevel: 'warn',
    customLogger: { ...vite.createLogger('silent'), warn: keep, warnOnce: keep, error: keep },
  };
  const server = await (await vite.createServer(options)).listen();
  await runsAt(server.resolvedUrls.local[0]).finally(() => server.close());
  await vite.build(options);
  await runsAt((await serve(join(project, 'dist'))).url);
  assert.deepEqual(warnings, []);
});

test('webpack', async () => {
  for (const mode of ['development', 'production']) {
    const { compilation } = await promisify(webpack)({
      context: project,
      entry: './game.js',
      mode,
      output: { path: join(project, mode) },
    });
    assert.deepEqual([...compilation.errors, ...compilation.warnings].map(String), []);
    await runs(`${mode}/main.js`, 'text/javascript');
  }
});

test('esbuild, in every format', async () => {
  for (const format of ['esm', 'iife', 'cjs']) {
    const { warnings } = await esbuild.build({
      absWorkingDir: project,
      entryPoints: ['game.js'],
      bundle: true,
      minify: true,
      format,
      outfile: `${format}.js`,
    });
    assert.deepEqual(warnings, []);
    await runs(`${format}.js`);
  }
});

test('the whole package gzips to 100 kB, and a twin alone brings no wasm', () => {
  assert.ok(gzipSync(bundleOf('*', project)).length <= 100000);
  assert.ok(bundleOf('{ lerp }', project).length < 1000);
});

test('require()', { skip: !process.features.require_module && 'this Node cannot require ES modules' }, () => {
  write(
    'old.cjs',
    `console.log(require('gamemath-wasm').atan2(0, 1), require('gamemath-wasm/core').loadCore().lerp(2, 4, 0.5));`,
  );
  assert.equal(output(project, process.execPath, 'old.cjs'), '0 3\n');
});

test('publint and Are the Types Wrong', () => {
  assert.match(bin('publint', 'run', '--strict', tarball), /All good/);
  assert.doesNotThrow(() => bin('attw', '--profile', 'esm-only', '--no-definitely-typed', tarball));
});

test('strict TypeScript takes PixiJS objects', () => {
  symlinkSync(join(root, 'node_modules/pixi.js'), join(project, 'node_modules/pixi.js'));
  cpSync(join(root, 'tests/browser/support/pixi-sample.ts'), join(project, 'sample.ts'));
  assert.equal(
    bin(
      'tsc',
      '--strict',
      '--noEmit',
      '--skipLibCheck',
      '--target',
      'es2022',
      '--module',
      'preserve',
      'sample.ts',
    ),
    '',
  );
});
