import { formatLetterPoints } from '../core/rules/letter-points.ts';
import type { Rules } from '../core/rules/rules.ts';
import { plural } from '../core/wording.ts';
import type { Level } from './computer.ts';

/** All that a player should know before a game begins, besides the size of the board. */
export interface GameTerms {
  /** `null` if there is no limit. */
  seconds: number | null;
  /** The dictionary's name. */
  dictionary: string;
  rules: Rules;
  computer?: Level;
  allowsRudeWords?: boolean;
}

/** The terms as short phrases, to be joined by commas. A rule that has its usual value is left out. */
export function describeTerms({ seconds, dictionary, rules, computer, allowsRudeWords }: GameTerms): string[] {
  const { minLength, reuse, shared, points, letterPoints } = rules;
  const bonuses = Object.entries(letterPoints ? {} : points).flatMap(([length, value]) =>
    typeof value === 'object'
      ? `${plural(value.perLetter, 'point')} a letter for words of ${length} letters or more`
      : [],
  );
  return [
    seconds === null ? 'no time limit' : plural(seconds, 'second'),
    `${dictionary === 'english' ? 'English' : dictionary} words of ${minLength} letters or more`,
    ...bonuses,
    reuse && 'a cube may be used again in a word',
    shared === 'keep' && 'shared words score for everyone',
    letterPoints && `points by letter (${formatLetterPoints(letterPoints)})`,
    computer && `against the ${computer} computer`,
    allowsRudeWords && 'rude words may be shown',
  ].filter((phrase) => typeof phrase === 'string');
}
