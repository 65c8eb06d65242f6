// DetourCrowd as an engine for the traffic scenes.
import { Crowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';

await init();

/** Detour's own constants suit a walker of about half a metre. */
const PIXELS = 10;
const ANTICIPATE_TURNS = 1,
  OBSTACLE_AVOIDANCE = 2,
  SEPARATION = 4,
  OPTIMIZE_VISIBILITY = 8,
  OPTIMIZE_TOPOLOGY = 16;
const STEERING = ANTICIPATE_TURNS | OBSTACLE_AVOIDANCE | OPTIMIZE_VISIBILITY | OPTIMIZE_TOPOLOGY;

const inMetres = ({ x, y }) => ({ x: x / PIXELS, y: 0, z: y / PIXELS });

/** The floor, as [left, top, width, height]: each open tile, or the ground round the walkers. */
function floorOf({ walkers, map }) {
  if (map) {
    const { tiles, columns, tileSize: size } = map;
    const open = [...tiles.keys()].filter((cell) => tiles[cell] === 0);
    return open.map((cell) => [(cell % columns) * size, Math.floor(cell / columns) * size, size, size]);
  }
  const places = walkers.flatMap((walker) => [walker, walker.to ?? walker]);
  const reach = 100 + Math.max(...places.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
  return [[-reach, -reach, 2 * reach, 2 * reach]];
}

function navMeshOf(scene) {
  const floor = floorOf(scene);
  const positions = floor.flatMap(([x, y, width, height]) => [
    x,
    0,
    y,
    x,
    0,
    y + height,
    x + width,
    0,
    y + height,
    x + width,
    0,
    y,
  ]);
  const indices = floor.flatMap((_, k) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * k + corner));
  // The walls grow by two cells, which is a walker's radius.
  const options = { cs: 0.25, walkableRadius: 2, maxEdgeLen: 0 };
  const { navMesh, error } = generateSoloNavMesh(
    positions.map((value) => value / PIXELS),
    indices,
    options,
  );
  if (!navMesh) throw new Error(error);
  return navMesh;
}

const engineWith = (updateFlags, adaptiveDepth) => (scene, set, speed) => {
  const crowd = new Crowd(navMeshOf(scene), { maxAgents: scene.walkers.length, maxAgentRadius: 0.5 });
  const sampling = crowd.raw.getObstacleAvoidanceParams(0);
  Object.assign(sampling, {
    velBias: 0.5,
    adaptiveDivs: adaptiveDepth > 1 ? 7 : 5,
    adaptiveRings: 2,
    adaptiveDepth,
  });
  crowd.raw.setObstacleAvoidanceParams(0, sampling);
  const agents = scene.walkers.map((walker) => {
    const agent = crowd.addAgent(inMetres(walker), {
      radius: 0.5,
      maxSpeed: speed / PIXELS,
      // Ours start and turn at once, so these may reach their speed in a tenth of a second.
      maxAcceleration: (10 * speed) / PIXELS,
      collisionQueryRange: 6,
      pathOptimizationRange: 15,
      separationWeight: 1,
      updateFlags,
    });
    if (walker.to) agent.requestMoveTarget(inMetres(walker.to));
    return agent;
  });
  return {
    step: (dt) => crowd.update(dt),
    read() {
      for (const row of set.rows) {
        const { x, z } = agents[row].position();
        set.x[row] = x * PIXELS;
        set.y[row] = z * PIXELS;
      }
    },
    remove: (row) => crowd.removeAgent(agents[row]),
  };
};

/** Ways to set it up: with few or many samples of velocity, and with a force that keeps walkers apart. */
export const detourEngines = {
  'few samples': engineWith(STEERING, 1),
  'many samples': engineWith(STEERING, 3),
  separation: engineWith(STEERING | SEPARATION, 3),
};
