import { highlight } from './highlight.js';
import { element } from './kit/element.js';
import { Stage } from './kit/stage.js';

/** @import { Scene } from './kit/stage.js' */

/** Flatbush races only here, so that the copied page needs no more than the package and PixiJS. */
async function swarmWithFlatbush() {
  const [swarm, { flatbushPairs }] = await Promise.all([
    import('./scenes/swarm.js'),
    import('./rivals/flatbush-pairs.js'),
  ]);
  return { default: (/** @type {Stage} */ stage) => swarm.default(stage, { Flatbush: flatbushPairs }) };
}

/**
 * Each scene's guide, its code, and the page that Copy gives.
 * @type {Record<string, [string, () => Promise<{ default: Scene }>, () => Promise<{ default: string }>]>}
 */
const SCENES = {
  Horde: ['crowds', () => import('./scenes/horde.js'), () => import('./scenes/horde.js?page')],
  Skirmish: ['navigation', () => import('./scenes/skirmish.js'), () => import('./scenes/skirmish.js?page')],
  Platformer: [
    'platformers',
    () => import('./scenes/platformer.js'),
    () => import('./scenes/platformer.js?page'),
  ],
  Rollback: ['rollback', () => import('./scenes/rollback.js'), () => import('./scenes/rollback.js?page')],
  Swarm: ['batches', swarmWithFlatbush, () => import('./scenes/swarm.js?page')],
  Shapes: ['shapes', () => import('./scenes/shapes.js'), () => import('./scenes/shapes.js?page')],
  Curves: ['api/curves', () => import('./scenes/curves.js'), () => import('./scenes/curves.js?page')],
  Road: ['api/color', () => import('./scenes/road.js'), () => import('./scenes/road.js?page')],
};

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * Makes a button copy an element's text, and say whether that worked.
 * @param {HTMLElement} button
 * @param {HTMLElement} source
 */
function copies(button, source) {
  let timer = 0;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? '');
      button.textContent = 'Copied';
    } catch {
      getSelection()?.selectAllChildren(source);
      button.textContent = 'Not copied: use Ctrl+C';
    }
    clearTimeout(timer);
    timer = window.setTimeout(() => (button.textContent = 'Copy'), 4000);
  };
}

const links = Object.keys(SCENES).map((name) =>
  element('a', { href: `#${name.toLowerCase()}`, textContent: name }),
);
const [code, install, copy] = ['#source code', '#install', '#copy'].map(find);

/** @type {Stage | undefined} */
let showing;

/** A slow scene does not hold up the next: whatever arrives for a closed stage is dropped. */
async function open() {
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  const [guide, loadScene, loadPage] = SCENES[current.text];
  for (const link of links) link.ariaCurrent = String(link === current);
  document.title = `${current.text} · gamemath-wasm`;
  find('#guide').setAttribute('href', `docs/${guide}.html`);

  showing?.close();
  const stage = (showing = new Stage(find('#scene'), current.text));
  if (document.activeElement === current) stage.view.focus({ preventScroll: true });
  stage.play(async () => {
    const { default: scene } = await loadScene();
    return stage.closed ? () => {} : scene(stage);
  });

  code.textContent = 'Loading…';
  copy.textContent = 'Copy';
  copy.toggleAttribute('disabled', true);
  const page = await loadPage().catch(() => null);
  if (stage.closed) return;
  code.replaceChildren(...(page ? highlight(page.default) : ['The source could not be loaded.']));
  copy.toggleAttribute('disabled', !page);
}

const { tarball } = install.dataset;
if (tarball) install.textContent = `npm install ${new URL(tarball, location.href)}`;
copies(find('#copy-install'), install);
copies(copy, code);
find('#scenes').append(...links);
addEventListener('hashchange', open);
open();
