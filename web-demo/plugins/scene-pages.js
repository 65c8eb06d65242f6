// `import page from './scenes/road.js?page'` gives that scene as one HTML page, which needs only the package
// and, if it draws with it, PixiJS. The scene comes first, as it was written, and then all that it imports.
// They share one scope, so their top-level names must differ, and a top-level statement may use only packages.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { root } from '../../tools/run.js';

const IMPORT = /^import \{?([^;]*?)\}? from '(.*)';\n/gm;

/** Where a page with no bundler finds each package. @type {Record<string, string>} */
const PACKAGES = {
  'gamemath-wasm': './node_modules/gamemath-wasm/dist/esm/index.js',
  'gamemath-wasm/tiled': './node_modules/gamemath-wasm/dist/esm/tiled.js',
  'pixi.js': './node_modules/pixi.js/dist/pixi.mjs',
};

/**
 * @param {string} scene The scene's file.
 * @param {(file: string) => string} read
 */
function pageOf(scene, read) {
  /** @type {Map<string, Set<string>>} */
  const imports = new Map();
  /** @type {string[]} */
  const texts = [];
  const files = new Set([scene, join(root, 'web-demo/kit/stage.js')]);
  const parts = [];
  for (const file of files) {
    const source = read(file);
    for (const [, names, from] of source.matchAll(IMPORT)) {
      const path = join(dirname(file), from);
      if (from.endsWith('?raw'))
        texts.push(`const ${names} = String.raw\`${read(path.replace('?raw', ''))}\`;`);
      else if (from.startsWith('.')) files.add(path);
      else imports.set(from, new Set([...(imports.get(from) ?? []), ...(names.match(/\w+/g) ?? [])]));
    }
    const body = source
      .replace(IMPORT, '')
      .replace(/^export (default )?/gm, '')
      .replace(/^\/\*\* @import .*'\..*\n/gm, '')
      .replace(/import\('\.[^']*'\)\./g, '');
    parts.push((file === scene ? '' : `// ---- ${basename(file, '.js')} ----\n\n`) + body.trim());
  }

  const name = basename(scene, '.js');
  const title = name[0].toUpperCase() + name.slice(1);
  const packages = [...imports.keys()].sort();
  const script = [
    packages
      .map((from) => `import { ${[...(imports.get(from) ?? [])].sort().join(', ')} } from '${from}';`)
      .join('\n'),
    ...parts,
    ...texts,
    `document.querySelector('#setup').remove();
const stage = new Stage(document.body, '${title}');
stage.view.focus();
stage.play(${name});`,
  ];
  const pixi = imports.has('pixi.js') ? '\n     Run "npm install pixi.js" there.' : '';
  const setup = `Save this as index.html where you installed gamemath-wasm.${pixi}
     Then run "npx vite" there, or any static server.`;
  // A script whose imports are missing never starts, so the advice is in the page until the script removes it.
  return `<!doctype html>
<!-- ${setup} -->
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${title}</title>
<link rel="icon" href="data:," />
<script type="importmap">
{ "imports": {
${packages.map((from) => `  "${from}": "${PACKAGES[from]}"`).join(',\n')}
} }
</script>
<script type="module">
${script.join('\n\n')}
</script>
<p id="setup">Loading… Does nothing start? ${setup}</p>
<style>
${read(join(root, 'web-demo/kit/stage.css'))}</style>
`;
}

/** @returns {import('vite').Plugin} */
export const scenePages = () => ({
  name: 'scene-pages',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('?page')) return;
    const page = pageOf(id.replace('?page', ''), (file) => {
      this.addWatchFile(file);
      return readFileSync(file, 'utf8');
    });
    return `export default ${JSON.stringify(page)};`;
  },
});
