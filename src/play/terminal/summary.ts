import { printable } from '../../core/wording.ts';
import { joinLines, type Screen, wrapped } from '../../report/text.ts';
import type { ListedWord } from '../../web/word-list.tsx';
import { playerLines, revealedLists, tallyOf, wordsOf } from '../lists.ts';
import { headline } from '../outcome.ts';
import type { View } from '../play.ts';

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
