import { clamp, ease, lerpAngle, Path, pingPong, Vec2 } from 'gamemath-wasm';
import { AMBER, DIM, dot, graphPaper, INK, label, line, PINK, TEAL, VIOLET } from '../kit/draw.js';

const FAMILIES = ['quad', 'cubic', 'quart', 'quint', 'sine', 'expo', 'circ', 'back', 'elastic', 'bounce'];
const [FOLLOWERS, SPEED, SHOT_SPEED] = [12, 110, 330];
/** Where the track may go: in view, and below the cards. */
const [LEFT, TOP, RIGHT, BOTTOM] = [20, 156, 780, 500];
const START = [
  [90, 300],
  [220, 170],
  [400, 240],
  [610, 170],
  [730, 330],
  [560, 470],
  [390, 420],
  [190, 470],
];

/**
 * The Bézier points of a smooth loop. A curve stays among its handles, so they are shortened to fit the area.
 * @param {Vec2[]} points
 */
function loopThrough(points) {
  const handles = points.map(({ x, y }, k) => {
    const way = points[(k + 1) % points.length].sub(points[(k || points.length) - 1]).scaleSelf(1 / 6);
    const [roomX, roomY] = [Math.min(x - LEFT, RIGHT - x), Math.min(y - TOP, BOTTOM - y)];
    return way.set(clamp(way.x, -roomX, roomX), clamp(way.y, -roomY, roomY));
  });
  const curves = points.flatMap((point, k) => {
    const next = (k + 1) % points.length;
    return [point.add(handles[k]), points[next].sub(handles[next]), points[next].clone()];
  });
  return [points[0].clone(), ...curves];
}

/** @type {import('../kit/stage.js').Scene} */
export default function curves(stage) {
  const context = stage.canvas();
  const { keys, pointer } = stage;
  const form = stage.controls.select('Easing', ['In', 'Out', 'InOut'], 'Out');
  stage.hint(
    'Drag the path’s points: the followers stay evenly spaced, and the turret still hits. Keys: Space picks a point, arrows move it.',
  );

  const points = START.map(([x, y]) => new Vec2(x, y));
  let loop = loopThrough(points);
  let path = Path.bezier(loop, { closed: true });
  /** How far along the path the first follower is. The rest are ahead of it, at equal gaps. */
  let first = 0;
  const distanceOf = (/** @type {number} */ k) => first + (k * path.length) / FOLLOWERS;
  const turret = { at: new Vec2(400, 330), angle: 0, reload: 0, next: 0 };
  /** @type {{ to: Vec2, left: number, flight: number, target: number }[]} */
  let shots = [];
  const struck = new Float32Array(FOLLOWERS).fill(-1);
  let [chosen, hits] = [0, 0];

  /** How far along the path the point opposite the chosen one is. */
  function farSide() {
    const far = (chosen + points.length / 2) % points.length;
    return far && Path.bezier(loop.slice(0, 3 * far + 1)).length;
  }
  const nearestTo = (/** @type {number} */ distance) =>
    path.length && Math.round(((distance - first) / path.length) * FOLLOWERS);

  /** The follower on the far side is not disturbed, and the others space themselves from it. */
  function reshape() {
    const anchor = nearestTo(farSide());
    const ahead = distanceOf(anchor) - farSide();
    loop = loopThrough(points);
    path = Path.bezier(loop, { closed: true });
    first += farSide() + ahead - distanceOf(anchor);
  }

  /** @param {import('gamemath-wasm').Point} to */
  function moveChosen({ x, y }) {
    points[chosen].set(clamp(x, LEFT, RIGHT), clamp(y, TOP, BOTTOM));
    reshape();
  }

  pointer.grab = () => {
    const gaps = points.map((point) => point.distanceTo(pointer));
    if (Math.min(...gaps) > stage.reach) return;
    chosen = gaps.indexOf(Math.min(...gaps));
    return () => moveChosen(pointer);
  };
  stage.controls.button('Reset', () => {
    START.forEach(([x, y], k) => points[k].set(x, y));
    reshape();
  });
  let places = Array.from({ length: FOLLOWERS }, (_, k) => path.pointAt(distanceOf(k)));

  /** @param {number} time */
  function drawGallery(time) {
    const t = clamp(pingPong(time / 1.6, 1.3) - 0.15, 0, 1);
    FAMILIES.forEach((family, k) => {
      const easing = ease[/** @type {import('gamemath-wasm').EasingName} */ (family + form.value)];
      const plot = (/** @type {number} */ u) => ({ x: 20 + 78 * k + 56 * u, y: 80 - 48 * easing(u) });
      context.fillStyle = '#151d33';
      context.fillRect(13 + 78 * k, 10, 71, 106);
      line(
        context,
        Array.from({ length: 65 }, (_, step) => plot(step / 64)),
        VIOLET,
      );
      dot(context, plot(t), 4, INK);
    });
    // On a small screen the names take two lines.
    const stagger = stage.view.clientWidth < 560 ? 28 : 0;
    FAMILIES.forEach((family, k) =>
      label(context, family, { x: 48 + 78 * k, y: 108 + stagger * (k % 2) }, DIM, 12),
    );
  }

  return (dt, time) => {
    if (keys.pressed('action')) chosen = (chosen + 1) % points.length;
    if (keys.arrows.x || keys.arrows.y)
      moveChosen(points[chosen].clone().addScaledSelf(keys.arrows, 220 * dt));

    // A path is looked up by distance, so equal steps are equal on screen.
    first = path.length && (first + SPEED * dt) % path.length;
    const before = places;
    places = before.map((_, k) => path.pointAt(distanceOf(k)));
    const watched = ((nearestTo(farSide()) % FOLLOWERS) + FOLLOWERS) % FOLLOWERS;
    const speed = places[watched].distanceTo(before[watched]) / dt;

    const aim = path.aimAhead(turret.at, SHOT_SPEED, distanceOf(turret.next), SPEED);
    if (aim) turret.angle = lerpAngle(turret.angle, turret.at.angleTo(aim), Math.min(1, 18 * dt));
    if (aim && (turret.reload -= dt) < 0) {
      const flight = turret.at.distanceTo(aim) / SHOT_SPEED;
      shots.push({ to: aim, left: flight, flight, target: turret.next });
      Object.assign(turret, { reload: 0.35, next: (turret.next + 1) % FOLLOWERS });
    }
    shots = shots.filter((shot) => {
      if ((shot.left -= dt) > 0) return true;
      if (places[shot.target].distanceTo(shot.to) > 12) return false;
      struck[shot.target] = time;
      hits++;
    });

    graphPaper(context, stage.width, stage.height);
    drawGallery(time);
    const track = Array.from({ length: 241 }, (_, k) => path.pointAt((k / 240) * path.length));
    line(context, track, '#1c2a48', 26);
    line(context, track, '#3a5186', 1.5);
    points.forEach((point, k) =>
      dot(context, point, Math.max(7, stage.reach / 4), k === chosen ? INK : VIOLET),
    );
    for (let k = 0; k < FOLLOWERS; k++) {
      const [at, way] = [places[k], path.tangentAt(distanceOf(k))];
      const burst = (time - struck[k]) / 0.4;
      if (burst < 1) dot(context, at, 26 * ease.cubicOut(burst), `rgb(255 107 157 / ${1 - burst})`);
      line(
        context,
        [way.rotate(2.4), way, way.rotate(-2.4)].map((tip) => tip.scale(8).addSelf(at)),
        TEAL,
        4,
      );
    }
    for (const { to, left, flight } of shots) {
      line(
        context,
        [to.lerp(turret.at, left / flight), to.lerp(turret.at, Math.min(1, (left + 0.04) / flight))],
        AMBER,
        4,
      );
      dot(context, to, 3, PINK);
    }
    dot(context, turret.at, 18, '#3a2f26');
    line(context, [turret.at, Vec2.fromAngle(turret.angle, 24).addSelf(turret.at)], AMBER, 7);
    dot(context, turret.at, 10, AMBER);
    stage.show({
      'Path length': Math.round(path.length),
      'Speed on the far side': `${Math.round(speed)} px/s`,
      Hits: hits,
    });
  };
}
