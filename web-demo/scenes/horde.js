import { avoid, clamp, mixColor, NavGrid, Rng, sweepAll, Vec2, World } from 'gamemath-wasm';
import { Graphics } from 'pixi.js';
import { TimeChart } from '../kit/chart.js';
import { dotsView } from '../kit/dots.js';
import { AMBER, INK, PINK, TEAL, VIOLET } from '../kit/draw.js';
import { hordeByHand } from '../rivals/horde-by-hand.js';

const [TILE, COLUMNS, ROWS] = [10, 80, 52];
const [MOST, SHOTS, SHOT_SPEED] = [50000, 12, 240];
/** The horde starts in this many open cells round the player, and comes back in this many of the outermost. */
const [START, RIM] = [2000, 500];

/**
 * All of the frame's math, on the package.
 * @param {Level} level
 * @param {Movers} enemies
 * @param {Movers} shots
 * @returns {Engine}
 */
function hordeOnPackage(level, enemies, shots) {
  const world = new World();
  const walls = world.addTileMap(level);
  const grid = new NavGrid(level);
  // Each result is passed back to be refilled, so these calls make no garbage.
  let field = grid.flowTo([]);
  let hits = sweepAll(shots, 0, enemies);
  let bumps = world.slideMany(enemies, 0);
  return {
    setTile(column, row, tile) {
      world.setTile(walls, column, row, tile);
      grid.setTile(column, row, tile);
    },
    flowTo(goal) {
      field = grid.flowTo(goal, null, field);
    },
    step(speed, dt) {
      field.steer(enemies, speed, dt); // Where each wants to go.
      avoid(enemies, dt); // Make way for the others.
      hits = sweepAll(shots, dt, enemies, hits); // Everything that each shot pierces.
      bumps = world.slideMany(enemies, dt, null, bumps); // Move, and slide along the walls.
      return hits;
    },
  };
}

/** @typedef {Record<'x' | 'y' | 'vx' | 'vy', Float32Array> & { radius: number, count: number }} Movers */
/** @typedef {{ tiles: Uint8Array, columns: number, tileSize: number }} Level */
/**
 * @typedef {object} Engine
 * @property {(column: number, row: number, tile: number) => void} setTile
 * @property {(goal: Vec2) => void} flowTo
 * @property {(speed: number, dt: number) => { count: number, b: Int32Array }} step Moves the enemies, and lists in `b` those that are shot.
 */

/** A border, and walls and pillars round an arena that holds the whole horde. @returns {Level} */
function firstLevel() {
  const tiles = new Uint8Array(COLUMNS * ROWS).map((_, cell) => {
    const x = Math.abs((cell % COLUMNS) - (COLUMNS - 1) / 2) + 0.5;
    const y = Math.abs(Math.floor(cell / COLUMNS) - (ROWS - 1) / 2) + 0.5;
    const border = x === COLUMNS / 2 || y === ROWS / 2;
    const walls = (x === 27 && y <= 5) || (y === 22 && x > 6 && x <= 12);
    const pillars = (x > 24 && x < 29 && y > 15 && y < 19) || (x > 32 && x < 35 && y > 9 && y < 12);
    return +(border || walls || pillars);
  });
  return { tiles, columns: COLUMNS, tileSize: TILE };
}

/** The cells with no wall, from the border inward. @param {Level} level */
function openCells({ tiles }) {
  const cells = Array.from(tiles.keys()).filter((cell) => !tiles[cell]);
  return cells
    .map((cell) => [cell % COLUMNS, Math.floor(cell / COLUMNS)])
    .map(([x, y]) => ({ x, y, depth: Math.min(x, y, COLUMNS - 1 - x, ROWS - 1 - y) }))
    .sort((a, b) => a.depth - b.depth);
}

/** @param {number} rows @returns {Movers} */
function movers(rows) {
  const [x, y, vx, vy] = Array.from({ length: 4 }, () => new Float32Array(rows));
  return { x, y, vx, vy, radius: 2, count: 0 };
}

/** @type {import('../kit/stage.js').Scene} */
export default async function horde(stage) {
  const { width, height, controls, keys, pointer } = stage;
  // The game owns its columns. Both engines work on them as they are.
  const [level, enemies, shots] = [firstLevel(), movers(MOST), movers(SHOTS)];
  /** @type {Record<string, Engine>} */
  const engines = {
    'gamemath-wasm': hordeOnPackage(level, enemies, shots),
    'Hand-written JS': hordeByHand(level, enemies, shots),
  };
  const player = new Vec2(width / 2, height / 2);
  const rng = new Rng('horde');
  let [kills, reload, stale] = [0, 0, true];
  let ground = openCells(level);

  const dots = await dotsView(stage);
  const wallArt = dots.container.addChild(new Graphics());
  const shotArt = dots.container.addChild(new Graphics());
  const slider = controls.slider('Enemies', { min: 1000, max: MOST, step: 1000, value: 10000 });
  const engine = controls.select('Engine', Object.keys(engines));
  const tool = controls.select('Pointer', ['Leads', 'Paints walls', 'Erases walls']);
  const firing = controls.checkbox('Fire', true);
  const chart = new TimeChart(stage, { 'gamemath-wasm': TEAL, 'Hand-written JS': AMBER, Drawing: '#44527a' });
  engine.onchange = () => (stale = true);
  stage.hint('Drag or use the arrows to lead the horde. Paint walls, or stop firing to let it settle.');

  const isOpen = (/** @type {number} */ x, /** @type {number} */ y) =>
    level.tiles[Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE)] === 0;

  /**
   * Puts an enemy on open ground. The player's tile cannot be painted, so there is always some.
   * @param {number} row
   * @param {{ x: number, y: number }[]} cells
   * @param {number} choices How many of the first cells to choose from.
   */
  function spawn(row, cells = ground, choices = RIM) {
    const cell = cells[Math.floor(rng.range(0, Math.min(choices, cells.length)))];
    enemies.x[row] = (cell.x + rng.range(0.01, 0.99)) * TILE;
    enemies.y[row] = (cell.y + rng.range(0.01, 0.99)) * TILE;
  }

  /** @param {number} count */
  function populate(count) {
    Object.assign(enemies, { count, radius: Math.min(4, Math.sqrt((0.075 * width * height) / count)) });
    const away = (/** @type {{ x: number, y: number }} */ cell) =>
      Math.hypot(cell.x + 0.5 - player.x / TILE, cell.y + 0.5 - player.y / TILE);
    const nearest = [...ground].sort((a, b) => away(a) - away(b));
    for (let row = 0; row < count; row++) spawn(row, nearest, START);
    const tints = Array.from({ length: 8 }, (_, k) => (k ? mixColor(PINK, VIOLET, k / 7) : AMBER));
    dots.reset(enemies, (row) => tints[row % tints.length]);
    chart.clear();
  }

  function drawWalls() {
    wallArt.clear();
    level.tiles.forEach((tile, cell) => {
      if (tile) wallArt.rect((cell % COLUMNS) * TILE, Math.floor(cell / COLUMNS) * TILE, TILE, TILE);
    });
    wallArt.fill('#34446f');
  }
  drawWalls();

  /**
   * Sets the tiles along a stroke of a brush two tiles wide.
   * @param {Vec2} from
   * @param {number} tile
   */
  function paint(from, tile) {
    do {
      from.moveTowardSelf(pointer, TILE / 2);
      for (let k = 0; k < 4; k++) {
        const column = clamp(Math.round(from.x / TILE) - (k & 1), 1, COLUMNS - 2);
        const row = clamp(Math.round(from.y / TILE) - (k >> 1), 1, ROWS - 2);
        if (column === Math.floor(player.x / TILE) && row === Math.floor(player.y / TILE)) continue;
        level.tiles[row * COLUMNS + column] = tile;
        for (const each of Object.values(engines)) each.setTile(column, row, tile);
      }
    } while (!from.equals(pointer));
    ground = openCells(level);
    for (let row = 0; row < enemies.count; row++) if (!isOpen(enemies.x[row], enemies.y[row])) spawn(row);
    drawWalls();
    stale = true;
  }

  pointer.grab = () => {
    if (tool.value === 'Leads') return player.distanceTo(pointer) < stage.reach ? () => {} : undefined;
    const brush = new Vec2().copy(pointer);
    const stroke = () => paint(brush, +(tool.value === 'Paints walls'));
    stroke();
    return stroke;
  };

  /** @param {number} dt */
  function movePlayer(dt) {
    const led = pointer.down && tool.value === 'Leads';
    const to = led ? pointer : player.clone().addScaledSelf(keys.arrows, 200 * dt);
    if (player.equals(to) || !isOpen(to.x, to.y)) return;
    player.copy(to);
    stale = true;
  }

  /** Shots fly until they meet a wall. @param {number} dt @param {number} time */
  function moveShots(dt, time) {
    const { x, y, vx, vy } = shots;
    for (let k = shots.count - 1; k >= 0; k--) {
      x[k] += vx[k] * dt;
      y[k] += vy[k] * dt;
      if (isOpen(x[k], y[k])) continue;
      shots.count--;
      for (const column of [x, y, vx, vy]) column[k] = column[shots.count];
    }
    if (!firing.checked || (reload -= dt) > 0 || shots.count === SHOTS) return;
    const [k, velocity] = [shots.count++, Vec2.fromAngle(2.3 * time, SHOT_SPEED)];
    [x[k], y[k], vx[k], vy[k], reload] = [player.x, player.y, velocity.x, velocity.y, 0.3];
  }

  return (elapsed, time) => {
    const dt = Math.min(elapsed, 1 / 30);
    if (slider.valueAsNumber !== enemies.count) populate(slider.valueAsNumber);

    const start = performance.now();
    movePlayer(dt);
    if (stale) engines[engine.value].flowTo(player);
    stale = false;
    const hits = engines[engine.value].step(12 + 14 * enemies.radius, dt);
    const struck = new Set(hits.b.subarray(0, hits.count));
    for (const row of struck) spawn(row);
    kills += struck.size;
    moveShots(dt, time);
    const simulated = performance.now();

    shotArt.clear();
    for (let k = 0; k < shots.count; k++) {
      const { x, y, vx, vy } = shots;
      shotArt.moveTo(x[k], y[k]).lineTo(x[k] - 0.06 * vx[k], y[k] - 0.06 * vy[k]);
    }
    if (shots.count > 0) shotArt.stroke({ color: INK, width: 2 * shots.radius, cap: 'round' });
    shotArt.circle(player.x, player.y, 7).fill(TEAL).stroke({ color: '#06201d', width: 2 });
    dots.draw(enemies);
    chart.add({ [engine.value]: simulated - start, Drawing: performance.now() - simulated });
    stage.show({
      Enemies: enemies.count,
      'Cut down': kills,
      [engine.value]: chart.mean(engine.value),
      'With drawing': chart.mean(engine.value, 'Drawing'),
    });
  };
}
