import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix, sep } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** From the top down. A file may import from its own layer and from those below. */
const LAYERS = 'cli library api desk play web http report tournament review sheets disk files core'.split(' ');
const USES_NODE = /^src\/(?:index\.ts|cli|library|http|api\/(?:routes|\w+\.ts))|\/(?:disk|server|terminal)\//;
/** The files that still import from above. */
const UNSORTED =
  /copies|disk\/dictionary|files\/csv|http\/(?:listen|options)|server\/(?:hub|sockets)|piped|sheets\/(?:choose-rules|options|witnesses)|journal\.ts|word-list\.tsx/;
const NODE_GLOBALS = ['Buffer', 'process', 'require', 'global', '__dirname', '__filename', 'setImmediate', 'NodeJS'];

const FILES = readdirSync('src', { recursive: true })
  .map((file) => `src/${file.replaceAll(sep, '/')}`)
  .filter((file) => /(?<!\.d|\.as)\.tsx?$/.test(file));

/** The files directly in src/ are the library's entry points. */
const layerOf = (file) => /^src\/([^/]+)\//.exec(file)?.[1] ?? 'library';

function nodeGlobalsIn(file, text) {
  const found = new Set();
  const visit = (node) => {
    // A field or a method may have any name.
    const isUse = ts.isIdentifier(node) && (node.parent.name !== node || ts.isShorthandPropertyAssignment(node.parent));
    if (isUse && NODE_GLOBALS.includes(node.text)) found.add(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  return [...found];
}

function faultsIn(file, text) {
  const layer = layerOf(file);
  if (!LAYERS.includes(layer)) return [`${file} is in no layer`];
  const runsOnNode = USES_NODE.test(file);
  const isForbidden = (name) => {
    if (!name.startsWith('.')) return isBuiltin(name) && !runsOnNode;
    const target = layerOf(posix.join(posix.dirname(file), name));
    return LAYERS.indexOf(target) < LAYERS.indexOf(layer) && !UNSORTED.test(file);
  };
  const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  const uses = [...imports.filter(isForbidden), ...(runsOnNode ? [] : nodeGlobalsIn(file, text))];
  return uses.map((name) => `${file} uses ${name}`);
}

test("imports point down, and what runs in a browser uses none of Node's modules or globals", () => {
  expect(FILES.flatMap((file) => faultsIn(file, readFileSync(file, 'utf8')))).toEqual([]);
});

test.each([
  ['src/core/a.ts', "import type { B } from '../sheets/b.ts';"],
  ['src/api/a.ts', "await import('../cli/b.ts');"],
  ['src/web/a.ts', "export { b } from '../play/b.ts';"],
  ['src/sheets/a.ts', "import 'fs';"],
  ['src/report/a.ts', "Buffer.from('a');"],
  ['src/other/a.ts', ''],
])('the check finds the fault in %s: %s', (file, text) => {
  expect(faultsIn(file, text)).toHaveLength(1);
});

test('the core, the readers and the reports bundle for a browser, with the libraries that they use', async () => {
  const entryPoints = FILES.filter(
    (file) => ['core', 'sheets', 'report'].includes(layerOf(file)) && !USES_NODE.test(file),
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
