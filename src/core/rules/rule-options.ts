// Options that each set one rule, and are given beside `rules`. The library and the HTTP API use the same names for
// them.
import { parseLetterPoints } from './letter-points.ts';
import { type LetterPoints, type Rules, withSettings } from './rules.ts';

/** The rules that decide which words a board holds, and what they are worth. Each overrides the same one in `rules`. */
export interface WordRuleOptions extends Partial<Pick<Rules, 'minLength' | 'reuse'>> {
  /**
   * Scores a word by its letters, and not by its length. Give a table such as `{ q: 10, z: 8 }`, or text such as
   * `'q=10,z=8'`. A letter that is not listed is worth 1. By default, words score by length.
   */
  letterPoints?: LetterPoints | string;
}

/** Adds the rules that matter only when sheets are scored. Each overrides the same one in `rules`. */
export interface RuleOptions
  extends WordRuleOptions,
    Partial<Pick<Rules, 'check' | 'tieBreak' | 'penalty' | 'shared' | 'freeMistakes'>> {}

export const RULE_OPTION_NAMES = [
  'minLength',
  'reuse',
  'check',
  'tieBreak',
  'penalty',
  'shared',
  'freeMistakes',
  'letterPoints',
] as const satisfies (keyof RuleOptions)[];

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
