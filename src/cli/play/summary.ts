import { type ListedWord, playerLines, revealedLists, tallyOf, wordsOf } from '../../core/play/lists.ts';
import { headline } from '../../core/play/outcome.ts';
import type { View } from '../../core/play/play.ts';
import { joinLines, printable, type Screen, wrapped } from '../../reports/text.ts';

/** A finished game as plain text. */
export function summaryOf(view: View, screen: Screen): string {
  const list = (title: string, words: ListedWord[]): string[] => [
    printable(`${title} (${tallyOf(words)}):`),
    ...(words.length > 0
      ? wrapped(
          '  ',
          words.map(({ word, shared }) => (shared ? `${word}(shared)` : word)),
          screen,
        )
      : []),
  ];
  return joinLines([
    `Board: ${view.board}`,
    ...list('Found', wordsOf(view.you, view)),
    ...revealedLists(view).flatMap(({ title, words }) => list(title, words)),
    '',
    ...playerLines(view).map(({ name, status }) => printable(`${name}: ${status}`)),
    printable(`${headline(view.outcome!, view.you)}${view.assisted ? ' (assisted)' : ''}.`),
  ]);
}
