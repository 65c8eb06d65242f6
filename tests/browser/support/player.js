// Plays a page as a person would, but frame by frame, so that no result depends on the machine's speed.
import { join } from 'node:path';
import { root } from '../../../tools/run.js';
import { openPage } from './browsers.js';

export const SCREENS = {
  desktop: { viewport: { width: 1400, height: 860 } },
  laptop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 375, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  narrow: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 844, height: 340 }, hasTouch: true, isMobile: true },
};

/** Runs in the page. Frames then come only from `playFrames`. */
function takeOverFrames() {
  const waiting = new Map();
  let [now, id] = [0, 0];
  const request = window.requestAnimationFrame.bind(window);
  window.twoRealFrames = () => new Promise((resolve) => request(() => request(resolve)));
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.playFrames = async (count, rate = 60) => {
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / rate;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) await callback(now);
    }
  };
  // WebGL's picture can be read only in the task that drew it.
  window.pictureAfter = async (frames) => {
    await window.playFrames(frames);
    const canvas = document.querySelector('canvas');
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height);
  };
  window.readout = (name) =>
    [...document.querySelectorAll('dt')].find((term) => term.textContent === name)?.nextSibling.textContent;
}

/** Points are in the canvas's own units, of which it is `width` wide. A touch screen gets real touches. */
export async function openPlayer(browser, url, screen, width = 800) {
  const { page, complaints } = await openPage(browser, 'about:blank', screen);
  page.setDefaultTimeout(120000);
  await page.addInitScript(takeOverFrames);
  await page.goto(url);
  const session = await page.context().newCDPSession(page);

  const frames = (count, rate) => page.evaluate((args) => window.playFrames(...args), [count, rate]);
  async function send(type, point) {
    if (screen.hasTouch) {
      await session.send('Input.dispatchTouchEvent', {
        type: `touch${type}`,
        touchPoints: point ? [point] : [],
      });
      // Chromium holds a touch's move until its own next frame.
      return page.evaluate(() => window.twoRealFrames());
    }
    if (point) await page.mouse.move(point.x, point.y);
    if (type !== 'Move') await page.mouse[point ? 'down' : 'up']();
  }
  /** A point, or the middle of the button of that name, on the screen. */
  async function locate(place, scroll) {
    const named = typeof place === 'string';
    const target = named ? page.getByRole('button', { name: place }) : page.locator('canvas').first();
    if (scroll) await target.scrollIntoViewIfNeeded();
    const box = await target.boundingBox();
    const [x, y] = named
      ? [box.width / 2, box.height / 2]
      : place.map((value) => (value * box.width) / width);
    return { x: box.x + x, y: box.y + y };
  }
  const player = {
    page,
    complaints,
    frames,
    press: async (place) => send('Start', await locate(place, true)),
    move: async (place) => send('Move', await locate(place)),
    release: () => send('End'),
    async drag(first, ...rest) {
      await player.press(first);
      for (const place of rest) {
        await frames(1);
        await player.move(place);
      }
      await frames(1);
      await player.release();
    },
    async hold(key, count) {
      await page.keyboard.down(key);
      await frames(count);
      await page.keyboard.up(key);
    },
    /** A readout, after enough frames for it to be fresh. */
    async read(name) {
      await frames(3, 20);
      return page.evaluate((name) => window.readout(name), name);
    },
    number: async (name) => parseFloat((await player.read(name)).replace(/(?<=\d),(?=\d)/g, '')),
    /** How many pixels have exactly this colour, after some frames. WebGL needs one at least. */
    pixels: (color, frames = 0) =>
      page.evaluate(
        async ([[red, green, blue], frames]) => {
          const { data } = await window.pictureAfter(frames);
          let count = 0;
          for (let k = 0; k < data.length; k += 4)
            if (data[k] === red && data[k + 1] === green && data[k + 2] === blue) count++;
          return count;
        },
        [color, frames],
      ),
    /** The colour at a point of the next frame. */
    colorAt: (point) =>
      page.evaluate(
        async ([point, units]) => {
          const { data, width } = await window.pictureAfter(1);
          const [x, y] = point.map((value) => Math.floor((value * width) / units));
          return [...data.slice(4 * (y * width + x)).slice(0, 3)];
        },
        [point, width],
      ),
    shoot: (name) => page.screenshot({ path: join(root, `build/screenshots/${name}.png`) }),
  };
  return player;
}
