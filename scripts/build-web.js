// Builds dist/web: the pages, their scripts and styles, and the API's reference page.
import { copyFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildExamples } from './build-examples.js';
import { bundledPackages, NOTICES, noticesFor } from './notices.js';

/** The pages that share the site's header: the name of each one's files, its address, and its title. */
const PAGES = [
  ['game', './', 'Play'],
  ['solve', 'solve', 'Solve'],
  ['score', 'score', 'Score'],
];

/** The desk's pages. Each has a script and a style sheet of its own name. */
const DESK_PAGES = { organiser: 'Desk', typist: 'Typing', projector: 'Projector' };

/**
 * Its addresses are relative, so that the app can be served under any path.
 * @type {(title: string, head: string, body: string, bodyClass?: string) => string}
 */
const htmlPage = (title, head, body, bodyClass = 'joggle') => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>Joggle: ${title}</title>
<link rel="icon" href="assets/icon.svg">
<link rel="license" href="assets/${NOTICES}">
${head}
</head>
<body${bodyClass && ` class="${bodyClass}"`}>
<script src="assets/check-browser.js"></script>
${body}
</body>
</html>
`;

/**
 * The usual build of csv-parse needs Node's Buffer as soon as it loads. A page gets the build for browsers, and only if
 * it parses something.
 * @type {import('esbuild').Plugin}
 */
const csvParseForBrowsers = {
  name: 'csv-parse for browsers',
  setup({ onResolve }) {
    const path = fileURLToPath(import.meta.resolve('csv-parse/browser/esm/sync'));
    onResolve({ filter: /^csv-parse\/sync$/ }, () => ({ path, sideEffects: false }));
  },
};

/** @type {() => Promise<void>} */
export async function buildWeb() {
  const commonOptions = {
    bundle: true,
    minify: true,
    outdir: 'dist/web',
    logLevel: 'warning',
    metafile: true,
  };
  const deskNames = Object.keys(DESK_PAGES);
  const scripts = {
    game: 'src/play/web/main.tsx',
    solve: 'src/api/solve/main.tsx',
    score: 'src/api/score/main.tsx',
    docs: 'src/api/docs/main.ts',
    ...Object.fromEntries(deskNames.map((name) => [name, `src/desk/${name}/main.tsx`])),
  };
  // embed.js runs on other people's pages, so the script itself must say where the licence notices are.
  const banner = {
    js: `/*! Joggle, MIT licence. Its server has the notices of the bundled libraries at assets/${NOTICES} */`,
  };
  const buildScripts = (entryPoints, target) =>
    build({
      ...commonOptions,
      entryPoints,
      banner,
      plugins: [csvParseForBrowsers],
      format: 'iife',
      target,
      loader: { '.css': 'text' },
    });
  const builds = [
    await buildScripts(scripts, 'es2022'),
    // A browser that is too old must be able to read these two, or it could not say so.
    await buildScripts({ 'check-browser': 'src/web/check-browser.js' }, 'es5'),
    await buildScripts({ embed: 'src/play/web/embed-main.js' }, 'es2017'),
    await build({
      ...commonOptions,
      entryPoints: {
        site: 'src/web/styles/site.css',
        docs: 'src/api/docs/docs.css',
        ...Object.fromEntries(deskNames.map((name) => [name, `src/desk/${name}/${name}.css`])),
      },
    }),
  ];
  // Swagger UI is copied below and not bundled, so esbuild's list of inputs lacks it.
  const libraries = [...bundledPackages(builds.map(({ metafile }) => metafile)), 'node_modules/swagger-ui-dist'];
  writeFileSync(`dist/web/${NOTICES}`, noticesFor("Joggle's pages", libraries));

  for (const [name, , title] of PAGES) {
    const links = PAGES.map(
      ([other, href, text]) => `<a href="${href}"${other === name ? ' aria-current="page"' : ''}>${text}</a>`,
    );
    const head = `<link rel="stylesheet" href="assets/site.css">\n<script defer src="assets/${name}.js"></script>`;
    const body = `<header><a class="brand" href="./"><img src="assets/icon.svg" alt="" width="30" height="30">Joggle</a>
<nav aria-label="Pages">${links.join('')}<a href="docs">API</a></nav></header>
<main><noscript>This page needs JavaScript.</noscript></main>`;
    writeFileSync(`dist/web/${name}.html`, htmlPage(title, head, body));
  }

  for (const [name, title] of Object.entries(DESK_PAGES)) {
    const head = `<link rel="stylesheet" href="assets/${name}.css">\n<script defer src="assets/${name}.js"></script>`;
    const body = '<noscript>This page needs JavaScript.</noscript>';
    writeFileSync(`dist/web/${name}.html`, htmlPage(title, head, body));
  }

  const docsBody =
    '<main id="docs"></main><script src="assets/swagger-ui-bundle.js"></script><script src="assets/docs.js"></script>';
  const docsHead =
    '<link rel="stylesheet" href="assets/swagger-ui.css">\n<link rel="stylesheet" href="assets/docs.css">';
  writeFileSync('dist/web/docs.html', htmlPage('API', docsHead, docsBody, ''));
  await buildExamples();
  copyFileSync('src/web/icon.svg', 'dist/web/icon.svg');
  for (const name of ['swagger-ui-bundle.js', 'swagger-ui.css', 'swagger-ui-bundle.js.LICENSE.txt']) {
    copyFileSync(`node_modules/swagger-ui-dist/${name}`, `dist/web/${name}`);
  }
}
