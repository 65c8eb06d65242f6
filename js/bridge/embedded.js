// Turns a module's text back into wasm. tools/embed.js writes the text, and explains its form.

/**
 * Printable ASCII, less the quote and backslash that need escapes, the dollar that `String.replace` expands
 * when a bundle is inlined in a page, and the angle bracket that could end its script.
 */
export const LETTERS =
  " !#%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~";
/** The letters after these are page letters, which take one more. */
export const SINGLES = 89;

/**
 * Which parts the next bytes go in, two bits each and the first lowest. It guesses at opcodes without
 * parsing; a wrong guess costs only size.
 * @param {number} plan What the byte before this one gave.
 * @param {number} byte
 * @returns {number}
 */
export function planAfter(plan, byte) {
  const local = 1;
  const constant = 2;
  const vectorOpcode = 3;
  const alignmentThenOffset = 8;
  if (plan === vectorOpcode) return byte === 0 || byte === 11 ? alignmentThenOffset : 0;
  if (plan !== 0) return plan >> 2;
  if (byte >= 0x20 && byte <= 0x22) return local;
  if (byte >= 0x28 && byte <= 0x3b) return alignmentThenOffset;
  return byte === 0x41 ? constant : byte === 0xfd ? vectorOpcode : 0;
}

/**
 * @param {string} text
 * @param {number[][]} words The bytes that each code stands for.
 * @param {number[]} sizes Of the three parts.
 */
export function decode(text, words, sizes) {
  const codes = new Uint8Array(128);
  for (let code = 0; code < LETTERS.length; code++) codes[LETTERS.charCodeAt(code)] = code;
  const parts = new Uint8Array(sizes[0] + sizes[1] + sizes[2]);
  for (let from = 0, to = 0; from < text.length;) {
    let code = codes[text.charCodeAt(from++)];
    if (code >= SINGLES) code = (code - SINGLES + 1) * SINGLES + codes[text.charCodeAt(from++)];
    for (let k = 0, word = words[code]; k < word.length; k++) parts[to++] = word[k];
  }
  const bytes = new Uint8Array(parts.length);
  const cursors = [0, sizes[0], sizes[0] + sizes[1]];
  for (let to = 0, plan = 0; to < bytes.length; to++)
    plan = planAfter(plan, (bytes[to] = parts[cursors[(plan & 3) % 3]++]));
  return bytes;
}
