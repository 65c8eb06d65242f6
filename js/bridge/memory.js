// Copies results out of wasm memory with no garbage.
import { WINDOW_BYTES } from '../generated/constants.js';

/** @import { WasmModule } from './module.js' */
/** @typedef {Float32Array | Float64Array | Int32Array | Uint8Array} HeapArray */

const SHORTEST_TRANSFER = 32;

/**
 * For each view of the heap, the starts of the window: 1, 2, 4 and more elements long.
 * @param {WasmModule} module
 */
function windowsOf(module) {
  return [module.heapI32, module.heapF32, module.heapF64, module.heapU8].map((heap) => {
    const first = module.start().windowAddress() / heap.BYTES_PER_ELEMENT;
    const views = [];
    for (let length = 1; length * heap.BYTES_PER_ELEMENT <= WINDOW_BYTES; length *= 2)
      views.push(heap.subarray(first, first + length));
    return views;
  });
}

/**
 * Copies `count` elements of `heap`, from byte `address`, into `target` at `offset`.
 * A view of just that range would be garbage, so they pass through a window whose views are kept.
 * @param {WasmModule} module
 * @param {HeapArray} heap
 * @param {number} address
 * @param {number} count
 * @param {HeapArray} target
 * @param {number} offset
 */
export function copyOut(module, heap, address, count, target, offset) {
  const kind = heap === module.heapI32 ? 0 : heap === module.heapF32 ? 1 : heap === module.heapF64 ? 2 : 3;
  const shift = kind === 3 ? 0 : kind === 2 ? 3 : 2;
  const first = address >>> shift;
  if (count < SHORTEST_TRANSFER) {
    for (let k = 0; k < count; k++) target[offset + k] = heap[first + k];
    return;
  }
  const views = (module.windows ??= windowsOf(module))[kind];
  const window = views[0].byteOffset >>> shift;
  for (let done = 0; done < count;) {
    // The last piece is rounded up to a whole view, and overlaps the one before.
    const power = Math.min(views.length - 1, 31 - Math.clz32(count), 32 - Math.clz32(count - done - 1));
    const length = 1 << power;
    const from = Math.min(done, count - length);
    heap.copyWithin(window, first + from, first + from + length);
    target.set(views[power], offset + from);
    done = from + length;
  }
}
