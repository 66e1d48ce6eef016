// The lists of words that every front shows.

import { sum } from '../core/collections.ts';
import { roundPoints } from '../core/rules/rules.ts';
import type { ScoredSheet } from '../core/scorer/scores.ts';
import { plural } from '../core/wording.ts';
import type { ListedWord } from '../web/word-list.tsx';
import { missedBy } from './outcome.ts';
import type { View } from './play.ts';

export interface WordList {
  title: string;
  words: ListedWord[];
}

export function pointsIn(words: readonly ListedWord[]): number {
  return roundPoints(sum(words.map(({ points, shared }) => (shared ? 0 : points))));
}

export function tallyOf(words: readonly ListedWord[]): string {
  return `${plural(words.length, 'word')}, ${plural(pointsIn(words), 'point')}`;
}

/** A player's words: your own at any time, and anyone's once the game has ended. */
export function wordsOf(player: string, { you, found, outcome }: View): ListedWord[] {
  if (!outcome) return player === you ? found : [];
  const known = new Map(outcome.words.map((entry) => [entry.word, entry]));
  const written = outcome.sheets.find((sheet) => sheet.player === player)?.words ?? [];
  return written.map(({ word, verdict }) => ({ ...known.get(word)!, shared: verdict === 'shared' }));
}

/** What the end of a game reveals: the words that you missed, with each rival's before the long, obscure list. */
export function revealedLists(view: View): WordList[] {
  if (!view.outcome) return [];
  const { common, obscure } = missedBy(view.you, view.outcome);
  const rivals = view.outcome.sheets.filter(({ player }) => player !== view.you);
  return [
    { title: 'Missed, common', words: common },
    ...rivals.map(({ player }) => ({ title: `Found by ${player}`, words: wordsOf(player, view) })),
    { title: 'Missed, obscure', words: obscure },
  ];
}

/** For a screen that shows the totals over all games elsewhere, in the standings. */
export function withoutTotals(view: View): View {
  return { ...view, players: view.players.map(({ total, ...player }) => player) };
}

/** Each player in a few words, the leader first. */
export function playerLines({ players, outcome, phase }: View): { name: string; status: string }[] {
  const sheetOf = (name: string): ScoredSheet | undefined => outcome?.sheets.find(({ player }) => player === name);
  return players
    .toSorted((a, b) => (sheetOf(a.name)?.rank ?? 99) - (sheetOf(b.name)?.rank ?? 99))
    .map(({ name, count, total, present }) => {
      const sheet = sheetOf(name);
      const parts = [
        sheet && plural(sheet.points, 'point'),
        outcome && !sheet ? 'did not play' : phase !== 'waiting' && plural(count, 'word'),
        total !== undefined && (total > 0 || phase === 'ended') && `${total} in all`,
        present === false && 'away',
      ];
      return { name, status: parts.filter(Boolean).join(', ') };
    });
}
