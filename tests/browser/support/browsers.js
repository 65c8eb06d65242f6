import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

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
