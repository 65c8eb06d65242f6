// Embeds wasm as printable ASCII, which survives every minifier and page encoding, in a form that
// compresses well. Base64 shifts repeated bytes out of step, and gzips a third larger.
// - The numbers of locals go in a second part, and constants and offsets in a third. Without them, code
//   repeats far more.
// - A few common runs of bytes count as one word, which shortens the text.
// - A word always gets the same letters: one if it is common, and otherwise a page letter and one more.
import { LETTERS, planAfter, SINGLES } from '../js/bridge/embedded.js';

const PAGES = LETTERS.length - SINGLES;

/**
 * Makes a new word of the commonest pair of words, and returns the shorter sentence.
 * @param {number[]} sentence Indices of words.
 * @param {number[][]} words
 */
function joinCommonestPair(sentence, words) {
  const size = words.length;
  const counts = new Uint32Array(size * size);
  for (let k = 1; k < sentence.length; k++) counts[sentence[k - 1] * size + sentence[k]]++;
  const pair = counts.indexOf(counts.reduce((most, count) => Math.max(most, count)));
  const [left, right] = [Math.floor(pair / size), pair % size];
  words.push([...words[left], ...words[right]]);
  const shorter = [];
  for (let k = 0; k < sentence.length; k++) {
    const joins = sentence[k] === left && sentence[k + 1] === right;
    shorter.push(joins ? size : sentence[k]);
    if (joins) k++;
  }
  return shorter;
}

/**
 * The arguments of `decode`, as source.
 * @param {Uint8Array} bytes
 */
export function embed(bytes) {
  /** @type {number[][]} */
  const parts = [[], [], []];
  let plan = 0;
  for (const byte of bytes) {
    parts[(plan & 3) % 3].push(byte);
    plan = planAfter(plan, byte);
  }
  const words = Array.from({ length: 256 }, (_, byte) => [byte]);
  let sentence = parts.flat();
  while (words.length < (PAGES + 1) * SINGLES) sentence = joinCommonestPair(sentence, words);

  const counts = new Uint32Array(words.length);
  for (const word of sentence) counts[word]++;
  const byCode = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const spellings = words.map((_, word) => {
    const code = byCode.indexOf(word);
    const page = Math.floor(code / SINGLES);
    return (page > 0 ? LETTERS[SINGLES + page - 1] : '') + LETTERS[code % SINGLES];
  });
  const text = sentence.map((word) => spellings[word]).join('');
  const args = [text, byCode.map((word) => words[word]), parts.map((part) => part.length)];
  return args.map((value) => JSON.stringify(value)).join(', ');
}
