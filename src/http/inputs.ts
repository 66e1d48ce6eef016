// The fields that several routes take.
import * as z from 'zod';
import { MAX_SIDE } from '../core/board/board.ts';
import { MAX_BOARD_TEXT } from '../core/board/parse-board.ts';
import { WORD_RULE_OPTIONS } from '../core/rules/rule-options.ts';
import { PRESET, PRESET_NAMES, RULES, SCORING_RULES } from '../core/rules/rules.ts';
import { inFull, ruleFieldsFor } from './fields.ts';

export const EXAMPLE_BOARD = 'TEAR/SOIL/QuIDN/SPEM';

export const board = z
  .string()
  .max(MAX_BOARD_TEXT)
  .describe(`A board of up to ${MAX_SIDE} by ${MAX_SIDE}, as in ${EXAMPLE_BOARD}`);

const row = z.union([z.string(), z.array(z.string()).max(MAX_SIDE)]);

/** JSON can also hold a board as a list. */
export const jsonBoard = z
  .union([board, z.array(row).max(MAX_SIDE).describe('Its rows, each a string or a list of faces')], {
    error: 'give a string, or a list of rows that are strings or lists of strings',
  })
  .describe(`A board of up to ${MAX_SIDE} by ${MAX_SIDE}: its text, or a list of its rows`)
  .meta({ id: 'Board' });

const preset = inFull(PRESET);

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
  ...ruleFieldsFor(WORD_RULE_OPTIONS),
};

/** The rules that matter only to the scoring of sheets. */
export const scoringSettings = ruleFieldsFor(SCORING_RULES);

export const { shared } = scoringSettings;

export const ruleSettings = z
  .strictObject({
    preset: preset
      .describe('The built-in rules that supply any setting left out here. The default is standard')
      .optional(),
    ...ruleFieldsFor(RULES),
  })
  .meta({ id: 'Rules' });
