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

const language = z.enum([...LANGUAGES, OTHER_LANGUAGE]).describe('Its code, or und for an alphabet with no language');

const alphabet = z.object({
  language,
  letters: z.string().describe('In lower case and in alphabetical order'),
  folds: z
    .record(z.string(), z.string())
    .describe('How characters outside the alphabet are spelled, such as ae for ä in German'),
});

const dictionary = z.object({
  name: z.string().describe('What to give as the field dictionary'),
  words: z.int().describe('How many words it holds'),
  language,
  alphabet: alphabet.describe('The letters that its words are spelled in'),
});

const diceSet = z.object({
  name: z.string().describe('What to give as the field dice'),
  note: z.string().describe('A few words on the set'),
  rows: z.int().describe('How many rows its boards have'),
  columns: z.int().describe('How many columns its boards have'),
  cubes: z.array(z.string()).describe('The faces of each cube'),
});

export const LIST_ROUTES: ApiRoute[] = [
  {
    operationId: 'dictionaries',
    method: 'get',
    path: '/v1/dictionaries',
    summary: 'The dictionaries that are loaded',
    responses: gives(
      z
        .object({ dictionaries: z.array(dictionary).describe('The built-in ones, and any that the server was given') })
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
    responses: gives(z.object({ dice: z.array(diceSet).describe('Every built-in set') }).meta({ id: 'DiceSets' })),
    quick: () => json({ dice }),
  },
  {
    operationId: 'health',
    method: 'get',
    path: '/healthz',
    summary: 'Whether the server is up',
    responses: gives(z.object({ status: z.literal('ok').describe('Always ok') }).meta({ id: 'Health' })),
    quick: () => json({ status: 'ok' }),
  },
];
