// Builds dist/: the command, the library and, unless --no-types is given, the library's type declarations.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: { joggle: 'src/cli/main.ts', index: 'src/index.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Every command needs these at once, and one file loads faster than many.
  external: Object.keys(dependencies).filter((name) => !['yargs', 'get-east-asian-width'].includes(name)),
  // yargs measures its help text with string-width, which takes longer to load than a board takes to solve.
  alias: { 'string-width': './src/reports/width.ts' },
  define: { JOGGLE_VERSION: JSON.stringify(version) },
  logLevel: 'warning',
});

if (!process.argv.includes('--no-types')) {
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', 'dist/types'];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: ['ignore', 2, 2] });
}
