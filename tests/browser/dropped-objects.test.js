import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { root } from '../../tools/run.js';
import { scratchFolder } from '../node/support/install.js';
import { launchChromium, openPage, visitInFirefox } from './support/browsers.js';
import { serve } from './support/server.js';

const site = scratchFolder();
const contents = `import { dropObjects, DROPPED } from './tests/node/support/dropped-objects.js';
  let megabytes;
  for (const kind in DROPPED) megabytes = await dropObjects(kind);
  fetch('/report?' + megabytes);`;
buildSync({
  stdin: { contents, resolveDir: root },
  bundle: true,
  format: 'esm',
  outfile: join(site, 'game.js'),
});
writeFileSync(join(site, 'index.html'), '<!doctype html><script type="module" src="game.js"></script>');

/** Two modules hold such objects, and their memory never shrinks. */
function check(context, megabytes) {
  context.diagnostic(`${megabytes} MB of wasm memory`);
  assert.ok(megabytes > 0 && megabytes < 250);
}

test('Chromium frees objects that are dropped each frame in time', { timeout: 180000 }, async (context) => {
  const [browser, { url, reported }] = await Promise.all([launchChromium(), serve(site)]);
  context.after(() => browser.close());
  await openPage(browser, url);
  check(context, Number(await reported));
});

test('so does Firefox', { timeout: 180000 }, async (context) => {
  const { url, reported } = await serve(site);
  check(context, Number(await Promise.race([reported, visitInFirefox(context, url)])));
});
