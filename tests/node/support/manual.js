import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, root } from '../../../tools/run.js';

export const read = (file) => readFileSync(join(root, file), 'utf8');

export const PAGES = ['README.md', ...filesIn('docs', /\.md$/)];

/** The manual's code blocks of one kind: `js` runs in Node, and `js page` in a browser. */
export const blocksOf = (kind) =>
  PAGES.filter((page) => page !== 'docs/api.md').flatMap((page) =>
    Array.from(read(page).matchAll(/^```(.+)\n([^]*?)^```/gm), ([, found, code]) => ({
      page,
      found,
      code,
    })).filter(({ found }) => found === kind),
  );
