import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import openApiTypes, { astToString } from 'openapi-typescript';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { folderWith } from '../support/joggle.ts';
import { ROOT, type Running, startServer } from '../support/processes.ts';
import { useEveryRoute } from './client.ts';

let server: Running;
let openApi: { paths: object };

beforeAll(async () => {
  server = await startServer(['--threads', '1']);
  openApi = await (await fetch(`${server.url}/openapi.json`)).json();
});
afterAll(() => server.stop());

test('a client that is generated from the OpenAPI document type-checks', async () => {
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
    noEmit: true,
    module: 'preserve',
    lib: ['es2020', 'dom'],
    types: [],
    paths: { 'openapi-fetch': [join(ROOT, 'node_modules/openapi-fetch/dist/index.d.mts')] },
    skipLibCheck: true,
  };
  const cwd = folderWith({
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['client.ts'] }),
    'api.ts': astToString(await openApiTypes(structuredClone(openApi))),
    'client.ts': readFileSync(join(ROOT, 'test/api/client.ts')),
  });
  const tsc = spawnSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], { cwd, encoding: 'utf8' });
  expect([tsc.stdout, tsc.status]).toEqual(['', 0]);
});

test('that client uses every route, and reads what each gives', async () => {
  const { headersOfCsv, ...given } = await useEveryRoute(server.url);
  const operations = Object.values(openApi.paths).flatMap(Object.values);
  expect(Object.keys(given).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());
  expect(given).toEqual({
    solve: [0, 1, 3, 2],
    solveByQuery: 'bad-board',
    solveBatch: ['QuI/TE', 'boards.1'],
    score: { points: 10, verdict: 'shared', csv: expect.stringContaining('Ana') },
    roll: 2,
    check: 14,
    checkBatch: ['scored', 'not-on-board'],
    dictionaries: 'english',
    dice: 16,
    health: 'ok',
    metrics: true,
    openapi: '3.1.0',
    docs: true,
  });
  const [words, checks] = ['word,points,path', 'word,verdict,points,path,reason'];
  expect(headersOfCsv).toEqual([words, words, 'board,count,points', checks, checks, 'board']);
});
