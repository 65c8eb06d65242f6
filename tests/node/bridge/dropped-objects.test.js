import assert from 'node:assert/strict';
import { test } from 'node:test';
import { root } from '../../../tools/run.js';
import { DROPPED } from '../support/dropped-objects.js';
import { output } from '../support/install.js';

for (const kind of Object.keys(DROPPED)) {
  test(`a ${kind} that is dropped each frame is freed in time`, () => {
    const script = `const { dropObjects } = await import('./tests/node/support/dropped-objects.js');
      console.log(await dropObjects('${kind}'), process.resourceUsage().maxRSS / 1000);`;
    const [wasm, all] = output(root, process.execPath, '--input-type=module', '--eval', script)
      .split(' ')
      .map(Number);
    assert.ok(wasm > 0 && all < 250, `${wasm} MB of wasm memory, and ${all} MB in all`);
  });
}
