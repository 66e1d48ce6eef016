import type { JSX } from 'preact';
import { playerLines, withoutTotals } from '../lists.ts';
import type { View } from '../play.ts';
import type { RoomView } from '../rooms/protocol.ts';
import { standingsTitle } from '../standings.ts';

/** Each player in the current game. */
export function Players({ view }: { view: View }): JSX.Element {
  return (
    <ul class="players card" aria-label="Players">
      {playerLines(withoutTotals(view)).map(({ name, status }) => (
        <li key={name} class={name === view.you ? 'you' : undefined}>
          <bdi>{name}</bdi> <span>{status}</span>
        </li>
      ))}
    </ul>
  );
}

/** The players' ranks over all of a room's finished games. */
export function RoomStandings({ view: { standings, games, you } }: { view: RoomView }): JSX.Element | null {
  if (!standings?.length) return null;
  return (
    <div class="card">
      <table class="room-standings">
        <caption>{standingsTitle(games)}</caption>
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Player</th>
            <th scope="col">Wins</th>
            <th scope="col">Points</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ rank, player, wins, points, tieBreak }) => (
            <tr key={player} class={player === you ? 'you' : undefined}>
              <td>{rank}</td>
              <td>
                <bdi>{player}</bdi>
                {tieBreak && <small>Ahead by {tieBreak}</small>}
              </td>
              <td>{wins}</td>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
