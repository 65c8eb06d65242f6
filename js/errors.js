export const MAX_INT32 = 2147483647;

/**
 * A short account of any value, for an error message.
 * @param {unknown} value
 * @returns {string}
 */
export function describe(value) {
  if (typeof value === 'string')
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  return tag === 'Object' ? `{${Object.keys(value).slice(0, 8).join(', ')}}` : `a ${tag}`;
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function wrongType(caller, name, expected, value) {
  return new TypeError(`${caller}: ${name} must be ${expected}, but is ${describe(value)}`);
}

/**
 * A `RangeError` for a number, and a `TypeError` for anything else.
 * @param {string} caller
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function wrongNumber(caller, name, expected, value) {
  if (typeof value !== 'number') return wrongType(caller, name, expected, value);
  return new RangeError(`${caller}: ${name} must be ${expected}, but is ${value}`);
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {unknown} value
 */
export function requireObject(caller, name, value) {
  if (typeof value !== 'object' || value === null) throw wrongType(caller, name, 'an object', value);
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {unknown} value
 */
export function optionalObject(caller, name, value) {
  if (value != null) requireObject(caller, name, value);
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function integerIn(caller, name, value, min, max) {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw wrongNumber(caller, name, `an integer from ${min} to ${max}`, value);
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function numberIn(caller, name, value, min, max) {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw wrongNumber(caller, name, `a number from ${min} to ${max}`, value);
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {number} value
 */
export function finite(caller, name, value) {
  if (Number.isFinite(value)) return value;
  throw wrongNumber(caller, name, 'a finite number', value);
}

/**
 * @param {string} caller
 * @param {string} name
 * @param {number} count
 * @param {string} unit What is counted, in the plural.
 * @param {number} limit
 */
export function requireWithin(caller, name, count, unit, limit) {
  if (count > limit)
    throw new RangeError(
      `${caller}: ${name} has ${count} ${unit}, over the limit of ${limit.toLocaleString('en')}`,
    );
}

/**
 * Layer bits, signed or not, as an int32.
 * @param {string} caller
 * @param {string} name
 * @param {number} value
 */
export function bitsOf(caller, name, value) {
  return integerIn(caller, name, value, -2147483648, 4294967295) | 0;
}

/**
 * For an object that a call will write to after it has changed something else.
 * @param {string} caller
 * @param {string} name
 * @param {object} value
 */
export function requireWritable(caller, name, value) {
  if (Object.isFrozen(value)) throw new TypeError(`${caller}: ${name} is frozen, but must be written`);
}

/**
 * For a flag that is missing, and may have been set under the name that another library gives it.
 * @param {string} caller
 * @param {string} name
 * @param {string} spelling
 * @param {unknown} value The value under that spelling.
 */
export function refuseSpelling(caller, name, spelling, value) {
  if (value) throw new TypeError(`${caller}: the option is called ${name}, not ${spelling}`);
  return false;
}

/**
 * For an optional number before `out`, whose place an `out` can take by mistake.
 * @param {string} caller
 * @param {string} name
 * @param {unknown} value
 */
export function refuseOut(caller, name, value) {
  if (typeof value === 'object' && value !== null)
    throw wrongType(caller, name, 'a number, with out after it', value);
}
