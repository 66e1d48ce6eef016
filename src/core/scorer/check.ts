import { type Board, inCapitals, type Path } from '../board/board.ts';
import { fitBoard } from '../board/fit-board.ts';
import { trace } from '../board/trace.ts';
import { fold } from '../dictionary/spelling.ts';
import { MAX_WORD_LENGTH } from '../letters/letters.ts';
import { pointsFor } from '../rules/rules.ts';
import { plural } from '../wording.ts';
import type { Ruling } from './rulings.ts';
import { type OwnVerdict, ownVerdict, type Referee, type WordCall } from './verdict.ts';

/** The result of checking one word by itself, as when a player challenges it. */
export interface WordCheck {
  /** The word as the dictionary would spell it: in lower case, and without accents that the alphabet lacks. */
  word: string;
  /** The word exactly as it was given. */
  typed: string;
  /** `scored` if the word is valid, or else what is wrong with it. */
  verdict: OwnVerdict;
  /** What the word is worth, or 0 if it is not valid. No penalty is applied. */
  points: number;
  /**
   * The numbers of the cells that spell it, counted from 0 row by row. It is `null` if no board was given, or if the
   * word is unreadable, too short or not on the board.
   */
  path: Path | null;
  /** Why the word is not valid, such as "the board has no Z", or `null` if it is valid. */
  reason: string | null;
  /** The judge's ruling that applied to the word, if there was one. Only `joggle check --event` has rulings. */
  ruling?: Ruling;
}

function whyUnreadable(word: string): string {
  if (word.length > MAX_WORD_LENGTH) return `it is past the limit of ${MAX_WORD_LENGTH} letters`;
  return /^\p{L}+$/u.test(word) ? 'it has a letter that the dictionary lacks' : 'it must be letters alone';
}

function whyNotOn(board: Board, word: string, reuse: boolean): string {
  const letters = board.faces.join('');
  const absent = [...word].find((letter) => !letters.includes(letter));
  if (absent) return `the board has no ${inCapitals(absent, board.hasDotlessI)}`;
  if (/q(?!u)/.test(word) && !board.faces.includes('q')) return 'the Qu face brings its U with it';
  if (!reuse && trace(board, word, true).letters === word.length) return 'it needs a cube twice';
  const reached = trace(board, word, reuse).letters;
  const next = inCapitals(word[reached]!, board.hasDotlessI);
  return reached === 0
    ? `no face starts it with ${next}`
    : `no free ${next} touches the end of ${inCapitals(word.slice(0, reached), board.hasDotlessI)}`;
}

/** Checks one word by itself. That counts as a challenge, so the word is looked up even under `check: 'challenged'`. */
export function checkWord(typed: string, typedBoard: Board | undefined, referee: Referee, ruling?: Ruling): WordCheck {
  const { rules } = referee;
  const { alphabet } = referee.dictionary;
  const board = typedBoard && fitBoard(typedBoard, alphabet);
  const word = fold(typed.trim(), alphabet);
  const verdict = ownVerdict(word, board, referee, (ruling?.ruling as WordCall | undefined) ?? 'challenge');
  const reasons: Record<OwnVerdict, () => string | null> = {
    unreadable: () => whyUnreadable(word),
    'too-short': () => `a word needs ${plural(rules.minLength, 'letter')}`,
    'not-on-board': () => whyNotOn(board!, word, rules.reuse),
    'not-a-word': () => (ruling?.ruling === 'reject' ? 'the judge rejected it' : 'the dictionary lacks it'),
    scored: () => null,
  };
  const hasPath = board && (verdict === 'scored' || verdict === 'not-a-word');
  return {
    word,
    typed,
    verdict,
    points: verdict === 'scored' ? pointsFor(word, rules) : 0,
    path: hasPath ? trace(board, word, rules.reuse).path : null,
    reason: reasons[verdict](),
    ...(ruling && { ruling }),
  };
}

/** Whether the word scores although the dictionary lacks it, because nobody has challenged it. */
export function standsUnchallenged({ verdict, ruling }: WordCheck, rules: Referee['rules']): boolean {
  return rules.check === 'challenged' && verdict === 'not-a-word' && !ruling;
}
