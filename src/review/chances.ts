// Which letters are easily mistaken, and the chances of the different ways in which a word can end up on a typed sheet.
// The numbers are informed guesses, not measurements of real events. Only their ratios matter: they weigh a typist's
// slip against a player's own mistake.
import type { Language } from '../core/letters/languages.ts';

/** Pairs of letters that look like each other when a cube lies turned. */
const TURNED = 'mw nz uv';
/** Letters that look alike in a hurried hand, and the digits that pass for letters. */
const HANDWRITTEN = 'cu nu il oq od ce ao au gq gy ft hn rv pd bd pq ij mn ef pr cg it o0 i1 l1 s5 z2 b8 e3';
/** Letters of other alphabets that differ only by a mark or a stroke. */
const MARKED =
  'aå aä åä oö oø aæ aą cć eę lł nń oó sś zź zż źż aá cč dď eé eě éě ií nň rř sš tť uú uů úů yý zž ий шщ ьъ ії гґ еє';

/** The rows of letters on the keyboard that is usual for a language. */
const KEYBOARDS: Partial<Record<Language, string>> & { en: string } = {
  en: 'qwertyuiop asdfghjkl zxcvbnm',
  fr: 'azertyuiop qsdfghjklm wxcvbn',
  de: 'qwertzuiop asdfghjkl yxcvbnm',
  sv: 'qwertyuiopå asdfghjklöä zxcvbnm',
  fi: 'qwertyuiopå asdfghjklöä zxcvbnm',
  da: 'qwertyuiopå asdfghjklæø zxcvbnm',
  no: 'qwertyuiopå asdfghjkløæ zxcvbnm',
  cs: 'qwertzuiopú asdfghjklů yxcvbnm',
  ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбю',
  uk: 'йцукенгшщзхї фівапролджє ячсмитьбю',
};

function bothWays(pairs: readonly string[]): Set<string> {
  return new Set(pairs.flatMap((pair) => [pair, pair[1]! + pair[0]!]));
}

/** Each row of keys lies half a key to the right of the one above. */
function touchingKeys(keyboard: string): Set<string> {
  const rows = keyboard.split(' ');
  const pairs = rows.flatMap((keys, row) =>
    [...keys].flatMap((key, column) =>
      [keys[column + 1], rows[row + 1]?.[column - 1], rows[row + 1]?.[column]].flatMap((other) =>
        other ? key + other : [],
      ),
    ),
  );
  return bothWays(pairs);
}

const turned = bothWays(TURNED.split(' '));
const alike = bothWays(`${TURNED} ${HANDWRITTEN} ${MARKED}`.split(' '));
const touching = new Map(Object.entries(KEYBOARDS).map(([language, keyboard]) => [language, touchingKeys(keyboard)]));

export function isTurnedCube(a: string, b: string): boolean {
  return turned.has(a + b);
}

export function lookAlike(a: string, b: string): boolean {
  return alike.has(a + b);
}

export function areNeighbouringKeys(a: string, b: string, language: Language): boolean {
  return (touching.get(language) ?? touching.get('en')!).has(a + b);
}

/** The share of words that a typist gets wrong. */
const SLIP_RATE = 0.015;

/** The share of slips that is of each kind. */
const SLIPS = { wrong: 0.35, dropped: 0.2, added: 0.15, swapped: 0.15, joined: 0.075, split: 0.075 };

/**
 * Given that a letter is wrong or added, the chance that it is one particular letter of each kind. A key has about five
 * neighbours, and a letter about two look-alikes.
 */
const LETTERS = { neighbouring: 0.08, lookAlike: 0.12, doubled: 0.3, other: 0.016 };

export const CHANCE_OF_JOIN = SLIP_RATE * SLIPS.joined;

export function chanceOfSplit(meant: string): number {
  return (SLIP_RATE * SLIPS.split) / (meant.length - 1);
}

function chanceOfWrongLetter(typed: string, meant: string, language: Language): number {
  const near = areNeighbouringKeys(typed, meant, language) ? LETTERS.neighbouring : 0;
  return LETTERS.other + near + (lookAlike(typed, meant) ? LETTERS.lookAlike : 0);
}

/** An extra letter is mostly a key that bounced, or one that was brushed on the way. */
function chanceOfExtraLetter(typed: string, index: number, language: Language): number {
  const beside = [typed[index - 1], typed[index + 1]].filter((letter) => letter !== undefined);
  if (beside.includes(typed[index]!)) return LETTERS.doubled;
  const brushed = beside.some((letter) => areNeighbouringKeys(letter, typed[index]!, language));
  return LETTERS.other + (brushed ? LETTERS.neighbouring / 2 : 0);
}

/** Whether `a` from the index `fromA` onwards is the same as `b` from `fromB` onwards. */
function endAlike(a: string, fromA: number, b: string, fromB: number): boolean {
  if (a.length - fromA !== b.length - fromB) return false;
  for (let step = a.length - fromA - 1; step >= 0; step--) {
    if (a.charCodeAt(fromA + step) !== b.charCodeAt(fromB + step)) return false;
  }
  return true;
}

/** The chance that someone who reads `meant` types `typed`, or 0 if that takes more than one slip. */
export function chanceOfSlip(typed: string, meant: string, language: Language): number {
  let commonStart = 0;
  while (commonStart < typed.length && typed.charCodeAt(commonStart) === meant.charCodeAt(commonStart)) commonStart++;
  const atOnePlace = SLIP_RATE / meant.length;
  if (typed.length < meant.length)
    return endAlike(typed, commonStart, meant, commonStart + 1) ? atOnePlace * SLIPS.dropped : 0;
  if (typed.length > meant.length) {
    if (!endAlike(typed, commonStart + 1, meant, commonStart)) return 0;
    return atOnePlace * SLIPS.added * chanceOfExtraLetter(typed, commonStart, language);
  }
  if (commonStart === typed.length) return 0;
  if (endAlike(typed, commonStart + 1, meant, commonStart + 1)) {
    return atOnePlace * SLIPS.wrong * chanceOfWrongLetter(typed[commonStart]!, meant[commonStart]!, language);
  }
  const swapped = typed[commonStart] === meant[commonStart + 1] && typed[commonStart + 1] === meant[commonStart];
  return swapped && endAlike(typed, commonStart + 2, meant, commonStart + 2) ? atOnePlace * SLIPS.swapped : 0;
}

/** A typist puts `?` for each letter that can't be read. */
export function chanceOfUnreadable(typed: string, meant: string): number {
  const fits =
    typed.length === meant.length && [...meant].every((letter, index) => [letter, '?'].includes(typed[index]!));
  return fits ? SLIP_RATE : 0;
}

/** A word's appeal is how likely a player is to write it, compared with an everyday word that nobody else found. */
export const APPEAL = { everyday: 1, obscure: 0.15, foundByOthers: 2, alreadyOnSheet: 0.02 };

/**
 * The least total appeal of a board's words. Without it, each word of a tiny board would seem certain to be written.
 */
export const LEAST_TOTAL_APPEAL = 30;

/** What is known about a typed word that did not score because it is invalid or unreadable. */
export interface Failure {
  length: number;
  isLetters: boolean;
  tooShort: boolean;
  inDictionary: boolean;
  everyday: boolean;
  /** Whether a path spells it. */
  onBoard: boolean;
  /** Whether the board has all its letters, wherever they lie. */
  lettersOnBoard: boolean;
  /** Whether another sheet of the game has it too. Two players often make the same mistake, but slips seldom match. */
  writtenByOthers: boolean;
}

/**
 * The chance that a player wrote one particular wrong word. It is how often players make that kind of mistake, divided
 * by the number of different words of that kind.
 */
const MISTAKES = {
  wordWithBoardsLetters: 0.03 / 400,
  otherWord: 0.03 / 3_000,
  path: 0.025 / 800,
  tooShortWord: 0.002 / 30,
  /** Neither a word nor a path, of three letters. */
  nonsense: 1e-7,
  notLetters: 1e-12,
};
/** Each further letter makes many more strings of nonsense, and each of them rarer. */
const NONSENSE_PER_LETTER = 0.4;
/** The factor for a wrong word that is obscure. It is above `APPEAL.obscure`, since a wrong word may be a guess. */
const OBSCURE_MISTAKE = 0.3;
/** The factor for a wrong word that another sheet of the game has too. */
const SHARED_MISTAKE = 30;

/** The chance that a player wrote this failing string, and the typist copied it faithfully. */
export function chanceOfMistake(failure: Failure): number {
  if (!failure.isLetters) return MISTAKES.notLetters;
  const shared = failure.writtenByOthers ? SHARED_MISTAKE : 1;
  if (failure.inDictionary) {
    const ofKind = failure.lettersOnBoard ? MISTAKES.wordWithBoardsLetters : MISTAKES.otherWord;
    const chance = failure.tooShort && failure.onBoard ? MISTAKES.tooShortWord : ofKind;
    return shared * chance * (failure.everyday ? 1 : OBSCURE_MISTAKE);
  }
  if (failure.onBoard && !failure.tooShort) return shared * MISTAKES.path;
  return shared * MISTAKES.nonsense * NONSENSE_PER_LETTER ** Math.max(0, failure.length - 3);
}
