import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { root } from '../../tools/run.js';
import { output, scratchFolder } from '../node/support/install.js';
import { findProgram, launchChromium, openPage } from './support/browsers.js';
import { replay } from './support/replay.js';
import { serve } from './support/server.js';

// Any change to a result changes this. If that was meant, put the new hash here.
const HASH = '5e172dcb';

/** Firefox has no flag for its background traffic, so each kind is switched off, and so are name lookups. */
const QUIET_FIREFOX = {
  'network.proxy.type': 0,
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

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
  const [profile, { url, reported }] = [scratchFolder(), await serve(site)];
  const prefs = Object.entries(QUIET_FIREFOX).map(
    (pref) => `user_pref(${JSON.stringify(pref).slice(1, -1)});`,
  );
  writeFileSync(join(profile, 'user.js'), prefs.join('\n'));
  const firefox = spawn(
    findProgram('FIREFOX', 'firefox-esr', 'firefox'),
    ['--headless', '--no-remote', '--profile', profile, url],
    {
      stdio: 'ignore',
      env: { ...process.env, HOME: profile },
    },
  );
  const exited = once(firefox, 'exit');
  context.after(() => firefox.kill() && exited);
  assert.equal(await Promise.race([reported, exited]), HASH);
});
