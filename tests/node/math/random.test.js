import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { random, randomBool, randomChoice, randomInt, Rng, seedRandom } from 'gamemath-wasm';
import { near, throwsRange, throwsType } from '../support/check.js';

const DRAWS = 60000;
const drawn = (draw) => Array.from({ length: DRAWS }, (_, k) => draw(k));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function shares(draw) {
  const result = {};
  for (const value of drawn(draw)) result[value] = (result[value] ?? 0) + 1 / DRAWS;
  return result;
}

test('a stored state of version 1 gives the published outputs of xoshiro128**', () => {
  const rng = new Rng().setState(JSON.parse('{"version":1,"state":[1,2,3,4]}'));
  const outputs = [
    11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597, 4258142804,
  ];
  assert.deepEqual(
    outputs.map(() => rng.next() * 2 ** 32),
    outputs,
  );
  // The first two outputs of SplitMix64 from 0.
  assert.deepEqual(new Rng(0).getState(), {
    version: 1,
    state: [0x7b1dcdaf, 0xe220a839, 0xa1b965f4, 0x6e789e6a],
  });
});

test('nearby seeds are unrelated', () => {
  for (const seedOf of [(k) => k, (k) => k / 1024, (k) => `level ${k}`]) {
    const firsts = drawn((k) => new Rng(seedOf(k)).next() - 0.5);
    near([mean(firsts), mean(firsts.map((value, k) => 12 * value * firsts.at(k - 1)))], [0, 0], 0.02);
  }
});

test('draws have their distributions', () => {
  seedRandom(1);
  const rng = new Rng(2);
  near(
    shares(() => randomBool()),
    { true: 0.5, false: 0.5 },
    0.01,
  );
  near(
    shares(() => randomInt(0, 3)),
    { 0: 0.25, 1: 0.25, 2: 0.25, 3: 0.25 },
    0.01,
  );
  near(
    shares(() => rng.int(0, 3 * 2 ** 30 - 1) % 3),
    { 0: 1 / 3, 1: 1 / 3, 2: 1 / 3 },
    0.01,
  );
  near(
    shares(() => Math.abs(rng.int(-(2 ** 52), 2 ** 52) % 2)),
    { 0: 0.5, 1: 0.5 },
    0.01,
  );
  near(
    shares(() => rng.weighted(['a', 'b', 'c'], [1, 0, 3])),
    { a: 0.25, c: 0.75 },
    0.01,
  );
  near(
    shares(() => rng.bool(0.2)),
    { true: 0.2 },
    0.01,
  );
  near(
    shares(() => rng.inCircle(4).length() < 2),
    { true: 0.25 },
    0.01,
  );
  near(
    shares(() => Math.abs(rng.gaussian(5, 2) - 5) < 2),
    { true: 0.6827 },
    0.01,
  );
  near(Object.values(shares(() => rng.shuffle([1, 2, 3]))), Array(6).fill(1 / 6), 0.01);
});

test('ranges never reach their open end', () => {
  assert.ok(drawn(() => random(1, 1 + 2 ** -52)).every((value) => value === 1));
  const [min, max] = [0.7, 0.7000002];
  assert.ok(new Rng(1).fill(new Float32Array(999), min, max).every((value) => value >= min && value < max));
  const rng = new Rng(5);
  assert.deepEqual(new Rng(5).fill([0, 0], 2, 9), [rng.range(2, 9), rng.range(2, 9)]);
});

test('bad input is refused, and draws nothing', () => {
  const rng = new Rng(1);
  throwsRange(() => randomChoice([]), /randomChoice: items is empty/);
  throwsRange(() => randomInt(3, 2), /randomInt: there is no integer/);
  throwsRange(() => new Rng(NaN), /seed/);
  throwsRange(() => rng.weighted([1, 2], [1, -1]), /weights\[1\].*-1/);
  throwsRange(() => rng.weighted([1], [0]), /sum/);
  throwsRange(() => rng.setState({ version: 2, state: [1, 2, 3, 4] }), /version/);
  throwsRange(() => rng.setState({ version: 1, state: [0, 0, 0, 0] }), /not all 0/);
  throwsType(() => rng.fill(new Int32Array(2)), /Int32Array/);
  assert.equal(rng.next(), new Rng(1).next());
});

// A seed gives the same numbers in every release, and these rest on the last bits of the C library's `log`.
test('gaussian gives the bits of release 0.1.0', () => {
  const rng = new Rng(1);
  const values = Float64Array.from({ length: 10000 }, () => rng.gaussian());
  assert.equal(
    createHash('sha256').update(values).digest('hex'),
    '15ad4bd89bf203af3fb37b95b1ba27161f8c50301aee7b9d0872ccdc7f1d6cbb',
  );
});
