// Merges all that was typed for one player in one game into one sheet. The words may be typed in several parts, called
// stretches, and the whole paper may be typed more than once, which gives several copies.

import { sum } from '../collections.ts';
import type { GameLabels } from './labels.ts';
import { labelsOf } from './labels.ts';
import type { Player } from './names.ts';
import type { Sheet, TypedSheet, WrittenWord } from './sheet.ts';

/** One typing of a sheet that was typed more than once. */
interface Copy {
  source: string;
  file?: string;
  /** Its words that another copy lacks. */
  ownWords: string[];
}

/** A sheet that was typed more than once. */
export interface CopiedSheet {
  game: GameLabels;
  who: Player;
  source: string;
  copies: Copy[];
}

/** A copy while its stretches are being joined. */
interface Typing {
  source: string;
  file?: string;
  words: WrittenWord[];
  /** How often it has each folded word. */
  counts: Map<string, number>;
}

/** Splits a stretch where its first three words come again, which shows that the sheet was typed twice in a row. */
function splitAtRestart(stretch: TypedSheet): TypedSheet[] {
  const words = stretch.words!;
  const repeats = (start: number, offset: number): boolean => words[start + offset]?.typed === words[offset]!.typed;
  const restartsAt = (start: number): boolean => repeats(start, 0) && repeats(start, 1) && repeats(start, 2);
  const restart = words.findIndex((_, index) => index >= 3 && restartsAt(index));
  if (restart < 0) return [stretch];
  return [
    { ...stretch, words: words.slice(0, restart) },
    { ...stretch, words: words.slice(restart), source: words[restart]!.source ?? stretch.source },
  ];
}

/**
 * Joins stretches of the same origin into one copy. A stretch that mostly repeats the earlier words starts a new copy.
 */
function copiesOf(stretches: readonly TypedSheet[], spell: (typed: string) => string): Typing[] {
  const copies: Typing[] = [];
  const latest = new Map<string, Typing>();
  for (const { origin, source, file, words = [] } of stretches) {
    const spelled = words.map(({ typed }) => spell(typed));
    let copy = latest.get(origin);
    const repeated = spelled.filter((word) => copy?.counts.has(word)).length;
    if (!copy || (repeated >= 3 && repeated * 2 > words.length)) {
      copy = { source, file, words: [], counts: new Map() };
      copies.push(copy);
      latest.set(origin, copy);
    }
    for (const word of words) copy.words.push(word);
    for (const word of spelled) copy.counts.set(word, (copy.counts.get(word) ?? 0) + 1);
  }
  return copies;
}

/**
 * How many words the paper is said to hold. A count beside a stretch may be for the whole paper or for that stretch
 * alone, so either reading is accepted if it agrees with the number of words typed.
 */
function writtenOn(stretches: readonly TypedSheet[], typedWords: number): number | undefined {
  const counts = stretches.flatMap(({ written }) => written ?? []);
  const agrees = counts.includes(typedWords) || (counts.length > 1 && sum(counts) === typedWords);
  return agrees ? typedWords : counts[0];
}

/** One sheet from all that was typed for one player in one game. A word comes as often as in the copy that has it most. */
export function mergeCopies(
  typed: readonly TypedSheet[],
  spell: (typed: string) => string,
): { sheet: Sheet; twice?: CopiedSheet } {
  const edited = typed.find(({ revision }) => revision !== undefined);
  const stretches = edited ? [edited] : typed.flatMap(splitAtRestart);
  const { player, team, source, written, words = [] } = stretches[0]!;
  if (stretches.length === 1) return { sheet: { player, team, source, words, written } };

  const copies = copiesOf(stretches, spell);
  const merged: WrittenWord[] = [];
  const timesKept = new Map<string, number>();
  const copiesWith = new Map<string, number>();
  for (const copy of copies) {
    const timesMet = new Map<string, number>();
    for (const writtenWord of copy.words) {
      const word = spell(writtenWord.typed);
      const times = (timesMet.get(word) ?? 0) + 1;
      timesMet.set(word, times);
      if (times === 1) copiesWith.set(word, (copiesWith.get(word) ?? 0) + 1);
      if (times <= (timesKept.get(word) ?? 0)) continue;
      timesKept.set(word, times);
      merged.push(writtenWord);
    }
  }
  const sheet = { player, team, source, words: merged, written: writtenOn(typed, merged.length) };
  if (copies.length === 1) return { sheet };
  const differences = copies.map(({ source, file, counts }) => ({
    source,
    file,
    ownWords: [...counts.keys()].filter((word) => copiesWith.get(word)! < copies.length),
  }));
  const game = labelsOf(stretches[0]!);
  return { sheet, twice: { game, who: { player, team }, source, copies: differences } };
}
