// Each description is written once, and the build copies it to where it is also read. An option's goes from its
// declaration into the library's types, and a result's goes from its type to the OpenAPI document.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import ts from 'typescript';
import * as z from 'zod/mini';

/** The files in src/ that declare the library's options, without their ending. */
const OPTION_FILES = [
  'core/dice/options',
  'core/rules/rule-options',
  'core/rules/rules',
  'core/solver/options',
  'sheets/options',
  'tournament/given',
];

/** Adds a doc comment to each option in dist/types. */
export async function describeOptions() {
  const contents = [...OPTION_FILES, 'core/options'].map((file) => `export * from './${file}.ts';`).join('\n');
  await build({ stdin: { contents, resolveDir: 'src' }, outfile: 'build/options.js', bundle: true, format: 'esm' });
  const { definitionOf, expectedBy, wordingOf, scoreInputFields, ...tables } = await import('../build/options.js');
  tables.scoreInputFields = scoreInputFields(z.any());

  function commentOn(schema) {
    const { description } = wordingOf(schema);
    const { type } = definitionOf(schema);
    if (!description) return '';
    const range = type === 'number' ? ` Give ${expectedBy(schema)}.` : '';
    const usual = type === 'boolean' && !/default/.test(description) ? ' The default is `false`.' : '';
    return `/** ${description}.${range}${usual} */\n`;
  }

  function fieldsIn(schema) {
    const { shape, element } = definitionOf(schema);
    return element ? fieldsIn(element) : shape;
  }

  for (const file of OPTION_FILES) {
    const path = `dist/types/${file}.d.ts`;
    const source = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
    let text = '';
    let copied = 0;
    const visit = (node, fields) => {
      const name = node.name?.text;
      let inner = ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node) ? tables[name] : fields;
      if (ts.isPropertySignature(node) && fields?.[name]?._zod) {
        const start = node.getStart(source);
        text += source.text.slice(copied, start) + commentOn(fields[name]);
        copied = start;
        inner = fieldsIn(fields[name]);
      }
      node.forEachChild((child) => visit(child, inner));
    };
    visit(source);
    writeFileSync(path, text + source.text.slice(copied));
  }
}

/** Writes the doc comments of the library's results, in the form that src/api/field-comments.ts reads. */
export function collectFieldComments() {
  const settings = { lib: ['lib.es5.d.ts'], types: [], moduleResolution: ts.ModuleResolutionKind.Bundler };
  const host = ts.createCompilerHost(settings);
  // The results' types are all in these folders, and reading no others saves seconds.
  const fileExists = (path) => /src\/(core|library|review|sheets)\b/.test(path) && host.fileExists(path);
  const program = ts.createProgram(['src/index.ts'], settings, { ...host, fileExists });
  const checker = program.getTypeChecker();
  const entry = checker.getSymbolAtLocation(program.getSourceFile('src/index.ts'));

  function commentsIn(type) {
    if (checker.isArrayType(type)) return commentsIn(checker.getTypeArguments(type)[0]);
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) || checker.isTupleType(type)) return {};
    const fields = type.getProperties().map((field) => {
      // /docs would break its lines wherever the comment does.
      const description = ts.displayPartsToString(field.getDocumentationComment(checker)).replace(/\r?\n(?!- )/g, ' ');
      return [field.name, { description, fields: commentsIn(checker.getTypeOfSymbol(field)) }];
    });
    return Object.fromEntries(fields);
  }

  const of = (name) => commentsIn(checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(name, entry)));
  const solution = of('Solution');
  const bySchema = { Scores: of('FileScores'), Solution: solution, Totals: solution, WordCheck: of('WordCheck') };
  writeFileSync('dist/field-comments.json', JSON.stringify({ ...bySchema, Roll: of('Roll') }));
}
