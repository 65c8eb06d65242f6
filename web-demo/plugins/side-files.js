// What the demo leads to: the manual as web pages, and the package as a tarball for the install command.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import process from 'node:process';
import { marked } from 'marked';
import { headingIds } from '../../tools/heading-ids.js';
import { filesIn, root, run } from '../../tools/run.js';

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.svg': 'image/svg+xml', '.png': 'image/png' };

const read = (/** @type {string} */ file) => readFileSync(join(root, file));
const { name, version } = JSON.parse(String(read('package.json')));
const TARBALL = `${name}-${version}.tgz`;
const ICON = /<link\s+rel="icon"[^>]*>/.exec(String(read('web-demo/index.html')))?.[0];

/** npm names its own script to the scripts that it runs. Without it there is no tarball. */
const npm = process.env.npm_execpath;

/** @param {string} file */
function manualPage(file) {
  const top = posix.relative(posix.dirname(file), '.') || '.';
  const idOf = headingIds();
  const body = /** @type {string} */ (marked.parse(String(read(file))))
    .replace(/(href="[\w./-]+)\.md\b/g, '$1.html')
    .replace(
      /<(h\d)>(.*)<\/h\d>/g,
      (_, tag, text) => `<${tag} id="${idOf(text.replace(/<.*?>|&.*?;/g, ''))}">${text}</${tag}>`,
    );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${/<h1.*?>(.*)<\/h1>/.exec(body)?.[1] ?? name}</title>
${ICON}
<link rel="stylesheet" href="${top}/docs/manual.css" />
<nav><a href="${top}/index.html">Demo</a><a href="${top}/README.html">Docs</a></nav>
${body}`;
}

/** How to make each file, by its path on the site. */
function recipes() {
  /** @type {Map<string, () => string | Buffer>} */
  const files = new Map([['docs/manual.css', () => read('web-demo/manual.css')]]);
  const topPages = readdirSync(root).filter((file) => file.endsWith('.md'));
  for (const found of [...topPages, ...filesIn('docs', /\.(md|svg|png)$/)]) {
    const file = found.replaceAll('\\', '/');
    files.set(file.replace(/\.md$/, '.html'), () => (file.endsWith('.md') ? manualPage(file) : read(file)));
  }
  if (npm) {
    files.set(TARBALL, () => {
      mkdirSync(join(root, 'build'), { recursive: true });
      run(process.execPath, [npm, 'pack', '--silent', '--pack-destination', 'build'], process.env, true);
      return read(`build/${TARBALL}`);
    });
  }
  return files;
}

/** @returns {import('vite').Plugin} */
export const sideFiles = () => ({
  name: 'side-files',
  transformIndexHtml: (html) => (npm ? html.replace('id="install"', `$& data-tarball="${TARBALL}"`) : html),
  configureServer(server) {
    server.middlewares.use(({ url = '' }, response, next) => {
      const make = recipes().get(url.slice(1));
      if (!make) return next();
      response.writeHead(200, { 'content-type': TYPES[extname(url)] ?? 'application/gzip' }).end(make());
    });
  },
  generateBundle() {
    for (const [fileName, make] of recipes()) this.emitFile({ type: 'asset', fileName, source: make() });
  },
});
