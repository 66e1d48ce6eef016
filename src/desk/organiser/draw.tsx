// A draw, for the organiser to look at before it is made.
import type { ComponentChildren, JSX } from 'preact';
import { groupBy } from '../../core/collections.ts';
import { roundTitle } from '../../core/scorer/labels.ts';
import { describePlayer, sideOf } from '../../core/scorer/names.ts';
import { listed, plural } from '../../core/wording.ts';
import { describeTables, describeUnfinishedCycle } from '../../report/draw.ts';
import { Card, Notes } from '../../web/parts.tsx';
import type { DrawView, SeatAddress } from '../protocol.ts';
import { LongList } from './parts.tsx';

interface RoundsProps {
  seats: SeatAddress[];
  /** All the teams. Any that has no seat in a round is named below that round. */
  teams?: string[];
}

/** Players stay at one table for a whole round, so its first leg shows it all. */
function Round({ seats, teams = [] }: RoundsProps): JSX.Element {
  const firstLeg = seats.filter(({ leg }) => leg === seats[0]!.leg);
  const playing = new Set(seats.map(({ team }) => team));
  const resting = teams.filter((team) => !playing.has(team));
  return (
    <li class="card">
      <h2>{roundTitle(seats[0]!.round ?? '')}</h2>
      <div class="drawn-tables">
        {Array.from(
          groupBy(firstLeg, ({ table }) => table),
          ([table, players]) => (
            <div key={table}>
              <h3>Table {table}</h3>
              {players.map((seat) => (
                <p key={sideOf(seat)}>
                  {seat.player} {seat.team && <small class="quiet">{seat.team}</small>}
                </p>
              ))}
            </div>
          ),
        )}
      </div>
      {resting.length > 0 && <p class="quiet">Not playing in this round: {listed(resting)}.</p>}
    </li>
  );
}

/** Who sits where in each round. */
export function DrawnRounds({ seats, teams }: RoundsProps): JSX.Element {
  return (
    <LongList
      items={[...groupBy(seats, ({ round }) => round)]}
      row={([round, ofRound]) => <Round key={round} seats={ofRound} teams={teams} />}
    />
  );
}

/** The first draw of an event. `children` are the buttons that accept it or ask for another. */
export function Draw({ draw, children }: { draw: DrawView; children: ComponentChildren }): JSX.Element {
  const { roster, seats, rounds, drawsInTurn, neededRounds, notes } = draw;
  const substitutes = roster.filter(({ substitute }) => substitute);
  const teams = [...new Set(roster.flatMap(({ team }) => team ?? []))];
  const counts = [
    ...(teams.length > 0 ? [plural(teams.length, 'team')] : []),
    plural(roster.length - substitutes.length, 'player'),
    plural(rounds, 'round'),
    plural(seats.length, 'sheet'),
  ];
  const unfinishedCycle = !drawsInTurn && describeUnfinishedCycle(rounds, neededRounds);
  return (
    <>
      <Card title={listed(counts)}>
        <p>{describeTables(seats)}</p>
        {substitutes.length > 0 && <p>Substitutes: {listed(substitutes.map(describePlayer))}.</p>}
        {drawsInTurn && <p>This is the first round. You will draw each later one from the standings, under Draw.</p>}
        {unfinishedCycle && <p class="notice">{unfinishedCycle}</p>}
        <p class="quiet">Names can be corrected later. A late entry or a withdrawal draws the unplayed rounds again.</p>
        <div class="buttons">{children}</div>
      </Card>
      <Notes title="Check these notes" className="warnings" notes={notes} />
      <DrawnRounds seats={seats} teams={teams} />
    </>
  );
}
