import type { JSX } from 'preact';
import type { EventView } from '../protocol.ts';

/** One choice in the list of who played a sheet. */
export function playerOption({ player, substitute }: EventView['roster'][number]): JSX.Element {
  return (
    <option key={player} value={player}>
      {substitute ? `${player} (substitute)` : player}
    </option>
  );
}
