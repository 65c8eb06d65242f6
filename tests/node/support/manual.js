import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, root } from '../../../tools/run.js';

export const read = (file) => readFileSync(join(root, file), 'utf8');

export const PAGES = ['README.md', ...filesIn('docs', /\.md$/)];

/** The pages that are written by hand. The reference's examples are run from the doc comments. */
const GUIDES = PAGES.filter((page) => !/^docs.api\b/.test(page));

/** The `@example`s of the doc comments, which use the exports without importing them. */
export const docExamples = () =>
  filesIn('js', /^(?!generated).*\.js$/).flatMap((page) =>
    Array.from(read(page).matchAll(/@example\n([^]*?)\*\//g), ({ 1: text, index, input }) => ({
      page,
      line: input.slice(0, index).split('\n').length,
      code: text.replace(/^ *\* ?/gm, ''),
    })),
  );

/** The manual's code blocks of one kind: `js` runs in Node, and `js page` in a browser. */
export const blocksOf = (kind) =>
  GUIDES.flatMap((page) =>
    Array.from(read(page).matchAll(/^```(.+)\n([^]*?)^```/gm), ({ 1: found, 2: code, index, input }) => ({
      page,
      line: input.slice(0, index).split('\n').length,
      found,
      code,
    })).filter(({ found }) => found === kind),
  );
