import { requireObject } from '../errors.js';
import { mailbox } from '../bridge/memory.js';
import { hot } from '../bridge/module.js';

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
 * const p = { world: { x: 100, z: 400 } };
 * project(p, 0, 200, 0, 1, 800, 600); // => true
 * p.screen; // => { x: 500, y: 450, scale: 0.0025 }
 */
export function project(p, cameraX, cameraY, cameraZ, cameraDepth, width, height) {
  const module = hot();
  requireObject('project', 'p.world', p?.world);
  const { x, y, z } = p.world;
  mailbox[0] = x ?? 0;
  mailbox[1] = y ?? 0;
  mailbox[2] = z ?? 0;
  mailbox[3] = cameraX;
  mailbox[4] = cameraY;
  mailbox[5] = cameraZ;
  mailbox[6] = cameraDepth;
  mailbox[7] = width;
  mailbox[8] = height;
  module.project();
  const camera = (p.camera ??= {});
  camera.x = mailbox[0];
  camera.y = mailbox[1];
  camera.z = mailbox[2];
  if (camera.z <= 0) return false;
  const screen = (p.screen ??= {});
  screen.x = mailbox[3];
  screen.y = mailbox[4];
  screen.scale = mailbox[5];
  return true;
}
