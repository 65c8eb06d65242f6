import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { root } from '../../tools/run.js';
import { output, scratchFolder } from '../node/support/install.js';
import { findProgram, launchChromium, openPage, visitInFirefox } from './support/browsers.js';
import { replay } from './support/replay.js';
import { serve } from './support/server.js';

// Any change to a result changes this. If that was meant, put the new hash here.
const HASH = 'cc48ffcf';

const site = scratchFolder();
const contents = `import { replay } from './tests/browser/support/replay.js'; let text; try { text = replay(); } catch (error) { text = String(error); } fetch('/report?' + text);`;
buildSync({
  stdin: { contents, resolveDir: root },
  bundle: true,
  minify: true,
  outfile: join(site, 'replay.js'),
});
writeFileSync(join(site, 'index.html'), '<!doctype html><script src="replay.js"></script>');

test('the replay ends on its hash in Node, twice', () =>
  assert.deepEqual([replay(), replay()], [HASH, HASH]));

test('in Bun', () => {
  const script = `console.log((await import('./tests/browser/support/replay.js')).replay())`;
  assert.equal(output(root, findProgram('BUN', 'bun'), '--eval', script).trim(), HASH);
});

test('in Chromium', { timeout: 120000 }, async (context) => {
  const [browser, { url, reported }] = await Promise.all([launchChromium(), serve(site)]);
  context.after(() => browser.close());
  await openPage(browser, url);
  assert.equal(await reported, HASH);
});

test('in Firefox', { timeout: 180000 }, async (context) => {
  const { url, reported } = await serve(site);
  assert.equal(await Promise.race([reported, visitInFirefox(context, url)]), HASH);
});
