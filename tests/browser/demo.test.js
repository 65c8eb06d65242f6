// Drives every scene of the built demo. Its screenshots go to build/screenshots.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'vite';
import { root } from '../../tools/run.js';
import { hordeByHand } from '../../web-demo/rivals/horde-by-hand.js';
import { createBattle } from '../../web-demo/scenes/skirmish.js';
import { near } from '../node/support/check.js';
import { output, projectWith } from '../node/support/install.js';
import { launchChromium } from './support/browsers.js';
import { openPlayer, SCREENS } from './support/player.js';
import { serve } from './support/server.js';

output(root, 'npm', 'run', 'demo', '--', 'build');
const { url } = await serve(join(root, 'build/demo'));
const browser = await launchChromium();
after(() => browser.close());

const NAMES = ['horde', 'skirmish', 'platformer', 'rollback', 'swarm', 'shapes', 'curves', 'road'];
const TEAL = [0x4f, 0xd6, 0xc8];
const AMBER = [0xff, 0xb4, 0x54];
const CURVE_POINTS = [
  [90, 300],
  [220, 170],
  [400, 240],
  [610, 170],
  [730, 330],
  [560, 470],
  [390, 420],
  [190, 470],
];
const WALL = [0x34, 0x44, 0x6f];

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
        if (SCREENS[screen].isMobile) await page.locator('.view').evaluate((view) => view.scrollIntoView());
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

scene('horde', 'the dot waits for a press, and paint reaches the border', async (player) => {
  const { page, move, drag, colorAt } = player;
  await page.getByLabel('Enemies').fill('1000');
  await page.getByLabel('Fire').uncheck();
  await move([400, 490]);
  assert.deepEqual(await colorAt([400, 260]), TEAL);
  await drag([300, 260]);
  assert.deepEqual(await colorAt([300, 260]), TEAL);
  await page.getByLabel('Pointer').selectOption('Paints walls');
  await drag([2, 100], [100, 100], [100, 2]);
  for (const point of [
    [15, 100],
    [100, 15],
  ])
    assert.deepEqual(await colorAt(point), WALL);
  await player.shoot('horde-painted');
});

scene(
  'horde',
  'the times are in view',
  async ({ page, read, shoot }) => {
    await page.getByLabel('Engine').selectOption('Hand-written JS');
    await read('Hand-written JS');
    await shoot('horde-times');
    assert.equal(await page.evaluate(() => scrollY), 0);
    const { y, height } = await page.locator('.chart').boundingBox();
    assert.ok(y + height <= 800, `${y + height}`);
  },
  'laptop',
);

test('the hand-written horde frees rows that start partly in a wall', () => {
  // A room from 10 to 40 each way. Rows stand along its left wall, and jostle.
  const tiles = new Uint8Array(25).map(
    (_, cell) => +(cell < 5 || cell > 19 || cell % 5 === 0 || cell % 5 === 4),
  );
  const column = (valueOf) => Float32Array.from({ length: 40 }, (_, k) => valueOf(k));
  const [x, y] = [column((k) => 10.01 + (k % 4) / 2), column((k) => 11 + 0.7 * k)];
  const rows = { x, y, vx: column(() => 0), vy: column(() => 0), radius: 2, count: 40 };
  const engine = hordeByHand({ tiles, columns: 5, tileSize: 10 }, rows, { count: 0, radius: 2 });
  engine.flowTo({ x: 12, y: 25 });
  engine.step(40, 1 / 30);
  for (const value of [...x, ...y]) assert.ok(value >= 12 && value <= 38, `${value}`);
});

for (const name of ['horde', 'swarm']) {
  scene(name, 'the dots return with a lost WebGL context', async ({ page, pixels }) => {
    await page.getByRole('slider').fill('1000');
    // Swarm's dots are all shades, so count the background that they cover.
    const ground = [0x0d, 0x13, 0x22];
    const before = await pixels(ground, 1);
    await page.locator('.view canvas').evaluate(async (canvas) => {
      const event = (type) =>
        new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
      const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      loser.loseContext();
      await event('webglcontextlost');
      await window.playFrames(1);
      loser.restoreContext();
      await event('webglcontextrestored');
    });
    near((await pixels(ground, 1)) / before, 1, 0.04);
    if (name === 'horde') for (const color of [AMBER, WALL]) assert.ok((await pixels(color, 1)) > 1000);
  });
}

scene('skirmish', 'the armies fight untouched', async ({ frames, number, shoot }) => {
  await frames(160, 20);
  for (const side of ['Teal', 'Pink']) assert.ok((await number(`${side} losses`)) > 5, side);
  await shoot('skirmish-fight');
});

for (const screen of ['desktop', 'phone']) {
  scene(
    'skirmish',
    'a box selects, and a tap sends units through the gate',
    async ({ page, frames, drag, number, colorAt, shoot }) => {
      await page.getByLabel('Fire').uncheck();
      await drag([600, 2], [700, 10], [798, 518]);
      assert.equal(await number('Selected'), 0);
      await drag([200, 2], [100, 10], [2, 518]);
      assert.equal(await number('Selected'), 80);
      await drag([480, 260]);
      assert.equal(await number('On their way'), 80);
      await frames(500, 20);
      assert.equal(await number('On their way'), 0);
      await shoot(`skirmish-arrived-${screen}`);
      await drag([300, 180], [350, 185], [600, 360]);
      assert.equal(await number('Selected'), 80);
      await drag([20, 20], [100, 25], [120, 60]);
      assert.equal(await number('Selected'), 0);
      await drag([480, 260]);
      assert.equal(await number('Selected'), 1);
      await page.getByLabel('Shut the gate').check();
      assert.deepEqual(await colorAt([396, 260]), AMBER);
    },
    screen,
  );
}

for (const shut of [false, true]) {
  test(`skirmish: the armies swap camps ${shut ? 'round a shut' : 'through an open'} gate`, () => {
    const { units, arrived, command, setGate, step } = createBattle();
    const goals = [720, 80].map((x) => ({ x, y: 260 }));
    setGate(shut);
    goals.forEach((goal, side) =>
      command(
        units.rows.filter((row) => units.ignoreGroup[row] === side + 1),
        goal,
      ),
    );
    const inGate = new Set();
    for (let frame = 0; frame < 2700; frame++) {
      step(1 / 60, false);
      for (const row of units.rows) {
        const [across, along] = [Math.abs(units.x[row] - 400), Math.abs(units.y[row] - 260)];
        if (across < 4 && along < 36) inGate.add(row);
        if (along > 36 && along < 172) assert.ok(across > 7.99 + units.radius[row], `${row} is in the wall`);
      }
    }
    assert.ok(shut ? inGate.size === 0 : inGate.size > 40, `${inGate.size}`);
    for (const row of units.rows) {
      const goal = goals[units.ignoreGroup[row] - 1];
      // An army covers a disc of radius 54 with no gaps.
      assert.ok(arrived[row] && Math.hypot(units.x[row] - goal.x, units.y[row] - goal.y) < 108, `${row}`);
      assert.ok(Math.hypot(units.vx[row], units.vy[row]) < 1, `${row}`);
    }
  });
}

test('skirmish: shots go through a friend, and hurt the enemy beyond', () => {
  const { units, shots, health, command, step } = createBattle();
  // Two teal giants in line with a pink soldier, whose own range is too short to answer.
  const places = { 0: 328, 20: 355, 84: 484 };
  for (const [row, x] of Object.entries(places)) [units.x[row], units.y[row]] = [x, 260];
  for (const row of units.rows) command([row], { x: units.x[row], y: units.y[row] });
  let firedFromBehind = false;
  for (let frame = 0; frame < 900 && health[84] > 0; frame++) {
    step(1 / 60, true);
    for (let k = 0; k < shots.count; k++) firedFromBehind ||= shots.x[k] < 340;
  }
  assert.ok(firedFromBehind && health[84] <= 0);
  assert.deepEqual([health[0], health[20]], [40, 40]);
});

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
  const key = (type, code) =>
    document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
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

scene(
  'platformer',
  'all nine coins can be won, and that is the end',
  async ({ page, frames, hold, read }) => {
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
      ['wait', 0.5],
    ]);
    assert.equal(await read('Coins'), '9 of 9', log);
    assert.match(await page.getByRole('status').innerText(), /All 9 coins/);
    await hold('Space', 1);
    assert.equal(await read('Coins'), '9 of 9');
    await frames(40, 20);
    assert.match(await page.getByRole('status').innerText(), /play again/);
    await hold('Space', 1);
    assert.equal(await read('Coins'), '0 of 9');
  },
);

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

scene(
  'platformer',
  'the hero pushes the crate onto the lift, and both ride it',
  async ({ page, read, shoot }) => {
    assert.equal(await read('Crate'), '660, 388');
    await page.evaluate(walk, [
      ['run', 290],
      ['wait', 1.5],
      ['run', 725],
      ['above', 300],
    ]);
    // The hero's radius is 8 and its feet are 18 below its position. The crate is 24 wide and high.
    const [hero, crate] = await page.evaluate(() =>
      ['Position', 'Crate'].map((name) => window.readout(name).split(', ').map(Number)),
    );
    near(crate[0] - hero[0], 20, 1);
    near(crate[1] + 12, hero[1] + 18, 1);
    await shoot('platformer-crate');
    await page.getByRole('button', { name: 'Restart' }).click();
    assert.equal(await read('Crate'), '660, 388');
  },
);

scene('platformer', 'short taps and doubled keys count', async ({ page, frames, read, number }) => {
  await page.locator('.view').focus();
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

scene(
  'swarm',
  'turned boxes collide, and the rivals sit them out',
  async ({ page, number, pixels, shoot }) => {
    const [engine, ground] = [page.getByLabel('Engine'), [0x0d, 0x13, 0x22]];
    await page.getByLabel('Bodies').fill('1000');
    await engine.selectOption('JS grid');
    await page.getByLabel('Shape').selectOption('Turned boxes');
    assert.ok(await engine.isDisabled());
    assert.equal(await engine.inputValue(), 'gamemath-wasm');
    assert.match(await page.locator('#hint').innerText(), /only circles/);
    assert.ok((await number('Colliding pairs')) > 10);
    // The boxes' area is 35% of the view's.
    const area = await page.locator('.view canvas').evaluate(({ width, height }) => width * height);
    near((await pixels(ground, 10)) / area, 0.65, 0.05);
    await shoot('swarm-boxes');
    await page.getByLabel('Shape').selectOption('Circles');
    await engine.selectOption('JS grid');
    assert.ok((await number('Colliding pairs')) > 10);
  },
);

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
    for (const point of CURVE_POINTS) await drag(point, [-10, 540]);
    assert.equal(await number('Path length'), 0);
    await drag([20, 500], [300, 300], [700, 200]);
    await frames(20, 20);
    assert.ok((await number('Path length')) > 1400);
    assert.ok((await pixels(TEAL)) > 300);
  },
);

/** Runs in the page: keeps the track and the followers' tips, as they were last drawn. */
function watchCurves() {
  const context = document.querySelector('canvas').getContext('2d');
  let points;
  function watch(name, note) {
    const draw = context[name].bind(context);
    context[name] = (...args) => (note(...args), draw(...args));
  }
  watch('beginPath', () => (points = []));
  watch('lineTo', (x, y) => points.push({ x, y }));
  watch('stroke', () => {
    if (context.lineWidth === 26) window.drawn = { track: points, followers: [] };
    if (context.strokeStyle === '#4fd6c8') window.drawn.followers.push(points[1]);
  });
}

scene('curves', 'followers glide evenly, on a track in view', async (player) => {
  const { page, press, move, release, drag, frames } = player;
  await page.evaluate(watchCurves);
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  async function look() {
    await frames(1);
    const { track, followers } = await page.evaluate(() => window.drawn);
    // The track is 26 wide, and the cards end at 116.
    for (const { x, y } of track) assert.ok(x >= 13 && x <= 787 && y >= 129 && y <= 507, `${x}, ${y}`);
    // Its 240 pieces are equally long, so from some start each follower is 20 pieces past the last.
    const slack = 9 + Math.max(...track.slice(1).map((point, k) => apart(point, track[k])));
    const fits = (_, start) => followers.every((at, k) => apart(at, track[(start + 20 * k) % 240]) < slack);
    assert.ok(followers.length === 12 && track.some(fits));
    return followers;
  }
  await drag([90, 300], [-10, 540]);
  await drag([190, 470], [-10, 540]);
  let before = await look();
  await press([20, 500]);
  for (let step = 1; step <= 8; step++) {
    await move([20 + 5 * step, 500]);
    const now = await look();
    // A tip is 8 from its follower, and swings as that turns.
    now.forEach((at, k) => assert.ok(apart(at, before[k]) < 30));
    before = now;
  }
  await move([810, 540]);
  await release();
  await look();
  await drag([220, 170], [0, -20]);
  await drag([400, 240], [810, -20]);
  await look();
  await player.shoot('curves-corners');
  await page.getByRole('button', { name: 'Reset' }).click();
  for (const point of CURVE_POINTS) await drag(point, [-10, 540]);
  await drag([20, 500], [300, 300], [700, 200]);
  await look();
});

scene('road', 'the car answers, and its kerbs are straight', async ({ page, hold, read }) => {
  await page.locator('.view').focus();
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

scene(
  'shapes',
  'Down and Space scroll the page until the scene has focus',
  async ({ page }) => {
    await page.evaluate(() =>
      addEventListener('keydown', (event) => (window.taken = event.defaultPrevented)),
    );
    for (const focused of [false, true]) {
      if (focused) await page.locator('.view').focus();
      for (const key of ['ArrowDown', 'Space']) {
        await page.keyboard.press(key);
        assert.equal(await page.evaluate(() => window.taken), focused, key);
      }
      await page.waitForFunction(() => scrollY > 0, null, { polling: 50 });
    }
  },
  'narrow',
);

scene('shapes', 'each scene has its title, and is not yet copied', async (player) => {
  const { page } = player;
  assert.match(await page.title(), /^Shapes/);
  // With no timers, only the change of scene can clear the button.
  await page.evaluate(() => {
    navigator.clipboard.writeText = async () => {};
    window.setTimeout = () => 0;
  });
  await page.locator('#copy').click();
  assert.equal(await page.locator('#copy').innerText(), 'Copied');
  await show(player, 'curves');
  assert.match(await page.title(), /^Curves/);
  assert.equal(await page.locator('#copy').innerText(), 'Copy');
});

test('every page of the site has an icon, and links only to files that are there', () => {
  const site = join(root, 'build/demo');
  for (const file of readdirSync(site, { recursive: true }).filter((file) => file.endsWith('.html'))) {
    const html = readFileSync(join(site, file), 'utf8');
    assert.match(html, /<link\s+rel="icon"/, file);
    for (const [, link] of html.matchAll(/(?:href|src)="([\w./-]+)["#]/g))
      assert.ok(existsSync(join(site, dirname(file), link)), `${file}: ${link}`);
  }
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
    assert.equal(await copy.page.locator('#setup').count(), 0);
    assert.deepEqual(copy.complaints, []);
    await copy.page.close();
  }
  // PixiJS is installed only when the pages that do without it have run.
  for (const name of ['skirmish', 'platformer', 'rollback', 'shapes', 'curves', 'road', 'horde', 'swarm']) {
    await page.goto(`${url}?${name}#${name}`);
    await page.locator('#copy').click();
    await page.getByRole('button', { name: 'Copied', exact: true }).waitFor();
    writeFileSync(join(project, 'index.html'), await page.evaluate(() => navigator.clipboard.readText()));
    if (name === 'horde') {
      const bare = await openPlayer(browser, served.url, SCREENS.narrow);
      assert.match(await bare.page.locator('body').innerText(), /npm install pixi\.js/);
      await bare.shoot('horde-without-pixi');
      await bare.page.close();
      symlinkSync(join(root, 'node_modules/pixi.js'), join(project, 'node_modules/pixi.js'));
    }
    await runs(name, `${served.url}?${name}`);
    if (name !== 'platformer' && name !== 'horde') continue;
    await build({ root: project, base: './', logLevel: 'error' });
    await runs(name, `${served.url}dist/index.html?${name}`);
  }
});
