/**
 * A function with this body, in which the fields of `scope` are constants. That is the fastest form in V8,
 * and each gets code of its own, so that no loop is slowed by the arrays that another has seen.
 */
export const compiled = (scope, body) =>
  new Function('scope', `const { ${Object.keys(scope)} } = scope; return (frame) => { ${body} }`)(scope);

/** The head of a loop whose `i` runs over `count` rows, or over the list `rows` in its scope. */
export const eachRow = (count, listed) =>
  listed
    ? `for (let k = 0, i = 0; k < ${count} && ((i = rows[k]), true); k++)`
    : `for (let i = 0; i < ${count}; i++)`;

/** `count` of `length` rows, as an ECS query gives them: in order, or shuffled by entities coming and going. */
export function liveRows(count, length, random, shuffled) {
  const all = Uint32Array.from({ length }, (_, row) => row);
  for (let k = 0; k < count; k++) {
    const other = k + Math.floor((length - k) * random());
    [all[k], all[other]] = [all[other], all[k]];
  }
  return shuffled ? all.slice(0, count) : all.slice(0, count).sort();
}
