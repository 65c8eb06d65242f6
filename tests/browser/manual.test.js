// Plays the games in the guides, from the packed tarball, set up as each guide says.
import assert from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'vite';
import { root } from '../../tools/run.js';
import { packTarball, projectWith } from '../node/support/install.js';
import { blocksOf } from '../node/support/manual.js';
import { launchChromium, openPage } from './support/browsers.js';
import { serve } from './support/server.js';

const project = projectWith(packTarball());
symlinkSync(join(root, 'node_modules/pixi.js'), join(project, 'node_modules/pixi.js'));
const browser = await launchChromium();
after(() => browser.close());

for (const { page: guide, code } of blocksOf('js page')) {
  test(`the game in ${guide} runs`, async () => {
    const unbundled = blocksOf('html').find(({ page }) => page === guide)?.code;
    writeFileSync(join(project, 'game.js'), code);
    writeFileSync(
      join(project, 'index.html'),
      `<!doctype html><body>${unbundled ?? '<script type="module" src="game.js"></script>'}`,
    );
    if (!unbundled) await build({ root: project, logLevel: 'error' });
    const { page, complaints } = await openPage(
      browser,
      (await serve(unbundled ? project : join(project, 'dist'))).url,
    );
    const canvas = page.locator('canvas');
    const before = await canvas.screenshot();
    await page.waitForTimeout(2500);
    const later = await canvas.screenshot({
      path: join(root, `build/screenshots/${guide.replace(/\W/g, '-')}.png`),
    });
    await canvas.hover();
    await page.close();
    assert.deepEqual(complaints, []);
    assert.ok(!later.equals(before), 'nothing moves');
  });
}
