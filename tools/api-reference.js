// Writes docs/api.md from the declarations, which tsc makes from the JSDoc.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import ts from 'typescript';
import { root } from './run.js';

/** Which files' exports go under each heading. */
const SECTIONS = {
  'Batch collision': ['pairs', 'set-queries', 'separate', 'positions'],
  Shapes: ['shapes', 'measures'],
  'Single queries': ['queries', 'simple-tests'],
  World: ['world'],
  'Vectors and matrices': ['vec2', 'mat2d', 'angles', 'elementary'],
  'Interpolation and easing': ['interpolation', 'damping', 'easing'],
  'Curves and paths': ['curves', 'path'],
  'Random numbers and noise': ['rng', 'random', 'noise'],
  'Colour and projection': ['color', 'projection'],
  'Batch math': ['batch-vectors', 'batch-numbers'],
  'Start-up and the core entry': ['runtime', 'core'],
  Types: ['types'],
};

const entries = ['types/index.d.ts', 'types/core.d.ts'].map((file) => join(root, file));
const program = ts.createProgram(entries, {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  types: [],
});
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const oneLine = (/** @type {string} */ text) => text.replace(/\s+/g, ' ').trim();

/** @param {ts.Node} node */
function signatureOf(node) {
  const text = oneLine(printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
  return text
    .replace(/^(export )?(declare )?(function |type )?|import\(".*?"\)\.|;$/g, '')
    .replaceAll('; }', ' }')
    .replace(/(\?: [^;]*?) \| undefined/g, '$1')
    .replace(/^(\w+)<.*?>\((?=\w+\??:)/, '$1(')
    .replaceAll('VectorResult<T>', 'Vec2 | T');
}

/**
 * The comment of a declaration: its text, notes on its parameters or fields, and its example.
 * @param {ts.Symbol} symbol
 * @param {ts.Declaration} node
 */
function commentOf(symbol, node) {
  const textOf = (/** @type {ts.Symbol} */ each) =>
    oneLine(ts.displayPartsToString(each.getDocumentationComment(checker)));
  const tags = ts.getJSDocTags(node);
  const fields =
    ts.isTypeAliasDeclaration(node) && ts.isTypeLiteralNode(node.type)
      ? checker.getTypeAtLocation(node).getProperties()
      : [];
  const notes = [
    ...tags
      .filter(ts.isJSDocParameterTag)
      .map((tag) => [`\`${tag.name.getText()}\``, oneLine(String(tag.comment ?? ''))]),
    ...tags.filter(ts.isJSDocReturnTag).map((tag) => ['Result', oneLine(String(tag.comment ?? ''))]),
    ...fields.map((field) => [`\`${field.name}\``, textOf(field)]),
  ].flatMap(([name, note]) => (note ? `- ${name}: ${note.replace(/^- /, '')}` : []));
  const examples = tags
    .filter((tag) => tag.tagName.text === 'example')
    .map((tag) => `\`\`\`js\n${tag.comment}\n\`\`\``);
  return [textOf(symbol), notes.join('\n'), ...examples];
}

/** @param {ts.ClassDeclaration} node */
function membersOf(node) {
  return node.members.flatMap((member) => {
    if (/^private |^#private/.test(member.getText())) return [];
    const symbol = member.name && checker.getSymbolAtLocation(member.name);
    const [text, notes, ...examples] = symbol ? commentOf(symbol, member) : [];
    return [`- \`${signatureOf(member)}\`${text ? `: ${text}` : ''}`, notes, ...examples]
      .filter(Boolean)
      .join('\n')
      .replaceAll('\n', '\n  ');
  });
}

/**
 * @param {ts.Symbol} module
 * @param {string} prefix
 * @returns {{ file: string, name: string, place: number, text: string }[]}
 */
function entriesOf(module, prefix) {
  return checker.getExportsOfModule(module).flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const node = /** @type {ts.Declaration[]} */ (symbol.declarations)[0];
    if (ts.isSourceFile(node)) return entriesOf(symbol, `${exported.name}.`);
    const name = prefix + exported.name;
    let body = [`\`${prefix}${signatureOf(node)}\``, ...commentOf(symbol, node)];
    if (ts.isClassDeclaration(node)) body = [...body.slice(1), membersOf(node).join('\n')];
    else if (symbol.name !== exported.name) body = [`Another name for \`${symbol.name}\`.`];
    else if (name === 'loadCore') body[0] = 'From `gamemath-wasm/core`.';
    const text = [`### ${name}`, ...body].filter(Boolean).join('\n\n');
    return { file: basename(node.getSourceFile().fileName, '.d.ts'), name, place: node.pos, text };
  });
}

const all = entries.flatMap((file) =>
  entriesOf(
    /** @type {ts.Symbol} */ (
      checker.getSymbolAtLocation(/** @type {ts.SourceFile} */ (program.getSourceFile(file)))
    ),
    '',
  ),
);
const homeless = all.find(({ file }) => !Object.values(SECTIONS).flat().includes(file));
if (homeless) throw new Error(`Add ${homeless.file} to SECTIONS in tools/api-reference.js`);

const sections = Object.entries(SECTIONS).map(([title, files]) => ({
  title,
  items: files.flatMap((file) =>
    all.filter((entry) => entry.file === file).sort((a, b) => a.place - b.place),
  ),
}));
const page = [
  '<!-- Generated from the JSDoc by `npm run compile`. -->\n\n# API reference',
  'Everything is a named export of `gamemath-wasm`. [Conventions](conventions.md) has the rules that all of it shares. A type `T` is that of the `out` argument, and `// =>` shows a result, or the fields of it that matter.',
  sections.map(({ title }) => `- [${title}](#${title.toLowerCase().replaceAll(' ', '-')})`).join('\n'),
  ...sections.flatMap(({ title, items }) => [`## ${title}`, ...items.map(({ text }) => text)]),
];
mkdirSync(join(root, 'docs'), { recursive: true });
writeFileSync(join(root, 'docs/api.md'), `${page.join('\n\n')}\n`);
