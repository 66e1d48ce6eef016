// The forms that ask for a change to the draw. None of them changes anything: each leads to a preview.
import type { JSX } from 'preact';
import { groupBy } from '../../core/collections.ts';
import { roundTitle } from '../../core/scorer/labels.ts';
import { compareNames, sideOf } from '../../core/scorer/names.ts';
import { listed, ordinal, plural } from '../../core/wording.ts';
import { DRAW_CONTROLS } from '../../report/hints.ts';
import { FORMATS } from '../../tournament/formats/index.ts';
import { Card } from '../../web/parts.tsx';
import { verbatim } from '../../web/verbatim.ts';
import type { AskedChange, EventView } from '../protocol.ts';
import { ActionButton, ActionForm } from './action.tsx';
import { useDesk } from './context.ts';
import { NameField, NumberField } from './parts.tsx';

interface Props {
  ask(change: AskedChange): Promise<void>;
}

const numberIn = (text: string | undefined): number | undefined => (text ? Number(text) : undefined);

const roundsOf = ({ seats }: EventView): (string | null)[] => [...new Set(seats.map(({ round }) => round))];

/** The teams, or the individuals, who have not withdrawn. */
const sidesStillIn = ({ roster, withdrawn }: EventView): string[] =>
  [...new Set(roster.map(sideOf))].filter((side) => !withdrawn.includes(side));

const USUAL_FINALISTS = 4;

/** Shown only while the standings are provisional, so that it is never left ticked from an earlier round. */
function ProvisionalTick(): JSX.Element | null {
  if (!useDesk().overview.scores.provisional) return null;
  return (
    <label class="tick">
      <input type="checkbox" name="allowProvisional" value="true" />
      {DRAW_CONTROLS.allowProvisional}
    </label>
  );
}

export function NextRound({ ask }: Props): JSX.Element | null {
  const { event } = useDesk();
  const drawn = roundsOf(event).length;
  if (FORMATS[event.pairing].drawsAhead || event.stages.length > 0) return null;
  const extra = drawn >= (event.plannedRounds ?? Infinity);
  return (
    <Card title={extra ? 'One more round' : 'The next round'}>
      <p class="quiet">
        {extra && 'The event has all the rounds that were planned. '}
        Round {drawn + 1}
        {!extra && event.plannedRounds && ` of ${event.plannedRounds}`} is drawn from the standings, with few rematches.
      </p>
      <ActionForm
        submit={extra ? DRAW_CONTROLS.extra : 'Show the next round'}
        work={({ allowProvisional }) => ask({ do: 'next', extra, allowProvisional: Boolean(allowProvisional) })}
      >
        <ProvisionalTick />
      </ActionForm>
    </Card>
  );
}

export function Stage({ ask }: Props): JSX.Element {
  const { event } = useDesk();
  const { individuals } = event;
  const work = ({ name, top, legs, tableSize, allowProvisional }: Record<string, string>): Promise<void> =>
    ask({
      do: 'stage',
      name: name!,
      top: Number(top),
      legs: numberIn(legs),
      tableSize: numberIn(tableSize),
      allowProvisional: Boolean(allowProvisional),
    });
  return (
    <Card title="A final, or another stage">
      <p class="quiet">The leaders play on, and start again from no points. They then rank above everyone else.</p>
      <ActionForm submit="Show the stage" work={work}>
        <div class="fields">
          <NameField label="Name of the stage" name="name" value="Final" />
          <NumberField
            label={`How many ${individuals ? 'players' : 'teams'}`}
            name="top"
            min={2}
            defaultValue={String(Math.min(USUAL_FINALISTS, sidesStillIn(event).length))}
            required
          />
          <NumberField label="Legs" name="legs" placeholder="As before" />
          <NumberField label="Most players at a table" name="tableSize" min={2} placeholder="As before" />
        </div>
        <ProvisionalTick />
      </ActionForm>
    </Card>
  );
}

export function PlayOff({ ask }: Props): JSX.Element | null {
  const { event, overview } = useDesk();
  const ranked = event.individuals ? overview.scores.players : overview.scores.teams;
  // The place that a play-off is for is counted among those who have not withdrawn.
  const stillIn = ranked
    .map((row) => ({ rank: row.rank, side: sideOf(row) }))
    .filter(({ side }) => !event.withdrawn.includes(side));
  const ties = [...groupBy(stillIn, ({ rank }) => rank).values()].filter(({ length }) => length > 1);
  if (ties.length === 0 || overview.seats.every(({ state }) => state === 'missing')) return null;
  const work = ({ name, place, legs, allowProvisional }: Record<string, string>): Promise<void> =>
    ask({
      do: 'stage',
      name: name!,
      place: Number(place),
      legs: numberIn(legs),
      allowProvisional: Boolean(allowProvisional),
    });
  return (
    <Card title="A play-off">
      <p class="quiet">Those who share a place play for it. Their points stay as they are.</p>
      <ActionForm submit="Show the play-off" work={work}>
        <label>
          {DRAW_CONTROLS.place}
          <select name="place">
            {ties.map((tied) => {
              const place = stillIn.indexOf(tied[0]!) + 1;
              const names = tied.length > 4 ? `${tied.length} are tied` : listed(tied.map(({ side }) => side));
              return (
                <option key={place} value={place}>
                  {ordinal(place)}: {names}
                </option>
              );
            })}
          </select>
        </label>
        <div class="fields">
          <NameField label="Name of the play-off" name="name" value="Play-off" />
          <NumberField label="Legs" name="legs" defaultValue="1" required />
        </div>
        <ProvisionalTick />
      </ActionForm>
    </Card>
  );
}

function RedrawFields(): JSX.Element | null {
  if (!FORMATS[useDesk().event.pairing].drawsAhead) return null;
  return (
    <details>
      <summary>Change the number of rounds</summary>
      <div class="fields">
        <NumberField label="Rounds in all" name="rounds" placeholder="As many as now" />
      </div>
    </details>
  );
}

function redrawing({ rounds }: Record<string, string>): AskedChange & { do: 'redraw' } {
  return { do: 'redraw', rounds: numberIn(rounds) };
}

export function LateEntry({ ask }: Props): JSX.Element {
  const { individuals, roster, withdrawn } = useDesk().event;
  const seats = roster.filter(({ team, substitute }) => team === roster[0]!.team && !substitute).length;
  return (
    <Card title="A late entry">
      <p class="quiet">The rounds that have not begun are drawn again, and what was played is kept.</p>
      <ActionForm
        submit="Show the late entry"
        work={(values) => ask({ ...redrawing(values), entering: { team: values.team, players: values.players ?? '' } })}
      >
        {!individuals && <NameField label="The team's name" name="team" />}
        <label>
          {individuals
            ? 'Who has come, one name on each line'
            : `Its ${plural(seats, 'player')} from P1 on, and then any substitutes, one on each line`}
          <textarea name="players" rows={individuals ? 2 : 4} required ref={verbatim} />
        </label>
        <RedrawFields />
      </ActionForm>
      <div class="buttons">
        {withdrawn.map((side) => (
          <ActionButton key={side} work={() => ask({ do: 'redraw', returning: [side] })}>
            Bring back {side}
          </ActionButton>
        ))}
      </div>
    </Card>
  );
}

export function Withdrawal({ ask }: Props): JSX.Element {
  const stillIn = sidesStillIn(useDesk().event);
  return (
    <Card title="A withdrawal">
      <p class="quiet">What they played still counts, and the rounds that have not begun are drawn without them.</p>
      <ActionForm
        submit="Show the withdrawal"
        work={(values) => ask({ ...redrawing(values), withdrawing: [values.side!] })}
      >
        <label>
          Who leaves
          <select name="side" required>
            <option value="">Choose…</option>
            {stillIn.toSorted(compareNames).map((side) => (
              <option key={side}>{side}</option>
            ))}
          </select>
        </label>
        <RedrawFields />
      </ActionForm>
    </Card>
  );
}

export function TakeBack({ ask }: Props): JSX.Element | null {
  const rounds = roundsOf(useDesk().event);
  if (rounds.length < 2) return null;
  return (
    <Card title="Take back a draw">
      <p class="quiet">
        The last round or stage can leave the schedule, until its clock is started or any of it is typed.
      </p>
      <div class="buttons">
        <ActionButton work={() => ask({ do: 'take-back' })}>Take back {roundTitle(rounds.at(-1) ?? '')}</ActionButton>
      </div>
    </Card>
  );
}
