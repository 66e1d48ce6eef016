// Builds dist/: the command, the library and, unless --no-types is given, the library's type declarations.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import { build } from 'esbuild';
import { collectFieldComments, describeOptions } from './build-reference.js';
import { buildStandalone } from './build-standalone.js';
import { buildWeb } from './build-web.js';
import { bundledPackages, NOTICES, noticesFor } from './notices.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// These dependencies are bundled into dist/, since quick commands need them and one file loads faster than many.
const BUNDLED = ['yargs', '@exodus/bytes', 'get-east-asian-width', 'csv-parse', 'csv-stringify', 'pure-rand', 'cuss'];

rmSync('dist', { recursive: true, force: true });

// The kernels are compiled to WebAssembly. The search's entry file is rows.as.ts, which imports the rest of it.
const kernels = {};
for (const [name, file] of Object.entries({ decode: 'decode.as.ts', pack: 'pack.as.ts', search: 'rows.as.ts' })) {
  // With no `abort` to call, a kernel imports nothing.
  const flags = ['--outFile', name, '-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='];
  const { error, stderr } = await asc.main([`src/core/kernels/${file}`, ...flags], {
    writeFile(_, binary) {
      kernels[name] = Buffer.from(binary).toString('base64');
    },
  });
  if (error) throw new Error(stderr.toString());
}
mkdirSync('build', { recursive: true });
writeFileSync('build/kernels.js', `export default ${JSON.stringify(kernels)};\n`);

// dist/ holds an unpacked copy of each built-in dictionary, so that a command starts sooner.
await build({
  entryPoints: ['src/core/dictionary/dawg/file.ts'],
  outfile: 'build/dawg.js',
  bundle: true,
  format: 'esm',
});
const { readDawg, writeDawg } = await import('../build/dawg.js');
mkdirSync('dist/dict', { recursive: true });
for (const file of readdirSync('dict').filter((name) => name.endsWith('.dawg'))) {
  writeFileSync(`dist/dict/${file}`, writeDawg(readDawg(readFileSync(`dict/${file}`)), { unpacked: true }));
}

const forNode = {
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  define: { JOGGLE_VERSION: JSON.stringify(version) },
  loader: { '.css': 'text' },
  logLevel: 'warning',
  metafile: true,
};

const library = await build({
  ...forNode,
  entryPoints: {
    index: 'src/index.ts',
    core: 'src/core.ts',
    'best-worker': 'src/cli/best/worker.ts',
    'desk-worker': 'src/desk/server/worker.ts',
    'server-worker': 'src/api/worker.ts',
  },
  splitting: true,
  format: 'esm',
});

// Every command and thread needs a little of zod/mini, and would load all of it if that were not bundled.
const zodMini = { 'zod/mini': './node_modules/zod/mini/index.js' };

// A batch is short, so its threads load one file, which takes half as long as the library's many.
const batchWorker = await build({
  ...forNode,
  entryPoints: { 'batch-worker': 'src/cli/batch/worker.ts' },
  format: 'esm',
  alias: zodMini,
  minifyWhitespace: true,
  lineLimit: 200,
});

// hunspell-reader lets only ES modules load it, so the command reaches it through one.
writeFileSync('dist/hunspell.js', "export { HunspellReader } from 'hunspell-reader';\n");
const hunspell = {
  name: 'hunspell',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^hunspell-reader$/ }, () => ({ path: './hunspell.js', external: true })),
};

// The command is one CommonJS file, which starts sooner than ES modules do. Its V8 bytecode is not cached, because one
// release of Node 20 accepts the cache of another, and then crashes.
const command = await build({
  ...forNode,
  entryPoints: { joggle: 'src/cli/main.ts' },
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  supported: { 'dynamic-import': false },
  banner: {
    js: `#!/usr/bin/env node\n'use strict'; const metaUrl = require('node:url').pathToFileURL(__filename).href;`,
  },
  define: { ...forNode.define, 'import.meta.url': 'metaUrl' },
  // yargs measures its help text with string-width, which takes longer to load than a board takes to solve.
  alias: { 'string-width': './src/report/width.ts', ...zodMini },
  plugins: [hunspell],
  minifyWhitespace: true,
  lineLimit: 200,
});

chmodSync('dist/joggle.cjs', 0o755);

// The kernels hold parts of AssemblyScript's standard library, which esbuild can't see.
const bundled = [
  ...bundledPackages([library.metafile, batchWorker.metafile, command.metafile]),
  'node_modules/assemblyscript',
];
writeFileSync(`dist/${NOTICES}`, noticesFor("Joggle's command and library", bundled));

collectFieldComments();
await buildWeb();
await buildStandalone(version);

if (!process.argv.includes('--no-types')) {
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', 'dist/types'];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: ['ignore', 2, 2] });
  await describeOptions();
}
