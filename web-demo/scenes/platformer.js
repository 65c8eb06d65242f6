import { capsule, circle, moveToward, Vec2, World } from 'gamemath-wasm';
import { AMBER, dot, line, TEAL } from '../draw.js';

const SIZE = 40;
const PICTURE = String.raw`
  ####################
  #..................#
  #..o......o......o.#
  #.###..=====....####
  #.............o....#
  #....o.......===...#
  #...===..##........#
  #................o.#
  #==.......o.....===#
  #......../##\......#
  #....o../####\..o..#
  #....../######\.../#
  ####################`;

/** @type {import('../stage.js').Scene} */
export default function platformer(stage) {
  const context = stage.canvas();
  const world = new World();
  stage.onClose(() => world.dispose());
  stage.buttons({ left: '◀', right: '▶', up: 'Jump', down: 'Drop' });
  stage.hint(
    'Arrows or A and D run, Space jumps, and Down drops through a ledge. Hold the pointer to carry the light.',
  );

  // A Tiled layer's `data` goes here as it is.
  const letters = [...PICTURE.replace(/\s/g, '')];
  world.addTileMap({
    tiles: letters.map((letter) => '#=/\\'.indexOf(letter) + 1),
    columns: 20,
    tileSize: SIZE,
    kinds: { 2: 'oneWay', 3: { left: 0, right: 1 }, 4: { left: 1, right: 0 } },
  });
  const cornerOf = (/** @type {number} */ k) => new Vec2(k % 20, Math.floor(k / 20)).scaleSelf(SIZE);
  const rock = new Path2D();
  /** @type {Vec2[][]} */
  const ledges = [];
  letters.forEach((letter, k) => {
    const { x, y } = cornerOf(k);
    if (letter === '#') rock.rect(x, y, SIZE, SIZE);
    if (letter === '/' || letter === '\\')
      rock.addPath(
        new Path2D(`M${x} ${y + SIZE}l${letter === '/' ? SIZE : 0} ${-SIZE}L${x + SIZE} ${y + SIZE}z`),
      );
    if (letter === '=') ledges.push([new Vec2(x + 4, y + 3), new Vec2(x + 36, y + 3)]);
  });

  /** @type {Set<number>} */
  const coins = new Set();
  const hero = world.add(capsule(150, 440, 150, 452, 11));
  const [velocity, at] = [new Vec2(), new Vec2()];
  const [moved, lit] = [{ onFloor: false }, {}];
  let [score, facing] = [0, 1];

  return (dt, time) => {
    if (coins.size === 0) {
      letters.forEach((letter, k) => {
        const { x, y } = cornerOf(k);
        if (letter === 'o') coins.add(world.add(circle(x + 20, y + 20, 10), { static: true, sensor: true }));
      });
    }
    facing = stage.axis('left', 'right') || facing;
    velocity.x = moveToward(velocity.x, 250 * stage.axis('left', 'right'), 2200 * dt);
    velocity.y += 1700 * dt;
    if (moved.onFloor && (stage.pressed.has('action') || stage.pressed.has('up'))) velocity.y = -780;
    world.moveAndSlide(hero, velocity, dt, { snap: 14, dropThrough: stage.held.has('down') }, moved);
    world.getPosition(hero, at);

    world.update();
    for (let k = 0; k < world.entered.count; k++) {
      for (const id of [world.entered.a[k], world.entered.b[k]]) {
        if (!coins.delete(id)) continue;
        world.remove(id);
        score++;
      }
    }
    const lamp = stage.pointer.down ? stage.pointer : at;
    const outline = world.visibility(lamp, 620, { ignore: hero }, lit);

    context.fillStyle = '#0a0f1d';
    context.fillRect(0, 0, stage.width, stage.height);
    const glow = (context.fillStyle = context.createRadialGradient(lamp.x, lamp.y, 0, lamp.x, lamp.y, 620));
    ['#ffd9a0c0', '#f0985c70', '#a8587a44', '#5a48902c', '#30307000'].forEach((color, k) =>
      glow.addColorStop((k / 4) ** 1.4, color),
    );
    context.beginPath();
    for (let k = 0; k < outline.count; k++) context.lineTo(outline.x[k], outline.y[k]);
    context.fill();

    for (const ends of ledges) line(context, ends, '#9d8ae0', 6);
    Object.assign(context, { strokeStyle: '#5669a3', lineWidth: 4, fillStyle: '#1a2340' });
    context.stroke(rock);
    context.fill(rock);
    for (const id of coins) {
      const centre = world.getPosition(id).addSelf({ x: 0, y: 3 * Math.sin(3 * time + id) });
      dot(context, centre, 9, AMBER);
      dot(context, centre, 5, '#ffe3a8');
    }
    line(context, [at, at.add({ x: 0, y: 12 })], TEAL, 22);
    for (const x of [0, 7]) dot(context, at.add({ x: x * facing, y: -1 }), 2.3, '#06201d');
    stage.show({
      Coins: score,
      Standing: moved.onFloor ? 'on a floor' : 'in the air',
      'Light outline': `${outline.count} corners`,
    });
  };
}
