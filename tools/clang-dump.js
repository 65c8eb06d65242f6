// Reads the namespace `records` out of Clang's dumps. Its JSON has the declarations. Only its text has the
// layouts of structs and the values of constants.

/** @param {string[]} flags */
const forClang = (...flags) => flags.flatMap((flag) => ['-Xclang', flag]);

export const JSON_FLAGS = forClang('-skip-function-bodies', '-ast-dump=json', '-ast-dump-filter=gamemath');
export const TEXT_FLAGS = forClang(
  '-fdump-record-layouts-complete',
  '-fdump-record-layouts-canonical',
  '-ast-dump',
  '-ast-dump-filter=gamemath::records',
);

/** @typedef {{ id: string, kind: string, name: string, type: { qualType: string }, decl: { id: string }, completeDefinition?: boolean, inner?: Syntax[] }} Syntax */
/** @typedef {{ name: string, type: string, offset: number, fields: Field[] }} Field The offset is from the start of the outermost struct. */
/** @typedef {{ text: string, children: Node[] }} Node */
/** @typedef {ReturnType<typeof declarationsIn>} Declarations */

/**
 * A layout draws its tree by indenting two columns a level.
 * @param {[indent: string, text: string][]} lines
 */
function forestOf(lines) {
  /** @type {Node[][]} */
  const open = [[]];
  for (const [indent, text] of lines) {
    const node = { text, children: [] };
    open[indent.length / 2]?.push(node);
    open[indent.length / 2 + 1] = node.children;
  }
  return open[0];
}

/** @param {Node} node @returns {Field[]} The fields of a base count as the struct's own. */
function fieldsOf(node) {
  return node.children.flatMap((child) => {
    if (child.text.endsWith('(base)')) return fieldsOf(child);
    const [, offset, type, name] = /^(\d+) (?:struct )?(.*) (\w+)$/.exec(child.text) ?? [];
    return { name, type, offset: Number(offset), fields: fieldsOf(child) };
  });
}

/** @param {string} dump @param {string} type */
function layoutIn(dump, type) {
  const start = dump.indexOf(`0 | struct ${type}\n`);
  if (start < 0)
    return { name: '', type, offset: 0, fields: [], size: type === 'double' ? 8 : /char/.test(type) ? 1 : 4 };
  const [body, rest] = dump
    .slice(start, dump.indexOf('\n', dump.indexOf('[sizeof=', start)))
    .split('[sizeof=');
  const lines = [...body.matchAll(/(\d+) \| ( *)(\w.*)/g)];
  const [root] = forestOf(lines.map(([, offset, indent, text]) => [indent, `${offset} ${text}`]));
  return { name: '', type, offset: 0, fields: fieldsOf(root), size: parseInt(rest) };
}

/** @param {Syntax} node @returns {Syntax[]} */
const descendantsOf = (node) => (node.inner ?? []).flatMap((child) => [child, ...descendantsOf(child)]);

/** Fractions keep seven digits. @param {string} text @param {string} name */
function valueIn(text, name) {
  const value = Number(new RegExp(`VarDecl .* ${name} '.*\\n.*value: \\w+ (\\S+)`).exec(text)?.[1]);
  if (Number.isNaN(value)) throw new Error(`Clang's dump has no value for ${name}`);
  return value;
}

/**
 * @param {string} json One object for each time that the namespace `gamemath` is opened.
 * @param {string} text
 */
export function declarationsIn(json, text) {
  /** @type {Syntax[]} */
  const roots = JSON.parse(`[${json.replaceAll('\n}\n{', '},{')}]`);
  const nodes = roots.flatMap(descendantsOf);
  const found = {
    /** @type {Map<string, number>} */
    numbers: new Map(),
    /** @type {Map<string, string[]>} The enumerators, which count from 0. */
    enums: new Map(),
    /** @type {Map<string, string>} The type that each name stands for. */
    records: new Map(),
    layoutOf: (/** @type {string} */ type) => layoutIn(text, type),
  };
  const namespaces = nodes.filter(({ kind, name }) => kind === 'NamespaceDecl' && name === 'records');
  for (const member of namespaces.flatMap(({ inner = [] }) => inner)) {
    const { kind, name } = member;
    if (kind === 'VarDecl') found.numbers.set(name, valueIn(text, name));
    if (member.completeDefinition) found.records.set(name, `gamemath::records::${name}`);
    if (kind !== 'TypeAliasDecl') continue;
    const type = descendantsOf(member).find((node) => /^(Enum|Record)Type$/.test(node.kind));
    if (!type) throw new Error(`The record ${name} is no struct or enum`);
    if (type.kind === 'RecordType') {
      found.records.set(name, type.type.qualType);
      continue;
    }
    const parts = nodes.find(({ id }) => id === type.decl.id)?.inner ?? [];
    found.enums.set(
      name,
      parts.filter((part) => part.kind === 'EnumConstantDecl').map((part) => part.name),
    );
  }
  return found;
}
