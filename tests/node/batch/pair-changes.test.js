import assert from 'node:assert/strict';
import { test } from 'node:test';
import { diffPairs } from 'gamemath-wasm';
import { byPair, entries, forSeeds, throwsRange, throwsType } from '../support/check.js';

function onlyIn(list, other) {
  const [own, others] = [list, other].map((pairs) => new Set(entries(pairs, 'a', 'b').map(String)));
  return [...own]
    .filter((pair) => !others.has(pair))
    .map((pair) => pair.split(',').map(Number))
    .sort(byPair);
}

test('the changes are the differences of two Sets, in order', () => {
  let out;
  forSeeds(200, (random) => {
    const spread = random.pick([3, 40, 5000]);
    const values = Array.from({ length: spread }, (_, k) =>
      random.pick([k, k, k << 18, -k - 1, 2 ** 31 - 1 - k, k - 2 ** 31]),
    );
    const [before, now] = [0, 1].map(() => {
      const length = random.below(random.pick([3, 900]));
      const column = () =>
        random.pick([Int32Array, Float64Array, Array]).from({ length }, () => random.pick(values));
      return { count: random.below(length + 1), a: column(), b: column() };
    });
    out = diffPairs(before, now, out);
    assert.deepEqual(entries(out.entered, 'a', 'b'), onlyIn(now, before));
    assert.deepEqual(entries(out.exited, 'a', 'b'), onlyIn(before, now));
  });
});

test('a result is refilled in place, and bad input leaves it as it was', () => {
  const [none, one] = [
    { count: 0, a: [], b: [] },
    { count: 1, a: [4], b: [2] },
  ];
  const out = diffPairs(none, one, {});
  const {
    entered,
    entered: { a },
  } = out;
  assert.ok(diffPairs(none, one, out) === out && out.entered === entered && entered.a === a);
  const copy = structuredClone(out);
  throwsType(() => diffPairs(undefined, one, out), /diffPairs: before must be an object/);
  throwsType(() => diffPairs(none, { count: 1, a: [1] }, out), /now\.b must be/);
  throwsType(() => diffPairs(none, one, one), /out is one of the inputs/);
  throwsRange(() => diffPairs({ ...one, count: 2 }, one, out), /before\.a has 1 rows/);
  throwsRange(() => diffPairs(none, { ...one, b: [0.5] }, out), /now\.a and now\.b .* entry 0 has 0\.5/);
  assert.deepEqual(out, copy);
  assert.deepEqual(entries(diffPairs(one, none, out).exited, 'a', 'b'), [[4, 2]]);
});
