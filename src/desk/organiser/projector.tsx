// The Projector screen, from which the organiser controls what the room sees.
import type { JSX } from 'preact';
import { groupBy } from '../../core/collections.ts';
import { describeGame, legKey } from '../../core/scorer/labels.ts';
import { STANDINGS_KINDS } from '../../core/scorer/standings.ts';
import { capitalised } from '../../core/wording.ts';
import { type Clock, clockFace, LEG_SECONDS, MAX_SECONDS, timeLeft } from '../../play/clock.ts';
import { useNow } from '../../play/web/use-now.ts';
import { Card, Fault } from '../../web/parts.tsx';
import { LinkField } from '../../web/share.tsx';
import { legToStart } from '../projector/display.ts';
import type { DisplayCommand, LegLabels, ProjectorView } from '../protocol.ts';
import { ActionButton, ActionForm, useAction } from './action.tsx';
import { BeginLegs } from './begin.tsx';
import { useDesk, useFetched, useTabState } from './context.ts';
import { describeLeg } from './seats.ts';

function useCommand(): (command: DisplayCommand) => Promise<unknown> {
  const { client } = useDesk();
  return (body) => client.json('display', body);
}

interface Upcoming {
  /** The leg that would be played next, unless none is left or the desk has not said yet. */
  upcoming: LegLabels | null;
}

function Seating({ upcoming }: Upcoming): JSX.Element {
  const { event, overview } = useDesk();
  const command = useCommand();
  const action = useAction();
  const legs = Array.from(groupBy(event.seats, legKey).values(), ([seat]) => ({ ...seat!, table: null }));
  const indexOf = (sought: LegLabels | null): number =>
    legs.findIndex(({ round, leg }) => round === sought?.round && leg === sought?.leg);
  const current = indexOf(overview.display.leg);
  const next = current < 0 ? Math.max(indexOf(upcoming), 0) : current + 1;
  const show = (index: number): Promise<unknown> =>
    command({ do: 'show-leg', round: legs[index]?.round ?? null, leg: legs[index]?.leg ?? null });
  return (
    <Card title="Who sits where">
      <label>
        The leg to show
        <select value={current} onChange={({ currentTarget: { value } }) => action.run(() => show(Number(value)))}>
          <option value={-1}>Whichever is next</option>
          {legs.map((leg, index) => (
            <option key={index} value={index}>
              {capitalised(describeGame(leg))}
            </option>
          ))}
        </select>
      </label>
      <div class="buttons">
        <ActionButton action={action} unavailable={next === legs.length} work={() => show(next)}>
          Show the next leg
        </ActionButton>
      </div>
      {overview.display.clock && <p class="quiet">Showing another leg clears the clock.</p>}
      <Fault message={action.fault} />
    </Card>
  );
}

function RunningClock({ clock }: { clock: Clock }): JSX.Element {
  const now = useNow() + useDesk().clockOffset;
  const command = useCommand();
  const isPaused = clock.since === null;
  const isOver = timeLeft(clock, now) <= 0;
  return (
    <>
      <p class="clock" role="timer">
        {clockFace(clock, now)} <small>{isOver ? 'Time is up' : isPaused && 'Paused'}</small>
      </p>
      <div class="buttons">
        <ActionButton unavailable={isOver} work={() => command({ do: isPaused ? 'resume-clock' : 'pause-clock' })}>
          {isPaused ? 'Resume' : 'Pause'}
        </ActionButton>
        <ActionButton work={() => command({ do: 'clear-clock' })}>Clear the clock</ActionButton>
      </div>
    </>
  );
}

function ClockControls({ upcoming }: Upcoming): JSX.Element {
  const { event, overview } = useDesk();
  const { clock } = overview.display;
  const command = useCommand();
  const [minutes, setMinutes] = useTabState('minutes', String(LEG_SECONDS / 60));
  const start = (): Promise<unknown> => command({ do: 'start-clock', seconds: Math.round(60 * Number(minutes)) });
  return (
    <Card title="The clock">
      {clock ? (
        <RunningClock clock={clock} />
      ) : (
        <ActionForm submit="Start the clock" work={start}>
          <label>
            Minutes
            <input
              type="number"
              required
              min={0}
              max={MAX_SECONDS / 60}
              step="any"
              value={minutes}
              onInput={({ currentTarget }) => setMinutes(currentTarget.value)}
            />
          </label>
        </ActionForm>
      )}
      <p class="quiet">
        {!clock && upcoming && `Starting the clock begins ${describeLeg(upcoming)}. `}
        {!clock && event.rolled && "The leg's boards are then no longer secret. "}
        This page and the projector ring a bell at the end.
      </p>
    </Card>
  );
}

function Reveal(): JSX.Element {
  const { display, scores } = useDesk().overview;
  const command = useCommand();
  const { held, revealing, revealed } = display;
  if (!held) {
    return (
      <Card title="The standings">
        <p>
          The room can see the standings. Hold them to keep the ending a surprise, and then reveal them from last to
          first.
        </p>
        <div class="buttons">
          <ActionButton work={() => command({ do: 'hold' })}>Hold the standings</ActionButton>
        </div>
      </Card>
    );
  }
  const rows = scores[revealing].length;
  return (
    <Card title="The standings">
      <p role="status">
        <strong>The standings are held.</strong>{' '}
        {revealed > 0
          ? `The room sees the last ${Math.min(revealed, rows)} of the ${rows} ${revealing}.`
          : 'The room sees none of them.'}
      </p>
      <div class="buttons">
        {STANDINGS_KINDS.filter((kind) => scores[kind].length > 0).map((standings) => (
          <ActionButton
            key={standings}
            class={standings === revealing ? 'primary' : undefined}
            unavailable={standings === revealing && revealed >= rows}
            work={() => command({ do: 'reveal-next', standings })}
          >
            Reveal the {standings === revealing && revealed > 0 ? 'next' : 'last'}{' '}
            {standings === 'teams' ? 'team' : 'player'}
          </ActionButton>
        ))}
      </div>
      <div class="buttons">
        <ActionButton work={() => command({ do: 'release' })}>Release: show them all</ActionButton>
      </div>
    </Card>
  );
}

export function ProjectorScreen(): JSX.Element {
  const { client, overview } = useDesk();
  const { projector: link } = overview.links;
  const { value: projected } = useFetched<ProjectorView>(client, 'projector', overview.version);
  const upcoming = projected ? legToStart(overview.display, projected.seating) : null;
  return (
    <>
      <h1>Projector</h1>
      <BeginLegs />
      <div class="halves even">
        <Seating upcoming={upcoming} />
        <ClockControls upcoming={upcoming} />
        <Reveal />
        <Card title="The projector's page">
          <p class="quiet">Put it on the big screen. It can change nothing, and never shows a query.</p>
          <LinkField label="The projector's link" link={link} />
          <a href={link} target="_blank" rel="noreferrer">
            Open it on this computer
          </a>
        </Card>
      </div>
    </>
  );
}
