// Options that each set one rule, and override the same rule in `rules`.
import * as z from 'zod/mini';
import { option, type ValuesOf } from '../options.ts';
import { LETTER_POINTS_EXAMPLE, parseLetterPoints } from './letter-points.ts';
import { RULES, type Rules, SCORING_RULES, withSettings } from './rules.ts';

/** Ample for every letter, each with the largest number of points. */
const MAX_LETTER_POINTS_TEXT = 1000;

/** The rules that decide which words a board holds, and what they are worth. */
export const WORD_RULE_OPTIONS = {
  minLength: RULES.minLength,
  reuse: RULES.reuse,
  letterPoints: option(
    z.union([z.string().check(z.maxLength(MAX_LETTER_POINTS_TEXT)), RULES.letterPoints.def.innerType]),
    `Points by letter in place of length, as in ${LETTER_POINTS_EXAMPLE}. Other letters are worth 1`,
    { expected: `text such as ${LETTER_POINTS_EXAMPLE}, or an object of numbers` },
  ),
};

export const RULE_OPTIONS = { ...WORD_RULE_OPTIONS, ...SCORING_RULES };

export type RuleOptions = ValuesOf<typeof RULE_OPTIONS>;

export const RULE_OPTION_NAMES = Object.keys(RULE_OPTIONS) as (keyof RuleOptions)[];

export function withRuleOptions(rules: Rules, options: RuleOptions): Rules {
  let changed = rules;
  for (const name of RULE_OPTION_NAMES) {
    const option = options[name];
    if (option === undefined) continue;
    const value = name === 'letterPoints' && typeof option === 'string' ? parseLetterPoints(option) : option;
    changed = withSettings(changed, { [name]: value });
  }
  return changed;
}
