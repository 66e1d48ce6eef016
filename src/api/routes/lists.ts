import * as z from 'zod';
import { formatFace } from '../../core/board/board.ts';
import { diceNamed } from '../../core/dice/dice.ts';
import { DICE_NAMES, DICE_SETS } from '../../core/dice/sets.ts';
import { LANGUAGES, OTHER_LANGUAGE } from '../../core/letters/languages.ts';
import { json } from '../../http/route.ts';
import { type ApiRoute, gives } from './route.ts';

const dice = DICE_NAMES.map((name) => {
  const { rows, columns, cubes } = diceNamed(name);
  return {
    name,
    note: DICE_SETS[name].note,
    rows,
    columns,
    cubes: cubes.map((faces) => faces.map((face) => formatFace(face)).join('')),
  };
});

const language = z.enum([...LANGUAGES, OTHER_LANGUAGE]);

const alphabet = z.object({
  language,
  letters: z.string().describe('In lower case and in alphabetical order'),
  folds: z
    .record(z.string(), z.string())
    .describe('How characters outside the alphabet are spelled, such as ae for ä in German'),
});

export const LIST_ROUTES: ApiRoute[] = [
  {
    operationId: 'dictionaries',
    method: 'get',
    path: '/v1/dictionaries',
    summary: 'The dictionaries that are loaded',
    responses: gives(
      z
        .object({
          dictionaries: z.array(z.object({ name: z.string(), words: z.int(), language, alphabet })),
        })
        .meta({ id: 'Dictionaries' }),
    ),
    quick: (_, dictionaries) =>
      json({
        dictionaries: [...dictionaries].map(([name, { size, language, alphabet }]) => ({
          name,
          words: size,
          language,
          alphabet,
        })),
      }),
  },
  {
    operationId: 'dice',
    method: 'get',
    path: '/v1/dice',
    summary: 'The dice sets',
    responses: gives(
      z
        .object({
          dice: z.array(
            z.object({
              name: z.string(),
              note: z.string(),
              rows: z.int(),
              columns: z.int(),
              cubes: z.array(z.string()),
            }),
          ),
        })
        .meta({ id: 'DiceSets' }),
    ),
    quick: () => json({ dice }),
  },
  {
    operationId: 'health',
    method: 'get',
    path: '/healthz',
    summary: 'Whether the server is up',
    responses: gives(z.object({ status: z.literal('ok') }).meta({ id: 'Health' })),
    quick: () => json({ status: 'ok' }),
  },
];
