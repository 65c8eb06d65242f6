// The packed tarball, installed in a new project, with no configuration.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { root, scriptOf } from '../../tools/run.js';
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
  ${from ? `import * as everything from '${from}';` : 'const everything = GameMath;'}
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
write('classic.js', game());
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
test('the file that `unpkg` names, as a classic script and inlined in the page', async () => {
  const folder = 'node_modules/gamemath-wasm';
  const file = join(folder, JSON.parse(readFileSync(join(project, folder, 'package.json'))).unpkg);
  const template = '<!doctype html><link rel="icon" href="data:,">LIBRARY<script src="classic.js"></script>';
  for (const script of [`<script src="${file}">`, `<script>${readFileSync(join(project, file))}`]) {
    const page = template.replace('LIBRARY', `${script}</script>`);
    assert.ok(page.includes(script));
    write('index.html', page);
    await runsAt((await serve(project)).url);
  }
});

test('an import map of dist/esm gives one Vec2, and fetches only the areas that a page imports', async () => {
  const areas = ['math', 'shapes', 'batch', 'world', 'navigation', 'tiled'];
  const fileOf = (name) => `./node_modules/gamemath-wasm/dist/esm/${name}.js`;
  const imports = Object.fromEntries(areas.map((area) => [`gamemath-wasm/${area}`, fileOf(area)]));
  imports['gamemath-wasm'] = fileOf('index');
  async function fetchedBy(script) {
    const finish = `document.title = performance.getEntriesByType('resource').map(({ name }) => name.split('/esm/')[1]).sort()`;
    write(
      'index.html',
      `<!doctype html><link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports })}</script>
      <script type="module">${script}; ${finish}</script>`,
    );
    const { title, complaints } = await visit((await serve(project)).url);
    assert.deepEqual(complaints, []);
    return title.split(',');
  }
  assert.deepEqual(await fetchedBy(`import { noise2D } from 'gamemath-wasm/math'; noise2D(1, 2)`), [
    'chunks/base.js',
    'chunks/math.js',
    'math.js',
  ]);
  assert.deepEqual(await fetchedBy(`import { World } from 'gamemath-wasm/world'; new World().update()`), [
    'chunks/base.js',
    'chunks/bridge.js',
    'chunks/world.js',
    'world.js',
  ]);
  await fetchedBy(`${game('gamemath-wasm', '')}
    import { Vec2 } from 'gamemath-wasm/math';
    import { loadTiledMap } from 'gamemath-wasm/tiled';
    const level = await loadTiledMap('<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>');
    if (answer !== '2,3,0.4' || !(world.getPosition(1) instanceof Vec2) || !level) throw new Error(answer)`);
});

test('on workerd it runs after a top-level preload; without that, the error gives the cure', async () => {
  for (const [start, expected] of [
    ['await preload();', /answer 3/],
    ['', /Put `await preload\(\)` at the top level/],
  ]) {
    const contents = `import { circle, contact, preload } from 'gamemath-wasm'; ${start}
      export default { test() { try { console.log('answer', contact(circle(0, 0, 5), circle(7, 0, 5)).depth); } catch (error) { console.log(error.message); } } };`;
    const outfile = join(project, 'edge.js');
    await esbuild.build({ stdin: { contents, resolveDir: project }, bundle: true, format: 'esm', outfile });
    write(
      'edge.capnp',
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "game", worker = (modules = [(name = "game", esModule = embed "edge.js")], compatibilityDate = "2025-07-01"))]);`,
    );
    const { stdout, stderr } = spawnSync(join(root, 'node_modules/.bin/workerd'), ['test', 'edge.capnp'], {
      cwd: project,
    });
    assert.match(`${stdout}${stderr}`, expected);
  }
});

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
    build: { chunkSizeWarningLimit: Infinity },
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
      // This game keeps every module, which is more than webpack advises for one file.
      performance: false,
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

test('a twin alone brings no wasm, and a call brings no module that it does not use', () => {
  const modulesIn = (names) =>
    String(Buffer.from(bundleOf(names, project)))
      .match(/\w+(?=\.wasm")/g)
      ?.sort() ?? [];
  assert.deepEqual(modulesIn('{ lerp, preload }'), []);
  assert.deepEqual(modulesIn('{ Vec2, ease, Rng, noise2D }'), ['math', 'vectors']);
  assert.deepEqual(modulesIn('{ findPairs, findContacts, separate, preload }'), ['crowds', 'pairs']);
  assert.deepEqual(modulesIn('{ World, circle, contact }'), ['shapes', 'vectors', 'worlds']);
  assert.deepEqual(modulesIn('{ World, circle }'), ['vectors', 'worlds']);
});

const REQUIRED = `const { atan2, circle, World } = require('gamemath-wasm');
  const answers = [atan2(0, 1), new World().add(circle(0, 0, 1)), require('gamemath-wasm/core').loadCore().lerp(2, 4, 0.5)];`;

test(
  'require() gives the objects that import gives',
  { skip: !process.features.require_module && 'this Node cannot require ES modules' },
  () => {
    write(
      'both.cjs',
      `${REQUIRED} import('gamemath-wasm').then((gm) => console.log(...answers, gm.World === World));`,
    );
    assert.equal(output(project, process.execPath, 'both.cjs'), '0 1 3 true\n');
  },
);

test('Jest can require it with no configuration', () => {
  write('required.test.cjs', `${REQUIRED} test('answers', () => expect(answers).toEqual([0, 1, 3]));`);
  assert.doesNotThrow(() => output(project, process.execPath, scriptOf('jest'), '--no-watchman'));
});

test('under jsdom, which hides TextDecoder, the core entry names the cure', () => {
  const script = `delete globalThis.TextDecoder; try { (await import('gamemath-wasm/core')).loadCore(); } catch (error) { console.log(error.message); }`;
  assert.match(
    output(project, process.execPath, '--input-type=module', '--eval', script),
    /jsdom.*node:util/,
  );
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
