// Writes dist/: each entry as one CommonJS file, for loaders that cannot take ES modules. The main one is
// also a classic script, which defines the global GameMath.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { BANNER } from './banner.js';
import { root } from './run.js';

const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** The other entries share the main file, so that there is one of each class. @type {import('esbuild').Plugin} */
const shareMain = {
  name: 'share-main',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/(\w+\/index|(math|shapes)\/\w+)\.js$/ }, () => ({
      path: './gamemath.js',
      external: true,
    }));
  },
};

rmSync(join(root, 'dist'), { recursive: true, force: true });
for (const [entry, files] of Object.entries(exports)) {
  const isArea = !/^\.(\/core|\/tiled)?$/.test(entry);
  const names = Object.keys(await import(`../${files.default}`)).join(', ');
  await build({
    absWorkingDir: root,
    ...(isArea
      ? { stdin: { contents: `export { ${names} } from '../${entry.slice(2)}/index.js';` } }
      : { entryPoints: [files.default], banner: { js: BANNER } }),
    outfile: files.require.default,
    bundle: true,
    minify: true,
    ...(entry === '.'
      ? {
          format: 'iife',
          globalName: 'GameMath',
          footer: { js: 'if (typeof module === "object") module.exports = GameMath;' },
        }
      : { format: 'cjs', plugins: [shareMain] }),
  });
  const declarations = files.import.types.replace(/^\./, '..').replace(/\.d\.ts$/, '.js');
  writeFileSync(join(root, files.require.types), `export * from '${declarations}';\n`);
}
writeFileSync(join(root, 'dist/package.json'), '{ "type": "commonjs" }\n');
