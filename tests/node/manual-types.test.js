// Compiles every example of the manual and the doc comments as strict TypeScript, against the published declarations.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import * as gm from 'gamemath-wasm';
import ts from 'typescript';
import { root } from '../../tools/run.js';
import { blocksOf, docExamples } from './support/manual.js';

const options = {
  strict: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: [],
};

const imports = `import { ${Object.keys(gm)} } from 'gamemath-wasm';`;
const inComments = docExamples().map((example) => ({ ...example, code: imports + example.code }));

// The files are only in memory. They stand in the checkout, so that the package's name leads to it.
const blocks = new Map(
  [...blocksOf('js'), ...blocksOf('js page'), ...inComments].map((block, k) => [
    join(root, `example-${k}.ts`).replaceAll('\\', '/'),
    block,
  ]),
);
const host = ts.createCompilerHost(options);
host.readFile = (file) => blocks.get(file)?.code ?? ts.sys.readFile(file);
const program = ts.createProgram([...blocks.keys()], options, host);

for (const [file, { page, line }] of blocks) {
  test(`the example at ${page}:${line} compiles`, () => {
    const source = program.getSourceFile(file);
    const errors = [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ].map(
      ({ start, messageText }) =>
        `${page}:${line + 1 + source.getLineAndCharacterOfPosition(start).line}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
    assert.deepEqual(errors, []);
  });
}
