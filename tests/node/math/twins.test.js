// The closed list of functions that exist in JS too. Each must give the bits that the C++ gives.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import { loadCore } from 'gamemath-wasm/core';
import { core } from '../../../js/generated/core.js';
import { forSeeds } from '../support/check.js';

const EDGE_VALUES = [0, -0, 1, -1, 2, 0.5, 1e-200, 1e200, Infinity, NaN];

/** A letter for each argument: number, point, rectangle, edges, flag. */
function argumentsFor(letters, random, awkward) {
  const n = () => (awkward && random.below(2) ? random.pick(EDGE_VALUES) : random.between(-3, 3));
  const makers = {
    n,
    p: () => ({ x: n(), y: n() }),
    r: () => ({ x: n(), y: n(), width: n(), height: n() }),
    e: () => ({ left: n(), top: n(), right: n(), bottom: n() }),
    f: () => random.below(2) === 0,
  };
  return [...letters].map((letter) => makers[letter]());
}

const fields = (value) => (typeof value === 'object' ? [value.x, value.y] : value);
const listed = (text) => text.split(/\s+/).map((entry) => entry.split(':'));

const FUNCTIONS =
  listed(`lerp:nnn interpolate:nnn inverseLerp:nnn remap:nnnnnf remap:nnnnn smoothstep:n smootherstep:n clamp:nnn
  limit:nnn between:nnn accelerate:nnn advance:nnn easeIn:nnn easeOut:nnn aabbOverlap:rr overlap:ee
  circleOverlap:nnnnnn pointInCircle:nnnnn pointInRect:nnnnnn circleRectOverlap:nnnnnnn quadBezier:nnnn
  cubicBezier:nnnnn catmullRom:nnnnn quadBezier2D:pppn cubicBezier2D:ppppn catmullRom2D:ppppn toRad:n toDeg:n
  moveToward:nnn`);
const MAKING =
  listed(`add:p sub:p scale:n negate: perp: normalize: withLength:n limit:n rotate:n lerp:pn reflect:p
  projectOnto:p moveToward:pn`);
const METHODS = [
  ...MAKING,
  ...MAKING.map(([name, letters]) => [`${name}Self`, letters]),
  ...listed(`set:nn copy:p clone: equals:pn dot:p cross:p length: lengthSq: distanceTo:p distanceSqTo:p angle:
    angleTo:p signedAngle:p addScaledSelf:pn`),
];

test('functions', () =>
  forSeeds(400, (random, seed) => {
    for (const [name, letters] of FUNCTIONS) {
      const args = argumentsFor(letters, random, seed % 2);
      assert.deepEqual(
        fields(gm[name](...args)),
        fields((loadCore()[name] ?? core.start()[name])(...args)),
        `${name}(${args})`,
      );
    }
  }));

test('every method of Vec2', () => {
  assert.deepEqual(
    METHODS.map(([name]) => name)
      .concat('constructor')
      .sort(),
    Object.getOwnPropertyNames(gm.Vec2.prototype).sort(),
  );
  forSeeds(200, (random, seed) => {
    for (const [name, letters] of METHODS) {
      const [x, y, ...args] = argumentsFor(`nn${letters}`, random, seed % 2);
      const [twin, bound] = [new gm.Vec2(x, y), new (loadCore().Vec2)(x, y)];
      const [ours, theirs] = [twin[name](...args), bound[name](...args)];
      assert.deepEqual(
        [fields(ours), fields(twin), ours === twin],
        [fields(theirs), fields(bound), theirs === bound],
        name,
      );
      if (theirs !== bound) theirs.delete?.();
      bound.delete();
    }
  });
});

test('Mat2D and the random step', () =>
  forSeeds(300, (random, seed) => {
    const numbers = argumentsFor('n'.repeat(12), random, false);
    const first = () => new gm.Mat2D(...numbers.slice(0, 6));
    const second = () => new gm.Mat2D(...numbers.slice(6));
    const point = { x: numbers[6], y: numbers[7] };
    const bound = core.start();
    for (const [ours, theirs] of [
      [first().append(second()), bound.multiplyMatrices(first(), second())],
      [second().prepend(first()), bound.multiplyMatrices(first(), second())],
      [first().invert(), bound.invertMatrix(first())],
      [first().apply(point), bound.applyMatrix(first(), point)],
      [first().applyInverse(point), bound.applyInverseMatrix(first(), point)],
    ])
      assert.deepEqual({ ...ours }, theirs);

    const [twin, generator] = [new gm.Rng(seed), new bound.Rng(seed)];
    for (let draw = 0; draw < 5; draw++)
      assert.equal(twin.range(numbers[0], numbers[1]), generator.range(numbers[0], numbers[1]));
    generator.delete();
  }));

test('./core has those bindings and no more', () => {
  const expected = FUNCTIONS.map(([name]) => name).filter(
    (name) => !['toRad', 'toDeg', 'moveToward'].includes(name),
  );
  assert.deepEqual(
    new Set(Object.keys(loadCore())),
    new Set([...expected, 'Vec2', 'lineIntercept', 'dampedLerp', 'easeInOut']),
  );
  const out = {};
  assert.equal(loadCore().quadBezier2D({ x: 0, y: 0 }, { x: 4, y: 8 }, { x: 8, y: 0 }, 0.5, out), out);
  assert.deepEqual(out, { x: 4, y: 4 });
  assert.equal(loadCore().aabbOverlap({ x: 0, y: 0, w: 2, h: 2 }, { x: 1, y: 1, width: 2, height: 2 }), true);
});
