/**
 * @param {WorldState} world
 * @param {Out<Snapshot>} out
 * @returns {Snapshot}
 */
export function save(world: WorldState, out: Out<Snapshot>): Snapshot;
/**
 * @param {WorldState} world
 * @param {ContactLists} lists
 * @param {Partial<Snapshot>} snapshot
 */
export function restore(world: WorldState, lists: ContactLists, snapshot: Partial<Snapshot>): void;
import type { WorldState } from './state.js';
import type { Snapshot } from '../types.js';
import type { Out } from '../types.js';
import type { ContactLists } from './contacts.js';
