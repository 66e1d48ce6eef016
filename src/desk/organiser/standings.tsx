// The standings, how far they can be trusted, and announcing them.
import type { JSX } from 'preact';
import { plural } from '../../core/wording.ts';
import { type Checklist, checklistOf } from '../../report/checklist.ts';
import { leaderLine } from '../../report/score-tables.ts';
import { Standings, WhatIsSettled } from '../../web/scores.tsx';
import { ConfirmButton } from './action.tsx';
import { Announcement } from './announcement.tsx';
import { useDesk } from './context.ts';
import { isToCome } from './seats.ts';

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
