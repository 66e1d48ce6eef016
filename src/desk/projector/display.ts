// The organiser's commands for the room: which legs have begun, which is on show, the clock, and holding or revealing the standings.
import { legKey } from '../../core/scorer/labels.ts';
import type { Standings } from '../../core/scorer/scores.ts';
import { paused, resumed, startClock, timeLeft } from '../../play/clock.ts';
import type { Display, DisplayCommand, LegLabels } from '../protocol.ts';

export const EMPTY_DISPLAY: Display = {
  leg: null,
  clock: null,
  held: false,
  revealing: 'teams',
  revealed: 0,
  begun: [],
};

/**
 * Clears the leg on show if it is no longer in the schedule. Otherwise, starting the clock would mark that leg as begun
 * before it has been drawn again.
 */
export function withinSchedule(display: Display, schedule: readonly LegLabels[]): Display {
  const { leg: shown } = display;
  const isScheduled = !shown || schedule.some(({ round, leg }) => round === shown.round && leg === shown.leg);
  return isScheduled ? display : { ...display, leg: null };
}

export interface CommandContext {
  now: number;
  /** The leg whose seating the room sees. */
  nextLeg: LegLabels | null;
  /** The standings that a reveal goes through. */
  standings: Standings;
}

/**
 * The leg that starting the clock would begin. That is the leg which the organiser chose, if it has not begun, and
 * otherwise the leg whose seating the room sees. After a false start this gives the same leg again, since none of its
 * sheets has been typed.
 */
export function legToStart({ leg, begun }: Display, nextLeg: LegLabels | null): LegLabels | null {
  const isChosen = leg !== null && !begun.includes(legKey({ ...leg, table: null }));
  return isChosen ? leg : (nextLeg ?? leg);
}

function withLeg(begun: readonly string[], leg: LegLabels): string[] {
  return [...new Set([...begun, legKey({ ...leg, table: null })])];
}

export function afterCommand(
  display: Display,
  command: DisplayCommand,
  { now, nextLeg, standings }: CommandContext,
): Display {
  const { clock } = display;
  switch (command.do) {
    case 'show-leg': {
      const { round, leg } = command;
      return { ...display, leg: round === null && leg === null ? null : { round, leg }, clock: null };
    }
    case 'begin-leg':
      return { ...display, begun: withLeg(display.begun, command) };
    case 'take-back-leg':
      return { ...display, begun: display.begun.filter((key) => key !== legKey({ ...command, table: null })) };
    case 'start-clock': {
      const leg = legToStart(display, nextLeg);
      const begun = leg ? withLeg(display.begun, leg) : display.begun;
      return { ...display, leg, clock: startClock(command.seconds, now), begun };
    }
    case 'pause-clock':
      return { ...display, clock: clock && paused(clock, now) };
    case 'resume-clock':
      return { ...display, clock: clock && resumed(clock, now) };
    case 'clear-clock':
      // If the clock ran out, its leg is over and the room already sees the next leg's seating, which should stay up.
      return { ...display, clock: null, leg: clock && timeLeft(clock, now) === 0 ? nextLeg : display.leg };
    case 'hold':
      return { ...display, held: true, revealed: 0, revealing: standings.teams[0] ? display.revealing : 'players' };
    case 'release':
      return { ...display, held: false, revealed: 0 };
    case 'reveal-next': {
      const rows = standings[command.standings];
      const shown = display.held && display.revealing === command.standings ? display.revealed : 0;
      // Rows that share a rank are revealed together. A rank is one more than the number of rows ahead of it, so `rank
      // - 1` rows stay hidden.
      const next = rows[rows.length - 1 - shown];
      return {
        ...display,
        held: true,
        revealing: command.standings,
        revealed: next ? rows.length - next.rank + 1 : rows.length,
      };
    }
  }
}
