// Saves and restores a world. world.js documents each.
import { listFor } from '../bridge/lists.js';
import { requireObject, wrongType } from '../errors.js';
import { worlds } from '../generated/worlds.js';
import { SnapshotBytesRecord } from '../generated/records.js';
import { openContacts, receiveContacts } from './contacts.js';

/** @import { Out, Snapshot } from '../types.js' */
/** @import { ContactLists } from './contacts.js' */
/** @import { WorldState } from './state.js' */

/**
 * Only these are refilled. Any other buffer may hold more of the caller's bytes than the view shows.
 * @type {WeakSet<ArrayBufferLike>}
 */
const ownBuffers = /* @__PURE__ */ new WeakSet();

/**
 * An array of exactly that length, in the buffer of `old` if it fits.
 * @param {Uint8Array | undefined} old
 * @param {number} length
 */
function bytesFor(old, length) {
  if (old instanceof Uint8Array && ownBuffers.has(old.buffer) && old.buffer.byteLength >= length)
    return old.length === length ? old : new Uint8Array(old.buffer, 0, length);
  // Contacts come and go, so a snapshot that is refilled gets room to spare.
  const buffer = new ArrayBuffer(old === undefined ? length : length + (length >> 3));
  ownBuffers.add(buffer);
  return new Uint8Array(buffer, 0, length);
}

/**
 * @param {readonly unknown[]} from
 * @param {unknown[]} to
 */
function copyValues(from, to) {
  const { length } = from;
  if (to.length > length) to.length = length;
  for (let k = 0; k < length; k++) to[k] = from[k];
  return to;
}

/**
 * @param {WorldState} world
 * @param {Out<Snapshot>} out
 * @returns {Snapshot}
 */
export function save(world, out) {
  const caller = 'World.save';
  const snapshot = out == null ? {} : listFor(caller, out);
  const { bytes: oldBytes, data: oldData } = snapshot;
  worlds.begin(caller).saveWorld(world.address(caller));
  const saved = SnapshotBytesRecord.take().receive(worlds).release().bytes;
  const bytes = saved.copyTo(worlds, bytesFor(oldBytes, saved.size));
  const refills = Array.isArray(oldData) && Object.isExtensible(oldData);
  snapshot.data = refills ? copyValues(world.data, oldData) : world.data.slice();
  snapshot.bytes = bytes;
  return snapshot;
}

/**
 * @param {string} caller
 * @param {any} bytes
 * @returns {Uint8Array}
 */
function checkedBytes(caller, bytes) {
  // Unlike `instanceof`, the tag also knows those of another realm.
  const type = bytes?.[Symbol.toStringTag];
  if (type === 'Uint8Array') return bytes;
  if (type === 'ArrayBuffer') return new Uint8Array(bytes);
  throw wrongType(caller, 'snapshot.bytes', 'a Uint8Array from save()', bytes);
}

/**
 * @param {WorldState} world
 * @param {ContactLists} lists
 * @param {Partial<Snapshot>} snapshot
 */
export function restore(world, lists, snapshot) {
  const caller = 'World.restore';
  requireObject(caller, 'snapshot', snapshot);
  if (ArrayBuffer.isView(snapshot)) throw new TypeError(`${caller}: snapshot is only bytes; pass {bytes}`);
  const bytes = checkedBytes(caller, snapshot.bytes);
  const data = snapshot.data ?? [];
  if (!Array.isArray(data))
    throw wrongType(caller, 'snapshot.data', 'the array from save(), or left out', data);
  const contacts = openContacts(lists);
  const call = SnapshotBytesRecord.take();
  // A buffer that has been transferred has no length, and cannot even be copied from.
  call.bytes.set(bytes.length > 0 ? bytes : new Uint8Array(0));
  const address = world.address(caller);
  call.send(worlds, caller).restoreWorld(address);
  receiveContacts(address, contacts);
  copyValues(data, world.data);
}
