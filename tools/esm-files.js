// Writes dist/esm: each entry minified, for an import map. The entries share chunks, so that there is one of
// each class. A bundler's own choice would be a chunk for each combination of entries, and so many requests.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'rolldown';
import { BANNER } from './banner.js';
import { root } from './run.js';

const AREAS = ['math', 'shapes', 'world', 'navigation', 'batch', 'tiled'];
const entryOf = (/** @type {string} */ area) => join(root, `js/${area}/index.js`);
const RECORDS = join(root, 'js/generated/records.js');

/** Records are private, so each folder gets its own copy of the few that it uses. @type {import('rolldown').Plugin} */
const copyRecords = {
  name: 'copy-records',
  resolveId: (source, importer = '') =>
    source.endsWith('/records.js')
      ? {
          id: `${RECORDS}?${importer.endsWith('path.js') ? 'batch' : basename(dirname(importer))}`,
          moduleSideEffects: false,
        }
      : null,
  load: (id) => (id.startsWith(RECORDS) ? readFileSync(RECORDS, 'utf8') : null),
};

/** @type {Map<string, string[]>} The areas that use some of each file. */
const usersOf = new Map();
for (const area of AREAS) {
  const { output } = await build({ input: entryOf(area), plugins: [copyRecords], write: false });
  for (const [id, { renderedLength }] of Object.entries(output[0].modules))
    if (renderedLength > 0) usersOf.set(id, [...(usersOf.get(id) ?? []), area]);
}

/** What the lighter areas share is set apart, so that a page fetches no area but its own. @param {string} id */
function chunkOf(id) {
  const users = usersOf.get(id) ?? [];
  if (users[0] === 'math') return users.includes('shapes') || users.includes('world') ? 'base' : 'math';
  return users.length > 1 && users.includes('world') ? 'bridge' : users[0];
}

await build({
  cwd: root,
  input: { index: 'js/index.js', ...Object.fromEntries(AREAS.map((area) => [area, entryOf(area)])) },
  plugins: [copyRecords],
  preserveEntrySignatures: 'strict',
  output: {
    dir: 'dist/esm',
    chunkFileNames: 'chunks/[name].js',
    minify: true,
    postBanner: BANNER,
    codeSplitting: {
      groups: ['base', 'bridge', ...AREAS].map((name) => ({ name, test: (id) => chunkOf(id) === name })),
    },
  },
});
writeFileSync(join(root, 'dist/esm/package.json'), '{ "type": "module" }\n');
