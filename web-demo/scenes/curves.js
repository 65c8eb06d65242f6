import { clamp, ease, lerpAngle, Path, pingPong, Vec2 } from 'gamemath-wasm';
import { AMBER, DIM, dot, graphPaper, INK, label, line, PINK, TEAL, VIOLET } from '../draw.js';

const FAMILIES = ['quad', 'cubic', 'quart', 'quint', 'sine', 'expo', 'circ', 'back', 'elastic', 'bounce'];
const [FOLLOWERS, SPEED, SHOT_SPEED] = [12, 110, 330];

/** @type {import('../stage.js').Scene} */
export default function curves(stage) {
  const context = stage.canvas();
  const { pointer } = stage;
  const form = stage.select('Easing', ['In', 'Out', 'InOut'], 'Out');
  stage.hint(
    'Drag the path’s points: the followers keep their speed, and the turret still hits. Keys: Space picks a point, arrows move it.',
  );

  const points = [
    [90, 300],
    [220, 170],
    [400, 240],
    [610, 170],
    [730, 330],
    [560, 470],
    [390, 420],
    [190, 470],
  ].map(([x, y]) => new Vec2(x, y));
  let path = Path.catmullRom(points, { closed: true });
  const turret = { at: new Vec2(400, 330), angle: 0, reload: 0, next: 0 };
  /** @type {{ to: Vec2, left: number, flight: number, target: number }[]} */
  let shots = [];
  const struck = new Float32Array(FOLLOWERS).fill(-1);
  let [chosen, lap, hits] = [0, 0, 0];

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
      label(context, family, { x: 48 + 78 * k, y: 108 }, DIM, 12);
    });
  }

  return (dt, time) => {
    const gaps = points.map((point) => point.distanceTo(pointer));
    if (pointer.pressed) chosen = gaps.indexOf(Math.min(...gaps));
    if (stage.pressed.has('action')) chosen = (chosen + 1) % points.length;
    if (pointer.down) points[chosen].copy(pointer);
    points[chosen].addScaledSelf({ x: stage.axis('left', 'right'), y: stage.axis('up', 'down') }, 220 * dt);
    if (pointer.down || stage.held.size > 0) path = Path.catmullRom(points, { closed: true });

    // A path is looked up by distance, so equal steps are equal on screen.
    lap += (SPEED * dt) / path.length;
    const distanceOf = (/** @type {number} */ k) => (lap + k / FOLLOWERS) * path.length;
    const aim = path.aimAhead(turret.at, SHOT_SPEED, distanceOf(turret.next), SPEED);
    if (aim) turret.angle = lerpAngle(turret.angle, turret.at.angleTo(aim), Math.min(1, 18 * dt));
    if (aim && (turret.reload -= dt) < 0) {
      const flight = turret.at.distanceTo(aim) / SHOT_SPEED;
      shots.push({ to: aim, left: flight, flight, target: turret.next });
      Object.assign(turret, { reload: 0.35, next: (turret.next + 1) % FOLLOWERS });
    }
    shots = shots.filter((shot) => {
      if ((shot.left -= dt) > 0) return true;
      if (path.pointAt(distanceOf(shot.target)).distanceTo(shot.to) > 12) return false;
      struck[shot.target] = time;
      hits++;
    });

    graphPaper(context, stage.width, stage.height);
    drawGallery(time);
    const track = Array.from({ length: 241 }, (_, k) => path.pointAt((k / 240) * path.length));
    line(context, track, '#1c2a48', 26);
    line(context, track, '#3a5186', 1.5);
    points.forEach((point, k) => dot(context, point, 7, k === chosen ? INK : VIOLET));
    for (let k = 0; k < FOLLOWERS; k++) {
      const [at, way] = [path.pointAt(distanceOf(k)), path.tangentAt(distanceOf(k))];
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
    stage.show({ 'Path length': Math.round(path.length), Speed: `${SPEED} px/s`, Hits: hits });
  };
}
