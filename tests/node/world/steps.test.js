import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circle, polygon, rect, segment } from 'gamemath-wasm';
import { near } from '../support/check.js';
import { DT, fall, forFigures, standAt, worldOf } from '../support/movers.js';
import { at } from '../support/oracle.js';

const FLOOR = rect(-500, 0, 5000, 10);
const SPEEDS = [3, 20, 120, 777, 6000];
const STEP = { step: 4 };
/** Enough frames to go that far. */
const framesFor = (distance, speed) => Math.ceil(distance / (speed * DT));

/** Level ground that rises by `height` at x = 10, drawn in several ways. */
const ledgesOf = (height) => [
  [FLOOR, rect(10, -height, 4000, height)],
  [polygon([-500, 0, 10, 0, 10, -height, 4000, -height, 4000, 10, -500, 10])],
  [segment(-500, 0, 10, 0), segment(10, 0, 10, -height), segment(10, -height, 4000, -height)],
  [FLOOR, rect(10, -height / 2, 4000, height / 2), rect(10, -height, 4000, height / 2)],
  [FLOOR, polygon([10, 0, 11.5, -height, 4000, -height, 4000, 0])],
];

/** Walks a distance, and demands full speed and a floor in every frame. Returns where the feet end. */
function walkFreely(solids, figure, speed, distance, options = STEP, start = at(0, 0)) {
  const world = worldOf(solids);
  const [hero, feet] = standAt(world, figure, start.x, start.y);
  fall(world, hero, speed, framesFor(distance, Math.abs(speed)), options, (result, frame, velocity) => {
    near(
      [result, feet().x, velocity],
      [{ onFloor: true, onWall: false }, start.x + (frame + 1) * speed * DT, at(speed, 0)],
      1e-6,
      `speed ${speed}, frame ${frame}`,
    );
  });
  return feet();
}

function assertStopped(solids, figure, speed) {
  const world = worldOf(solids);
  const [hero, feet] = standAt(world, figure, 0, 0);
  near(
    [fall(world, hero, speed, framesFor(20, speed) + 1, STEP), feet().y],
    [{ onWall: true, onFloor: true }, 0],
  );
  assert.ok(feet().x < 10);
}

test('every figure climbs a ledge as high as its step, at any speed', () => {
  forFigures((figure) => {
    for (const speed of SPEEDS) {
      for (const solids of ledgesOf(4)) near(walkFreely(solids, figure, speed, 20).y, -4);
    }
  });
});

test('none climbs a ledge that is a little higher', () => {
  forFigures((figure) => {
    for (const speed of SPEEDS) {
      for (const solids of ledgesOf(4.1)) assertStopped(solids, figure, speed);
    }
  });
});

test('a step needs the headroom of the ledge, and no more', () => {
  forFigures((figure, kind) => {
    for (const speed of SPEEDS) {
      const [solids] = ledgesOf(3.9);
      near(walkFreely([...solids, rect(-500, -29.9, 5000, 10)], figure, speed, 20).y, -3.9);
      near(walkFreely([...solids, rect(10, -29.9, 5000, 10)], figure, speed, 20).y, -3.9);
      if (kind !== 'circle') assertStopped([...solids, rect(-500, -29.8, 5000, 10)], figure, speed);
    }
  });
});

test('stairs go by at full speed, up and down, however short their treads', () => {
  forFigures((figure) => {
    for (const tread of [4, 7, 16]) {
      const stairs = [
        FLOOR,
        ...Array.from({ length: 6 }, (_, k) => rect(10 + tread * k, -4 * k - 4, 900, 4)),
      ];
      for (const speed of [20, 120, 777]) near(walkFreely(stairs, figure, speed, 20 + 6 * tread).y, -24);
      const top = at(20 + 6 * tread, -24);
      near(walkFreely(stairs, figure, -120, top.x, { step: 4, snap: 6 }, top).y, 0);
    }
  });
});

test('a steep slope is no staircase, even in short facets', () => {
  const facets = Array.from({ length: 40 }, (_, k) => segment(10 + k / 2, -k, 10.5 + k / 2, -k - 1));
  forFigures((figure) => {
    for (const speed of SPEEDS) {
      for (const slope of [facets, [polygon([10, 0, 30, -40, 30, 0])]])
        assertStopped([FLOOR, ...slope], figure, speed);
    }
  });
});

test('a ledge at the top of a ramp is measured from the ramp', () => {
  const ramp = [FLOOR, polygon([10, 0, 50, -10, 50, 0]), rect(50, -14, 900, 14)];
  forFigures((figure, kind) => {
    // An octagon's bevel meets the corner while its sole is still lower down the ramp.
    near(walkFreely(ramp, figure, 120, 70).y, -14, 1e-9, kind);
  });
});

test('a body in the air takes no step', () => {
  const world = worldOf([rect(10, -4, 100, 100)]);
  const ball = world.add(circle(0, -3, 3));
  near([world.moveAndSlide(ball, at(20, 0), 1, STEP).onWall, world.getPosition(ball)], [true, at(7, -3)]);
});

test('a body that changes shape partway up a step keeps its footing', () => {
  const world = worldOf(ledgesOf(4)[0]);
  const ball = world.add(circle(3, -8, 8));
  fall(world, ball, 15, 1, STEP);
  const perch = world.getPosition(ball);
  world.setShape(ball, circle(perch.x, perch.y, 8));
  near([perch.y < -8, fall(world, ball, 0, 3, STEP).onFloor, world.getPosition(ball)], [true, true, perch]);
});
