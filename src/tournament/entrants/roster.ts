import { groupBy } from '../../core/collections.ts';
import { JoggleError } from '../../core/errors.ts';
import { describePlayer, MAX_NAME_LENGTH, playerKey, tidyName, usualSpellings } from '../../core/scorer/names.ts';
import { quote, withoutColours } from '../../core/wording.ts';

/** One line of a file of teams or players. */
export interface Member {
  /** `null` for everyone in an event for individuals. */
  team: string | null;
  player: string;
  /** 1 for P1, and so on, or `null` for a substitute. An individual has 1. */
  seat: number | null;
  source: string;
}

export const MAX_MEMBERS = 2_000;

/** The file in an event's folder that says who plays. */
export function rosterFile(individuals: boolean): string {
  return individuals ? 'players.csv' : 'teams.csv';
}

/** An individual's name needs a letter or a digit. In a list of players, a line such as ----- is only a divider. */
export function canBePlayerName(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

export function fail(message: string): never {
  throw new JoggleError('bad-sheets', message);
}

/** The seat that the text names: its number, `null` for a substitute, or `undefined` if the text is not a seat. */
export function seatIn(typed: string): number | null | undefined {
  const text = tidyName(typed).replace(/ ?\(.*/, '');
  const number = /^(?:p|seat|player|pos|position|no|#)?[ .#-]*0*([1-9]\d?)(?:\.0|st|nd|rd|th)?$/i.exec(text)?.[1];
  if (number) return Number(number);
  return /^(?:s|subs?|substitutes?|r|res|reserves?|alt|alternates?|bench)[ .#-]*(?:p?\d+)?$/i.test(text)
    ? null
    : undefined;
}

export function toSeat(typed: string): number | null {
  const seat = seatIn(typed);
  if (seat !== undefined) return seat;
  fail(`There is no seat ${quote(typed)}. Type P1, P2 and so on, or substitute.`);
}

export function formatSeat(seat: number | null): string {
  return seat === null ? 'substitute' : `P${seat}`;
}

/**
 * Checks the members, and gives each team one spelling. It refuses a player who is listed twice, or a seat given twice.
 */
export function toRoster(typed: readonly Member[]): Member[] {
  if (typed.length > MAX_MEMBERS) {
    fail(`${typed[MAX_MEMBERS]!.source}: An event has at most ${MAX_MEMBERS} players. Split it.`);
  }
  const long = typed.find(({ team, player }) => Math.max(team?.length ?? 0, player.length) > MAX_NAME_LENGTH);
  if (long) fail(`${long.source}: A name is past the limit of ${MAX_NAME_LENGTH} characters. Shorten it.`);
  const tidy = (name: string): string => tidyName(withoutColours(name));
  const usual = usualSpellings(typed.map(({ team }) => team && tidy(team)));
  const roster = typed.map((member) => ({
    ...member,
    team: usual(member.team && tidy(member.team)),
    player: tidy(member.player),
  }));
  for (const [first, second] of groupBy(roster, playerKey).values()) {
    if (second) {
      fail(
        `${second.source}: ${describePlayer(second)} is also at ${first!.source}. Remove one, or tell the two apart.`,
      );
    }
  }
  const seated = roster.filter(({ team, seat }) => team !== null && seat !== null);
  for (const [first, second] of groupBy(seated, ({ team, seat }) => `${seat} ${team}`).values()) {
    if (!second) continue;
    const seat = `${formatSeat(second.seat)} of ${second.team}`;
    fail(
      `${second.source}: ${first!.player} and ${second.player} both have the seat ${seat}. Make one of them a substitute.`,
    );
  }
  return roster;
}
