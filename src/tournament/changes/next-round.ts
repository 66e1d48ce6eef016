import { plural } from '../../core/wording.ts';
import { fieldOf, type LineUp, refuseLongSchedule, seatsOfRound } from '../draw.ts';
import { FORMATS } from '../formats/index.ts';
import type { ScheduledSeat } from '../seat.ts';
import type { ChangePlan, DrawSettings, EventSoFar, NextRound } from './change.ts';
import { describeRound, History, refuse, type ScheduledRound } from './history.ts';

/** The number of the round that follows these. */
export function numberAfter(rounds: readonly ScheduledRound[]): number {
  return 1 + rounds.reduce((last, { label }) => Math.max(last, Number(label) || 0), rounds.length);
}

/** The seats of `count` more rounds of the heats, after those that are `kept`. */
export function drawRounds(
  history: History,
  settings: DrawSettings,
  { kept, sides, count }: { kept: readonly ScheduledRound[]; sides: readonly LineUp[]; count: number },
): ScheduledSeat[] {
  const first = numberAfter(kept);
  const { legs } = history.rounds.findLast(({ stage }) => !stage) ?? history.rounds[0]!;
  const field = fieldOf(sides, settings);
  refuseLongSchedule(kept.flatMap(({ seats }) => seats).length + count * legs * field.sides * field.seats);
  const request = {
    ...field,
    rounds: count,
    earlier: history.tablesOf(kept, sides),
    random: history.randomFor(`${first}`),
  };
  const rounds = FORMATS[settings.pairing].draw(request);
  return rounds.flatMap((tables, index) => seatsOfRound(String(first + index), tables, sides, legs));
}

export function planNextRound({ allowProvisional, extra }: NextRound, event: EventSoFar): ChangePlan {
  const { settings } = event;
  const history = new History(event);
  const { rounds } = history;
  if (FORMATS[settings.pairing].drawsAhead) {
    refuse(
      `With the pairing ${settings.pairing}, every round is drawn at the start. To go on to a final, add a stage.`,
    );
  }
  const staged = rounds.find(({ stage }) => stage);
  if (staged) refuse(`The heats are over, as ${describeRound(staged)} is drawn. Add a stage, or take back that draw.`);
  const isExtra = rounds.length >= (settings.rounds ?? Infinity);
  if (isExtra && !extra) {
    refuse(`The event has its ${plural(rounds.length, 'round')}. To go on to a final, add a stage.`, [
      { when: 'there is to be one more round', setting: 'extra' },
    ]);
  }
  const round = `round ${numberAfter(rounds)}`;
  if (!allowProvisional) history.refuseProvisional(round);
  const sides = history.standings(history.randomFor(round)).map(({ lineUp }) => lineUp);
  const added = drawRounds(history, settings, { kept: rounds, sides, count: 1 });
  const outOf = settings.rounds && !isExtra ? ` of ${settings.rounds}` : '';
  const from = event.result.provisional ? 'provisional standings' : 'standings';
  return { ...history.unchanged, added, notes: [`Drew ${round}${outOf} from the ${from}.`] };
}
