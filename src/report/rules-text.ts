// The rules as a player reads them on paper.

import { inCapitals } from '../core/board/board.ts';
import { groupBy } from '../core/collections.ts';
import { type Alphabet, readsIAsDotless } from '../core/letters/alphabet.ts';
import { cancelsShared, fitRules, type LetterPoints, type Rules } from '../core/rules/rules.ts';
import { listed, plural } from '../core/wording.ts';

/** The points, for printing in two rows. Each column has a word's length or a letter on top, and its points below. */
export interface PointsColumns {
  heading: string;
  columns: [has: string, points: string][];
}

function byLetter(letterPoints: LetterPoints, alphabet: Alphabet): PointsColumns {
  const listedLetters = Object.entries(letterPoints).filter(([, points]) => points !== 1);
  const groups = [...groupBy(listedLetters, ([, points]) => points)].sort(([a], [b]) => b - a);
  const columns = groups.map(([points, letters]): [string, string] => [
    letters.map(([letter]) => inCapitals(letter, readsIAsDotless(alphabet))).join(' '),
    String(points),
  ]);
  return { heading: 'Each letter', columns: [...columns, [columns.length > 0 ? 'others' : 'any', '1']] };
}

function byLength({ points, minLength }: Rules): PointsColumns {
  const entries = Object.entries(points).map(([length, worth]) => ({ from: Number(length), worth }));
  const columns = entries.flatMap(({ from, worth }, index): [string, string][] => {
    const shortest = index === 0 ? minLength : Math.max(from, minLength);
    const longest = (entries[index + 1]?.from ?? Infinity) - 1;
    if (longest < shortest) return [];
    const range = longest === Infinity ? '+' : longest > shortest ? `–${longest}` : '';
    return [[`${shortest}${range}`, typeof worth === 'number' ? String(worth) : `${worth.perLetter} a letter`]];
  });
  return { heading: 'Letters', columns };
}

export function pointsColumns(rules: Rules, alphabet: Alphabet): PointsColumns {
  return rules.letterPoints ? byLetter(fitRules(rules, alphabet).letterPoints!, alphabet) : byLength(rules);
}

function describePenalty({ penalty, freeMistakes }: Rules): string {
  if (penalty === 0) return '';
  const cost = penalty === 'value' ? 'what it would have scored' : plural(penalty, 'point');
  const free = freeMistakes ? `, but each sheet has ${plural(freeMistakes, 'free mistake')}` : '';
  return `An invalid word costs ${cost}${free}.`;
}

/** What the players are told beforehand. `dictionary` has the names or paths of the word lists. */
export interface Nominated {
  rules: Rules;
  dictionary: readonly string[];
}

function describeTieBreak({ tieBreak }: Rules): string {
  if (tieBreak === 'none') return 'none';
  return tieBreak === 'longest' ? 'longest words' : `most words of ${tieBreak.split(':')[1]} letters or more`;
}

/**
 * A file is named without its folder, which means nothing to a reader and may be private. An event's own copy of a word
 * list goes by that list's name.
 */
export function describeNominated({ rules, dictionary }: Nominated): string {
  const names = dictionary.map((path) =>
    path
      .split(/[\\/]/)
      .at(-1)!
      .replace(/^dictionary-(.+)\.dawg$/, '$1'),
  );
  return `Dictionary: ${listed(names)}. Tie-break: ${describeTieBreak(rules)}.`;
}

/** The rules other than the points, in a few short sentences. */
export function describeRules(rules: Rules): string {
  return [
    `Words have ${plural(rules.minLength, 'letter')} or more.`,
    rules.reuse ? 'A word may use a cube again, but not twice in a row.' : 'Use each cube once.',
    cancelsShared(rules) ? 'A word that a rival has too scores nothing.' : 'A word scores even if a rival has it too.',
    rules.check === 'challenged' && 'A word is looked up only if it is challenged.',
    describePenalty(rules),
  ]
    .filter(Boolean)
    .join(' ');
}
