// Drives every scene of the built demo. Its screenshots go to build/screenshots.
import assert from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'vite';
import { root } from '../../tools/run.js';
import { near } from '../node/support/check.js';
import { output, projectWith } from '../node/support/install.js';
import { launchChromium } from './support/browsers.js';
import { openPlayer, SCREENS } from './support/player.js';
import { serve } from './support/server.js';

output(root, 'npm', 'run', 'demo', '--', 'build');
const { url } = await serve(join(root, 'build/demo'));
const browser = await launchChromium();
after(() => browser.close());

const NAMES = ['horde', 'platformer', 'rollback', 'swarm', 'shapes', 'curves', 'road'];
const TEAL = [0x4f, 0xd6, 0xc8];

async function started({ page, frames }, name) {
  const message = page.getByRole('application', { name: `${name} scene` }).locator('.message');
  await message.filter({ hasNotText: 'Loading' }).waitFor({ state: 'attached' });
  assert.equal(await message.textContent(), '');
  await frames(2);
}

async function show(player, name) {
  await player.page.locator(`nav a[href="#${name}"]`).click();
  await started(player, name);
}

/** A test of one scene, which must leave no error in the console. */
function scene(name, title, play, screen = 'desktop') {
  test(`${name}, ${screen}: ${title}`, async (context) => {
    const player = await openPlayer(browser, `${url}#${name}`, SCREENS[screen]);
    context.after(() => player.page.close());
    await started(player, name);
    await play(player);
    assert.deepEqual(player.complaints, []);
  });
}

for (const screen of Object.keys(SCREENS)) {
  scene(
    'curves',
    'every scene fits, is sharp and has legible labels',
    async (player) => {
      const { page } = player;
      for (const name of NAMES) {
        await show(player, name);
        await player.frames(3, 20);
        const seen = await page.getByRole('application', { name: `${name} scene` }).evaluate((view) => {
          const canvas = view.querySelector('canvas');
          const context = canvas.getContext('2d');
          const font = /^600 ([\d.]+)px/.exec(context?.font)?.[1];
          return {
            focused: document.activeElement === view && getComputedStyle(view).outlineWidth === '2px',
            sharp:
              Math.hypot(
                canvas.width - canvas.clientWidth * devicePixelRatio,
                canvas.height - canvas.clientHeight * devicePixelRatio,
              ) <= 4,
            fits:
              view.clientHeight < 0.85 * innerHeight &&
              document.documentElement.scrollWidth <= window.screen.width,
            legible: !font || (font * context.getTransform().a) / devicePixelRatio > 10.9,
          };
        });
        assert.deepEqual(seen, { focused: true, sharp: true, fits: true, legible: true }, name);
        if (screen !== 'desktop') await page.locator('.view').evaluate((view) => view.scrollIntoView());
        await player.shoot(`${name}-${screen}`);
      }
    },
    screen,
  );
}

scene('shapes', 'a resize never leaves the view blank', async ({ page, frames, pixels }) => {
  await page.setViewportSize({ width: 1100, height: 700 });
  await page.evaluate(() => window.twoRealFrames());
  assert.ok((await pixels(TEAL)) > 200);
  await frames(1);
  near(await page.locator('canvas').evaluate(({ width, clientWidth }) => width - clientWidth), 0, 1);
});

scene(
  'horde',
  'both engines lead it to the player, and walls keep it away',
  async ({ page, frames, drag, read, number }) => {
    await page.getByLabel('Enemies').fill('50000');
    assert.equal(await read('Enemies'), '50,000');
    await page.getByLabel('Enemies').fill('1000');
    for (const engine of ['Hand-written JS', 'gamemath-wasm']) {
      await page.getByLabel('Engine').selectOption(engine);
      const before = await number('Cut down');
      await frames(40, 30);
      assert.ok((await number('Cut down')) > before + 10, engine);
      assert.match(await read(engine), /^\d+\.\d\d ms$/);
    }
    await page.getByLabel('Pointer').selectOption('Paints walls');
    await drag([390, 250], [410, 250], [410, 270], [390, 270], [390, 250]);
    await frames(50, 30);
    const walledIn = await number('Cut down');
    await frames(30, 30);
    assert.ok((await number('Cut down')) <= walledIn + 2);
  },
);

scene(
  'rollback',
  'only lag causes rollbacks, and the hashes still agree',
  async ({ page, frames, hold, read, number }) => {
    for (const lag of ['500', '0', '200']) {
      await page.getByLabel('Lag').fill(lag);
      await frames(3, 20);
      const before = await number('Rollbacks');
      await hold('ArrowLeft', 20);
      await frames(100, 20);
      assert.equal((await number('Rollbacks')) > before, lag !== '0');
      assert.match(await read('Hashes agree'), /^(\d{3,}) of \1$/);
    }
  },
);

/** Runs in the page: walks the hero along a route by the keys, watching its position. Returns a log. */
async function walk(route) {
  const key = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  const place = () => window.readout('Position').split(', ').map(Number);
  const until = async (done) => {
    for (let turns = 0; !done(...place()) && !document.querySelector('.message').textContent; turns++) {
      if (turns > 400) throw new Error(`Stuck at ${place()} before ${route[0]}`);
      await window.playFrames(1, 20);
    }
  };
  const log = [];
  for (; route.length > 0; route.shift()) {
    log.push(`${route[0]} from ${place()} with ${window.readout('Coins')}`);
    const [action, value] = route[0];
    if (action === 'wait') await window.playFrames(20 * value, 20);
    if (action === 'above') await until((x, y) => y < value);
    if (action === 'jump') for (const type of ['keydown', 'keyup']) key(type, 'Space');
    if (action !== 'run' && action !== 'jump') continue;
    const way = Math.sign(value - place()[0]);
    key('keydown', way > 0 ? 'ArrowRight' : 'ArrowLeft');
    await until((x) => way * (value - x) < 18);
    key('keyup', way > 0 ? 'ArrowRight' : 'ArrowLeft');
    if (action === 'jump') await until(() => window.readout('Standing') === 'on a floor');
  }
  return log.join('\n');
}

scene('platformer', 'all nine coins can be won, and that is the end', async ({ page, hold, read }) => {
  const log = await page.evaluate(walk, [
    ['run', 290],
    ['wait', 1.5],
    ['run', 725],
    ['above', 150],
    ['jump', 620],
    ['run', 565],
    ['jump', 450],
    ['jump', 310],
    ['run', 275],
    ['jump', 170],
    ['run', 110],
    ['run', 235],
    ['wait', 1],
    ['run', 95],
    ['wait', 1],
  ]);
  assert.equal(await read('Coins'), '9 of 9', log);
  assert.match(await page.getByRole('status').innerText(), /All 9 coins/);
  await hold('Space', 1);
  assert.equal(await read('Coins'), '0 of 9');
});

scene('platformer', 'the press crushes, and the overlay shows', async ({ page, frames, read, pixels }) => {
  await page.evaluate(walk, [
    ['run', 345],
    ['wait', 3],
  ]);
  assert.equal(await read('Crushed'), '1');
  assert.equal(await pixels([0x7d, 0xff, 0x8a]), 0);
  await page.getByLabel('Debug overlay').check();
  await frames(1);
  assert.ok((await pixels([0x7d, 0xff, 0x8a])) > 100);
});

scene('platformer', 'short taps and doubled keys count', async ({ page, frames, read, number }) => {
  await frames(10, 20);
  await page.keyboard.press('Space');
  await frames(20, 20);
  assert.equal(await read('Position'), '50, 382');
  await page.keyboard.press('ArrowDown');
  await frames(20, 20);
  assert.equal(await read('Position'), '50, 462');
  for (const key of ['KeyD', 'ArrowRight']) await page.keyboard.down(key);
  await page.keyboard.up('KeyD');
  await frames(10, 20);
  assert.ok((await number('Position')) > 130);
});

scene(
  'platformer',
  'a finger slides from one button to the next',
  async ({ press, move, frames, number }) => {
    await press('▶');
    await frames(10, 20);
    const turned = await number('Position');
    assert.ok(turned > 130);
    await move('◀');
    await frames(20, 20);
    assert.ok((await number('Position')) < turned - 50);
  },
  'phone',
);

scene('swarm', 'a new size shows its own time at once, under a key', async ({ page, read, number }) => {
  // A clock by which finding the pairs takes a millisecond for each thousand bodies.
  await page.evaluate(() => {
    let now = 0;
    performance.now = () => (now += document.querySelector('input').value / 1000);
  });
  for (const [engine, bodies] of [
    ['gamemath-wasm', 4000],
    ['gamemath-wasm', 1000],
    ['JS grid', 2000],
    ['Flatbush', 3000],
  ]) {
    await page.getByLabel('Engine').selectOption(engine);
    await page.getByLabel('Bodies').fill(String(bodies));
    assert.equal(await number(engine), bodies / 1000);
    assert.match(await read('Colliding pairs'), /^[1-9]/);
    assert.ok((await page.locator('figcaption').innerText()).includes(engine));
  }
});

scene('shapes', 'things stay in view, and only what is held moves', async ({ page, drag, read, pixels }) => {
  const apart = await read('distance');
  await drag([60, 80], [200, 120]);
  assert.equal(await read('distance'), apart);
  await drag([160, 345], [400, 300], [590, 250]);
  assert.match(await read('contact'), /depth/);
  await page.getByRole('button', { name: 'Reset' }).click();
  assert.equal(await read('distance'), apart);
  await drag([160, 345], [60, 400], [-20, 700]);
  await read('distance');
  assert.ok((await pixels(TEAL)) > 200);
});

scene(
  'shapes',
  'the arrows go to the scene after a pick, but not while stepping through a list',
  async ({ page, hold, read }) => {
    const list = page.getByLabel('First');
    await list.focus();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowUp');
    assert.equal(await list.inputValue(), 'box');
    await list.selectOption('circle');
    const before = await read('distance');
    await hold('ArrowDown', 20);
    assert.equal(await list.inputValue(), 'circle');
    assert.notEqual(await read('distance'), before);
  },
);

for (const screen of ['phone', 'sideways']) {
  scene(
    'curves',
    'a swipe scrolls the page, and a finger on a point drags it',
    async ({ page, drag, read }) => {
      const length = await read('Path length');
      await page.locator('.view').evaluate((view) => view.scrollIntoView({ block: 'end' }));
      const top = await page.evaluate(() => scrollY);
      await drag([400, 240], [400, 200], [400, 140]);
      const dragged = await read('Path length');
      assert.notEqual(dragged, length);
      assert.equal(await page.evaluate(() => scrollY), top);
      await drag([300, 340], [300, 280], [300, 200], [300, 100]);
      await page.waitForFunction((top) => scrollY > top, top, { polling: 50 });
      assert.equal(await read('Path length'), dragged);
    },
    screen,
  );
}

scene(
  'curves',
  'followers keep their speed under a drag, and survive a path of no length',
  async ({ press, move, release, drag, frames, page, number, pixels }) => {
    await press([400, 240]);
    for (let k = 1; k <= 30; k++) {
      await move([400, 240 + 110 * Math.sin(k / 3)]);
      await frames(1, 20);
      near(parseFloat(await page.evaluate(() => window.readout('Speed on the far side'))), 110, 2);
    }
    await move([400, 240]);
    await release();
    const points = [
      [90, 300],
      [220, 170],
      [400, 240],
      [610, 170],
      [730, 330],
      [560, 470],
      [390, 420],
      [190, 470],
    ];
    for (const point of points) await drag(point, [-10, 540]);
    assert.equal(await number('Path length'), 0);
    await drag([12, 508], [300, 300], [700, 200]);
    await frames(20, 20);
    assert.ok((await number('Path length')) > 1400);
    assert.ok((await pixels(TEAL)) > 300);
  },
);

scene('road', 'the car answers, and its kerbs are straight', async ({ page, hold, read }) => {
  await hold('ArrowUp', 80);
  assert.equal(await read('Speed'), '240 km/h');
  // Where the road's left edge is on each line of pixels. Saw teeth would make it step back and forth.
  const edge = await page.locator('canvas').evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
    const isKerb = (x, y) => data[4 * (y * width + x)] > 140;
    return Array.from({ length: 60 }, (_, k) =>
      Array.from({ length: width }).findIndex((_, x) => isKerb(x, Math.round(0.62 * height) + k)),
    );
  });
  assert.ok(edge[0] > 0);
  const ways = edge
    .slice(1)
    .map((x, k) => Math.sign(x - edge[k]))
    .filter(Boolean);
  assert.ok(ways.filter((way, k) => k > 0 && way !== ways[k - 1]).length <= 1, `${edge}`);
  await hold('ArrowLeft', 60);
  assert.ok(parseInt(await read('Off centre')) < 0);
});

scene(
  'road',
  'a resting finger steers',
  async ({ press, frames, number }) => {
    await press([100, 400]);
    await frames(35, 20);
    assert.equal(await number('Off centre'), -1250);
  },
  'narrow',
);

test('a scene that is slow or fails says so, and holds up no other', async () => {
  const player = await openPlayer(browser, `${url}#shapes`, SCREENS.desktop);
  const { page } = player;
  await page.route('**/road-*.js', () => {});
  await page.route('**/curves-*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Road' }).click();
  await page.getByRole('application', { name: 'Road' }).getByText('Loading').waitFor();
  assert.equal(await page.locator('canvas').count(), 0);
  await page.getByRole('link', { name: 'Curves' }).click();
  await page.getByRole('status').getByText('could not run').waitFor();
  await page.getByText('The source could not be loaded').waitFor();
  assert.ok(await page.locator('#copy').isDisabled());
  await show(player, 'rollback');
  await page.close();
});

scene('shapes', 'the links lead to the manual, and Copy says when it fails', async ({ page }) => {
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'))));
  await page.locator('#copy').click();
  await page.getByRole('button', { name: 'Not copied' }).waitFor();
  assert.match(await page.evaluate(() => String(getSelection())), /^<!doctype html>/);
  for (const name of NAMES) {
    await page.locator(`nav a[href="#${name}"]`).click();
    await page.getByRole('application', { name: `${name} scene` }).waitFor();
    const links = await page.locator('#docs a').evaluateAll((links) => links.map(({ href }) => href));
    assert.equal(new Set(links).size, 3, name);
    for (const link of links) assert.match(await (await fetch(link)).text(), /<h1/, link);
  }
});

scene('shapes', 'what Copy gives runs in an empty project, with and without a bundler', async ({ page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const [, tarball] = /^npm install http:\/\/localhost:\d+\/(.*)$/.exec(
    await page.locator('#install').innerText(),
  );
  const project = projectWith(join(root, 'build/demo', tarball));
  const served = await serve(project);
  async function runs(name, address) {
    const copy = await openPlayer(browser, address, SCREENS.narrow);
    await started(copy, name);
    assert.ok((await copy.page.locator('dd').count()) >= 3, address);
    assert.deepEqual(copy.complaints, []);
    await copy.page.close();
  }
  // PixiJS is installed only when the pages that do without it have run.
  for (const name of ['platformer', 'rollback', 'shapes', 'curves', 'road', 'horde', 'swarm']) {
    if (name === 'horde')
      symlinkSync(join(root, 'node_modules/pixi.js'), join(project, 'node_modules/pixi.js'));
    await page.goto(`${url}?${name}#${name}`);
    await page.locator('#copy').click();
    await page.getByRole('button', { name: 'Copied', exact: true }).waitFor();
    writeFileSync(join(project, 'index.html'), await page.evaluate(() => navigator.clipboard.readText()));
    await runs(name, `${served.url}?${name}`);
    if (name !== 'platformer' && name !== 'horde') continue;
    await build({ root: project, base: './', logLevel: 'error' });
    await runs(name, `${served.url}dist/index.html?${name}`);
  }
});
