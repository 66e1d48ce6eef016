// A program that uses every route. client.test.ts generates api.ts beside a copy, type-checks that, and runs it.
import createClient from 'openapi-fetch';
import type { components, paths } from './api.js';

type Schemas = components['schemas'];

const board = 'TEAR/SOIL/QuIDN/SPEM';
const rules: Schemas['Rules'] = { preset: 'big', points: { 4: 1, 5: { perLetter: 2 } }, penalty: 'value' };
const sheets: Schemas['SheetInput'][] = [
  { player: 'Ana', team: 'Red', words: ['tear', 'squid'] },
  { player: 'Ben', team: 'Blue', words: ['tear', 'soil'] },
];

export const wrongRules: Schemas['Rules'][] = [
  // @ts-expect-error A length is a number.
  { minLength: 'four' },
  // @ts-expect-error There is no such preset.
  { preset: 'huge' },
  // @ts-expect-error There is no such setting.
  { minlength: 4 },
];

/** By operation: something that it gave. `headersOfCsv` is of several. */
export async function useEveryRoute(baseUrl: string): Promise<Record<string, unknown>> {
  // Most routes can also give CSV. The second type keeps text out of the types of the answers that are read as JSON.
  const client = createClient<paths, `application/${string}json`>({ baseUrl });
  const solved = await client.POST('/v1/solve', { body: { board: [['Qu', 'I'], 'TE'], rules } });
  const refused = await client.GET('/v1/solve', { params: { query: { board: 'abc', rules: 'big', reuse: true } } });
  const batch = await client.POST('/v1/solve/batch', { body: { boards: ['QuI/TE', 'abc'], keepGoing: true } });
  const checked = await client.GET('/v1/check', { params: { query: { word: 'squid', board, letterPoints: 'q=10' } } });
  const checks = await client.POST('/v1/check/batch', { body: { words: ['quit', 'tee'], board: ['QuI', 'TE'] } });
  const asCsv = { headers: { accept: 'text/csv' }, parseAs: 'text' } as const;
  const tables = [
    await client.POST('/v1/solve', { params: { query: { format: 'csv' } }, body: { board }, parseAs: 'text' }),
    await client.GET('/v1/solve', { params: { query: { board } }, ...asCsv }),
    await client.POST('/v1/solve/batch', { body: { boards: [board], totals: true }, ...asCsv }),
    await client.GET('/v1/check', { params: { query: { word: 'tear', format: 'csv' } }, parseAs: 'text' }),
    await client.POST('/v1/check/batch', { body: { words: ['tear'] }, ...asCsv }),
    await client.GET('/v1/roll', { params: { query: { format: 'csv' } }, parseAs: 'text' }),
  ];
  const rolled = await client.GET('/v1/roll', { params: { query: { count: 2, dice: 'big', include: ['tear'] } } });

  const scores = (await client.POST('/v1/score', { body: { board, sheets, rules } })).data!;
  const points: number | undefined = scores.players[0]?.points;
  const verdict: Schemas['Verdict'] | undefined = scores.games[0]?.sheets[0]?.words[0]?.verdict;
  const winner: string | null | undefined = scores.rounds[0]?.matches?.[0]?.winner;
  const matchesWon: number | undefined = scores.teams[0]?.matchesWon;
  const csv = await client.POST('/v1/score', {
    params: { query: { board, format: 'csv' } },
    headers: { 'content-type': 'text/csv' },
    body: 'player,word\nAna,squid',
    bodySerializer: String,
    parseAs: 'text',
  });

  return {
    solve: solved.data?.words[0]?.path satisfies number[] | undefined,
    solveByQuery: refused.error?.code satisfies Schemas['Problem']['code'] | undefined,
    solveBatch: batch.data?.results.map((result) => ('error' in result ? result.error.field : result.board)),
    score: { points, verdict, winner, matchesWon, csv: csv.data },
    roll: rolled.data?.boards.length,
    check: checked.data?.points,
    checkBatch: checks.data?.results.map(({ verdict }) => verdict satisfies Schemas['Verdict']),
    headersOfCsv: tables.map(({ data }) => data?.split('\n')[0]),
    dictionaries: (await client.GET('/v1/dictionaries')).data?.dictionaries[0]?.name,
    dice: (await client.GET('/v1/dice')).data?.dice[0]?.cubes.length,
    health: (await client.GET('/healthz')).data?.status,
    metrics: (await client.GET('/metrics', { parseAs: 'text' })).data?.includes('joggle_requests_total'),
    openapi: (await client.GET('/openapi.json')).data?.openapi,
    docs: (await client.GET('/docs', { parseAs: 'text' })).data?.includes('docs.js'),
  };
}
