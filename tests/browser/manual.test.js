// Plays the games in the guides, from the packed tarball, set up as each guide says.
import assert from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'vite';
import { root } from '../../tools/run.js';
import { near } from '../node/support/check.js';
import { packTarball, projectWith } from '../node/support/install.js';
import { blocksOf } from '../node/support/manual.js';
import { launchChromium } from './support/browsers.js';
import { openPlayer, SCREENS } from './support/player.js';
import { serve } from './support/server.js';

const project = projectWith(packTarball());
symlinkSync(join(root, 'node_modules/pixi.js'), join(project, 'node_modules/pixi.js'));
const browser = await launchChromium();
after(() => browser.close());

/** A guide that has a page of HTML needs no bundler. */
async function openGame(guide, screen, width) {
  const blockOf = (kind) => blocksOf(kind).find(({ page }) => page === guide)?.code;
  const unbundled = blockOf('html');
  writeFileSync(join(project, 'game.js'), blockOf('js page'));
  writeFileSync(join(project, 'index.html'), unbundled ?? /echo '([^']*)'/.exec(blockOf('sh'))[1]);
  if (!unbundled) await build({ root: project, logLevel: 'error' });
  const { url } = await serve(unbundled ? project : join(project, 'dist'));
  const player = await openPlayer(browser, url, screen, width);
  await player.page.locator('canvas').waitFor();
  return player;
}

for (const { page: guide } of blocksOf('js page')) {
  test(`the game in ${guide} runs`, async () => {
    const { page, complaints, frames, shoot } = await openGame(guide, SCREENS.desktop);
    await page.locator('canvas').click();
    await frames(2);
    const before = await page.screenshot();
    await frames(30, 20);
    const later = await shoot(guide.replace(/\W/g, '-'));
    await page.close();
    assert.deepEqual(complaints, []);
    assert.ok(!later.equals(before), 'nothing moves');
  });
}

test('the blade game fills a phone, keeps a score and ends', async () => {
  const { page, complaints, frames, drag, shoot } = await openGame('docs/pixijs.md', SCREENS.narrow);
  const status = () => page.locator('p').innerText();
  assert.deepEqual(await page.locator('canvas').boundingBox(), { x: 0, y: 0, ...SCREENS.narrow.viewport });
  assert.equal(await page.evaluate(() => innerWidth), 320);
  await frames(15, 10);
  assert.match(await status(), /^Score: [1-9]\d*\. Time: 19$/);
  await shoot('blade-narrow');
  await frames(190, 10);
  const ending = await status();
  assert.match(ending, /Time is up/);
  await frames(10, 10);
  assert.equal(await status(), ending);
  await drag([400, 400]);
  assert.match(await status(), /^Score: 0\. Time: 20$/);
  assert.deepEqual(complaints, []);
  await page.close();
});

/** Runs in the page: keeps what the brick game last drew. */
function watchBricks() {
  const context = document.querySelector('canvas').getContext('2d');
  context.scale = () => (window.drawn = { text: '' });
  context.arc = (x, y) => (window.drawn.ball = { x, y });
  context.rect = (x) => (window.drawn.paddle = x + 40);
  context.fillText = (text) => (window.drawn.text += text);
}

test('the brick game keeps its speed at any frame rate, and follows a finger', async () => {
  for (const rate of [60, 144]) {
    const { page, drag, frames } = await openGame('docs/canvas.md', SCREENS.phone, 480);
    await page.evaluate(watchBricks);
    await drag([300, 300], [280, 250], [200, 200], [100, 150]);
    await frames(rate / 4, rate);
    const { ball, paddle } = await page.evaluate(() => window.drawn);
    near(paddle, 100, 2);
    near(Math.hypot(ball.x - paddle, ball.y - 320), 320 / 4, 1e-6);
    await page.close();
  }
});

test('the brick game fits every screen, and is sharp', async () => {
  for (const [name, screen] of Object.entries(SCREENS)) {
    const { page, frames, shoot } = await openGame('docs/canvas.md', screen);
    await frames(1);
    const seen = await page.locator('canvas').evaluate((canvas) => {
      const { right, bottom, width } = canvas.getBoundingClientRect();
      return {
        fits: right <= innerWidth && bottom <= innerHeight,
        sharp: Math.abs(canvas.width - width * devicePixelRatio) <= 2,
      };
    });
    await shoot(`bricks-${name}`);
    await page.close();
    assert.deepEqual(seen, { fits: true, sharp: true }, name);
  }
});

test('the brick game can be won and lost', async () => {
  const { page } = await openGame('docs/canvas.md', SCREENS.narrow);
  await page.evaluate(watchBricks);
  const play = (aim) =>
    page.evaluate(async (aim) => {
      const { left, width } = document.querySelector('canvas').getBoundingClientRect();
      window.onpointerup();
      // At most five minutes of play.
      for (let frame = 0; frame < 6000; frame++) {
        await window.playFrames(1, 20);
        const { ball, text } = window.drawn;
        if (text.includes('again')) return text;
        const x = aim ? ball.x + 20 * Math.sin(frame / 7) : 480 * (ball.x < 240);
        window.onpointermove({ clientX: left + (x * width) / 480 });
        window.onpointerup();
      }
    }, aim);
  assert.match(await play(true), /Bricks: 0.*You win/);
  assert.match(await play(false), /Lives: 0.*Game over/);
  await page.close();
});
