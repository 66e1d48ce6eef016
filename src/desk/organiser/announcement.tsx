// The result that was announced, and what has changed since.
import type { JSX } from 'preact';
import { describeGame, gameKey } from '../../core/scorer/labels.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import { describeVerdict } from '../../core/scorer/verdict.ts';
import { listed, ordinal, plural } from '../../core/wording.ts';
import { Standings } from '../../web/scores.tsx';
import type { AnnouncementView, ChangedRank, ChangedSheet } from '../protocol.ts';
import { useDesk, useFetched } from './context.ts';
import { EditRow } from './history.tsx';
import { LongList, Time } from './parts.tsx';

function describePlace(place: ChangedRank['now']): string {
  if (!place) return 'not ranked';
  return `${ordinal(place.rank)} with ${plural(place.points, 'point')}${place.stage ? ` (${place.stage})` : ''}`;
}

function rankRow(changed: ChangedRank): JSX.Element {
  return (
    <li key={describePlayer(changed)}>
      <strong>{describePlayer(changed)}</strong> was {describePlace(changed.before)}, and is now{' '}
      {describePlace(changed.now)}.
    </li>
  );
}

function sheetRow(sheet: ChangedSheet): JSX.Element {
  const lost = sheet.lost.map(
    ({ word, verdict }) => `${word} (${verdict ? describeVerdict(verdict) : 'taken off the sheet'})`,
  );
  return (
    <li key={`${gameKey(sheet)} ${describePlayer(sheet)}`}>
      <strong>{describePlayer(sheet)}</strong>, {describeGame(sheet)}: from {sheet.before} to{' '}
      {plural(sheet.now, 'point')}.{sheet.gained.length > 0 && ` Gained ${listed(sheet.gained)}.`}
      {lost.length > 0 && ` Lost ${listed(lost)}.`}
    </li>
  );
}

export function Announcement(): JSX.Element | null {
  const { client, overview } = useDesk();
  const { value: announced } = useFetched<AnnouncementView | null>(client, 'announcement', overview.version);
  if (!announced) return null;
  const { time, changedRanks, changedSheets, edits, teams, players } = announced;
  const hasChanged = changedRanks.length + changedSheets.length > 0;
  return (
    <section class={hasChanged ? 'card warnings' : 'card settled'} aria-label="The announcement">
      <h2>
        Announced at <Time iso={time} />. {hasChanged ? 'The result has changed since.' : 'Nothing has changed since.'}
      </h2>
      {changedRanks.length > 0 && <h3>In the standings</h3>}
      <LongList items={changedRanks} row={rankRow} />
      {changedSheets.length > 0 && <h3>On the sheets</h3>}
      <LongList items={changedSheets} row={sheetRow} />
      {edits.length > 0 && <h3>Edits since the announcement</h3>}
      <LongList items={edits.toReversed()} row={(item) => <EditRow key={item.number} item={item} />} />
      {hasChanged && (
        <details>
          <summary>The standings as they were announced</summary>
          <div class="stack">
            <Standings scores={{ teams, players }} />
          </div>
        </details>
      )}
    </section>
  );
}
