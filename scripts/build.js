// Builds dist/: the command, the library and, unless --no-types is given, the library's type declarations.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import { build } from 'esbuild';
import { buildWeb } from './build-web.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// Quick commands need these at once, and one file loads faster than many.
const BUNDLED = ['yargs', 'get-east-asian-width', 'csv-parse', 'csv-stringify', 'pure-rand'];

rmSync('dist', { recursive: true, force: true });

const kernel = await asc.compileString(readFileSync('src/core/solver/kernel/search.ts', 'utf8'), {
  optimizeLevel: 3,
  enable: ['simd'],
  runtime: 'stub',
  noAssert: true,
});
if (kernel.error) throw new Error(kernel.stderr.toString());
mkdirSync('build', { recursive: true });
writeFileSync('build/kernel.js', `export default '${Buffer.from(kernel.binary).toString('base64')}';\n`);

await build({
  entryPoints: {
    joggle: 'src/cli/main.ts',
    index: 'src/index.ts',
    'batch-worker': 'src/cli/batch/worker.ts',
    'best-worker': 'src/cli/best/worker.ts',
    'server-worker': 'src/server/worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // yargs measures its help text with string-width, which takes longer to load than a board takes to solve.
  alias: { 'string-width': './src/reports/width.ts' },
  define: { JOGGLE_VERSION: JSON.stringify(version) },
  loader: { '.css': 'text' },
  logLevel: 'warning',
});

await buildWeb();

if (!process.argv.includes('--no-types')) {
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', 'dist/types'];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: ['ignore', 2, 2] });
}
