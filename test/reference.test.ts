// The library's types and the OpenAPI document are the only reference to options and fields, so none may be left bare.
import ts from 'typescript';
import { expect, test } from 'vitest';
import { createApp } from '../src/index.ts';

/** The description of each export of the built types, and of each field that can be reached from one, by its path. */
function descriptionsInTypes(entries) {
  const settings = { lib: ['lib.es2023.d.ts'], types: [], strict: true, module: ts.ModuleKind.NodeNext };
  const program = ts.createProgram(entries, settings);
  const checker = program.getTypeChecker();
  const descriptions = {};
  const seen = new Set();
  const isOurs = (symbol) =>
    symbol.declarations?.every((node) => !node.getSourceFile().fileName.includes('node_modules'));

  function visitSymbol(symbol, path) {
    descriptions[path] = ts.displayPartsToString(symbol.getDocumentationComment(checker));
    visit(checker.getTypeOfSymbol(symbol), path);
  }

  function visit(type, path) {
    if (seen.has(type)) return;
    seen.add(type);
    const parts = type.isUnion() ? type.types : [...checker.getTypeArguments(type), type.getNumberIndexType()];
    for (const part of parts) if (part) visit(part, path);
    if (type.isUnion() || (type.symbol?.name ?? '').startsWith('Hono')) return;
    for (const signature of type.getCallSignatures()) {
      for (const given of signature.parameters) visit(checker.getTypeOfSymbol(given), `${path}(${given.name})`);
      visit(signature.getReturnType(), `${path}()`);
    }
    for (const field of type.getProperties()) {
      // A field that a mapped type makes up has no declaration, and so no description.
      const isChecked = isOurs(field) ?? !checker.isTupleType(type);
      if (isChecked && !field.name.startsWith('#')) visitSymbol(field, `${path}.${field.name}`);
    }
  }

  for (const [index, entry] of entries.entries()) {
    for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))) {
      const symbol = checker.getAliasedSymbol(exported);
      const path = `${index ? 'core:' : ''}${exported.name}`;
      if (symbol.flags & ts.SymbolFlags.Function) visitSymbol(symbol, path);
      else visit(checker.getDeclaredTypeOfSymbol(symbol), path);
    }
  }
  return descriptions;
}

const bareIn = (descriptions) => Object.keys(descriptions).filter((path) => !descriptions[path]);

test("every function, option and field in the library's types has a description", () => {
  const descriptions = descriptionsInTypes(['dist/types/index.d.ts', 'dist/types/core.d.ts']);
  expect(bareIn(descriptions)).toEqual([]);
  expect(descriptions).toMatchObject({
    'solve(options).minLength': expect.stringMatching(/fewest letters.* from 1 to 255/),
    'score(input).games.sheets.written': expect.stringContaining('the paper holds'),
    'score(input).rulings.round': expect.stringContaining('applies to'),
    'score().games.sheets.words.typed': 'The word as it was typed.',
  });
});

test('every field in the OpenAPI document has a description', async () => {
  const { schemas } = (await (await createApp().request('/openapi.json')).json()).components;
  const descriptions = {};
  function visit({ properties = {}, items }, path) {
    if (items) visit(items, path);
    for (const [name, field] of Object.entries(properties)) {
      descriptions[`${path}.${name}`] = field.description ?? schemas[field.$ref?.split('/').at(-1)]?.description;
      visit(field, `${path}.${name}`);
    }
  }
  for (const [name, schema] of Object.entries(schemas)) visit(schema, name);
  expect(bareIn(descriptions)).toEqual([]);
  expect(descriptions['JudgedWord.typed']).toBe('The word as it was typed.');
});
