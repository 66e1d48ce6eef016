import type { JSX } from 'preact';
import { plural } from '../../core/wording.ts';
import { Card } from '../../web/parts.tsx';
import { describeTerms } from '../describe.ts';
import { type RecentGame, readHistory } from './history.ts';

function Details({ game }: { game: RecentGame }): JSX.Element {
  const terms =
    'room' in game
      ? [`Room ${game.room.code}`, `game ${game.room.game}`, game.room.summary]
      : [`${game.kind.rows} × ${game.kind.columns}`, ...describeTerms(game.kind)];
  const when = new Date(game.startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <small>
      {when}. {terms.join(', ')}.
    </small>
  );
}

/** The recent games, unfinished ones first, and the best scores. */
export function HistoryLists({ onOpen }: { onOpen(id: string): void }): JSX.Element | null {
  const { recent, best } = readHistory();
  if (recent.length === 0) return null;
  const unfinishedFirst = [...recent.filter(({ result }) => !result), ...recent.filter(({ result }) => result)];
  return (
    <div class="history">
      <Card title="Recent games">
        <ul>
          {unfinishedFirst.map((game) => (
            <li key={game.id}>
              <p>
                <strong>{game.result ?? `Unfinished, with ${plural(game.words, 'word')}`}</strong>
                {game.assisted && <span class="badge">assisted</span>}
                <Details game={game} />
              </p>
              <button type="button" onClick={() => onOpen(game.id)}>
                {game.result ? 'Open' : 'Continue'}
              </button>
            </li>
          ))}
        </ul>
      </Card>
      {best.length > 0 && (
        <Card title="Best scores">
          <ul>
            {best.map((game) => (
              <li key={game.id}>
                <p>
                  <strong>{plural(game.points, 'point')}</strong>
                  <Details game={game} />
                </p>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}
