// What the wrapper assumes of bindings/bridge/direct.js, and so of Emscripten.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { math } from '../../../js/generated/math.js';
import { worlds } from '../../../js/generated/worlds.js';

const names = readdirSync(new URL('../../../bindings', import.meta.url)).filter(
  (name) => !/^(bridge|core)$|\./.test(name),
);

test('every bound function is the wasm function itself, with no invoker round it', async () => {
  const table = new WebAssembly.Table({ element: 'anyfunc', initial: 1 });
  for (const name of names) {
    const [module] = Object.values(await import(`../../../js/generated/${name}.js`));
    const functions = Object.entries(Object.getPrototypeOf(module.start())).filter(
      ([key, value]) => typeof value === 'function' && !/^(errorFor|onMemoryGrowth)$/.test(key),
    );
    assert.ok(functions.length > 3, name);
    // A table takes only functions that wasm has exported.
    for (const [key, value] of functions) assert.doesNotThrow(() => table.set(0, value), `${name}.${key}`);
  }
});

test('arguments arrive in order, and a boolean leaves as 0 or 1', () => {
  assert.equal(math.start().atan2(1, 0), Math.PI / 2);
  const functions = worlds.begin('');
  const world = functions.createWorld();
  assert.equal(functions.hasBody(world, 1), 0);
  assert.throws(() => functions.requireBody(world, -5), { name: 'RangeError', message: /id -5 is not/ });
  functions.destroyWorld(world);
});
