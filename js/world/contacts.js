// Fills a world's lists of contacts and events. world.js documents each.
import { worlds } from '../generated/worlds.js';
import { UpdateRecord } from '../generated/records.js';

/** @import { ContactList, PairList } from '../types.js' */
/** @import { WorldState } from './state.js' */

/** @typedef {{ contacts: ContactList, entered: PairList, exited: PairList }} ContactLists */

/** @returns {PairList} */
export const emptyPairs = () => ({ count: 0, a: new Int32Array(0), b: new Int32Array(0), skipped: 0 });

/** @returns {ContactList} */
export const emptyContacts = () => ({
  ...emptyPairs(),
  depth: new Float64Array(0),
  normalX: new Float64Array(0),
  normalY: new Float64Array(0),
});

/**
 * Takes hold of the lists to fill, which fails if they cannot be written.
 * @param {ContactLists} lists
 */
export function openContacts(lists) {
  const record = UpdateRecord.take();
  record.entered.open(lists.entered);
  record.exited.open(lists.exited);
  record.contacts.open(lists.contacts);
  return record;
}

/**
 * Fills those lists with what the core now has.
 * @param {number} address
 * @param {UpdateRecord} record
 */
export function receiveContacts(address, record) {
  worlds.start().getContacts(address);
  record.receive(worlds);
  record.entered.close();
  record.exited.close();
  record.contacts.close();
  record.release();
}

/**
 * @param {WorldState} world
 * @param {ContactLists} lists
 */
export function update(world, lists) {
  const caller = 'World.update';
  const record = openContacts(lists);
  const address = world.address(caller);
  worlds.begin(caller).updateWorld(address);
  receiveContacts(address, record);
}
