import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import * as gm from 'gamemath-wasm';
import { entries, forSeeds, near, throwsRange, throwsType } from '../support/check.js';
import { DT } from '../support/movers.js';
import { KINDS, randomShape } from '../support/shapes.js';
import { versionOneWorld } from './version-one.js';

const { circle, rect, World } = gm;
const idsOf = (world) => entries(world.ids(), 'index').flat();

/** All that can be read from a world without changing it. */
const viewOf = (world) => ({
  bodies: idsOf(world).map((id) => [id, world.getShape(id), world.getPosition(id), world.getOptions(id)]),
  contacts: entries(world.contacts, 'a', 'b', 'depth', 'normalX', 'normalY'),
  entered: entries(world.entered, 'a', 'b'),
  exited: entries(world.exited, 'a', 'b'),
});

function randomLevel(random) {
  const isWall = (k) => k >= 180 || k % 20 === 0 || k % 20 === 19;
  const centre = () => ({ x: random.between(40, 280), y: random.between(60, 140) });
  return {
    tiles: Array.from({ length: 20 * 10 }, (_, k) =>
      isWall(k) ? 1 : k >= 120 ? random.pick([0, 0, 0, 0, 1, 2, 3]) : 0,
    ),
    shapes: Array.from({ length: 70 }, () =>
      randomShape(random, random.pick(KINDS), { size: 6, centre: centre() }),
    ),
  };
}

/** A world, and the part of a game's state that is not in it. */
function startMatch({ tiles, shapes }) {
  const world = new World();
  const map = world.addTileMap({
    tiles,
    columns: 20,
    tileSize: 16,
    kinds: { 2: { left: 0, right: 1 }, 3: 'oneWay' },
  });
  shapes.forEach((shape, k) => world.add(shape, { static: true, sensor: k % 5 > 0, data: k }));
  const lift = world.add(rect(100, 70, 60, 6), { static: true });
  const players = [rect(110, 40, 8, 12), circle(140, 30, 5), gm.capsule(200, 20, 200, 28, 4)].map(
    (shape) => ({
      id: world.add(shape),
      velocity: { x: 0, y: 0 },
    }),
  );
  // So many slots are free that the bullets reuse them.
  for (const id of Array.from({ length: 515 }, () => world.add(circle(0, 0, 1)))) world.remove(id);
  return { world, state: { map, lift, players, bullets: [] } };
}

function playFrame({ world, state }, frame, input) {
  const results = [];
  const ride = world.moveAndCarry(state.lift, {
    x: frame % 60 < 30 ? 1.1 : -1.1,
    y: frame % 20 < 10 ? 0.3 : -0.3,
  });
  results.push(entries(ride.carried, 'index'));
  state.players.forEach(({ id, velocity }, k) => {
    velocity.x = (input >> k) & 1 ? 90 : -90;
    velocity.y = input % 11 === k ? -200 : velocity.y + 900 * DT;
    const options = { snap: 4, step: 3, maxSlope: [0.9, 0, Math.PI][k] };
    results.push(world.moveAndSlide(id, velocity, DT, options).floorId);
  });
  if (input % 3 === 0) {
    const { x, y } = world.getPosition(state.players[0].id);
    const shape = gm.polygon([0, 0, 3 + (input % 4), 1, 0, 4], { x, y });
    state.bullets.push(world.add(shape, { sensor: true, static: input % 2 === 0, data: frame }));
  }
  if (state.bullets.length > 4) world.remove(state.bullets.shift());
  for (const id of state.bullets) world.setRotation(id, frame);
  if (input % 7 === 0) world.setTile(state.map, 1 + (input % 18), 8, input % 4);
  world.update();
  return results;
}

test('after wrong guesses, rollbacks and a late join, a match is that of a twin that never rolled back', () => {
  forSeeds(3, (random, seed) => {
    const level = randomLevel(random);
    const [twin, ours] = [startMatch(level), startMatch(level)];
    let [snapshot, events] = [undefined, 0];
    for (let frame = 0; frame < 160; frame += 8) {
      snapshot = ours.world.save(snapshot);
      const state = structuredClone(ours.state);
      for (let guess = 0; guess < 8; guess++) {
        playFrame(ours, frame + guess, random.below(1000));
        ours.world.nearest(random.point(300), 3, Infinity);
        if (random.below(4) === 0) ours.world.save();
      }
      if (frame === 80 + 8 * (seed % 3)) ours.world = new World();
      ours.world.restore(snapshot);
      ours.state = state;
      assert.deepEqual(viewOf(ours.world), viewOf(twin.world));
      for (let real = frame; real < frame + 8; real++) {
        const input = random.below(1000);
        assert.deepEqual(playFrame(ours, real, input), playFrame(twin, real, input));
        events += twin.world.entered.count;
      }
      const dataOf = (world) => idsOf(world).map((id) => world.data(id));
      assert.deepEqual(dataOf(ours.world), dataOf(twin.world));
    }
    assert.deepEqual(viewOf(ours.world), viewOf(twin.world));
    assert.deepEqual(ours.world.save().bytes, twin.world.save().bytes);
    assert.ok(events > 20);
  });
});

test('data is kept by reference, and a snapshot does not follow later changes', () => {
  const [world, player] = [new World(), { name: 'player' }];
  const [first, second] = [world.add(circle(0, 0, 1), { data: player }), world.add(circle(9, 0, 1))];
  const snapshot = world.save();
  for (let round = 0; round < 2; round++) {
    world.setData(first, 'other');
    world.setData(second, 0);
    assert.deepEqual([world.data(first), world.data(second)], ['other', 0]);
    world.restore(snapshot);
    assert.ok(world.data(first) === player && world.data(second) === undefined);
  }
  world.restore({ bytes: snapshot.bytes });
  assert.equal(world.data(first), undefined);
  throwsRange(() => world.setData(3, 'x'), /World.setData: id 3 is not in this world/);
});

test('a refilled snapshot has the bytes of a fresh one, and no memory but its own is written', () => {
  const world = new World();
  const packet = new Uint8Array(4096).fill(7);
  const out = { bytes: packet.subarray(0, 8) };
  const check = () => {
    assert.equal(world.save(out), out);
    assert.deepEqual(out, world.save());
  };
  for (let k = 0; k < 40; k++) check(world.add(circle(k, 0, 1), { data: k }));
  for (const id of idsOf(world)) check(world.remove(id));
  assert.ok(packet.every((byte) => byte === 7));
  structuredClone(out.bytes, { transfer: [out.bytes.buffer] });
  check();
  throwsType(() => world.save(Object.freeze({})), /World.save: out/);
  throwsType(() => world.save(new Uint8Array(9)), /World.save: out/);
});

test('bytes are read from a Buffer, an ArrayBuffer, the middle of a packet or another realm', () => {
  const { bytes } = versionOneWorld().save();
  const packet = new Uint8Array(bytes.length + 5);
  packet.set(bytes, 3);
  const foreign = runInNewContext('Uint8Array.from(bytes)', { bytes });
  for (const held of [Buffer.from(bytes), bytes.slice().buffer, packet.subarray(3, -2), foreign]) {
    const world = new World();
    world.restore({ bytes: held });
    assert.deepEqual(world.save().bytes, bytes);
  }
  throwsType(() => new World().restore(bytes), /pass \{bytes\}/);
  throwsType(() => new World().restore(JSON.parse(JSON.stringify({ bytes }))), /must be a Uint8Array/);
  throwsType(() => new World().restore({ bytes, data: 5 }), /snapshot.data/);
  throwsType(() => new World().restore(null), /World.restore: snapshot/);
});

test('every cut and every flipped bit is a RangeError, and the world is unchanged', () => {
  const { bytes } = versionOneWorld().save();
  const used = versionOneWorld();
  used.save();
  used.setData(2, 'kept');
  const before = viewOf(used);
  const refuse = (damaged) => throwsRange(() => used.restore({ bytes: damaged }), /^World.restore: snapshot/);
  for (let at = 0; at < bytes.length; at++) {
    refuse(bytes.subarray(0, at));
    for (let bit = 0; bit < 8; bit++) refuse(bytes.with(at, bytes[at] ^ (1 << bit)));
  }
  refuse(Uint8Array.of(...bytes, 0));
  throwsRange(() => used.restore({ bytes: bytes.with(4, 2) }), /version 2.*upgrade/);
  assert.deepEqual([viewOf(used), used.data(2), used.save().bytes], [before, 'kept', bytes]);
});

test('one circle is saved as the manual describes', () => {
  const world = new World();
  world.add(circle(1, 2, 3), { sensor: true });
  const bytes = Buffer.from(world.save().bytes);
  const sections = [];
  let [at, sum] = [8, 0];
  for (; at < bytes.length - 4; at += 8 + sections.at(-1).length) {
    sections.push([...bytes.subarray(at + 8, at + 8 + bytes.readUint32LE(at))]);
    sum += bytes.readUint32LE(at + 4);
  }
  const zeros = (count) => Array(count).fill(0);
  const body = [1, 0, 0, 0, 0, 1, 0, ...new Uint8Array(Float64Array.of(1, 2, 3).buffer)];
  assert.deepEqual(sections, [[1, ...zeros(7)], zeros(8), body, zeros(12)]);
  assert.deepEqual(
    [bytes.toString('latin1', 0, 8), bytes.readUint32LE(at)],
    ['GMWS\x01\0\0\0', sum % 2 ** 32],
  );
});

test('a saved version 1 still gives the world that it was saved from', () => {
  const [world, made] = [new World(), versionOneWorld()];
  world.restore({ bytes: readFileSync(new URL('version-one.bin', import.meta.url)) });
  const everywhere = rect(-500, -500, 1000, 1000);
  for (let round = 0; round < 2; round++) {
    // A later release may make that world with other rounding.
    for (const read of [viewOf, (each) => each.outlines(everywhere)]) {
      near(read(world), read(made), 1e-6);
      near(read(made), read(world), 1e-6);
    }
    assert.equal(world.add(circle(0, 0, 9)), made.add(circle(0, 0, 9)));
    for (const each of [world, made]) each.update();
  }
  assert.equal(world.getTile(1, 3, 0), made.getTile(1, 3, 0));
});
