// Plans late entries and withdrawals, and taking back a draw. A round that has begun is never drawn again, and
// only the organiser can say that one has not.
import { groupBy } from '../../core/collections.ts';
import { playerKey, sideOf } from '../../core/scorer/names.ts';
import { capitalised, listed, plural, quote } from '../../core/wording.ts';
import { type LineUp, lineUps } from '../draw.ts';
import type { Entrants } from '../entrants/entrants.ts';
import { canBePlayerName, type Member, toRoster } from '../entrants/roster.ts';
import { FORMATS } from '../formats/index.ts';
import type { ScheduledSeat } from '../seat.ts';
import { isAccountedFor } from '../seat.ts';
import type { ChangePlan, DrawSettings, EventSoFar, Redraw } from './change.ts';
import { describeRound, History, refuse, type ScheduledRound } from './history.ts';
import { drawRounds, numberAfter } from './next-round.ts';

function sideNamed(name: string, entrants: Entrants): string {
  const side = entrants.side(name);
  if (side) return side;
  const teams = [...new Set(entrants.roster.map(sideOf))];
  return refuse(
    entrants.individuals
      ? `There is no player ${quote(name)}. Is it ${entrants.nearest({ player: name, team: null }).player}?`
      : `There is no team ${quote(name)}. Name one of ${listed(teams.slice(0, 20), 'or')}. A new team needs a table of its players, and one player's absence needs a substitute or a forfeit.`,
  );
}

/**
 * The members of `entering` who are not on the roster yet. It refuses an entry whose name is that of a side which is
 * already playing, unless the entries are a full list with the newcomers added.
 */
function newcomers(entering: readonly Member[], entrants: Entrants): Member[] {
  if (entering.some(({ team }) => (team === null) !== entrants.individuals)) {
    refuse(
      entrants.individuals
        ? 'This event is for individuals. Enter players, not teams.'
        : 'This event is for teams. Enter a whole team, with its players and their seats.',
    );
  }
  // The reader of players.csv would skip such a name, so the schedule would name someone who is not on the roster.
  const nameless = entering.find(({ team, player }) => team === null && !canBePlayerName(player));
  if (nameless)
    refuse(`${quote(nameless.player)} has no letter or digit, so it can't be a name. Type the player's name.`);
  const scheduled = new Set(entrants.schedule.map(sideOf));
  const isPlaying = (side: string | undefined): boolean =>
    side !== undefined && entrants.isStillIn(side) && scheduled.has(side);
  const fresh = entering.filter((member) => entrants.side(sideOf(member)) === undefined);
  // A file may list everyone, with the late entries at its end.
  const playing = entering.filter((member) => isPlaying(entrants.side(sideOf(member))));
  const stranger = playing.find((member) => entrants.find(member).length === 0);
  if (playing[0] && (stranger || playing.length === entering.length)) {
    refuse(`${sideOf(stranger ?? playing[0])} is in the event already. A newcomer needs another name.`);
  }
  return fresh;
}

/**
 * The rounds and stages that may be in play, although nothing shows it, each with the `fromRound` that draws it again.
 * A stage counts on from the heats.
 */
export function roundsInDoubt({ rounds, roundsBegun }: History): { name: string; fromRound: number }[] {
  return rounds
    .map((round, index) => ({ name: describeRound(round), fromRound: numberAfter(rounds.slice(0, index)) }))
    .slice(roundsBegun);
}

/** The rounds that stay as they are. */
function roundsKept(history: History, fromRound: number | undefined): ScheduledRound[] {
  const { rounds, roundsBegun } = history;
  if (fromRound === undefined) {
    const [first] = roundsInDoubt(history);
    if (!first) return rounds;
    refuse(
      `${capitalised(first.name)} may be in play, with none of its sheets typed yet. Say from which round to draw again.`,
      [
        { when: 'it has not begun', setting: 'fromRound', value: String(first.fromRound) },
        { when: 'it is the last that has begun', setting: 'fromRound', value: String(first.fromRound + 1) },
      ],
    );
  }
  const kept = rounds.filter((_, index) => numberAfter(rounds.slice(0, index)) < fromRound);
  if (kept.length < roundsBegun) {
    refuse(
      `${capitalised(describeRound(rounds[roundsBegun - 1]!))} has begun, and what was played is kept. Choose a later round.`,
    );
  }
  return kept;
}

/**
 * Notes about the untyped sheets of these sides. Such a sheet may have been played, so it is not forfeited
 * automatically.
 */
function sheetsStillOwed(sides: readonly string[], kept: readonly ScheduledRound[], { result }: EventSoFar): string[] {
  const labels = new Set(kept.map(({ label }) => label));
  const owed = result.layout.tables!.flat().filter((seat) => labels.has(seat.round) && !isAccountedFor(seat));
  const bySide = groupBy(owed, sideOf);
  return sides.flatMap((side) => {
    const seats = bySide.get(side);
    if (!seats) return [];
    const rounds = listed([...new Set(seats.map(({ round }) => `round ${round}`))]);
    return `${side} still has ${plural(seats.length, 'sheet')} to come, in ${rounds}. Type any that were played, and enter a forfeit for the rest.`;
  });
}

/** A note about a file that was not read. It may hold sheets which would have shown that their round has begun. */
function filesNotRead({ result }: EventSoFar): string | undefined {
  const stray = result.findings.find(({ kind }) => kind === 'stray-file');
  const remedy = 'If it holds sheets that were played under the old draw, put the earlier schedule back.';
  return stray && `${stray.source} was not read, as it is not in the folder of sheets. ${remedy}`;
}

function describeDraw(first: number, count: number, kept: readonly ScheduledRound[]): string {
  const drawn = count === 1 ? `round ${first}` : `rounds ${first} to ${first + count - 1}`;
  const last = kept.at(-1);
  return `Drew ${drawn} again${last ? `, and kept all up to ${describeRound(last)}` : ''}. Any papers printed for ${count === 1 ? 'it' : 'them'} are out of date.`;
}

/** Head to head, teams rank by the matches that they win, so one with more matches has more chances. */
function unevenMatches(
  kept: readonly ScheduledRound[],
  added: readonly ScheduledSeat[],
  sides: readonly LineUp[],
): string | undefined {
  const seatsByTeam = groupBy([...kept.flatMap(({ seats }) => seats), ...added], sideOf);
  const matchesOf = (team: string): number => new Set(seatsByTeam.get(team)?.map(({ round }) => round)).size;
  const teams = sides.map(([first]) => sideOf(first!));
  const most = Math.max(...teams.map(matchesOf));
  const fewer = teams.filter((team) => matchesOf(team) < most).map((team) => `${team} has ${matchesOf(team)}`);
  if (fewer.length === 0) return undefined;
  const cause = `Some teams now have ${plural(most, 'match', 'matches')} in all, but ${listed(fewer)}.`;
  return `${cause} Teams rank by matches won, so tell them, or draw again with another number of rounds.`;
}

/** Who is in the event after a change. */
interface Participants {
  /** The members who are new to the roster. */
  entered: Member[];
  /** Every member whose side has not withdrawn. */
  stillIn: Member[];
  /** Every side that has withdrawn, now or earlier. */
  withdrawn: string[];
  /** The sides that this change brings in or back, and those that it takes out. */
  coming: string[];
  leaving: string[];
}

function participantsAfter(change: Redraw, { entrants, unchanged }: History): Participants {
  const { entering = [] } = change;
  const entered = newcomers(entering, entrants);
  const roster = toRoster([...entrants.roster, ...entered]);
  const leaving = [...new Set(change.withdrawing?.map((name) => sideNamed(name, entrants)))];
  // A file that lists everyone also lists those who have left, and does not bring them back.
  const listsEveryone = entering.some((member) => entrants.isStillIn(entrants.side(sideOf(member)) ?? ''));
  const known = listsEveryone ? [] : entering.flatMap((member) => entrants.side(sideOf(member)) ?? []);
  const returning = [...known, ...(change.returning ?? []).map((name) => sideNamed(name, entrants))];
  const withdrawn = [...new Set([...unchanged.withdrawn.filter((side) => !returning.includes(side)), ...leaving])];
  const coming = [...new Set([...entered.map(sideOf), ...returning.filter((side) => !entrants.isStillIn(side))])];
  const stillIn = roster.filter((member) => !withdrawn.includes(sideOf(member)));
  return { entered: roster.slice(entrants.roster.length), stillIn, withdrawn, coming, leaving };
}

/** How many rounds of the heats to draw after those that are `kept`. */
function countRoundsToDraw(
  change: Redraw,
  kept: readonly ScheduledRound[],
  history: History,
  settings: DrawSettings,
): number {
  const stageBegun = kept.find(({ stage }) => stage);
  const heats = history.rounds.filter(({ stage }) => !stage).length;
  const { drawsAhead } = FORMATS[settings.pairing];
  if (change.rounds !== undefined && (!drawsAhead || stageBegun || change.rounds < kept.length)) {
    refuse(
      drawsAhead
        ? `The heats can't have ${plural(change.rounds, 'round')} now, as what has begun is kept. Leave the number out.`
        : `With the pairing ${settings.pairing}, each round is drawn in its turn. Leave the number of rounds out.`,
    );
  }
  if (stageBegun) return 0;
  // A pairing that goes by the standings can draw only the round that comes next.
  return drawsAhead ? (change.rounds ?? heats) - kept.length : Math.min(1, heats - kept.length);
}

/** Whether the pairing draws its rounds one at a time, and may still draw another after those that are `kept`. */
function hasLaterDraw(kept: readonly ScheduledRound[], { pairing, rounds = Infinity }: DrawSettings): boolean {
  return !FORMATS[pairing].drawsAhead && !kept.some(({ stage }) => stage) && kept.length < rounds;
}

/** Refuses a late entry that would get no game, either in the `count` rounds that are drawn now or in a later draw. */
function refuseEntryWithNoGame(kept: readonly ScheduledRound[], count: number, settings: DrawSettings): void {
  const stageBegun = kept.find(({ stage }) => stage);
  if (stageBegun) refuse(`${describeRound(stageBegun)} has begun, so it is too late to enter.`);
  const { drawsAhead } = FORMATS[settings.pairing];
  if (count > 0 || hasLaterDraw(kept, settings)) return;
  const remedy = drawsAhead ? 'Give the heats more rounds.' : 'Draw an extra round first.';
  refuse(`Every round has begun, so a late entry would have no game. ${remedy}`);
}

/** The sides in the order of the standings. Those that have only now entered or come back go last. */
function inRankOrder(sides: readonly LineUp[], history: History): LineUp[] {
  const standings = history.standings(history.randomFor('ranks'));
  const places = new Map(standings.map(({ lineUp }, place) => [playerKey(lineUp[0]!), place]));
  const placeOf = ([first]: LineUp): number => places.get(playerKey(first!)) ?? places.size;
  return sides.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function planRedraw(change: Redraw, event: EventSoFar): ChangePlan {
  const { settings } = event;
  const history = new History(event);
  const { entered, stillIn, withdrawn, coming, leaving } = participantsAfter(change, history);
  const kept = roundsKept(history, change.fromRound);
  const removed = history.rounds.slice(kept.length);
  const count = countRoundsToDraw(change, kept, history, settings);
  if (entered.length > 0) refuseEntryWithNoGame(kept, count, settings);
  if (new Set(stillIn.map(sideOf)).size < 2) {
    const kind = history.entrants.individuals ? 'players' : 'teams';
    refuse(`That would leave fewer than two ${kind}. Enter someone first, or enter forfeits for the games not played.`);
  }

  const goesByStandings = !FORMATS[settings.pairing].drawsAhead && kept.length > 0;
  const sides = goesByStandings ? inRankOrder(lineUps(stillIn), history) : lineUps(stillIn);
  const added = count > 0 ? drawRounds(history, settings, { kept, sides, count }) : [];

  const nothingDrawn = hasLaterDraw(kept, settings)
    ? `This takes effect when round ${numberAfter(kept)} is drawn.`
    : 'No round of the heats is left to draw again.';
  const notes = [
    coming[0] && `Entered ${listed(coming)}.`,
    leaving[0] && `Withdrew ${listed(leaving)}. What was played still counts.`,
    count > 0 ? describeDraw(numberAfter(kept), count, kept) : nothingDrawn,
    count > 0 && settings.pairing === 'head-to-head' && unevenMatches(kept, added, sides),
    ...removed.map(
      ({ stage }) => stage && `Took back the draw of ${stage.name}. Add that stage again when the standings are ready.`,
    ),
    removed[0] && filesNotRead(event),
    ...sheetsStillOwed(leaving, kept, event),
  ].filter((note): note is string => Boolean(note));
  const stages = kept.flatMap(({ stage }) => stage ?? []);
  return {
    removedRounds: removed.map(({ label }) => label),
    added,
    entered,
    stages,
    withdrawn,
    notes,
  };
}

export function planTakingBack(event: EventSoFar): ChangePlan {
  const history = new History(event);
  const { rounds, unchanged } = history;
  const last = rounds.at(-1)!;
  if (history.roundsBegun === rounds.length)
    refuse(`${capitalised(describeRound(last))} has begun, and what was played is kept.`);
  if (rounds.length === 1)
    refuse('An event needs a round, and this is its only one. Enter or withdraw someone to draw it again.');
  // With only two rounds, sheets that name no round can be let through: they count again once the second round is gone.
  if (rounds.length > 2) history.refuseTypingOfUnknownRound(last);
  const stages = unchanged.stages.filter((stage) => stage !== last.stage);
  const note = `Took back the draw of ${describeRound(last)}. Any papers printed for it are out of date.`;
  return { ...unchanged, removedRounds: [last.label], stages, notes: [note, filesNotRead(event) ?? []].flat() };
}
