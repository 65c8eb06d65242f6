// Reads the namespace `records` out of Clang's dumps of the syntax tree and of the layouts of structs.

export const DUMP_FLAGS = [
  '-fdump-record-layouts-complete',
  '-fdump-record-layouts-canonical',
  '-ast-dump',
  '-ast-dump-filter=gamemath',
].flatMap((flag) => ['-Xclang', flag]);

/** @typedef {{ name: string, type: string, offset: number, fields: Field[] }} Field The offset is from the start of the outermost struct. */
/** @typedef {{ text: string, children: Node[] }} Node */
/** @typedef {ReturnType<typeof declarationsIn>} Declarations */

/**
 * Both dumps draw trees by indenting two columns a level.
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

/** @param {Node} node @returns {Node[]} */
const descendantsOf = (node) => node.children.flatMap((child) => [child, ...descendantsOf(child)]);

/** @param {string} dump */
export function declarationsIn(dump) {
  const tree = dump.slice(dump.indexOf('Dumping gamemath'));
  const nodes = descendantsOf({
    text: '',
    children: forestOf([...tree.matchAll(/^([ |`-]*)(\w.*)/gm)].map(([, indent, text]) => [indent, text])),
  });
  const found = {
    /** @type {Map<string, number>} Fractions keep seven digits. */
    numbers: new Map(),
    /** @type {Map<string, string[]>} The enumerators, which count from 0. */
    enums: new Map(),
    /** @type {Map<string, string>} The type that each name stands for. */
    records: new Map(),
    layoutOf: (/** @type {string} */ type) => layoutIn(dump, type),
  };
  const members = nodes
    .filter(({ text }) => /^NamespaceDecl .* records\b/.test(text))
    .flatMap((node) => node.children);
  for (const node of members) {
    const struct = /^CXXRecordDecl .* struct (\w+) definition$/.exec(node.text)?.[1];
    const [, kind, name] = /^(Var|TypeAlias)Decl .*? (\w+) '/.exec(node.text) ?? [];
    const inside = descendantsOf(node)
      .map(({ text }) => text)
      .join('\n');
    const enumId = /^Enum (0x\w+)/m.exec(inside)?.[1];
    if (struct) found.records.set(struct, `gamemath::records::${struct}`);
    else if (kind === 'Var') found.numbers.set(name, Number(/^value: \w+ (\S+)/.exec(inside)?.[1]));
    else if (kind && enumId) {
      const enumerators = nodes.find(({ text }) => text.startsWith(`EnumDecl ${enumId} `))?.children ?? [];
      found.enums.set(
        name,
        enumerators.flatMap(({ text }) => /^EnumConstantDecl .*? (\w+) '/.exec(text)?.[1] ?? []),
      );
    } else if (kind) found.records.set(name, String(/^RecordType \w+ '(.*)'/m.exec(inside)?.[1]));
  }
  return found;
}
