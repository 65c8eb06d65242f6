import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';

const AREAS = ['math', 'shapes', 'batch', 'world', 'navigation'];
const require = createRequire(import.meta.url);

for (const [form, load] of Object.entries({
  source: (area) => import(area ? `gamemath-wasm/${area}` : 'gamemath-wasm'),
  'dist/esm': (area) => import(`../../dist/esm/${area ?? 'index'}.js`),
  CommonJS: (area) => require(`../../dist/${area ?? 'gamemath'}.js`),
})) {
  test(`in ${form}, the areas share out the main entry, as the same objects`, async () => {
    const main = await load();
    const owners = new Map();
    for (const area of AREAS) {
      for (const [name, value] of Object.entries(await load(area))) {
        assert.equal(value, main[name], `${area}.${name}`);
        assert.ok(name === 'preload' || !owners.has(name), `${name} is in two areas`);
        owners.set(name, area);
      }
    }
    assert.deepEqual([...owners.keys()].sort(), Object.keys(await import('gamemath-wasm')).sort());
    const names = ['circleOverlap', 'contact', 'Path', 'avoid', 'World', 'NavGrid'];
    assert.deepEqual(
      names.map((name) => owners.get(name)),
      ['math', 'shapes', 'batch', 'batch', 'world', 'navigation'],
    );
  });
}
