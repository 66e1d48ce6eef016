// Serves the pages, with their scripts and styles, from dist/web.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Context } from 'hono';
import { etag } from 'hono/etag';
import { remembered } from '../core/collections.ts';
import { packagedFile } from '../disk/io.ts';
import { type Reply, respond } from './problem.ts';
import { ODS_TYPE, XLSX_TYPE, ZIP_TYPE } from './score-formats.ts';
import { send, withVary } from './send.ts';

const ASSETS = [
  'check-browser.js',
  'game.js',
  'solve.js',
  'score.js',
  'docs.js',
  'site.css',
  'docs.css',
  'example.xlsx',
  'example.ods',
  'example.zip',
  'icon.svg',
  'swagger-ui-bundle.js',
  'swagger-ui.css',
  'swagger-ui-bundle.js.LICENSE.txt',
  'THIRD-PARTY-NOTICES.txt',
];

/** The file in dist/web for each path of a URL. No other file is ever served. */
export const PAGES = new Map([
  ['/', 'game.html'],
  ['/solve', 'solve.html'],
  ['/score', 'score.html'],
  ['/docs', 'docs.html'],
  ['/embed.js', 'embed.js'],
  ...ASSETS.map((name) => [`/assets/${name}`, name] as const),
]);

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml; charset=utf-8',
  '.xlsx': XLSX_TYPE,
  '.ods': ODS_TYPE,
  '.zip': ZIP_TYPE,
};

const CONTENT_SECURITY_POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'";

const replyForFile = remembered((name): Reply => {
  const body = readFileSync(packagedFile(`#dist/web/${name}`));
  const headers = {
    'content-type': MEDIA_TYPES[extname(name)]!,
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-cache',
    // The tag is weak, since it stands for the file whether it is compressed or not.
    etag: `W/"${crc32(body).toString(16)}"`,
  };
  return { status: 200, headers, body };
});

/** Sends a file of dist/web, or 304 to a client that already has it. */
export async function pageResponse(context: Context, name: string): Promise<Response> {
  const page = replyForFile(name);
  context.res = respond(withVary(page));
  // A 304 must have every header of the page, including any for CORS. Hono's `etag` keeps only those that it is told to
  // keep, and always removes the content type, which is therefore set again.
  await etag({ retainedHeaders: [...context.res.headers.keys()] })(context, async () => {});
  if (context.res.ok) context.res = await send(context, page);
  else context.res.headers.set('content-type', page.headers['content-type']!);
  return context.res;
}
