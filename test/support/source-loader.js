// A hook with which Node itself imports the files in src/, as the build reads them. setup.ts registers it.
// Vitest's own way turns each use of an imported name into a call, which makes the solver several times slower.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';

const SOURCE = new URL('../../src/', import.meta.url).href;
const LOADERS = { ts: 'ts', tsx: 'tsx', css: 'text' };
const tsconfigRaw = await readFile(new URL('../../tsconfig.json', import.meta.url), 'utf8');

const STAND_INS = new Map([
  // As in the build. yargs measures its help text on every run, and string-width takes longer than most commands do.
  ['string-width', `${SOURCE}report/width.ts`],
  ['#dictionary-bytes', new URL('./built-in-once.js', import.meta.url).href],
]);

export function resolve(specifier, context, nextResolve) {
  return nextResolve(STAND_INS.get(specifier) ?? specifier, context);
}

export async function load(url, context, nextLoad) {
  const loader = url.startsWith(SOURCE) && LOADERS[url.split('.').at(-1)];
  if (!loader) return nextLoad(url, context);
  const sourcefile = fileURLToPath(url);
  const options = { loader, sourcefile, tsconfigRaw, format: 'esm', sourcemap: 'inline', sourcesContent: false };
  const { code } = await transform(await readFile(sourcefile), options);
  return { format: 'module', source: code, shortCircuit: true };
}
