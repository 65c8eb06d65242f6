import assert from 'node:assert/strict';
import { test } from 'node:test';
import { avoid, batch, findContacts, NavGrid, rect, separate, World } from 'gamemath-wasm';
import { seeded } from '../../bench/support/scenes.js';
import { entries, forSeeds, near, throwsRange, throwsType } from '../support/check.js';

const DT = 1 / 60;

/** `place` gives each row's [x, y]. */
function crowdOf(count, place, radius = 5, Kind = Float32Array) {
  const [x, y, vx, vy] = Array.from({ length: 4 }, () => new Kind(count).fill(0));
  for (let row = 0; row < count; row++) [x[row], y[row]] = place(row);
  return { x, y, vx, vy, radius };
}

/** Places rows at random in a square about the origin. */
function scatter(side, seed = 1) {
  const random = seeded(seed);
  return () => [side * (random() - 0.5), side * (random() - 0.5)];
}

function aim({ x, y, vx, vy }, row, goalX, goalY, speed) {
  const [dx, dy] = [goalX - x[row], goalY - y[row]];
  const scale = speed / (Math.sqrt(dx * dx + dy * dy) || 1);
  vx[row] = dx * scale;
  vy[row] = dy * scale;
}

function step(crowd, dt = DT) {
  avoid(crowd, dt);
  batch.integrate(crowd, dt);
}

const median = (values) => Float64Array.from(values).sort()[values.length >> 1];
const radiusOf = ({ radius }, row) => (typeof radius === 'number' ? radius : radius[row]);
const moves = ({ vx, vy }, dt = DT) => vx.map((_, row) => Math.hypot(vx[row], vy[row]) * dt);
const deepest = (crowd) => {
  const { count, depth } = findContacts(crowd);
  return depth.subarray(0, count).reduce((a, b) => Math.max(a, b), 0);
};

/** The radius of a disc whose points lie as far from the origin as the rows do. */
const spreadOf = ({ x, y }) =>
  Math.sqrt((2 * x.reduce((sum, _, k) => sum + x[k] ** 2 + y[k] ** 2, 0)) / x.length);

/** Among 200 of the rows, the median distance to the nearest other, as a share of that at which they touch. */
function medianSpacing(crowd) {
  const { x, y } = crowd;
  const spacingOf = (row) =>
    x.reduce((least, _, other) => {
      const apart = Math.sqrt((x[row] - x[other]) ** 2 + (y[row] - y[other]) ** 2);
      return other === row ? least : Math.min(least, apart / (radiusOf(crowd, row) + radiusOf(crowd, other)));
    }, Infinity);
  return median(Array.from({ length: 200 }, (_, k) => spacingOf(Math.floor((k * x.length) / 200))));
}

for (const { count, speed, dt, mixed, drift = 0.05 } of [
  { count: 5000, speed: 60, dt: DT },
  { count: 1500, speed: 60, dt: DT, mixed: true },
  { count: 1000, speed: 150, dt: 1 / 30 },
  // So few rows, with steps this short, still circle a little.
  { count: 50, speed: 60, dt: 1 / 144, drift: 0.15 },
]) {
  test(`${count} rows that walk at one point pack round it and come to rest`, () => {
    const random = seeded(count);
    const radius = mixed ? Float32Array.from({ length: count }, () => 3 + 12 * random() ** 4) : 5;
    const side = 15 * Math.sqrt(count);
    const crowd = crowdOf(count, scatter(side), radius);
    for (let frame = 0; frame < 300 + (0.6 * side) / (speed * dt); frame++) {
      for (let row = 0; row < count; row++) aim(crowd, row, 0, 0, speed);
      step(crowd, dt);
    }
    assert.ok(medianSpacing(crowd) > 0.95);
    assert.ok(median(moves(crowd, dt)) < drift * speed * dt);
    const area = crowd.x.reduce((sum, _, row) => sum + radiusOf(crowd, row) ** 2, 0);
    // Circles that fill 70% of a disc give 1.2.
    assert.ok(spreadOf(crowd) < 1.2 * Math.sqrt(area), 'not packed');
  });
}

test('rows that come from one side gather in a heap, and do not queue in spokes', () => {
  for (const count of [50, 100, 150]) {
    const place = scatter(120, count);
    const crowd = crowdOf(count, place);
    for (let frame = 0; frame < 1200; frame++) {
      for (let row = 0; row < count; row++) aim(crowd, row, 400, 10, 60);
      step(crowd);
    }
    const centred = (values) => {
      const mean = values.reduce((sum, value) => sum + value) / count;
      return values.map((value) => value - mean);
    };
    const spread = spreadOf({ x: centred(crowd.x), y: centred(crowd.y) }) / (5 * Math.sqrt(count));
    assert.ok(spread < 1.2, `${count} rows spread to ${spread}`);
  }
});

test('rows of many speeds sink in little while they queue, and about a radius round a goal that runs', () => {
  for (const [distance, deepestShare] of [
    [1e4, 0.2],
    [150, 1.1],
  ]) {
    const crowd = crowdOf(900, (row) => [(row % 30) * 11 - 160, Math.floor(row / 30) * 11 - 160]);
    let deepFrames = 0;
    for (let frame = 0; frame < 400; frame++) {
      const goal = [distance * Math.cos(frame / 40), distance * Math.sin(frame / 40)];
      for (let row = 0; row < 900; row++) aim(crowd, row, ...goal, 40 + (row % 7) * 40);
      step(crowd);
      if (deepest(crowd) > 5 * deepestShare) deepFrames++;
    }
    assert.ok(deepFrames < 40, `${deepFrames} frames, with the goal ${distance} px out`);
  }
});

test('a crowd round a firm row comes to rest', () => {
  const crowd = crowdOf(301, (row) => [
    20 * Math.sqrt(row) * Math.cos(2.4 * row),
    20 * Math.sqrt(row) * Math.sin(2.4 * row),
  ]);
  crowd.radius = crowd.x.map((_, row) => (row ? 5 : 12));
  crowd.inverseMass = crowd.x.map((_, row) => (row ? 1 : 0));
  for (let frame = 0; frame < 900; frame++) {
    for (let row = 1; row <= 300; row++) aim(crowd, row, 0, 0, 60);
    step(crowd);
  }
  assert.ok(median(moves(crowd)) < 0.05);
  assert.ok(crowd.x.every((x, row) => !row || Math.hypot(x, crowd.y[row]) > 16.9));
});

test('a pile that is spawned by a thin wall spreads on its own side', () => {
  const world = new World();
  world.add(rect(6, -500, 1, 1000), { static: true });
  const crowd = crowdOf(100, () => [0, 0]);
  for (let frame = 0; frame < 400; frame++) {
    crowd.vx.fill(0);
    crowd.vy.fill(0);
    avoid(crowd, DT);
    world.slideMany(crowd, DT);
  }
  assert.ok(crowd.x.every((x) => x < 1.001));
  assert.ok(deepest(crowd) < 3);
});

test('500 rows pass a door 40 px wide within 2,200 frames', () => {
  for (const { tileSize, speed, dt, seed } of [
    { tileSize: 20, speed: 60, dt: DT, seed: 1 },
    { tileSize: 40, speed: 60, dt: DT, seed: 2 },
    { tileSize: 20, speed: 60, dt: 1 / 40, seed: 3 },
  ]) {
    // A wall runs down from x 400, with its door from y 200 to 240.
    const [columns, lines] = [1200 / tileSize, 440 / tileSize];
    const tiles = Uint8Array.from({ length: columns * lines }, (_, k) => {
      const [x, y] = [(k % columns) * tileSize, Math.floor(k / columns) * tileSize];
      return x === 400 && (y < 200 || y >= 240) ? 1 : 0;
    });
    const map = { tiles, columns, tileSize };
    const world = new World();
    world.addTileMap(map);
    const field = new NavGrid(map).flowTo({ x: 1000, y: 220 });
    const random = seeded(seed);
    const crowd = crowdOf(500, () => [80 + 300 * random(), 20 + 400 * random()]);
    let walked = 0;
    for (; crowd.x.some((x) => x < 400 + tileSize); walked += speed * dt) {
      assert.ok(walked < 2200, `tiles of ${tileSize}`);
      field.steer(crowd, speed);
      avoid(crowd, dt);
      world.slideMany(crowd, dt);
    }
  }
});

/** A room of 20 × 20 tiles of 32 px, with a wall down its middle and a door in that. */
function dividedRoom(doorTiles) {
  const isWall = (column, line) => column === 10 && (line < 9 || line >= 9 + doorTiles);
  const tiles = Uint8Array.from({ length: 400 }, (_, k) => isWall(k % 20, Math.floor(k / 20)));
  const map = { tiles, columns: 20, tileSize: 32 };
  const world = new World();
  world.addTileMap(map);
  return { world, grid: new NavGrid(map) };
}

test('streams pass one door both ways', () => {
  const { world, grid } = dividedRoom(1);
  const random = seeded(1);
  const crowd = crowdOf(200, (row) => [100 + 180 * random() + 290 * (row % 2), 200 + 240 * random()], 6);
  const streams = [600, 40].map((x, side) => ({
    field: grid.flowTo({ x, y: 500 }),
    set: { ...crowd, rows: [...crowd.x.keys()].filter((row) => row % 2 === side) },
  }));
  for (let frame = 0; crowd.x.some((x, row) => (row % 2 ? x > 320 : x < 352)); frame++) {
    assert.ok(frame < 2000);
    for (const { field, set } of streams) field.steer(set, 80);
    avoid(crowd, DT);
    world.slideMany(crowd, DT);
  }
});

test('large heavy rows stay apart, and small ones do not hold them up', () => {
  const { world, grid } = dividedRoom(3);
  const random = seeded(2);
  const place = (row) => (row < 4 ? [60, 100 + 130 * row] : [120 + 180 * random(), 50 + 540 * random()]);
  const crowd = crowdOf(304, place);
  crowd.radius = crowd.x.map((_, row) => (row < 4 ? 20 : 6));
  const large = { ...crowd, rows: [0, 1, 2, 3] };
  crowd.inverseMass = crowd.x.map((_, row) => (row < 4 ? 0.05 : 1));
  const [smallWay, largeWay] = [0, 20].map((radius) => grid.flowTo({ x: 560, y: 330 }, { radius }));
  for (let frame = 0; frame < 900; frame++) {
    smallWay.steer(crowd, 80);
    largeWay.steer(large, 55);
    avoid(crowd, DT);
    world.slideMany(crowd, DT);
    assert.ok(deepest(large) < 20, `frame ${frame}`);
  }
  assert.ok(large.rows.every((row) => crowd.x[row] > 480));
});

/** How many times the free time two blocks take to swap places. Each row walks in a straight line if it can. */
function crossingTime({ columns, lines, pitch, jitter = 0, speed = 60, way = 400, angle = 0 }) {
  const half = columns * lines;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const shake = scatter(jitter);
  const heading = (row) => (row < half ? 1 : -1);
  const crowd = crowdOf(2 * half, (row) => {
    const [dx, dy] = shake();
    const along = -heading(row) * (50 + (row % columns) * pitch) + dx;
    const across = Math.floor((row % half) / columns) * pitch + dy;
    return [along * cos - across * sin, along * sin + across * cos];
  });
  const progress = (row) => heading(row) * (crowd.x[row] * cos + crowd.y[row] * sin);
  const starts = crowd.x.map((_, row) => progress(row));
  const free = way / (speed * DT);
  let frames = 0;
  for (; frames < 10 * free && starts.some((start, row) => progress(row) < start + way); frames++) {
    starts.forEach((_, row) => {
      crowd.vx[row] = heading(row) * speed * cos;
      crowd.vy[row] = heading(row) * speed * sin;
    });
    step(crowd);
  }
  return frames / free;
}

test('two blocks of 100 pass through each other within four times the free time', () => {
  for (const scene of [
    { pitch: 11 },
    { pitch: 12 },
    { pitch: 12, jitter: 1, angle: 0.7 },
    { pitch: 14, jitter: 3, speed: 150 },
    { pitch: 16, jitter: 5, speed: 25 },
  ]) {
    assert.ok(crossingTime({ columns: 10, lines: 10, ...scene }) < 4, JSON.stringify(scene));
  }
});

test('rows that meet exactly head-on get by', () => {
  for (const angle of [0, Math.PI / 4, Math.PI / 2, 2]) {
    for (const speed of [10, 60, 900])
      assert.ok(crossingTime({ columns: 1, lines: 1, pitch: 0, speed, angle }) < 1.1, `${angle}, ${speed}`);
    assert.ok(crossingTime({ columns: 20, lines: 1, pitch: 11, angle }) < 1.5, `files at ${angle}`);
    assert.ok(crossingTime({ columns: 1, lines: 20, pitch: 10, angle }) < 2.5, `ranks at ${angle}`);
  }
});

test('a walker gets by a row that stands in its way, and shoulders it aside unless it is firm', () => {
  for (const inverseMass of [1, [1, 0]]) {
    const crowd = { ...crowdOf(2, (row) => [30 * row, 0]), inverseMass };
    for (let frame = 0; frame < 80; frame++) {
      crowd.vx.set([60, 0]);
      crowd.vy.fill(0);
      step(crowd);
    }
    assert.ok(crowd.x[0] > 60);
    if (inverseMass === 1) assert.ok(crowd.y[1] < -1 && crowd.x[1] < 35, `${crowd.x[1]}, ${crowd.y[1]}`);
    else assert.deepEqual([crowd.x[1], crowd.y[1]], [30, 0]);
  }
});

test('a firm row keeps its velocity through a crowd, which gives way', () => {
  const crowd = crowdOf(401, (row) =>
    row ? [(row % 20) * 13, Math.floor((row - 1) / 20) * 13] : [-40, 120],
  );
  crowd.radius = crowd.x.map((_, row) => (row ? 5 : 15));
  crowd.inverseMass = crowd.x.map((_, row) => (row ? 1 : 0));
  for (let frame = 0; frame < 200; frame++) {
    crowd.vx.fill(0)[0] = 120;
    crowd.vy.fill(0);
    step(crowd);
    assert.deepEqual([crowd.vx[0], crowd.vy[0]], [120, 0]);
    assert.ok(
      crowd.x.every((x, row) => !row || Math.hypot(x - crowd.x[0], crowd.y[row] - crowd.y[0]) > 19.9),
    );
  }
});

test('avoid spreads any pile, by at most a quarter of a radius a call', () => {
  for (const [count, side] of [
    [2, 0],
    [2000, 0],
    [4000, 30],
  ]) {
    const crowd = crowdOf(count, scatter(side));
    // Half as long again as the rim needs at that speed.
    for (let frame = 0; frame < 20 + 6 * Math.sqrt(count); frame++) {
      crowd.vx.fill(0);
      crowd.vy.fill(0);
      step(crowd);
      if (frame % 20 === 0) assert.ok(moves(crowd).every((move) => move <= 1.25));
    }
    near(spreadOf(crowd) / (5 * Math.sqrt(count)), 1, 0.15);
    assert.ok(medianSpacing(crowd) > 0.8);
  }
});

test('a pile on one straight line spreads to its sides', () => {
  const [walking, lying] = [0, 1].map(() => crowdOf(1000, (row) => [0.03 * row, 100]));
  for (let frame = 0; frame < 400; frame++) {
    walking.vx.fill(0);
    walking.vy.fill(0);
    step(walking);
    separate(lying);
  }
  for (const crowd of [walking, lying]) assert.ok(medianSpacing(crowd) > 0.8);
});

test('separate spreads 20,000 rows within 30 px', () => {
  for (const size of [{ radius: 5 }, { radius: undefined, width: 9, height: 9 }]) {
    const crowd = { ...crowdOf(20000, scatter(30)), ...size };
    separate(crowd, { iterations: 20 });
    near(spreadOf(crowd) / (5 * Math.sqrt(20000)), 1, 0.15);
    assert.ok(medianSpacing({ ...crowd, radius: 5 }) > 0.7);
  }
});

test('separate spreads a pile into a blob, the same way each time', () => {
  for (const [count, size] of [
    [5, { radius: 5 }],
    [2000, { radius: 5 }],
    [300, { width: 10, height: 10 }],
  ]) {
    const spread = () => {
      const crowd = { x: new Float32Array(count), y: new Float32Array(count), ...size };
      for (let frame = 0; frame < 300; frame++) separate(crowd);
      return crowd;
    };
    const crowd = spread();
    assert.deepEqual(spread(), crowd);
    const snug = 5 * Math.sqrt(count);
    assert.ok(
      crowd.x.every((x, row) => Math.hypot(x, crowd.y[row]) < 1.7 * snug),
      `${count} flung apart`,
    );
    for (const axis of [crowd.x, crowd.y])
      assert.ok(Math.max(...axis) - Math.min(...axis) > snug, `${count} in a line`);
    assert.ok(
      entries(findContacts(crowd), 'depth').every(([depth]) => depth < 2.5),
      `${count} still deep`,
    );
  }
});

test('separate weighs rows, and writes only the live ones', () => {
  const crowd = { x: [0, 3, 6, NaN], y: [0, 0, 0, 0], radius: 5, inverseMass: [0, 1, 3, 1], rows: [0, 2, 3] };
  separate(crowd, { strength: 0.5 });
  assert.deepEqual(crowd.x, [0, 3, 8, NaN]);
  const boxes = { x: [0, 8], y: [0, 1], width: 10, height: 10, inverseMass: [1, 3] };
  separate(boxes);
  near(boxes, { x: [-0.5, 9.5], y: [0, 1] });
});

test('separate never flings a crowd that presses together', () => {
  const crowd = crowdOf(2500, scatter(400));
  for (let frame = 0; frame < 150; frame++) {
    for (let row = 0; row < 2500; row++) aim(crowd, row, 0, 0, 240);
    batch.integrate(crowd, DT);
    const before = spreadOf(crowd);
    separate(crowd);
    assert.ok(spreadOf(crowd) < before + 20, `frame ${frame}`);
  }
});

/** Rows of mixed radii that overlap here and there, and walk at random. */
function milling(random, count, Kind) {
  const crowd = crowdOf(count, () => [random.below(2e5) / 1024, random.below(2e5) / 1024], 0, Kind);
  const column = (value) => Kind.from(crowd.x, value);
  const speed = () => random.below(2e5) / 1024 - 100;
  return { ...crowd, vx: column(speed), vy: column(speed), radius: column(() => 2 + random.below(6)) };
}

test('avoid gives the same answer at any scale, far from the origin, and in any kind of column', () => {
  forSeeds(20, (random) => {
    const crowd = milling(random, 150, Float64Array);
    const scale = 2 ** random.pick([-8, 0, 10]);
    const map = (column, offset = 0) => Array.from(column, (value) => offset + value * scale);
    const far = { x: map(crowd.x, 1e7), y: map(crowd.y, -1e7), radius: map(crowd.radius) };
    Object.assign(far, { vx: map(crowd.vx), vy: map(crowd.vy) });
    const floats = Object.fromEntries(
      Object.entries(crowd).map(([name, from]) => [name, new Float32Array(from)]),
    );
    for (const set of [crowd, far, floats]) avoid(set, DT);
    near(far, { vx: map(crowd.vx), vy: map(crowd.vy) }, 1e-3 * scale);
    near(floats, { vx: crowd.vx, vy: crowd.vy }, 1e-3);
  });
});

test('rows that are unlisted, skipped or on another layer are left alone, and change nothing', () => {
  forSeeds(30, (random) => {
    const crowd = milling(random, 200, random.pick([Float32Array, Float64Array, Array]));
    const live = Array.from(crowd.x, (_, row) => row).filter(() => random.below(3));
    const pick = (set) =>
      Object.fromEntries(
        ['x', 'y', 'vx', 'vy', 'radius'].map((name) => [name, live.map((row) => set[name][row])]),
      );
    const alone = pick(crowd);
    const others = Array.from(crowd.x, (_, row) => row).filter((row) => !live.includes(row));
    const way = random.below(3);
    if (way === 0) crowd.rows = live.toReversed();
    if (way === 1) crowd.mask = Int32Array.from(crowd.x, (_, row) => (live.includes(row) ? 1 : row & 2));
    if (way === 2) {
      for (const row of others) crowd[random.pick(Object.keys(alone))][row] = random.pick([NaN, -Infinity]);
    }
    const before = structuredClone(crowd);
    avoid(crowd, DT);
    avoid(alone, DT);
    near(pick(crowd), alone, 1e-3);
    for (const row of others)
      assert.deepEqual([crowd.vx[row], crowd.vy[row]], [before.vx[row], before.vy[row]]);
    assert.deepEqual([crowd.x, crowd.y], [before.x, before.y]);
  });
});

test('absurd but finite numbers give finite answers', () => {
  forSeeds(200, (random) => {
    const crowd = milling(random, 40, Float64Array);
    for (let k = 0; k < 12; k++) {
      const name = random.pick(Object.keys(crowd));
      crowd[name][random.below(40)] = random.pick([0, 1e-300, 1e-40, 1e-20, 1e20, 1e40]);
    }
    avoid(crowd, random.pick([DT, 0, -DT, 1e-9, 1e9]));
    separate(crowd);
    for (const column of Object.values(crowd)) assert.ok(column.every(Number.isFinite));
  });
});

test('avoid names the cause of bad input, and changes nothing', () => {
  const set = { x: [0, 6], y: [0, 0], vx: [1, 0], vy: [0, 0], radius: 5 };
  throwsType(() => avoid({ ...set, radius: undefined, width: 1, height: 1 }, DT), /set\.radius.*circles/);
  throwsType(() => avoid({ ...set, vy: undefined }, DT), /set\.vy/);
  throwsType(() => avoid({ ...set, vy: new Int32Array(2) }, DT), /set\.vy must be a Float32Array/);
  throwsType(() => avoid(set), /avoid: dt/);
  throwsRange(() => avoid(set, NaN), /avoid: dt/);
  throwsRange(() => avoid({ ...set, radius: [5, -1] }, DT), /radius.*row 1/);
  throwsRange(() => avoid({ ...set, inverseMass: [1, -1] }, DT), /inverseMass.*row 1/);
  avoid(set, 0);
  avoid({ ...set, count: 0 }, DT);
  assert.deepEqual([set.vx, set.vy].flat(), [1, 0, 0, 0]);
});

test('separate names the cause of bad input, and changes nothing', () => {
  const set = { x: [0, 1], y: [0, 0], radius: 1 };
  throwsType(() => separate({ ...set, x: new Int32Array(2) }), /set\.x must be a Float32Array/);
  throwsRange(() => separate({ ...set, inverseMass: [1, -1] }), /inverseMass.*row 1/);
  assert.deepEqual(set.x, [0, 1]);
});
