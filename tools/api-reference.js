// Writes docs/api with TypeDoc, from the declarations that tsc makes of the JSDoc: a page for each area, and an
// index with a link to every export and method.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Application, Comment, Converter, DeclarationReflection, ReflectionKind, Renderer } from 'typedoc';
import { root } from './run.js';

/**
 * Each page's title, what it says first, and the declaration files that it takes. The first match wins.
 * @type {Record<string, [string, string, RegExp]>}
 */
const AREAS = {
  shapes: ['Shapes and queries', 'Making shapes, and testing one against another.', /^shapes\/|simple-tests/],
  world: ['World', 'Bodies and tile maps that last from frame to frame.', /^world\//],
  'batch-math': ['Batch math', 'Arithmetic on whole columns.', /^batch\/.*kernels/],
  batches: ['Batches and crowds', 'Collision among many shapes, held in columns.', /^batch\//],
  navigation: ['Navigation', 'Paths and flow fields on a grid.', /^navigation\//],
  tiled: [
    'Tiled levels',
    '`loadTiledMap` is imported from `gamemath-wasm/tiled`, and gives a `TiledLevel`.',
    /^tiled\//,
  ],
  interpolation: [
    'Interpolation and easing',
    'Moving a number toward another.',
    /interpolation|damping|easing/,
  ],
  curves: ['Curves and paths', 'Splines, and following them at an even speed.', /curves|path/],
  random: ['Random numbers and noise', 'Seeded, and the same in every engine.', /rng|random|noise/],
  color: ['Colour and projection', 'Mixing colours, and the projection of a road game.', /color|projection/],
  vectors: ['Vectors, matrices and angles', 'With the types that all areas share.', /^math\//],
  core: [
    'Start-up and the core entry',
    '`loadCore` is imported from `gamemath-wasm/core`.',
    /^core|^bridge\//,
  ],
};

const FOLDER = join(root, 'docs/api');

/**
 * TypeDoc makes a module, and so a page, of each entry point. This regroups their exports by area.
 * @param {import('typedoc').Context} context
 */
function regroup({ project }) {
  const entries = [...(project.children ?? [])];
  const areas = Object.entries(AREAS).map(([name, [, text, files]]) => {
    const module = new DeclarationReflection(name, ReflectionKind.Module, project);
    module.comment = new Comment([{ kind: 'text', text }]);
    project.registerReflection(module, undefined, undefined);
    project.addChild(module);
    return { module, files };
  });
  const aliases = new Set();
  for (const entry of entries) {
    for (const member of [...(entry.children ?? [])]) {
      const declared = member.isReference() ? member.getTargetReflectionDeep() : member;
      if (declared !== member && declared.name === member.name) continue;
      // An alias is exported by its area's entry too.
      if (declared !== member && aliases.has(member.name)) continue;
      if (declared !== member) aliases.add(member.name);
      const file = project.getSymbolIdFromReflection(declared)?.packagePath.replace('types/', '') ?? '';
      // Types that only restate those of types.d.ts, or that a level keeps to itself.
      if (/^tiled\/(index|level)/.test(file) && member.kindOf(ReflectionKind.TypeAlias)) continue;
      const area = areas.find(({ files }) => files.test(file));
      if (!area)
        throw new Error(`Add the file of ${member.name}, ${file}, to AREAS in tools/api-reference.js`);
      entry.removeChild(member);
      member.parent = area.module;
      area.module.addChild(member);
    }
    project.removeReflection(entry);
  }
  const levelConstructor = project.getChildByName(['tiled', 'TiledLevel', 'constructor']);
  if (levelConstructor) project.removeReflection(levelConstructor);
  // A namespace has a page of its own, so `batch` is its area's page.
  const { module } = areas[Object.keys(AREAS).indexOf('batch-math')];
  for (const namespace of module.getChildrenByKind(ReflectionKind.Namespace)) {
    for (const member of [...(namespace.children ?? [])]) {
      namespace.removeChild(member);
      Object.assign(member, { parent: module, name: `${namespace.name}.${member.name}` });
      module.addChild(member);
    }
    project.removeReflection(namespace);
  }
}

/**
 * @param {import('typedoc').ProjectReflection} project
 * @param {import('typedoc').Router} router
 */
function indexOf(project, router) {
  // The URL of a class's member has two anchors, of which the last is its own.
  const link = (/** @type {DeclarationReflection} */ member) =>
    `[${member.name}](${router.getFullUrl(member).replace(/#.*#/, '#')})`;
  const sections = Object.entries(AREAS).map(([name, [title, text]]) => {
    const module = /** @type {DeclarationReflection} */ (project.getChildByName([name]));
    const { Class, TypeAlias, Interface, Reference, Method, Accessor, Property, All } = ReflectionKind;
    /** @type {[string, DeclarationReflection[]][]} */
    const lists = module
      .getChildrenByKind(Class)
      .map((each) => [link(each), each.getChildrenByKind(Method | Accessor | Property)]);
    lists.push([
      'Functions and values',
      module.getChildrenByKind(All & ~(Class | TypeAlias | Interface | Reference)),
    ]);
    lists.push(['Aliases', module.getChildrenByKind(Reference)]);
    lists.push(['Types', module.getChildrenByKind(TypeAlias | Interface)]);
    const lines = lists.flatMap(([label, members]) =>
      members.length ? `- **${label}**: ${members.map(link).join(', ')}` : [],
    );
    return `## [${title}](${name}.md)\n\n${text}\n\n${lines.join('\n')}`;
  });
  return `# API reference

Everything is a named export of \`gamemath-wasm\`, unless its page says otherwise. [Conventions](../conventions.md) has the rules that all of it shares. In examples, \`// =>\` shows a result, or the fields of it that matter. \`npm run compile\` writes these pages from the doc comments in \`js/\`.

${sections.join('\n\n')}
`;
}

const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
// A level's class and some of its types are reached only through loadTiledMap, but need documenting too.
const files = [
  ...Object.values(exports).map((files) => files.import.types),
  'types/tiled/level.d.ts',
  'types/tiled/types.d.ts',
];
const entryPoints = files.map((file) => join(root, file).replaceAll('\\', '/'));

/** @type {import('typedoc').TypeDocOptions & import('typedoc-plugin-markdown').PluginOptions} */
const options = {
  plugin: ['typedoc-plugin-markdown'],
  entryPoints,
  tsconfig: join(root, 'tools/tsconfig.reference.json'),
  out: FOLDER,
  router: 'module',
  readme: 'none',
  logLevel: 'Warn',
  // Links to the source would hold a commit's hash.
  disableSources: true,
  validation: { notExported: false },
  sort: ['source-order'],
  groupOrder: [
    'Classes',
    'Functions',
    'Variables',
    'References',
    'Constructors',
    'Properties',
    'Accessors',
    'Methods',
    '*',
  ],
  hidePageHeader: true,
  // A name can be a function, a type and a field at once, so links do not rely on the ids of headings.
  useHTMLAnchors: true,
  anchorPrefix: 'api-',
  useCodeBlocks: true,
  expandParameters: true,
  expandObjects: true,
  parametersFormat: 'table',
  typeAliasPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  pageTitleTemplates: { module: ({ rawName }) => AREAS[rawName][0] },
};
const app = await Application.bootstrapWithPlugins(options);
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, regroup);
app.renderer.on(Renderer.EVENT_END, ({ project }) =>
  writeFileSync(
    join(FOLDER, 'README.md'),
    indexOf(project, /** @type {import('typedoc').Router} */ (app.renderer.router)),
  ),
);
const project = await app.convert();
if (project) await app.generateOutputs(project);
if (app.logger.hasErrors()) process.exit(1);
