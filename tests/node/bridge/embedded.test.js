import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from '../../../js/bridge/embedded.js';
import { embed } from '../../../tools/embed.js';
import { forSeeds } from '../support/check.js';
import { read } from '../support/manual.js';

test('any bytes come back from their text, which has nothing that a page or `replace` would act on', () =>
  forSeeds(3, (random) => {
    const bytes = Uint8Array.from({ length: 3000 }, () =>
      random.below(1 + random.below(256) + random.below(2)),
    );
    const [text, ...rest] = JSON.parse(`[${embed(bytes)}]`);
    assert.doesNotMatch(text, /[$<"\\]|[^ -~]/);
    assert.deepEqual(decode(text, ...rest), bytes);
  }));

test('the whole package, messages included, is ASCII', () => {
  assert.doesNotMatch(read('dist/gamemath.js'), /[^\t\n -~]|\\u[\da-f]{4}|\\x[89a-f]/i);
});
