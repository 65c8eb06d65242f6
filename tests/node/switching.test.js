// Runs the rows of docs/switching.md against the libraries that they translate.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { System } from 'check2d';
import {
  box,
  circle,
  contact,
  contains,
  Mat2D,
  polygon,
  rect,
  rotatePoint,
  Vec2,
  World,
} from 'gamemath-wasm';
import { mat2d, vec2 } from 'gl-matrix';
import SAT from 'sat';
import { byPair, entries, forSeeds, near, sortedPairs } from './support/check.js';

const vector = ({ x, y }) => new SAT.Vector(x, y);

/** The same shape in sat and here, by each row of the table. */
const TWINS = {
  circle({ point, between }) {
    const [at, radius] = [point(15), between(4, 20)];
    return [new SAT.Circle(vector(at), radius), circle(at.x, at.y, radius)];
  },
  box({ point, between }) {
    const [at, w, h] = [point(15), between(4, 30), between(4, 30)];
    return [new SAT.Box(vector(at), w, h).toPolygon(), rect(at.x, at.y, w, h)];
  },
  turnedBox(dice) {
    const [theirs, { x, y, width, height }] = TWINS.box(dice);
    const angle = dice.between(-4, 4);
    const centre = rotatePoint(x + width / 2, y + height / 2, x, y, angle);
    return [theirs.setAngle(angle), box(centre.x, centre.y, width, height, angle)];
  },
  turnedPolygon({ point, between }) {
    const [at, angle] = [point(15), between(-4, 4)];
    const points = [
      { x: -5, y: -3 },
      { x: between(5, 25), y: 0 },
      { x: 0, y: between(5, 25) },
    ];
    const ours = polygon(points, at);
    ours.rotation = angle;
    return [new SAT.Polygon(vector(at), points.map(vector)).setAngle(angle), ours];
  },
};
const kindOf = (shape) => (shape instanceof SAT.Circle ? 'Circle' : 'Polygon');

test('sat: the shapes match, and the normal points the other way', () => {
  let overlaps = 0;
  forSeeds(400, (dice) => {
    const [[a, ourA], [b, ourB]] = [0, 1].map(() => dice.pick(Object.values(TWINS))(dice));
    const point = dice.point(20);
    assert.equal(contains(ourA, point), SAT[`pointIn${kindOf(a)}`](vector(point), a));
    const response = new SAT.Response();
    const push = contact(ourA, ourB);
    assert.equal(push !== null, SAT[`test${kindOf(a)}${kindOf(b)}`](a, b, response));
    if (!push) return;
    overlaps++;
    near(
      push,
      { depth: response.overlap, normal: { x: -response.overlapN.x, y: -response.overlapN.y } },
      1e-6,
    );
  });
  assert.ok(overlaps > 100);
});

/** Circles in both libraries. Our id is their `userData`. */
function bothWorlds({ point, between, pick, next }, groups) {
  const [system, world] = [new System(), new World()];
  const bodies = Array.from({ length: 30 }, () => {
    const [at, radius, group] = [point(60), between(3, 15), pick(groups)];
    const [isStatic, isTrigger] = pick([
      [false, false],
      [true, false],
      [false, true],
    ]);
    const body = system.createCircle(point(60), radius, { isStatic, isTrigger, group });
    const options = { static: isStatic, sensor: isTrigger, layer: group >> 16, mask: group & 0xffff };
    body.userData = world.add(circle(body.x, body.y, radius), options);
    if (next() < 0.5) {
      body.setPosition(at.x, at.y);
      world.setPosition(body.userData, at.x, at.y);
    }
    return body;
  });
  return { system, world, bodies };
}

const MUTUAL = [0x0001_0003, 0x0002_0001, 0x0004_0004];
const ONE_SIDED = [0x0001_0007, 0x0002_0002, 0x0004_0001];

test('check2d: checkAll is world.contacts, with group split into layer and mask', () => {
  forSeeds(30, (dice) => {
    const { system, world } = bothWorlds(dice, ONE_SIDED);
    const pairs = new Map();
    system.checkAll(({ a, b }) => {
      const pair = [a.userData, b.userData].sort((p, q) => p - q);
      pairs.set(String(pair), pair);
    });
    world.update();
    assert.deepEqual(sortedPairs(world.contacts), [...pairs.values()].sort(byPair));
  });
});

test('check2d: checkOne is a query with the mask, and one-sided groups need the other mask too', () => {
  forSeeds(30, (dice, seed) => {
    const groups = seed % 2 ? MUTUAL : ONE_SIDED;
    const { system, world, bodies } = bothWorlds(dice, groups);
    for (const body of bodies.filter(({ isStatic }) => !isStatic)) {
      const theirs = [];
      system.checkOne(body, ({ b }) => void theirs.push(b.userData));
      const id = body.userData;
      const { layer, mask } = world.getOptions(id);
      const ours = entries(world.query(world.getShape(id), { ignore: id, mask }), 'index')
        .flat()
        .filter((other) => groups === MUTUAL || world.getOptions(other).mask & layer);
      assert.deepEqual(
        ours,
        theirs.sort((p, q) => p - q),
      );
    }
  });
});

test('check2d: its rays hit triggers', () => {
  let triggers = 0;
  forSeeds(60, (dice) => {
    const { system, world } = bothWorlds(dice, MUTUAL);
    const [from, to] = [-100, 100].map((x) => ({ x, y: dice.between(-60, 60) }));
    const theirs = system.raycast(from, to);
    const expected = theirs ? { id: theirs.body.userData, point: theirs.point } : null;
    near(world.raycast(from, to, { sensors: true }), expected, 1e-6);
    if (theirs?.body.isTrigger) triggers++;
  });
  assert.ok(triggers > 5);
});

test('gl-matrix: vectors and matrices give the same numbers', () => {
  const pair = ({ x, y }) => [x, y];
  const six = ({ a, b, c, d, tx, ty }) => [a, b, c, d, tx, ty];
  forSeeds(50, ({ point, between }) => {
    const [a, b, s] = [new Vec2().copy(point(50)), point(50), between(-4, 4)];
    const [m, n] = [a, b].map(({ x, y }) =>
      Mat2D.fromTransform(x, y, between(-4, 4), between(1, 3), between(1, 3)),
    );
    near(pair(a.add(b)), vec2.add([], pair(a), pair(b)));
    near(pair(a.clone().addScaledSelf(b, s)), vec2.scaleAndAdd([], pair(a), pair(b), s));
    near(pair(rotatePoint(a.x, a.y, b.x, b.y, s)), vec2.rotate([], pair(a), pair(b), s));
    near(pair(m.apply(a)), vec2.transformMat2d([], pair(a), six(m)));
    const product = mat2d.multiply([], six(m), six(n));
    m.append(n);
    near(six(m), product);
    m.invert();
    near(six(m), mat2d.invert([], product));
  });
});
