import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPositions, writePositions } from 'gamemath-wasm';
import { near, throwsRange, throwsType } from '../support/check.js';
import { Container, Particle, Texture } from '../support/pixi.js';

test('positions go to and from PixiJS objects', () => {
  const objects = [new Container(), undefined, new Particle(Texture.EMPTY)];
  writePositions({ x: [1, 2, 3], y: Int16Array.of(4, 5, 6), rows: [2, 0] }, objects);
  near(objects, [{ position: { x: 1, y: 4 } }, undefined, { x: 3, y: 6 }]);
  const set = { x: [0, 0, 0], y: [0, 0, 0] };
  throwsType(() => readPositions(objects, set), /objects\[1\]/);
  readPositions(objects, { ...set, rows: [2] });
  assert.deepEqual(set, { x: [0, 0, 3], y: [0, 0, 6] });
});

test('readPositions changes nothing if an object throws', () => {
  const set = { x: [1, 2], y: [3, 4] };
  const broken = {
    x: 0,
    get y() {
      throw new RangeError('destroyed');
    },
  };
  throwsRange(() => readPositions([{ x: 9, y: 9 }, broken], set), /destroyed/);
  assert.deepEqual(set, { x: [1, 2], y: [3, 4] });
});

test('writePositions changes nothing if an object is missing', () => {
  const objects = [{ x: 0, y: 0 }, null];
  throwsType(() => writePositions({ x: [1, 2], y: [3, 4] }, objects), /objects\[1\]/);
  assert.deepEqual(objects[0], { x: 0, y: 0 });
});
