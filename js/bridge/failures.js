export const MAX_ROWS = 4194304;

let caller = '';

/** The names of the two sets of the call in progress, each with a dot. */
export const setNames = ['', ''];

/**
 * Names the public function that a failure inside the core will be reported for.
 * @param {string} name
 */
export function blame(name) {
  caller = name;
}

/**
 * In the order of `Failure` in src/support/failure.hpp.
 * @type {((subject: number, value: number) => string)[]}
 */
const rangeMessages = [
  () => 'out of WebAssembly memory; pass less at a time',
  () => 'more than the limit of 16,777,216 results; use layers, or pass fewer rows at a time',
  (argument, row) => `${setNames[argument]}radius is negative in row ${row}`,
  (index, weight) => `weights[${index}] must be finite and at least 0, but is ${weight}`,
  (total) => `weights must have a finite sum above 0, but it is ${total}`,
  () => 'points needs more than the limit of 2,097,152 spans (some 20,000 curves); split the path',
  (first, second) =>
    `the polygon's outline crosses or touches itself, at the edges from points ${first} and ${second}`,
  (count) => `the polygon has ${count} vertices, over the limit of 4,096`,
  () => 'matrix stretches a round shape unevenly; use a polygon for it',
  (row, value) => `set.inverseMass must be finite and at least 0, but is ${value} in row ${row}`,
  (id) => `id ${id} is not in this world; it may have been removed`,
  (row, value) => `x and y must be finite and within ±1e50, but row ${row} has ${value}`,
  () => 'this world already has the limit of 1,048,576 bodies',
  (column, row) => `column ${column}, row ${row} is outside the tile map`,
];

/**
 * The failures after those, which are about the kind of a body and not about a value.
 * @type {((id: number) => string)[]}
 */
const typeMessages = [
  (id) => `id ${id} is a rectangle, segment or capsule, which has no rotation; use a box, or setShape`,
  (id) => `id ${id} is a tile map; change it with setTile or setPosition`,
  (id) => `id ${id} is not a tile map`,
];

/**
 * @param {number} failure
 * @param {number} subject
 * @param {number} value
 */
export function errorFor(failure, subject, value) {
  if (failure < rangeMessages.length)
    return new RangeError(`${caller}: ${rangeMessages[failure](subject, value)}`);
  return new TypeError(`${caller}: ${typeMessages[failure - rangeMessages.length](subject)}`);
}
