// Builds dist/web/standalone.html, which `joggle standalone` copies: the pages, the API's routes and the dictionaries.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { bundledPackages, noticesFor } from './notices.js';

/** The browser lets the page run the scripts that it holds, and forbids it to load or send anything. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:",
  'worker-src blob:',
  "style-src 'unsafe-inline'",
  'img-src data:',
  "form-action 'none'",
].join('; ');

/** @type {(text: string) => string} */
const escapeHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** @type {(version: string) => Promise<void>} */
export async function buildStandalone(version) {
  const bundle = (entry, loader) =>
    build({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      format: 'iife',
      platform: 'browser',
      target: 'es2022',
      define: { JOGGLE_VERSION: JSON.stringify(version) },
      // The usual builds of these need Node's Buffer.
      alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync', 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' },
      loader,
      outdir: 'unwritten',
      write: false,
      metafile: true,
      logLevel: 'warning',
    });
  const builds = await Promise.all([
    bundle('src/api/standalone/worker.ts', { '.css': 'text', '.dawg': 'binary', '.txt': 'binary' }),
    bundle('src/api/standalone/main.tsx', { '.css': 'text' }),
  ]);
  const [worker, page] = builds.map(({ outputFiles }) => outputFiles[0].text);
  // esbuild escapes `</script`, but not `<!--`, which can make a browser read past the end of an inline script.
  if (page.includes('<!--')) throw new Error("The standalone page's script holds <!--, and can't go into HTML.");

  const libraries = [...bundledPackages(builds.map(({ metafile }) => metafile)), 'node_modules/assemblyscript'];
  const notices = [
    readFileSync('LICENSE', 'utf8'),
    noticesFor("This page's scripts", libraries),
    `The dictionaries are made from SCOWL.\n\n${readFileSync('dict/SCOWL-COPYRIGHT', 'utf8')}`,
  ];
  const icon = `data:image/svg+xml;base64,${readFileSync('src/web/icon.svg', 'base64')}`;
  writeFileSync(
    'dist/web/standalone.html',
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
<title>Joggle</title>
<link rel="icon" href="${icon}">
<style>${readFileSync('dist/web/site.css', 'utf8')}</style>
</head>
<body class="joggle">
<script>${readFileSync('dist/web/check-browser.js', 'utf8')}</script>
<header><a class="brand" href="#score"><img src="${icon}" alt="" width="30" height="30">Joggle</a>
<nav aria-label="Pages"><a href="#score">Score</a><a href="#solve">Solve</a><a href="#play">Play</a></nav></header>
<main><noscript>This page needs JavaScript.</noscript></main>
<footer class="quiet"><details><summary>Joggle ${version}, in one file. Nothing that you add leaves this computer. Licences</summary>
<pre>${escapeHtml(notices.join('\n'))}</pre></details></footer>
<script type="text/plain" id="worker">${gzipSync(worker, { level: 9 }).toString('base64')}</script>
<script>${page}</script>
</body>
</html>
`,
  );
}
