import { entryOf } from '../core/collections.ts';
import { compareWords } from '../core/letters/letters.ts';
import { cancelsShared, pointsFor, roundPoints } from '../core/rules/rules.ts';
import { type GameLabels, labelsOf } from '../core/scorer/labels.ts';
import { changeWithout, costOfOneMore } from '../core/scorer/mistakes.ts';
import { type Player, playerKey } from '../core/scorer/names.ts';
import type { JudgedWord, ScoredGame } from '../core/scorer/scores.ts';
import { isValid, type Referee } from '../core/scorer/verdict.ts';

/** A word that is on its board and not in the dictionary. */
export interface DisputedWord {
  word: string;
  /** The most points that any one player would gain or lose, over the whole event, if its verdict were reversed. */
  stake: number;
  writers: (Player & GameLabels)[];
}

/** The words that a judge has yet to decide, once each, with the highest stake first. */
export function disputedWords(games: readonly ScoredGame[], { dictionary, rules }: Referee): DisputedWord[] {
  const isDisputed = ({ word, verdict, ruling }: JudgedWord): boolean =>
    (verdict === 'not-a-word' || isValid(verdict)) &&
    (!ruling || ruling.ruling === 'challenge') &&
    !dictionary.has(word);
  const byWord = new Map<string, { writers: DisputedWord['writers']; changes: Map<string, number> }>();
  for (const game of games) {
    const sheetsWith = new Map<string, number>();
    for (const { word, verdict } of game.sheets.flatMap(({ words }) => words)) {
      if (verdict !== 'repeat') sheetsWith.set(word, (sheetsWith.get(word) ?? 0) + 1);
    }
    for (const { player, team, words } of game.sheets) {
      for (const judged of words.filter(isDisputed)) {
        const { word, verdict } = judged;
        const ifAccepted = cancelsShared(rules) && sheetsWith.get(word)! > 1 ? 0 : pointsFor(word, rules);
        const ifReversed = isValid(verdict) ? -costOfOneMore(word, words, rules) : ifAccepted;
        const change = changeWithout([judged], words, rules) + ifReversed;
        const { writers, changes } = entryOf(byWord, word, () => ({ writers: [], changes: new Map() }));
        writers.push({ player, team, ...labelsOf(game) });
        changes.set(playerKey({ player, team }), (changes.get(playerKey({ player, team })) ?? 0) + change);
      }
    }
  }
  const largest = (changes: Iterable<number>): number =>
    [...changes].reduce((most, change) => Math.max(most, Math.abs(change)), 0);
  return [...byWord]
    .map(([word, { writers, changes }]) => ({ word, stake: roundPoints(largest(changes.values())), writers }))
    .sort((a, b) => b.stake - a.stake || compareWords(a.word, b.word, dictionary.alphabet));
}
