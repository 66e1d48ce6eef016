// The fields that several routes take.
import * as z from 'zod';
import { MAX_SIDE } from '../core/board/board.ts';
import { MAX_BOARD_TEXT } from '../core/board/parse-board.ts';
import { MAX_WORD_LENGTH } from '../core/letters/letters.ts';
import { LETTER_POINTS_EXAMPLE } from '../core/rules/letter-points.ts';
import { MAX_FREE_MISTAKES, PRESET_NAMES, type Rules } from '../core/rules/rules.ts';

export const EXAMPLE_BOARD = 'TEAR/SOIL/QuIDN/SPEM';

export const board = z
  .string()
  .max(MAX_BOARD_TEXT)
  .describe(`A board of up to ${MAX_SIDE} by ${MAX_SIDE}, as in ${EXAMPLE_BOARD}`);

/**
 * A list that may be long. Zod normally carries on after a minor fault, such as an unknown field, and keeps a record of
 * each one. This list stops at the first item with any fault, so a huge body of bad items can't fill the memory.
 */
export function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item.refine(() => false, { when: ({ issues }) => issues.length > 0, abort: true }).meta({ ...item.meta() }));
}

const row = z.union([z.string(), z.array(z.string()).max(MAX_SIDE)]);

/** JSON can also hold a board as a list. */
export const jsonBoard = z
  .union([board, z.array(row).max(MAX_SIDE).describe('Its rows, each a string or a list of faces')], {
    error: 'give a string, or a list of rows that are strings or lists of strings',
  })
  .describe(`A board of up to ${MAX_SIDE} by ${MAX_SIDE}: its text, or a list of its rows`)
  .meta({ id: 'Board' });

/** Ample for every letter, each with the largest number of points. */
const MAX_LETTER_POINTS_TEXT = 1000;

export const shared = z
  .enum(['cancel', 'keep'])
  .describe(
    'What happens to a word that several players wrote: cancel (the default) scores it for none, and keep for all',
  )
  .optional();

const preset = z.enum(PRESET_NAMES).meta({ id: 'Preset' });

/**
 * Rules are not checked here, since the core checks them and gives better messages. This schema has the same id as
 * `ruleSettings`, so the OpenAPI document shows that one in its place.
 */
const uncheckedRules = z.record(z.string(), z.unknown()).meta({ id: 'Rules' });

export const settings = {
  dictionary: z.string().describe('A name from /v1/dictionaries. The default is english').optional(),
  rules: z
    .union([preset, uncheckedRules], {
      error: `give ${PRESET_NAMES.join(', ')} or an object`,
    })
    .describe('The name of a built-in set of rules or, in a JSON body, an object with the settings of a rules file')
    .optional(),
  minLength: z.int().min(1).max(MAX_WORD_LENGTH).describe('The fewest letters in a word').optional(),
  reuse: z.boolean().describe('Whether a word may use a cell again, though never twice in a row').optional(),
  letterPoints: z
    .union([z.string().max(MAX_LETTER_POINTS_TEXT), z.record(z.string(), z.number())], {
      error: `give text such as ${LETTER_POINTS_EXAMPLE}, or an object of numbers`,
    })
    .describe(
      `Points by letter in place of length: ${LETTER_POINTS_EXAMPLE} or, in JSON, {"q": 10, "z": 8}. Other letters are worth 1`,
    )
    .optional(),
};

/** The rules that matter only to the scoring of sheets. */
export const scoringSettings = {
  check: z
    .enum(['all', 'challenged'])
    .describe('Which words on the sheets are checked: all (the default), or only those challenged')
    .optional(),
  tieBreak: z
    .union([z.enum(['longest', 'none']), z.templateLiteral(['long-words:', z.int()])], {
      error: 'give longest, none or long-words:N',
    })
    .describe(
      'How a tie on points is broken: longest (the default) compares the longest scored words, long-words:N counts those of N letters or more, and none leaves the tie',
    )
    .optional(),
  penalty: z
    .union([z.number().min(0), z.literal('value')], { error: 'give a number, or value' })
    .describe('What an invalid word costs: a number of points, or value for the points that it would have scored')
    .optional(),
  freeMistakes: z
    .int()
    .min(0)
    .max(MAX_FREE_MISTAKES)
    .describe('How many invalid words on each sheet go without the penalty')
    .optional(),
  shared,
};

const points = z.number().min(0);

export const ruleSettings = z
  .strictObject({
    preset: preset
      .describe('The built-in rules that supply any setting left out here. The default is standard')
      .optional(),
    minLength: settings.minLength,
    reuse: settings.reuse,
    points: z
      .union([
        z.record(z.string().regex(/^\d+$/), z.union([points, z.strictObject({ perLetter: points })])),
        z.array(points),
      ])
      .describe(
        'Points by word length. {"3": 1, "5": 2} gives 1 point for 3 or 4 letters, and 2 for 5 or more. A list has the points for each length, starting from 0',
      )
      .optional(),
    letterPoints: z
      .record(z.string(), points)
      .describe('Points for each letter, used instead of points by length. Letters that are not listed are worth 1')
      .optional(),
    ...scoringSettings,
  } satisfies Record<keyof Rules | 'preset', z.ZodType>)
  .meta({ id: 'Rules' });
