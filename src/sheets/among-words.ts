// The assumptions about text among a sheet's words that may be something else: a remark, another player's name, or
// several words run together. They hold for every layout, so they also catch what a layout has misread.
import { quote } from '../core/wording.ts';
import type { Assumption, Piece } from './assumptions.ts';
import { caseOf, isMostly } from './classify.ts';
import { lineOf, type ReadStretch } from './follow.ts';
import type { GridScope } from './plan.ts';

/** One player repeats about one word in thirty. Two sheets of one game, run together, repeat far more. */
const MANY_REPEATS = { count: 3, share: 0.15 };
/** More questions about one sheet would tell nothing new. */
const MOST_OF_A_KIND = 3;
/** Words that hold a sentence together. The list was chosen by a model. */
const LITTLE_WORD =
  /^(?:a|i|is|of|to|in|by|on|at|it|he|we|my|no|so|or|the|and|but|not|for|was|did|had|has|she|his|her|they|this|that|with|from|were|only|after|because)$/i;
/**
 * Within `reach` of one of its little words, a sentence has `little` different ones, and `offBoard` words that can't be
 * traced. A player's words very seldom do.
 */
const SENTENCE = { reach: 2, little: 2, offBoard: 3 };
/** What a typist may put for a sheet with no words. */
const SAYS_NO_WORDS =
  /^(?:nil|none|nothing|zero|blank|empty|absent|away|sick|ill|late|left|pass|lost|missing|dns|dnp)$/i;

interface Sheet extends Omit<ReadStretch, 'words' | 'isDashed'>, Pick<GridScope, 'witnesses' | 'options'> {
  words: string[];
  player: string;
  /** Whether no sheet follows, which a heading at the end of this one could be for. */
  isLast: boolean;
  isPlayable(word: string): boolean;
  piece(start: number, end?: number): Piece[];
}

/** An assumption about the word at `position`. */
type Doubt = Pick<Assumption, 'taken' | 'otherwise' | 'stake'> & { position: number };

function mayBeName({ player, piece, isLast }: Sheet, position: number, text: string): Doubt {
  return {
    position,
    taken: `${quote(text)} is read as written by ${player}`,
    otherwise:
      'It may be a name or a heading, which the words after it belong to. If so, type it as the others are typed.',
    stake: { on: 'owner', pieces: piece(isLast ? position : 0) },
  };
}

function remarksIn({ remarks, player, piece, stretch: { context } }: Sheet): Doubt[] {
  return remarks.slice(0, MOST_OF_A_KIND).map(({ text, position, nearby }) => ({
    position: position - 1,
    taken: `${quote(text)} among the words of ${player} is read as a remark, which changes nothing`,
    otherwise:
      'If a word should not count, delete it, and if a score should change, add a ruling. Then delete the remark.',
    stake: { on: 'words', pieces: [...piece(position - 1, position + 1), { words: nearby, context }] },
  }));
}

/** A remark with no brackets, whose words would score wherever they happen to be on the board. */
function sentencesIn({ lines, words, player, piece, witnesses, stretch: { context } }: Sheet): Doubt[] {
  const toDoubt = (position: number, end: number, text: string): Doubt => ({
    position,
    taken: `${quote(text)} is read as written by ${player}`,
    otherwise: 'It may be a remark. If so, delete it, and type - for a sheet with no words.',
    stake: { on: 'words', pieces: piece(position, end) },
  });
  if (words.length === 1 && SAYS_NO_WORDS.test(words[0]!)) return [toDoubt(0, 1, words[0]!)];
  const last = words.at(-1) ?? '';
  if (/^(?:end|done|fin)$/i.test(last) && caseOf(last) !== caseOf(words[0]!))
    return [toDoubt(words.length - 1, words.length, last)];
  const { reach, little, offBoard } = SENTENCE;
  for (const { position, count } of lines) {
    const end = position + count;
    for (let at = position; at < end && count >= offBoard; at++) {
      if (!LITTLE_WORD.test(words[at]!)) continue;
      const start = Math.max(position, at - reach);
      const near = words.slice(start, Math.min(end, at + reach + 1));
      if (new Set(near.filter((word) => LITTLE_WORD.test(word))).size < little) continue;
      if (near.length - witnesses.onBoard(near, context).length >= offBoard)
        return [toDoubt(start, end, near.join(' '))];
    }
  }
  return [];
}

/** Lines with a colon, lines of several words where words come singly, and lines set apart that have no word. */
function oddLinesIn(sheet: Sheet): Doubt[] {
  const { lines, lineCount, words, isPlayable, witnesses, options } = sheet;
  const hasNumber = (text: string): boolean => /\p{L} ?\d+$/u.test(text);
  const comeSingly = lines.filter(({ count }) => count > 1).length * 2 < lineCount;
  const gapsAreRare = lines.filter(({ followsGap }) => followsGap).length * 2 < lineCount;
  const numbersAreRare = lines.filter(({ text }) => hasNumber(text)).length < 2;
  const odd = lines.filter(({ text, position, count, followsGap }) => {
    const own = words.slice(position, position + count);
    if (/\p{L}[.)]? ?:(?! *-?\d)/u.test(position > 0 ? text : text.replace(/^words ?:/i, ''))) return true;
    if (position > 0 && caseOf(text) !== 'lower' && witnesses.isEntrant(text)) return true;
    if (count > 1 && comeSingly) return !own.every(isPlayable);
    const endsSheet = position + count === words.length && !comeSingly;
    const isSetApart = endsSheet || (followsGap && gapsAreRare) || (numbersAreRare && hasNumber(text));
    return isSetApart && position > 0 && !own.some(isPlayable);
  });
  return odd.slice(0, MOST_OF_A_KIND).flatMap(({ text, position, count }) => {
    const doubts = position > 0 || text.includes(':') ? [mayBeName(sheet, position, text)] : [];
    if (count < 2 || !comeSingly || options.layout === 'list') return doubts;
    return doubts.concat({
      position,
      taken: `${quote(text)} is read as ${count} words`,
      otherwise: 'Some of it may be a title or a remark. If so, delete that. If not, give each word its own line.',
      stake: { on: 'words', pieces: sheet.piece(position, position + count) },
    });
  });
}

/** A word whose capitals are unlike those of the others. A phone gives one to the first word of every line. */
function oddCapitalIn(sheet: Sheet): Doubt[] {
  const { words, lines, lineCount, isPlayable } = sheet;
  if (lines.length === 0) return [];
  const cases = words.map(caseOf);
  const starts = new Map(lines.map((line) => [line.position, line]));
  return (['capitalised', 'upper'] as const).flatMap((odd) => {
    const count = cases.filter((other) => other === odd).length;
    if (count === 0 || count * 2 > words.length) return [];
    const opensLines = lines.filter(({ position }) => cases[position] === odd).length * 2 > lineCount + 1;
    const position = words.findIndex((word, at) => {
      if (at === 0 || cases[at] !== odd || word.length < 2 || (opensLines && starts.has(at))) return false;
      return starts.get(at)?.followsGap || !isPlayable(word);
    });
    return position > 0 ? mayBeName(sheet, position, words[position]!) : [];
  });
}

/** Words that can't count as they are typed: joined by signs, or spelled a letter at a time. */
function unreadWordsIn({ words, lines, player, stretch: { context } }: Sheet): Doubt[] {
  if (words.length >= 3 && isMostly(words, (word) => word.length === 1)) {
    const otherwise = 'They may spell longer words. If so, type each word in one cell, with no spaces in it.';
    return [
      { position: 0, taken: `the single letters of ${player} are read as words`, otherwise, stake: { on: 'anything' } },
    ];
  }
  if (lines.length === 0) return [];
  const position = words.findIndex((word) => /\p{L}{2}[-–—._+&\\~=]+\p{L}{2}|^[~_#]{1,3}\p{L}/u.test(word));
  if (position < 0) return [];
  return [
    {
      position,
      taken: `${quote(words[position]!)} is read as one word that does not count`,
      otherwise: 'If the player wrote words there, type them with only spaces around them. If not, delete it.',
      stake: { on: 'words', pieces: [{ words: words[position]!.split(/\P{L}+/u), context }] },
    },
  ];
}

/** Repeated words, which show where two players' sheets have run together. */
function repeatsIn(sheet: Sheet): Doubt[] {
  const { words, player, stretch, witnesses } = sheet;
  const repeats = words.length - new Set(words).size;
  // A sheet that starts again has been typed twice, which is a question of its own.
  const startsAgain = (at: number): boolean => at >= 3 && [0, 1, 2].every((step) => words[at + step] === words[step]);
  if (repeats === 0 || words.some((_, at) => startsAgain(at))) return [];
  if (repeats >= Math.max(MANY_REPEATS.count, MANY_REPEATS.share * words.length)) {
    const taken = `words of which ${repeats} are repeats are read as one sheet of ${player}`;
    const otherwise = 'They may be two sheets run together. If so, type the name and the game of the second above it.';
    return [{ position: 0, taken, otherwise, stake: { on: 'owner', pieces: sheet.piece(0) } }];
  }
  // Where names are typed just like words, one shows only as text that is no word, between two of the same word.
  if (!stretch.isNameByPlace || caseOf(player) !== caseOf(words[0]!)) return [];
  const firstPlaces = new Map(words.map((word, at) => [word, at] as const).reverse());
  const second = words.findIndex((word, at) => firstPlaces.get(word)! < at);
  const first = firstPlaces.get(words[second]!)!;
  const isWord = (word: string): boolean => (repeats > 1 ? sheet.isPlayable(word) : witnesses.isWord(word));
  const position = words.findIndex((word, at) => at > first && at < second && !isWord(word));
  return position > 0 ? [mayBeName(sheet, position, words[position]!)] : [];
}

export function assumeAmongWords(read: ReadStretch, isLast: boolean, scope: GridScope): Assumption[] {
  const { stretch, lines, lineCount, remarks, words: written = [] } = read;
  const { context } = stretch;
  const words = written.map(({ typed }) => typed);
  const sheet: Sheet = {
    stretch,
    lines,
    lineCount,
    remarks,
    witnesses: scope.witnesses,
    options: scope.options,
    words,
    player: context.player,
    isLast,
    isPlayable: (word) => scope.witnesses.isPlayable(word, context),
    piece: (start, end) => [{ words: words.slice(Math.max(0, start), end), context }],
  };
  return [remarksIn, oddLinesIn, sentencesIn, oddCapitalIn, unreadWordsIn, repeatsIn]
    .flatMap((doubtsIn) => doubtsIn(sheet))
    .map(({ position, ...doubt }) => ({
      gridName: scope.gridName,
      line: lineOf(written[position]) ?? stretch.line,
      ...doubt,
    }));
}
