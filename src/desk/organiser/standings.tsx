// The standings, how far they can be trusted, and announcing them.
import type { JSX } from 'preact';
import { describeGame, gameKey } from '../../core/scorer/labels.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import { describeVerdict } from '../../core/scorer/verdict.ts';
import { listed, ordinal, plural } from '../../core/wording.ts';
import { type Checklist, checklistOf } from '../../report/checklist.ts';
import { leaderLine } from '../../report/score-tables.ts';
import { Standings, WhatIsSettled } from '../../web/scores.tsx';
import type { AnnouncementView, ChangedRank, ChangedSheet } from '../protocol.ts';
import { ConfirmButton } from './action.tsx';
import { useDesk, useFetched } from './context.ts';
import { EditRow } from './history.tsx';
import { LongList, Time } from './parts.tsx';
import { isToCome } from './seats.ts';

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

function Announcement(): JSX.Element | null {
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

function Announce({ checklist: { settled, verdict } }: { checklist: Checklist }): JSX.Element {
  const { client, overview, showDone } = useDesk();
  async function announce(): Promise<void> {
    await client.json('announce', { anyway: !settled });
    showDone({ text: 'The result is announced.' });
  }
  // If `settled` changes while the question is open, the new key closes it, since "yes" would then mean something else.
  return (
    <ConfirmButton
      key={settled}
      ask={overview.announced ? 'Announce again' : 'Announce the result'}
      yes={settled ? 'Yes, announce it' : 'Announce it anyway'}
      class={settled ? 'primary' : undefined}
      work={announce}
    >
      {!settled && (
        <p>
          <strong>This result could still change.</strong> {verdict}
        </p>
      )}
      <p>
        Announcing freezes the standings as they are now. If a protest changes them later, you will see what changed,
        and why.
      </p>
    </ConfirmButton>
  );
}

export function StandingsScreen(): JSX.Element {
  const { overview, goTo } = useDesk();
  const { scores, announced, seats } = overview;
  const { teams, players, stages, provisional, rulings } = scores;
  const checklist = checklistOf(scores);
  const toCome = seats.filter(isToCome).length;
  const hasBegun = toCome < seats.length;
  return (
    <>
      <div class="heading">
        <h1>Standings</h1>
        <p>{hasBegun && leaderLine(scores)}</p>
      </div>
      {announced && <Announcement />}
      <WhatIsSettled checklist={checklist} />
      <div class="buttons">
        {toCome > 0 && (
          <button type="button" onClick={() => goTo({ screen: 'day' })}>
            See the {plural(toCome, 'sheet')} still to come
          </button>
        )}
        {checklist.papers.length > 0 && (
          <button type="button" onClick={() => goTo({ screen: 'queries' })}>
            See the {plural(checklist.papers.length, 'sheet')} to check
          </button>
        )}
        {(!announced || announced.changed) && <Announce checklist={checklist} />}
      </div>
      {/* `games` is left out. The overview's list is empty, and its rows have their adjustments instead. */}
      <Standings scores={{ teams, players, stages, provisional, rulings }} />
    </>
  );
}
