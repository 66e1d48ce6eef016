import type { JSX } from 'preact';
import type { Path } from '../core/board/board.ts';

export interface ListedWord {
  word: string;
  points: number;
  path: Path;
  /** Whether another player had it too, so that it scored for nobody. */
  shared?: boolean;
}

interface Props {
  title: string;
  words: readonly ListedWord[];
  chosen: string | undefined;
  onChoose(word: string | undefined): void;
  empty?: string;
}

const MOVES: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  Home: -Infinity,
  End: Infinity,
};

/** Words to choose from. The list is one stop for Tab, and the arrow keys move within it. */
export function WordList({ title, words, chosen, onChoose, empty = 'None.' }: Props): JSX.Element {
  const stop = Math.max(
    0,
    words.findIndex(({ word }) => word === chosen),
  );
  function onKeyDown(event: KeyboardEvent, from: number): void {
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    const to = Math.min(Math.max(from + MOVES[event.key]!, 0), words.length - 1);
    (event.currentTarget as Element).closest('ul')!.querySelectorAll('button')[to]!.focus();
    onChoose(words[to]!.word);
  }
  return (
    <section class="list" aria-label={title}>
      <h2>
        {title} <span class="count">{words.length}</span>
      </h2>
      {words.length === 0 && <p class="quiet">{empty}</p>}
      <ul>
        {words.map(({ word, points, shared }, index) => (
          <li key={word}>
            <button
              type="button"
              class={shared ? 'word shared' : 'word'}
              aria-pressed={word === chosen}
              tabIndex={index === stop ? 0 : -1}
              onClick={() => onChoose(word)}
              onKeyDown={(event) => onKeyDown(event, index)}
            >
              <span>{word}</span> <small>{shared ? 'shared' : points}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
