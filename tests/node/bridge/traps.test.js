import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circle, rect, World } from 'gamemath-wasm';
import { CarryCallRecord } from '../../../js/generated/records.js';
import { worlds } from '../../../js/generated/worlds.js';

test('a trap harms no later call', () => {
  const world = new World();
  world.add(rect(10, -5, 5, 10), { static: true });
  const ball = world.add(circle(0, 0, 1));
  // No input can trap, so this goes behind the wrapper, with an address that is outside the memory.
  for (let k = 0; k < 5000; k++)
    assert.throws(
      () => CarryCallRecord.take().send(worlds, '').moveAndCarry(0x7ffffff0, 1),
      WebAssembly.RuntimeError,
    );
  world.moveAndSlide(ball, { x: 20, y: 0 }, 1);
  assert.equal(world.getPosition(ball).x, 9);
});
