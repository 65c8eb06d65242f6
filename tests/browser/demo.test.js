// Drives every scene of the built demo. Its screenshots go to build/screenshots.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../../tools/run.js';
import { output } from '../node/support/install.js';
import { launchChromium, openPage } from './support/browsers.js';
import { serve } from './support/server.js';

output(root, 'npm', 'run', 'demo', '--', 'build');
const { url } = await serve(join(root, 'build/demo'));
const browser = await launchChromium();
after(() => browser.close());

const SCREENS = {
  desktop: { viewport: { width: 1400, height: 830 } },
  phone: { viewport: { width: 375, height: 740 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true },
};

/** Mouse on the desktop and real touches on the phone, in the scene's units. */
async function handsOn(page, touch) {
  const session = await page.context().newCDPSession(page);
  const press = async (type, point) => {
    if (touch)
      return session.send('Input.dispatchTouchEvent', {
        type: `touch${type}`,
        touchPoints: point ? [point] : [],
      });
    if (point) await page.mouse.move(point.x, point.y);
    if (type !== 'Move') await page.mouse[point ? 'down' : 'up']();
  };
  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const figure = (name) => page.locator(`dt:text-is("${name}") + dd`);
  const until = (name, pattern) => figure(name).filter({ hasText: pattern }).waitFor();
  return {
    figure,
    until,
    async drag(...points) {
      const view = await page.locator('#view').boundingBox();
      for (const [k, [x, y]] of points.entries()) {
        await press(k ? 'Move' : 'Start', {
          x: view.x + (x * view.width) / 800,
          y: view.y + (y * view.width) / 800,
        });
        await frames();
      }
      await press('End');
    },
    /** Holds a key, or on the phone a button, until a figure matches. */
    async hold(key, button, ...awaited) {
      const box = touch && button && (await page.getByRole('button', { name: button }).boundingBox());
      await (box ? press('Start', { x: box.x + 20, y: box.y + 20 }) : page.keyboard.down(key));
      await until(...awaited);
      await (box ? press('End') : page.keyboard.up(key));
    },
  };
}

const SCENES = {
  async swarm({ until, drag }, page, shoot) {
    await page.getByLabel('Bodies').fill('100000');
    await until('Bodies', '100,000');
    await page.getByLabel('Bodies').fill('12000');
    await until('Bodies', '12,000');
    for (const engine of ['Flatbush', 'JS grid', 'gamemath-wasm']) {
      await page.getByLabel('Engine').selectOption(engine);
      await until(engine, /\d ms/);
      await until('Colliding pairs', /^[1-9][\d,]+$/);
      await page.waitForTimeout(2500);
    }
    await drag([200, 260], [230, 280]);
    await shoot();
  },
  async shapes({ until, drag, hold }, page, shoot) {
    await until('sweep', 't = 0.');
    await shoot();
    await drag([170, 330], [400, 300], [590, 250]);
    await until('contact', 'depth');
    await hold('ArrowLeft', null, 'contact', 'none');
    for (const name of ['First', 'Second']) await page.getByLabel(name).selectOption('circle');
    await until('distance', /^\d+\.\d$/);
  },
  async platformer({ until, hold }, page, shoot) {
    await until('Standing', 'on a floor');
    await hold('Space', 'Jump', 'Standing', 'in the air');
    await until('Standing', 'on a floor');
    await hold('ArrowRight', '▶', 'Coins', /[1-9]/);
    await until('Light outline', /\d\d corners/);
    await shoot();
  },
  async curves({ until, drag, figure }, page, shoot) {
    await until('Hits', /[3-9]|\d\d/);
    await shoot();
    const before = await figure('Path length').innerText();
    await drag([400, 240], [400, 300], [400, 400]);
    await figure('Path length').filter({ hasNotText: before }).waitFor();
  },
  async road({ hold }, page, shoot) {
    await hold('ArrowUp', 'Faster', 'Speed', '240 km/h');
    await shoot();
    await hold('ArrowLeft', '◀', 'Off centre', '-1,250');
  },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test(`every scene answers to input on a ${screen}`, async () => {
    const { page, complaints } = await openPage(browser, url, options);
    page.setDefaultTimeout(90000);
    const hands = await handsOn(page, options.hasTouch);
    for (const [name, act] of Object.entries(SCENES)) {
      await page.locator(`nav a[href="#${name}"]`).click();
      await page.locator(`body[data-scene=${name}]`).waitFor();
      await act(hands, page, () =>
        page.screenshot({ path: join(root, `build/screenshots/${name}-${screen}.png`) }),
      );
      assert.match(await page.locator('code').innerText(), new RegExp(`function ${name}\\(`));
      const [pixels, shown, overflow] = await page
        .locator('#view canvas')
        .first()
        .evaluate((canvas) => [
          canvas.width,
          canvas.clientWidth * devicePixelRatio,
          document.documentElement.scrollWidth - innerWidth,
        ]);
      assert.ok(Math.abs(pixels - shown) <= 3 && overflow <= 0, `${name} is blurred or too wide`);
    }
    assert.deepEqual(complaints, []);
    await page.close();
  });
}
