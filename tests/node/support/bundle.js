import { buildSync } from 'esbuild';
import { root } from '../../../tools/run.js';

/** The minified bytes that importing `names` from the package brings into a project. */
export function bundleOf(names, project = root) {
  const stdin = { contents: `export ${names} from 'gamemath-wasm'`, resolveDir: project };
  return buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0]
    .contents;
}
