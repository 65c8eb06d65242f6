// Owns every view of wasm memory. Growth replaces them, so read them after a call that may allocate.

/** @typedef {Float32Array | Float64Array | Int32Array} HeapArray */

const MAILBOX_LENGTH = 64;
const TRANSFER_BYTES = 16384;
const SHORTEST_TRANSFER = 32;

/** @type {Float32Array} */
export let heapF32;
/** @type {Float64Array} */
export let heapF64;
/** @type {Int32Array} */
export let heapI32;
/** @type {Float64Array} */
export let mailbox;

let transferAddress = 0;

/**
 * For each of the three heap views, the starts of the transfer window: 1, 2, 4… elements long.
 * @type {HeapArray[][]}
 */
let transfers;

/** @param {import('./module.js').Bindings} module */
export function attachMemory(module) {
  const { buffer } = module.HEAPU8;
  heapF32 = new Float32Array(buffer);
  heapF64 = new Float64Array(buffer);
  heapI32 = new Int32Array(buffer);
  mailbox = new Float64Array(buffer, module.mailboxAddress(), MAILBOX_LENGTH);
  transferAddress = module.transferAddress();
  transfers = [heapF32, heapF64, heapI32].map((heap) => {
    const first = transferAddress / heap.BYTES_PER_ELEMENT;
    const views = [];
    for (let length = 1; length * heap.BYTES_PER_ELEMENT <= TRANSFER_BYTES; length *= 2) {
      views.push(heap.subarray(first, first + length));
    }
    return views;
  });
}

/**
 * Copies `count` elements of `heap`, from byte `address`, into `target` at `offset`.
 * A view of just that range would be garbage, so they pass through a window whose views are kept.
 * @param {HeapArray} heap
 * @param {number} address
 * @param {number} count
 * @param {HeapArray} target
 * @param {number} offset
 */
export function copyOut(heap, address, count, target, offset) {
  const shift = heap === heapF64 ? 3 : 2;
  const first = address >>> shift;
  if (count < SHORTEST_TRANSFER) {
    for (let k = 0; k < count; k++) target[offset + k] = heap[first + k];
    return;
  }
  const views = transfers[heap === heapF32 ? 0 : heap === heapF64 ? 1 : 2];
  for (let done = 0; done < count;) {
    // The last piece is rounded up to a whole view, and overlaps the one before.
    const power = Math.min(views.length - 1, 31 - Math.clz32(count), 32 - Math.clz32(count - done - 1));
    const length = 1 << power;
    const from = Math.min(done, count - length);
    heap.copyWithin(transferAddress >>> shift, first + from, first + from + length);
    target.set(views[power], offset + from);
    done = from + length;
  }
}
