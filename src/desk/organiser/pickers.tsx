// Fields that choose a game or a person from the event's own, so that no label or name can be mistyped.
import type { JSX } from 'preact';
import { groupBy } from '../../core/collections.ts';
import { type GameLabels, LABELS } from '../../core/scorer/labels.ts';
import { compareNames, type Named } from '../../core/scorer/names.ts';
import { capitalised } from '../../core/wording.ts';
import { useDesk } from './context.ts';

export const WHOLE_EVENT: GameLabels = { round: null, leg: null, table: null };

interface GameProps {
  game: GameLabels;
  onChange(game: GameLabels): void;
  /** By default, all three. */
  labels?: readonly (keyof GameLabels)[];
}

export function GamePicker({ game, onChange, labels = LABELS }: GameProps): JSX.Element {
  const { seats } = useDesk().event;
  return (
    <div class="game-picker">
      {labels.map((name) => (
        <label key={name}>
          {capitalised(name)}
          <select
            value={game[name] ?? ''}
            onChange={({ currentTarget }) => onChange({ ...game, [name]: currentTarget.value || null })}
          >
            <option value="">Any</option>
            {Array.from(new Set(seats.map((seat) => seat[name] ?? '')), (label) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

/**
 * Chooses a player or a whole team. The choice goes in the form's field `who`, which `namedIn` reads. If `orElse` is
 * given, choosing nobody is allowed, and that option has `orElse` as its text.
 */
export function PersonPicker({ label, orElse }: { label: string; orElse?: string }): JSX.Element {
  const { roster, individuals } = useDesk().event;
  const option = ({ team, player }: Named): JSX.Element => (
    <option key={player} value={JSON.stringify({ team, player })}>
      {player}
    </option>
  );
  return (
    <label>
      {label}
      <select name="who" required={!orElse}>
        <option value="">{orElse ?? 'Choose…'}</option>
        {individuals
          ? roster.toSorted((a, b) => compareNames(a.player, b.player)).map(option)
          : Array.from(
              groupBy(roster, ({ team }) => team),
              ([team, members]) => (
                <optgroup key={team} label={team!}>
                  <option value={JSON.stringify({ team, player: null })}>{team} (the team)</option>
                  {members.map(option)}
                </optgroup>
              ),
            )}
      </select>
    </label>
  );
}

export function namedIn({ who }: Record<string, string>): Named {
  return JSON.parse(who!);
}
