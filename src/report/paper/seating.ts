// The papers that say who sits where: the schedule, a card for each table, and a route for each player. A route is a
// small card with the player's table and rivals in each round.
import { groupBy } from '../../core/collections.ts';
import { gameKey, roundTitle } from '../../core/scorer/labels.ts';
import { compareNames, describePlayer, nameKey, playerKey, sideOf } from '../../core/scorer/names.ts';
import { Stages } from '../../core/scorer/stages.ts';
import { listed, plural } from '../../core/wording.ts';
import { formatSeat } from '../../tournament/entrants/roster.ts';
import type { ScheduledSeat } from '../../tournament/seat.ts';
import { type Html, html, table } from '../html/html.ts';
import { fitted, type Papers, rulesHtml } from './pack.ts';

/** With more rivals than this, a route gives only their number. The table's card has their names. */
const MOST_RIVALS_NAMED = 5;

/** A period in which nobody changes table: a whole round if all its legs have the same seating, or else one leg. */
interface Stint {
  round: string | null;
  title: string;
  seats: ScheduledSeat[];
}

const seatingKey = (seats: readonly ScheduledSeat[]): string =>
  seats.map((seat) => `${seat.table} ${playerKey(seat)}`).join();

function isSameForAll<T>(items: readonly T[], keyOf: (item: T) => string | null): boolean {
  return new Set(items.map(keyOf)).size === 1;
}

function stintsOf(seats: readonly ScheduledSeat[]): Stint[] {
  return [...groupBy(seats, ({ round }) => round)].flatMap(([round, inRound]) => {
    const title = round === null ? 'All games' : roundTitle(round);
    const legs = [...groupBy(inRound, ({ leg }) => leg).values()];
    if (isSameForAll(legs, seatingKey)) return { round, title, seats: legs[0]! };
    return legs.map((inLeg) => ({ round, title: `${title}, leg ${inLeg[0]!.leg}`, seats: inLeg }));
  });
}

/** For example, "Round 1 to Round 4". */
function spanOf(stints: readonly Stint[]): string {
  return stints.length === 1 ? stints[0]!.title : `${stints[0]!.title} to ${stints.at(-1)!.title}`;
}

/**
 * If all the stints have the same seating, as in a classroom, one stint that spans them. Otherwise the stints
 * unchanged.
 */
function merged(stints: Stint[]): Stint[] {
  return isSameForAll(stints, ({ seats }) => seatingKey(seats)) ? [{ ...stints[0]!, title: spanOf(stints) }] : stints;
}

function byTable(seats: readonly ScheduledSeat[]): [string | null, ScheduledSeat[]][] {
  return [...groupBy(seats, (seat) => seat.table)].sort(([a], [b]) => compareNames(a ?? '', b ?? ''));
}

/** The teams that rest in each round of the heats. Only head-to-head has byes. */
function byesByRound({ schedule, pairing, stages, withdrawn = [] }: Papers): Map<string | null, string[]> {
  if (pairing !== 'head-to-head') return new Map();
  const gone = new Set(withdrawn.map(nameKey));
  const teams = [...new Set(schedule.map(sideOf))].filter((team) => !gone.has(nameKey(team)));
  const [heats] = new Stages(stages, schedule).split(schedule, (seat) => seat);
  return new Map(
    Array.from(
      groupBy(heats!, ({ round }) => round),
      ([round, seats]) => {
        const playing = new Set(seats.map(sideOf));
        return [round, teams.filter((team) => !playing.has(team))];
      },
    ),
  );
}

function namesHtml(seats: readonly ScheduledSeat[]): Html {
  const names = seats.map(({ player, team }) => html`<li>${player}${team && html` <small>${team}</small>`}</li>`);
  return html`<ul class="names">${names}</ul>`;
}

export function scheduleHtml(papers: Papers, seats: readonly ScheduledSeat[]): Html {
  const byes = byesByRound(papers);
  const rounds = merged(stintsOf(seats)).map(({ round, title, seats: seated }) => {
    const resting = byes.get(round) ?? [];
    const rows = byTable(seated).map(
      ([number, atTable]) => html`<tr><th scope="row">Table ${number}</th><td>${namesHtml(atTable)}</td></tr>`,
    );
    return html`<h2>${title}${resting.length > 0 && ` (bye: ${listed(resting)})`}</h2><table class="seats">${rows}</table>`;
  });
  return html`<section class="page schedule"><p class="event">${papers.name}</p><h1>Schedule</h1>${rounds}</section>`;
}

export function tableCards(papers: Papers, seats: readonly ScheduledSeat[]): Html {
  const cards = byTable(seats).map(([number, atTable]) => {
    const stints = stintsOf(atTable);
    const isAlwaysUsed = stints.length >= new Set(seats.map(({ round }) => round)).size;
    const rows = (isAlwaysUsed ? merged(stints) : stints).map(
      (stint) => html`<tr><th scope="row">${stint.title}</th><td>${namesHtml(stint.seats)}</td></tr>`,
    );
    return html`<div class="card"><p class="event">${papers.name}</p><h2>Table ${number}</h2><table class="seats">${rows}</table>${rulesHtml(papers)}</div>`;
  });
  return html`<section class="page">${cards}</section>`;
}

/** One line of a route. A bye has no table. */
interface Stop {
  title: string;
  table: string | null;
  rivals: string;
}

/** One player's route. If the rivals are the same in every round, they are named only once. */
function routeHtml(seat: ScheduledSeat, stops: readonly Stop[]): Html {
  const games = stops.filter(({ rivals }) => rivals);
  const hasSameRivals = isSameForAll(games, ({ rivals }) => rivals);
  const where = ({ table: number, rivals }: Stop): string => (rivals ? `Table ${number}` : 'A bye');
  const against = ({ rivals }: Stop, before?: Stop): string => {
    if (!rivals) return 'A bye';
    return rivals === before?.rivals && rivals.includes(',') ? 'The same' : rivals;
  };
  const byRound = hasSameRivals
    ? html`<p class="stops">${stops.map((stop) => html`<span><small>${stop.title}</small><strong>${where(stop)}</strong></span>`)}</p>
        <p><small>${games.length > 1 ? 'Always against' : 'Against'}</small> ${games[0]?.rivals}</p>`
    : table([
        ['Round', 'Table', 'Against'],
        ...stops.map((stop, index) => [stop.title.replace(/^Round /, ''), stop.table, against(stop, stops[index - 1])]),
      ]);
  const owner = `${describePlayer(seat)}${seat.team === null ? '' : `, ${formatSeat(seat.seat)}`}`;
  return html`<div><h2>${fitted(owner)}</h2>${byRound}</div>`;
}

/** There are no routes if there is only one table or nobody ever moves, since the schedule then says it all. */
export function routesHtml(papers: Papers, seats: readonly ScheduledSeat[]): Html | false {
  if (isSameForAll(seats, (seat) => seat.table) || stintsOf(seats).length === 1) return false;
  const byes = byesByRound(papers);
  const games = groupBy(seats, gameKey);
  const rounds = [...new Set(seats.map(({ round }) => round))];
  const stopOf = ({ title, seats: [own] }: Stint): Stop => {
    const rivals = games.get(gameKey(own!))!.filter((seat) => seat !== own);
    const names = rivals.map(({ player }) => player).sort(compareNames);
    const isNamed = names.length > 0 && names.length <= MOST_RIVALS_NAMED;
    return { title, table: own!.table, rivals: isNamed ? names.join(', ') : plural(names.length, 'rival') };
  };
  const players = [...groupBy(seats, playerKey).values()].sort(
    ([a], [b]) => compareNames(sideOf(a!), sideOf(b!)) || a!.seat - b!.seat,
  );
  const cards = players.map((own) => {
    const stints = groupBy(stintsOf(own), ({ round }) => round);
    const stops = rounds.flatMap((round): Stop[] =>
      byes.get(round)?.includes(sideOf(own[0]!))
        ? [{ title: roundTitle(round ?? ''), table: null, rivals: '' }]
        : (stints.get(round) ?? []).map(stopOf),
    );
    return routeHtml(own[0]!, stops);
  });
  return html`<section class="page routes"><h1>Players' routes</h1><div class="cuts">${cards}</div></section>`;
}
