import { highlight } from './highlight.js';
import { element, find, Stage } from './stage.js';

/** @type {Record<string, () => [Promise<{ default: import('./stage.js').Scene }>, Promise<{ default: string }>]>} */
const SCENES = {
  Swarm: () => [import('./scenes/swarm.js'), import('./scenes/swarm.js?raw')],
  Shapes: () => [import('./scenes/shapes.js'), import('./scenes/shapes.js?raw')],
  Platformer: () => [import('./scenes/platformer.js'), import('./scenes/platformer.js?raw')],
  Curves: () => [import('./scenes/curves.js'), import('./scenes/curves.js?raw')],
  Road: () => [import('./scenes/road.js'), import('./scenes/road.js?raw')],
};

const links = Object.keys(SCENES).map((name) =>
  element('a', { href: `#${name.toLowerCase()}`, textContent: name }),
);
find('nav').append(...links);

/** @type {Stage | undefined} */
let stage;

async function open() {
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) link.setAttribute('aria-current', String(link === current));
  stage?.close();
  const [scene, source] = await Promise.all(SCENES[current.text]());
  find('#file').textContent = `scenes/${current.hash.slice(1)}.js`;
  find('code').replaceChildren(...highlight(source.default));
  stage = new Stage();
  stage.play(await scene.default(stage));
  document.body.dataset.scene = current.hash.slice(1);
}

// One at a time, so that quick clicks cannot leave two scenes running.
let opening = open();
addEventListener('hashchange', () => (opening = opening.then(open, open)));
find('#copy').addEventListener('click', () => navigator.clipboard.writeText(find('code').innerText));
