// The assumptions about text among a sheet's words that may be something else: a remark, another player's name, or
// several words run together. They hold for every layout, so they also catch what a layout has misread.
import { quote } from '../../core/wording.ts';
import type { Assumption, Piece, Stake } from './assumptions.ts';
import { caseOf, isMostly } from './classify.ts';
import type { ReadStretch } from './follow.ts';
import type { GridScope } from './plan.ts';

/** One player repeats about one word in thirty. Two sheets of one game, run together, repeat far more. */
const MANY_REPEATS = { count: 3, share: 0.15 };
/** More questions about one sheet would tell nothing new. */
const MOST_OF_A_KIND = 3;

export function assumeAmongWords(read: ReadStretch, { gridName, witnesses, options }: GridScope): Assumption[] {
  const { stretch, words: written = [], lines, remarks } = read;
  const { context } = stretch;
  const words = written.map(({ typed }) => typed);
  const found: Assumption[] = [];
  const piece = (start: number, end?: number): Piece[] => [{ words: words.slice(Math.max(0, start), end), context }];
  const assume = (position: number, taken: string, otherwise: string, stake: Stake): void => {
    const line = Number(/\d+$/.exec(written[position]?.source ?? '')?.[0] ?? stretch.line);
    found.push({ gridName, line, taken, otherwise, stake });
  };
  const isPlayable = (word: string): boolean => witnesses.isPlayable(word, context);
  const assumeNoName = (position: number, text: string): void =>
    assume(
      position,
      `${quote(text)} is read as written by ${context.player}`,
      'It may be a name or a heading, which the words after it belong to. If so, type it as the others are typed.',
      { on: 'owner', pieces: piece(position) },
    );

  for (const { text, position, line, nearby } of remarks.slice(0, MOST_OF_A_KIND)) {
    found.push({
      gridName,
      line,
      taken: `${quote(text)} among the words of ${context.player} is read as a remark, which changes nothing`,
      otherwise:
        'If a word should not count, delete it, and if a score should change, add a ruling. Then delete the remark.',
      stake: { on: 'words', pieces: [...piece(position - 1, position + 1), { words: nearby, context }] },
    });
  }

  // Lines that are unlike the others: with a colon, after a gap, or of several words where words come one to a line.
  const comeSingly = lines.filter(({ count }) => count > 1).length * 2 < read.lineCount;
  const gapsAreRare = lines.filter(({ followsGap }) => followsGap).length * 2 < read.lineCount;
  const oddLines = lines.filter(({ text, position, count, followsGap }) => {
    if (
      /\p{L}[.)]? ?:(?! *-?\d)/u.test(text) ||
      (position > 0 && witnesses.isEntrant(text) && caseOf(text) !== 'lower')
    )
      return true;
    if (count > 1 && comeSingly) return !words.slice(position, position + count).every(isPlayable);
    return followsGap && gapsAreRare && position > 0 && !isPlayable(words[position]!);
  });
  for (const { text, position, count } of oddLines.slice(0, MOST_OF_A_KIND)) {
    const own = piece(position, position + count);
    if (position > 0 || text.includes(':')) assumeNoName(position, text);
    if (count < 2 || !comeSingly || options.layout === 'list') continue;
    const otherwise = 'Some of it may be a title or a remark. If so, delete that. If not, give each word its own line.';
    assume(position, `${quote(text)} is read as ${count} words`, otherwise, { on: 'words', pieces: own });
  }

  // A capital among words that have none. A phone gives one to the first word of every line.
  const isInOddLine = (at: number): boolean =>
    oddLines.some(({ position, count }) => at >= position && at < position + count);
  if (!words.every((word) => /^[a-z]+$/.test(word))) {
    const starts = new Map(lines.map((line) => [line.position, line]));
    const cases = words.map(caseOf);
    const hasCapitalStarts =
      lines.filter(({ position }) => cases[position] !== 'lower').length * 2 > read.lineCount + 1;
    const others = (wanted: string): number => cases.filter((other) => other === wanted).length - 1;
    const isRare = { lower: false, upper: false, capitalised: false };
    for (const wanted of ['upper', 'capitalised'] as const) isRare[wanted] = others(wanted) * 2 < words.length - 1;
    const position = words.findIndex((word, at) => {
      if (at === 0 || !isRare[cases[at]!] || isInOddLine(at) || (hasCapitalStarts && starts.has(at))) return false;
      return word.length > 1 && (!isPlayable(word) || Boolean(starts.get(at)?.followsGap));
    });
    if (position > 0) assumeNoName(position + 1 < words.length ? position : words.length, words[position]!);

    const joined = words.findIndex((word) => /\p{L}{2}[-–—._+&\\~=]+\p{L}{2}|^[~_#]{1,3}\p{L}+/u.test(word));
    if (joined >= 0) {
      const pieces = [{ words: words[joined]!.split(/\P{L}+/u).filter(Boolean), context }];
      const otherwise = 'If the player wrote words there, type them with only spaces around them. If not, delete it.';
      assume(joined, `${quote(words[joined]!)} is read as one word that does not count`, otherwise, {
        on: 'words',
        pieces,
      });
    }
  }

  const repeats = words.length - new Set(words).size;
  const startsAgain = words.some((_, at) => at >= 3 && [0, 1, 2].every((step) => words[at + step] === words[step]));
  if (repeats >= Math.max(MANY_REPEATS.count, MANY_REPEATS.share * words.length) && !startsAgain) {
    const otherwise = 'They may be two sheets run together. If so, type the name and the game of the second above it.';
    const taken = `words of which ${repeats} are repeats are read as one sheet of ${context.player}`;
    assume(0, taken, otherwise, { on: 'owner', pieces: piece(0) });
  }
  if (words.length >= 3 && isMostly(words, (word) => word.length === 1)) {
    const otherwise = 'They may spell longer words. If so, type each word in one cell, with no spaces in it.';
    assume(0, `the single letters of ${context.player} are read as words`, otherwise, { on: 'anything' });
  }
  return found;
}
