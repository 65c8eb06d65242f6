import { requireObject } from '../errors.js';
import { math } from '../generated/math.js';
import { ProjectionRecord } from '../generated/records.js';

/**
 * @typedef {object} RoadPoint
 * @property {{ x?: number, y?: number, z?: number }} world A missing coordinate is 0.
 * @property {{ x?: number, y?: number, z?: number }} [camera]
 * @property {{ x?: number, y?: number, scale?: number }} [screen]
 */

/**
 * The pseudo-3D road projection. Sets `p.camera` to `p.world` minus the camera. If that is in front of the
 * camera, it also sets `p.screen` (whole pixels, and the scale) and returns true.
 * @param {RoadPoint} p
 * @param {number} cameraX
 * @param {number} cameraY
 * @param {number} cameraZ
 * @param {number} cameraDepth
 * @param {number} width
 * @param {number} height
 * @example
 * const p = { world: { x: 100, z: 400 }, screen: {} };
 * project(p, 0, 200, 0, 1, 800, 600); // => true
 * p.screen; // => { x: 500, y: 450, scale: 0.0025 }
 */
export function project(p, cameraX, cameraY, cameraZ, cameraDepth, width, height) {
  requireObject('project', 'p.world', p?.world);
  const { x, y, z } = p.world;
  math.start().project(x ?? 0, y ?? 0, z ?? 0, cameraX, cameraY, cameraZ, cameraDepth, width, height);
  const seen = ProjectionRecord.take().receive(math);
  const camera = (p.camera ??= {});
  camera.x = seen.camera.x;
  camera.y = seen.camera.y;
  camera.z = seen.cameraZ;
  const behind = seen.cameraZ <= 0;
  if (!behind) {
    const screen = (p.screen ??= {});
    screen.x = seen.screen.x;
    screen.y = seen.screen.y;
    screen.scale = seen.scale;
  }
  seen.release();
  return !behind;
}
