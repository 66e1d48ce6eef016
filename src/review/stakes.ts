// Works out what is at stake in a query: who would gain or lose points if a sheet's words were corrected.
import { entryOf } from '../core/collections.ts';
import { cancelsShared, pointsFor, roundPoints } from '../core/rules/rules.ts';
import { writingOn } from '../core/scorer/judge.ts';
import { changeWithout } from '../core/scorer/mistakes.ts';
import type { Player } from '../core/scorer/names.ts';
import type { Strength } from '../core/scorer/ranking.ts';
import type { JudgedWord } from '../core/scorer/scores.ts';
import type { Effect } from './findings.ts';
import type { GameContext } from './game-context.ts';

/** One answer to a query about a word: a sheet loses some folded words, and gains others that are valid. */
export interface Correction {
  /** The index of the sheet in its game. */
  sheet: number;
  removes: readonly string[];
  adds: readonly string[];
}

/** What one answer would add to a sheet's points and to its counts of scoring words, which break ties. */
export interface Change extends Player, Strength {}

/** The sheets that one correction would change, the writer's first. It looks only at the words concerned. */
export function changesOf({ sheet, removes, adds }: Correction, context: GameContext): Change[] {
  const { writings, sheets } = context;
  const { rules } = context.reviewer;
  const changes = new Map<number, Change>();
  const changeOf = (index: number): Change =>
    entryOf(changes, index, () => ({
      player: sheets[index]!.player,
      team: sheets[index]!.team,
      points: 0,
      lengths: [],
    }));
  const count = ({ lengths }: Change, word: string, sign: 1 | -1): void => {
    lengths[word.length] = (lengths[word.length] ?? 0) + sign;
  };
  const score = (index: number, word: string, sign: 1 | -1): void => {
    changeOf(index).points += sign * pointsFor(word, rules);
    count(changeOf(index), word, sign);
  };

  const writer = changeOf(sheet);
  const gone: JudgedWord[] = [];
  for (const word of new Set(removes)) {
    const sameWord = writings.get(word)!;
    const own = writingOn(sheet, sameWord)!;
    const staysOnSheet = own.times > removes.filter((removed) => removed === word).length;
    if (staysOnSheet) continue;
    gone.push(own.judged);
    if (own.judged.verdict === 'scored') count(writer, word, -1);
    const onlyRival = sameWord.length === 2 ? sameWord.find((writing) => writing.sheet !== sheet) : undefined;
    if (onlyRival?.judged.verdict === 'shared') score(onlyRival.sheet, word, 1);
  }
  writer.points += changeWithout(gone, sheets[sheet]!.words, rules);
  for (const word of new Set(adds)) {
    const sameWord = writings.get(word) ?? [];
    if (writingOn(sheet, sameWord)) continue;
    const [rival, another] = sameWord;
    if (!rival || !cancelsShared(rules)) score(sheet, word, 1);
    else if (!another && rival.judged.verdict === 'scored') score(rival.sheet, word, -1);
  }
  return [...changes.values()].filter(({ points, lengths }) => roundPoints(points) !== 0 || lengths.some(Boolean));
}

/** Who would gain or lose points by these changes. */
export function toEffects(changes: readonly Effect[]): Effect[] {
  return changes
    .map(({ player, team, points }) => ({ player, team, points: roundPoints(points) }))
    .filter(({ points }) => points !== 0);
}
