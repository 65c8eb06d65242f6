// Writes the JS side of the bridge from what the compiler says of the namespace `records`: a constant for
// each number and enumerator, and a class for each struct. bindings/bridge/records.hpp has the C++ side.
//
// A class holds a record's fields in JS, so that a call can read all of its caller's properties, which may
// run any code, before it touches wasm memory. `take` hands out the one spare instance, or a new one if a
// call further up the stack has it. Fields keep their last values, so a sender sets them all.

/** @import { Declarations, Field } from './clang-dump.js' */

/** @type {Record<string, { heap: string, shift: number, initial: string }>} */
const NUMBERS = {
  // NaN tells the engine to keep the field as a double, which it can overwrite with no garbage.
  double: { heap: 'heapF64', shift: 3, initial: 'NaN' },
  float: { heap: 'heapF32', shift: 2, initial: 'NaN' },
  int: { heap: 'heapI32', shift: 2, initial: '0' },
  'unsigned int': { heap: 'heapI32', shift: 2, initial: '0' },
  'unsigned char': { heap: 'heapU8', shift: 0, initial: '0' },
  _Bool: { heap: 'heapU8', shift: 0, initial: 'false' },
};

/** Structs whose JS class is written by hand, because it copies the caller's arrays in. */
const ARGUMENTS = new Map([
  ['gamemath::Column', 'ColumnArgument'],
  ['gamemath::Set', 'SetArgument'],
  ['gamemath::records::Rows', 'RowsArgument'],
]);

/** How the columns of a list are filled. */
const FILLERS = new Map([
  ['const int *', 'fillIntegers'],
  ['const double *', 'fillNumbers'],
]);

const IMPORTS = `import { ArrayArgument } from '../bridge/arrays.js';
import { ColumnArgument } from '../bridge/columns.js';
import { fillIntegers, fillNumbers } from '../bridge/lists.js';
import { RowsArgument } from '../bridge/selection.js';
import { SetArgument } from '../bridge/sets.js';

/** @import { WasmModule } from '../bridge/module.js' */
/** @import { Prepared } from '../bridge/shelf.js' */`;

const MODULE = '/** @param {WasmModule} module */';
const MODULE_AT = '/** @param {WasmModule} module @param {number} at */';
const SENDER = '/** @template T @param {WasmModule<T>} module @param {string} caller */';

const itemTypeOf = (/** @type {Field} */ { type }) => /records::Array<(?:struct )?(.*)>$/.exec(type)?.[1];
/** A pointer to a struct, other than an Array's, is to a block on the shelf. */
const isPrepared = (/** @type {Field} */ { name, type }) =>
  name !== 'data' && /^const struct .* \*$/.test(type);
const isList = (/** @type {Field} */ { type, fields }) =>
  !ARGUMENTS.has(type) &&
  fields.some(({ name }) => name === 'count') &&
  fields.some((field) => FILLERS.has(field.type));
const wordsIn = (/** @type {Field} */ { type }) =>
  Number(/^std::array<unsigned int, (\d+)>$/.exec(type)?.[1]);

/** @param {Field} field */
function numberOf({ name, type }) {
  // Enums are one byte, and addresses four.
  const number =
    NUMBERS[type.startsWith('enum ') ? 'unsigned char' : type.endsWith('*') ? 'unsigned int' : type];
  if (!number) throw new Error(`A record cannot hold ${type} ${name}`);
  return number;
}

/** Where a number of the record at the address `at` is in memory. @param {Field} field */
function elementOf(field) {
  const { heap, shift } = numberOf(field);
  return `${heap}[${shift > 0 ? `(at >> ${shift})` : 'at'} + ${field.offset >> shift}]`;
}

/** Names the views of memory that some lines use, ahead of them. @param {string[]} lines */
function withHeaps(lines) {
  const heaps = [...new Set(lines.join().match(/\bheap[A-Z]\d+/g))];
  return heaps.length > 0 ? [`const { ${heaps.join(', ')} } = module;`, ...lines] : lines;
}

/** The words of a `std::array`, as fields. @param {Field} field */
const wordsOf = (field) =>
  Array.from({ length: wordsIn(field) }, (_, k) => ({
    name: `[${k}]`,
    type: 'unsigned int',
    offset: field.offset + 4 * k,
    fields: [],
  }));

/** @param {Field} field @param {string} path @returns {[Field, string][]} */
const partsOf = (field, path) =>
  wordsIn(field)
    ? wordsOf(field).map((word) => [word, path + word.name])
    : field.fields.map((part) => [part, `${path}.${part.name}`]);

/** @param {Field} field @param {string} path @returns {string[]} */
function staging(field, path) {
  if (isPrepared(field)) return [`${path}?.stage(module);`];
  if (ARGUMENTS.has(field.type) || itemTypeOf(field)) return [`${path}.stage(module);`];
  return partsOf(field, path).flatMap(([part, name]) => staging(part, name));
}

/** @param {Field} field @param {string} path @returns {string[]} */
function writing(field, path) {
  if (isPrepared(field)) return [`${elementOf(field)} = ${path}?.address ?? 0;`, `${path} = null;`];
  if (field.fields.length > 0) return partsOf(field, path).flatMap(([part, name]) => writing(part, name));
  return [`${elementOf(field)} = ${field.type === '_Bool' ? '+' : ''}${path};`];
}

/** @param {Field} field @param {string} path @returns {string[]} */
function reading(field, path) {
  if (isPrepared(field)) return [];
  if (path !== 'this' && isList(field)) return [`${path}.read(module, at + ${field.offset});`];
  if (field.fields.length > 0) return partsOf(field, path).flatMap(([part, name]) => reading(part, name));
  const conversion = { _Bool: ' !== 0', 'unsigned int': ' >>> 0' }[field.type] ?? '';
  return [`${path} = ${elementOf(field)}${conversion};`];
}

/** @param {string} comment @param {string} signature @param {string[]} body */
const method = (comment, signature, body) =>
  [comment, `${signature} {`, ...withHeaps(body).map((line) => `  ${line}`), '}'].filter(Boolean);

/** `open` takes a list's arrays before the call, `read` fills them, and `close` hands them back. @param {Field} list */
function listMembers({ fields }) {
  const columns = fields.filter(({ type }) => FILLERS.has(type));
  return [
    '/** @type {any} */ list = null;',
    'spare = 0;',
    ...method(
      '/** @param {any} list @param {number} spare Room to add to new arrays. */',
      'open(list, spare = 0)',
      [
        'this.list = list;',
        'this.spare = spare;',
        ...columns.map(({ name }) => `this.${name} = list.${name};`),
        'return this;',
      ],
    ),
    ...method(MODULE_AT, 'read(module, at)', [
      'if (this.list === null) return;',
      ...fields.flatMap((field) => (columns.includes(field) ? [] : reading(field, `this.${field.name}`))),
      ...columns.map(
        (column) =>
          `this.${column.name} = ${FILLERS.get(column.type)}(module, this.${column.name}, ${elementOf(column)}, this.count, this.spare);`,
      ),
    ]),
    ...method('', 'close()', [
      'const { list } = this;',
      ...fields.map(({ name }) => `list.${name} = this.${name};`),
      `${columns.map(({ name }) => `this.${name} = `).join('')}this.list = null;`,
      'return list;',
    ]),
    ...method(MODULE, 'finish(module)', [
      'const list = this.receive(module).close();',
      'this.release();',
      'return list;',
    ]),
  ];
}

/** @param {Field} record @param {string} spare */
function sendingMembers(record, spare) {
  return [
    ...method(MODULE, 'stage(module)', staging(record, 'this')),
    ...method(MODULE_AT, 'write(module, at)', writing(record, 'this')),
    ...method(SENDER, 'lend(module, caller)', [
      'const functions = module.begin(caller);',
      'this.stage(module);',
      'this.write(module, module.mailbox);',
      'return functions;',
    ]),
    ...method(SENDER, 'send(module, caller)', [
      'const functions = this.lend(module, caller);',
      `${spare} = this;`,
      'return functions;',
    ]),
  ];
}

/** @param {Declarations} declarations */
export function classesFor({ records, layoutOf }) {
  /** The class of each struct, and its text, in an order in which a class follows those that it holds. */
  const names = new Map([...records].map(([name, type]) => [type, `${name}Record`]));
  /** @type {Map<string, string>} */
  const texts = new Map();

  /** @param {Field} field @param {Field} owner */
  function declaration(field, owner) {
    const { name, type, fields } = field;
    const item = itemTypeOf(field);
    if (item) return `${name} = new ArrayArgument(${layoutOf(item).size});`;
    if (isPrepared(field)) return `/** @type {Prepared | null} */ ${name} = null;`;
    if (isList(owner) && FILLERS.has(type)) return `/** @type {any} */ ${name} = null;`;
    if (wordsIn(field)) return `${name} = new Uint32Array(${wordsIn(field)});`;
    if (fields.length > 0) return `${name} = new ${ARGUMENTS.get(type) ?? classOf(type)}();`;
    return `${name} = ${numberOf(field).initial};`;
  }

  /** @param {Field} record @param {string} name */
  function members(record, name) {
    const spare = `spare${name}`;
    const pooling = [
      ...method('', 'static take()', [
        `const record = ${spare} ?? new ${name}();`,
        `${spare} = null;`,
        'return record;',
      ]),
      ...method('', 'release()', [`return (${spare} = this);`]),
    ];
    const receiving = method(MODULE, 'receive(module)', [
      'this.read(module, module.mailbox);',
      'return this;',
    ]);
    if (isList(record)) return [...pooling, ...listMembers(record), ...receiving];
    if (name.endsWith('CallRecord')) return [...pooling, ...sendingMembers(record, spare)];
    return [
      ...pooling,
      ...(record.fields.some(isList) ? [] : sendingMembers(record, spare)),
      ...method(MODULE_AT, 'read(module, at)', reading(record, 'this')),
      ...receiving,
    ];
  }

  /** A struct that is only a part of records gets its fields alone. @param {string} type */
  function classOf(type) {
    const name = names.get(type) ?? `${type.replace(/^gamemath::|\W/g, '')}Fields`;
    if (texts.has(type)) return name;
    const record = layoutOf(type);
    const travels = names.has(type) || isList(record);
    const lines = [
      ...record.fields.map((field) => declaration(field, record)),
      ...(travels ? members(record, name) : []),
    ];
    const spare = travels ? `/** @type {${name} | null} */\nlet spare${name} = null;\n` : '';
    texts.set(type, `${spare}export class ${name} {\n${lines.map((line) => `  ${line}\n`).join('')}}`);
    return name;
  }

  for (const type of names.keys()) if (!ARGUMENTS.has(type)) classOf(type);
  return `${[IMPORTS, ...texts.values()].join('\n\n')}\n`;
}

/** `kMaxRows` becomes MAX_ROWS, and `Circle` of `ShapeKind` becomes SHAPE_KIND_CIRCLE. @param {Declarations} declarations */
export function constantsFor({ numbers, enums }) {
  const shout = (/** @type {string} */ name) => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toUpperCase();
  return [
    ...[...numbers].map(([name, value]) => `export const ${shout(name.slice(1))} = ${value};\n`),
    ...[...enums].flatMap(([name, members]) => [
      `\nexport const ${shout(name)}_NAMES = ${JSON.stringify(members)};\n`,
      ...members.map((member, value) => `export const ${shout(name + member)} = ${value};\n`),
    ]),
  ].join('');
}
