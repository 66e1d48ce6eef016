import type { Board } from '../board/board.ts';
import { isOnBoard } from '../board/trace.ts';
import type { Dictionary } from '../dictionary/dictionary.ts';
import { isSpelled, MAX_WORD_LENGTH } from '../letters/letters.ts';
import type { Rules } from '../rules/rules.ts';

/** The verdicts in the order in which they are tried. A word gets the first that applies. */
export const VERDICTS = [
  'repeat',
  'unreadable',
  'too-short',
  'not-on-board',
  'not-a-word',
  'shared',
  'scored',
] as const;

/**
 * What the referee decides about a written word. It gets the first of these that applies:
 * - `repeat`: it is earlier on the same sheet.
 * - `unreadable`: it is not all letters of the dictionary's alphabet.
 * - `too-short`: it has fewer letters than the rules ask for.
 * - `not-on-board`: no path on the board spells it.
 * - `not-a-word`: the dictionary lacks it, or the judge rejected it.
 * - `shared`: another sheet of the game has it, and shared words cancel.
 * - `scored`: it earns its points.
 */
export type Verdict = (typeof VERDICTS)[number];

/** A verdict that depends on no other word. */
export type OwnVerdict = Exclude<Verdict, 'repeat' | 'shared'>;

/** The parts of a `Dictionary` that the referee needs. */
export type Lexicon = Pick<Dictionary, 'has' | 'language' | 'alphabet'>;

export interface Referee {
  dictionary: Lexicon;
  rules: Rules;
}

/** A judge's ruling on one word. */
export type WordCall = 'accept' | 'reject' | 'challenge';

/** The verdict on a folded word, taken by itself. Without a board, every word is taken to be on it. */
export function ownVerdict(
  word: string,
  board: Board | undefined,
  { dictionary, rules }: Referee,
  call?: WordCall,
): OwnVerdict {
  if (!isSpelled(word, dictionary.alphabet) || word.length > MAX_WORD_LENGTH) return 'unreadable';
  if (word.length < rules.minLength) return 'too-short';
  if (board && !isOnBoard(board, word, rules.reuse)) return 'not-on-board';
  const skipsDictionary = call === 'accept' || (!call && rules.check === 'challenged');
  return call !== 'reject' && (skipsDictionary || dictionary.has(word)) ? 'scored' : 'not-a-word';
}

/** Whether the word itself is good, even if it is cancelled because another sheet has it. */
export function isValid(verdict: Verdict): boolean {
  return verdict === 'scored' || verdict === 'shared';
}

/**
 * Whether the word is a mistake, which carries the penalty. A repeat or an unreadable word is neither valid nor
 * invalid.
 */
export function isInvalid(verdict: Verdict): boolean {
  return verdict === 'too-short' || verdict === 'not-on-board' || verdict === 'not-a-word';
}

export function describeVerdict(verdict: Verdict): string {
  return verdict === 'not-on-board' ? 'not on the board' : verdict.replaceAll('-', ' ');
}
