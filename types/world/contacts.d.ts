/**
 * Takes hold of the lists to fill, which fails if they cannot be written.
 * @param {ContactLists} lists
 */
export function openContacts(lists: ContactLists): UpdateRecord;
/**
 * Fills those lists with what the core now has.
 * @param {number} address
 * @param {UpdateRecord} record
 */
export function receiveContacts(address: number, record: UpdateRecord): void;
/**
 * @param {WorldState} world
 * @param {ContactLists} lists
 */
export function update(world: WorldState, lists: ContactLists): void;
export function emptyPairs(): PairList;
export function emptyContacts(): ContactList;
export type ContactLists = {
    contacts: ContactList;
    entered: PairList;
    exited: PairList;
};
import { UpdateRecord } from '../generated/records.js';
import type { WorldState } from './state.js';
import type { PairList } from '../types.js';
import type { ContactList } from '../types.js';
