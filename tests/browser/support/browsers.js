import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { scratchFolder } from '../../node/support/install.js';

/** The program in an environment variable, or the first of these names on PATH. */
export function findProgram(setting, ...names) {
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const program = process.env[setting] ?? onPath.find(existsSync);
  if (!program) throw new Error(`Install ${names[0]}, or set ${setting} to its path.`);
  return program;
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome'),
    args: [
      '--disable-gpu',
      '--enable-unsafe-swiftshader',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });

/** A page that keeps its errors and warnings in `complaints`, and may load only from localhost. */
export async function openPage(browser, url, options) {
  const page = await browser.newPage(options);
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.stack));
  page.on('console', (message) => {
    // Software WebGL has remarks of its own.
    if (/error|warning/.test(message.type()) && !/GL Driver Message/.test(message.text()))
      complaints.push(message.text());
  });
  await page.route(
    ({ hostname }) => hostname !== 'localhost',
    (route) => route.abort(),
  );
  await page.goto(url);
  return { page, complaints };
}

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

/** Shows a page until the test ends. Resolves if Firefox exits sooner. */
export function visitInFirefox(context, url) {
  const profile = scratchFolder();
  const prefs = Object.entries(QUIET_FIREFOX).map(
    (pref) => `user_pref(${JSON.stringify(pref).slice(1, -1)});`,
  );
  writeFileSync(join(profile, 'user.js'), prefs.join('\n'));
  const firefox = spawn(
    findProgram('FIREFOX', 'firefox-esr', 'firefox'),
    ['--headless', '--no-remote', '--profile', profile, url],
    { stdio: 'ignore', env: { ...process.env, HOME: profile } },
  );
  const exited = once(firefox, 'exit');
  context.after(() => firefox.kill() && exited);
  return exited;
}
