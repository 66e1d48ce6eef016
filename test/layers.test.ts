import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix, sep } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** From the top down. A file may import from its own layer and from those below. */
const LAYERS = 'cli library api desk play web http report tournament review sheets disk files core'.split(' ');
/** The places for code that runs on Node alone. Any other file may be loaded by a browser, with all that it imports. */
const FOR_NODE = /^src\/(?:index\.ts|cli|library|http|api\/(?:routes|\w+\.ts))|\/(?:disk|server|terminal)\//;
const NODE_GLOBALS = ['Buffer', 'process', 'require', 'global', '__dirname', '__filename', 'setImmediate', 'NodeJS'];

const SOURCES = Object.fromEntries(
  readdirSync('src', { recursive: true })
    .map((file) => `src/${file.replaceAll(sep, '/')}`)
    .filter((file) => /(?<!\.d|\.as)\.tsx?$/.test(file))
    .map((file) => [file, readFileSync(file, 'utf8')]),
);

/** The files directly in src/ are the library's entry points. */
const layerOf = (file) => /^src\/([^/]+)\//.exec(file)?.[1] ?? 'library';

/** The files that a file `imports`, those that it `loads` when it runs, and what it uses `ofNode`. */
function usesOf(file, text) {
  const toPath = (name) => posix.join(posix.dirname(file), name);
  const names = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  const imports = names.filter((name) => name.startsWith('.')).map(toPath);
  const loads = [...imports];
  const ofNode = new Set(names.filter(isBuiltin));
  const visit = (node) => {
    const typesFrom = (node.importClause ?? node).isTypeOnly && node.moduleSpecifier?.text;
    if (typesFrom?.startsWith?.('.')) loads.splice(loads.indexOf(toPath(typesFrom)), 1);
    // A field or a method may have any name.
    const isUse = ts.isIdentifier(node) && (node.parent.name !== node || ts.isShorthandPropertyAssignment(node.parent));
    if (isUse && NODE_GLOBALS.includes(node.text)) ofNode.add(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  return { imports, loads, ofNode: [...ofNode] };
}

function upwardImports(uses) {
  const depthOf = (file) => LAYERS.indexOf(layerOf(file));
  return [...uses].flatMap(([file, { imports }]) =>
    depthOf(file) < 0
      ? `${file} is in no layer`
      : imports.filter((other) => depthOf(other) < depthOf(file)).map((other) => `${file} imports ${other}`),
  );
}

function circles(uses) {
  const found = [];
  const seen = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) found.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const other of uses.get(file)?.imports ?? []) visit(other, [...path, file]);
  };
  for (const file of uses.keys()) visit(file, []);
  return found;
}

function nodeInBrowsers(uses) {
  const loaded = new Set([...uses.keys()].filter((file) => !FOR_NODE.test(file)));
  for (const file of loaded) for (const other of uses.get(file)?.loads ?? []) loaded.add(other);
  return [...loaded].flatMap((file) => uses.get(file)?.ofNode.map((name) => `${file} uses ${name}`) ?? []);
}

function faultsIn(sources) {
  const uses = new Map(Object.entries(sources).map(([file, text]) => [file, usesOf(file, text)]));
  return [...upwardImports(uses), ...circles(uses), ...nodeInBrowsers(uses)];
}

test('imports point down and make no circle, and nothing that a browser loads uses Node', () => {
  expect(faultsIn(SOURCES)).toEqual([]);
});

test.each([
  ['src/core/a.ts imports src/sheets/b.ts', { 'src/core/a.ts': "import type { B } from '../sheets/b.ts';" }],
  ['src/api/a.ts imports src/cli/b.ts', { 'src/api/a.ts': "await import('../cli/b.ts');" }],
  ['src/web/a.ts imports src/play/b.ts', { 'src/web/a.ts': "export { b } from '../play/b.ts';" }],
  ['src/other/a.ts is in no layer', { 'src/other/a.ts': '' }],
  [
    'src/core/a.ts → src/core/b.ts → src/core/c.ts → src/core/a.ts',
    {
      'src/core/a.ts': "import './b.ts';",
      'src/core/b.ts': "await import('./c.ts');",
      'src/core/c.ts': "import type { A } from './a.ts';",
    },
  ],
  ['src/sheets/a.ts uses fs', { 'src/sheets/a.ts': "import 'fs';" }],
  ['src/report/a.ts uses Buffer', { 'src/report/a.ts': "Buffer.from('a');" }],
  [
    'src/disk/b.ts uses process',
    {
      'src/web/a.ts': "import '../disk/b.ts'; import type { C } from '../disk/c.ts';",
      'src/disk/b.ts': 'process.exit();',
      'src/disk/c.ts': 'process.exit();',
    },
  ],
])('the check finds that %s', (fault, sources) => {
  expect(faultsIn(sources)).toEqual([fault]);
});

test('the core, the readers and the reports bundle for a browser, with the libraries that they use', async () => {
  const entryPoints = Object.keys(SOURCES).filter(
    (file) => ['core', 'sheets', 'report'].includes(layerOf(file)) && !FOR_NODE.test(file),
  );
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'browser',
    loader: { '.css': 'text' },
    outdir: 'unwritten',
    write: false,
    logLevel: 'silent',
  });
  expect(outputFiles.length).toBeGreaterThanOrEqual(entryPoints.length);
});
