import { circle, clamp, rect, Vec2, World } from 'gamemath-wasm';
import { AMBER, DIM, dot, drawShape, graphPaper, INK, label, PINK, TEAL } from '../kit/draw.js';

const [TICK, WIDTH, HEIGHT, BRICKS] = [1 / 60, 360, 400, 8];
const [SOLID, MALLET, BALL] = [1, 2, 4];

/** One player's copy of the match. Equal inputs give equal bits, in any browser. */
class Match {
  /** @type {World<number>} The data of a brick or a mallet is its player. */
  world = new World();
  /** All that the game keeps outside the world. */
  state = { velocity: { x: 130, y: 270 }, broken: [0, 0] };

  constructor() {
    const walls = [
      rect(-20, -20, WIDTH + 40, 20),
      rect(-20, HEIGHT, WIDTH + 40, 20),
      rect(-20, 0, 20, HEIGHT),
      rect(WIDTH, 0, 20, HEIGHT),
    ];
    for (const wall of walls) this.world.add(wall, { static: true });
    this.mallets = [HEIGHT - 80, 80].map((y, data) =>
      this.world.add(circle(WIDTH / 2, y, 24), { layer: MALLET, data }),
    );
    this.ball = this.world.add(circle(WIDTH / 2, HEIGHT / 2, 8), { layer: BALL });
    for (const player of [0, 1]) this.#layBricks(player);
  }

  /** @param {number} player */
  #layBricks(player) {
    for (let k = 0; k < BRICKS; k++)
      this.world.add(rect(3 + (k * WIDTH) / BRICKS, player ? 3 : HEIGHT - 17, WIDTH / BRICKS - 6, 14), {
        static: true,
        data: player,
      });
  }

  /** @param {number[]} inputs Each player's -1, 0 or 1. */
  step(inputs) {
    const { world, state } = this;
    this.mallets.forEach((id, player) =>
      world.moveAndSlide(id, { x: 300 * inputs[player], y: 0 }, TICK, { mask: SOLID }),
    );
    const { hits } = world.moveAndBounce(this.ball, state.velocity, TICK);
    for (const id of new Set(hits.id.subarray(0, hits.count))) {
      const player = world.data(id);
      if (player === undefined || this.mallets.includes(id)) continue;
      world.remove(id);
      if (++state.broken[player] % BRICKS === 0) this.#layBricks(player);
    }
    // The ball never goes level.
    if (Math.abs(state.velocity.y) < 100) state.velocity.y = state.velocity.y < 0 ? -100 : 100;
    state.velocity = new Vec2().copy(state.velocity).withLengthSelf(300);
  }

  save() {
    return { world: this.world.save(), state: JSON.stringify(this.state) };
  }

  /** @param {ReturnType<Match['save']>} saved */
  restore(saved) {
    this.world.restore(saved.world);
    this.state = JSON.parse(saved.state);
  }
}

/** FNV-1a. @param {ReturnType<Match['save']>} saved */
function hashOf({ world, state }) {
  const add = (/** @type {number} */ hash, /** @type {number} */ byte) => Math.imul(hash ^ byte, 0x01000193);
  const hash = new TextEncoder().encode(state).reduce(add, world.bytes.reduce(add, 0x811c9dc5));
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** A player's machine. It guesses the other's input, and plays the past again when it guessed wrong. */
class Peer {
  match = new Match();
  /** @type {{ before: ReturnType<Match['save']>, inputs: number[] }[]} The ticks that rest on a guess. */
  guessed = [];
  /** @type {number[]} How many ticks were played again, for each recent tick. */
  replayed = [];
  rollbacks = 0;
  #guess = 0;
  #heading = 0;

  /** @param {number} player */
  constructor(player) {
    this.player = player;
  }

  /** @param {number[]} inputs */
  #play(inputs) {
    this.guessed.push({ before: this.match.save(), inputs });
    this.match.step(inputs);
  }

  /**
   * Plays a tick at once. Unless the other player's input is already here, it guesses that it is as before.
   * @param {number} input
   * @param {number} [known]
   */
  advance(input, known) {
    this.#guess = known ?? this.#guess;
    this.#play(this.player ? [this.#guess, input] : [input, this.#guess]);
    if (this.replayed.push(0) > WIDTH / 3) this.replayed.shift();
  }

  /**
   * Takes the other player's input for the oldest guessed tick. Returns the hash of the match before that tick,
   * which rests on no guess.
   * @param {number} input
   */
  receive(input) {
    if (input !== this.#guess) {
      const wrong = this.guessed.splice(0);
      this.match.restore(wrong[0].before);
      for (const { inputs } of wrong) this.#play(this.player ? [input, inputs[1]] : [inputs[0], input]);
      this.#guess = input;
      this.rollbacks++;
      this.replayed[this.replayed.length - 1] += wrong.length;
    }
    return hashOf(this.guessed.splice(0, 1)[0].before);
  }

  /** The input that takes this player's mallet toward an x, or else toward the ball. @param {number} [x] */
  chase(x = this.match.world.getPosition(this.match.ball).x) {
    const gap = x - this.match.world.getPosition(this.match.mallets[this.player]).x;
    // Once moving it goes all the way, so that it does not twitch on and off.
    if (gap * this.#heading <= 0) this.#heading = Math.abs(gap) < 24 ? 0 : Math.sign(gap);
    return this.#heading;
  }
}

/** @type {import('../kit/stage.js').Scene} */
export default function rollback(stage) {
  const context = stage.canvas();
  const { keys, pointer } = stage;
  const peers = [new Peer(0), new Peer(1)];
  stage.onClose(() => peers.forEach(({ match }) => match.world.dispose()));
  stage.controls.pad({ left: '◀', right: '▶' });
  const lag = stage.controls.slider('Lag', { min: 0, max: 500, step: 50, value: 150 });
  stage.hint(
    'One match on two machines. Move the lower mallet with the arrows, or drag; a bot plays it when you rest. Each pink bar is a wrong guess at the other’s input, rolled back and played again.',
  );

  /** @type {{ sent: number, inputs: number[] }[]} What is on its way, in both directions. */
  const network = [];
  let [tick, owed, agreed, differed, hash] = [0, 0, 0, 0, ''];
  let [wish, idleFrom] = [0, 0];

  /** @param {number[]} inputs */
  function playTick(inputs) {
    const instant = lag.valueAsNumber === 0 && network.length === 0;
    peers.forEach((peer, player) => peer.advance(inputs[player], instant ? inputs[1 - player] : undefined));
    network.push({ sent: tick++, inputs });
    while (network.length > 0 && (tick - 1 - network[0].sent) * TICK * 1000 >= lag.valueAsNumber) {
      const [arrived] = network.splice(0, 1);
      const [ours, theirs] = peers.map((peer, player) => peer.receive(arrived.inputs[1 - player]));
      if (ours === theirs) agreed++;
      else differed++;
      hash = ours;
    }
  }

  /** @param {Peer} peer */
  function drawPeer({ match: { world, ball }, player, replayed }) {
    const colors = [TEAL, AMBER];
    const left = 26 + player * 388;
    label(
      context,
      player ? 'The bot’s screen' : 'Your screen',
      { x: left + WIDTH / 2, y: 32 },
      colors[player],
      17,
    );
    context.save();
    context.translate(left, 46);
    drawShape(context, rect(0, 0, WIDTH, HEIGHT), '#2c3857');
    const { count, index } = world.ids();
    for (const id of index.subarray(0, count)) {
      const [shape, owner] = [world.getShape(id), world.data(id)];
      if (shape && owner !== undefined) drawShape(context, shape, colors[owner]);
    }
    dot(context, world.getPosition(ball), 8, INK);
    replayed.forEach((ticks, k) => {
      context.fillStyle = ticks ? PINK : DIM;
      context.fillRect(3 * k, HEIGHT + 62, 2, -clamp(1 + 3 * ticks, 1, 52));
    });
    context.restore();
  }

  return (dt, time) => {
    if (pointer.down || keys.arrows.x) {
      wish = keys.arrows.x || peers[0].chase(pointer.x - (pointer.x < stage.width / 2 ? 26 : 414));
      idleFrom = time + 3;
    }
    for (owed += dt; owed >= TICK; owed -= TICK) {
      playTick([time > idleFrom ? peers[0].chase() : wish, peers[1].chase()]);
      if (!pointer.down && !keys.arrows.x) wish = 0;
    }
    graphPaper(context, stage.width, stage.height);
    peers.forEach(drawPeer);
    stage.show({
      Lag: `${lag.value} ms`,
      Rollbacks: peers[0].rollbacks + peers[1].rollbacks,
      'Hashes agree': `${agreed} of ${agreed + differed}`,
      'Latest hash': hash || '…',
    });
  };
}
