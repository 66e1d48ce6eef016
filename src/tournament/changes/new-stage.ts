import { toLabel } from '../../core/scorer/labels.ts';
import { MAX_NAME_LENGTH, tidyName } from '../../core/scorer/names.ts';
import { HEATS, isPlayOff, roundKey, roundKeyOfStage } from '../../core/scorer/stages.ts';
import { listedBriefly, ordinal, plural, quote } from '../../core/wording.ts';
import { fieldOf, refuseLongSchedule, seatsOfRound } from '../draw.ts';
import { numbersBelow, tableSizes, tablesOfGroups } from '../formats/tables.ts';
import type { ChangePlan, EventSoFar, NewStage } from './change.ts';
import { History, type RankedSide, refuse } from './history.ts';

/** More names than this would bury the sentence that they are in. */
const NAMES_SHOWN = 15;

function namesOf(sides: readonly RankedSide[]): string {
  const names = sides.map(({ name }) => name);
  return listedBriefly(names, NAMES_SHOWN);
}

/** The label of the stage's round. */
function labelFor(name: string, history: History): string {
  const label = toLabel('round', name);
  if (!label || !/^\p{L}/u.test(label) || name.length > MAX_NAME_LENGTH) {
    refuse(
      `A stage can't be called ${quote(name)}. Give it a short name that starts with a letter and is no round's number, such as Final.`,
    );
  }
  if (roundKeyOfStage({ name }) === roundKeyOfStage(HEATS)) {
    refuse(`The first rounds are already called ${HEATS.name} in the standings. Choose another name, such as Final.`);
  }
  if (history.rounds.some((round) => roundKey({ round: round.label }) === roundKeyOfStage({ name }))) {
    refuse(`The schedule already has a round called ${quote(name)}. Choose another name, or take back that draw.`);
  }
  return label;
}

/** Those who share a place. Places count only the sides that are still in. */
function tiedFor(place: number, sides: readonly RankedSide[]): RankedSide[] {
  const holder =
    sides[place - 1] ?? refuse(`There is no ${ordinal(place)} place, as ${sides.length} are still in. Check it.`);
  return sides.filter(({ rank }) => rank === holder.rank);
}

function leaders(top: number, sides: readonly RankedSide[]): RankedSide[] {
  if (top > sides.length) refuse(`There is no top ${top}, as only ${sides.length} are still in. Choose fewer.`);
  const tied = tiedFor(top, sides);
  const place = sides.indexOf(tied[0]!) + 1;
  const last = place + tied.length - 1;
  if (last === top) return sides.slice(0, top);
  const cause = `${namesOf(tied)} are tied for ${ordinal(place)} place, and only ${top - place + 1} of them can be in the top ${top}.`;
  const others = place > 2 ? `${place - 1} or ${last}` : last;
  return refuse(`${cause} Hold a play-off for that place first, or take the top ${others}.`, [
    { when: 'it is to be a play-off', setting: 'place', value: String(place) },
  ]);
}

/** Deals the sides into groups in snake order (1, 2, 3, 3, 2, 1 and so on), so that the groups are of even strength. */
function seededGroups(count: number, groups: number): number[][] {
  const dealt: number[][] = numbersBelow(groups).map(() => []);
  for (const side of numbersBelow(count)) {
    const isOnTheWayBack = Math.floor(side / groups) % 2 === 1;
    dealt[isOnTheWayBack ? groups - 1 - (side % groups) : side % groups]!.push(side);
  }
  return dealt;
}

export function planStage(change: NewStage, event: EventSoFar): ChangePlan {
  const { settings, result } = event;
  const history = new History(event);
  const name = tidyName(change.name);
  const label = labelFor(name, history);
  if ((change.top === undefined) === (change.place === undefined)) {
    refuse('Say who plays in the stage: either how many of the leaders, or the place that is tied.');
  }
  if (!change.allowProvisional) history.refuseProvisional(name);

  const standings = history.standings(history.randomFor(label));
  // One leader can't play alone, so the top 1 are those who are tied for first.
  const place = change.top === 1 ? 1 : change.place;
  const sides = place ? tiedFor(place, standings) : leaders(change.top!, standings);
  if (sides.length < 2) refuse(`${sides[0]!.name} has ${ordinal(place!)} place alone, so it needs no play-off.`);
  const lineUps = sides.map(({ lineUp }) => lineUp);

  // In a head-to-head event, a stage is either all matches of two, or is played at larger tables and decided by points.
  const isMatches = settings.pairing === 'head-to-head';
  const atOneTable = place !== undefined || (isMatches && sides.length % 2 === 1);
  const tableSize = change.tableSize ?? (atOneTable ? sides.length : fieldOf(lineUps, settings).tableSize);
  const sizes = tableSizes(sides.length, tableSize);
  if (isMatches && sizes.includes(2) && sizes.includes(3)) {
    refuse('Head to head, either all the tables of a stage seat two, or none does. Choose another table size.');
  }
  // A play-off is often a single game, which says nothing of how long a final should be.
  const lastFullRound = history.rounds.findLast(({ stage }) => !stage || !isPlayOff(stage)) ?? history.rounds[0]!;
  const { legs = lastFullRound.legs } = change;
  refuseLongSchedule(history.entrants.schedule.length + legs * lineUps.flat().length);
  const tables = tablesOfGroups(seededGroups(sides.length, sizes.length), lineUps[0]!.length);

  const notes = [`Drew ${name} for ${namesOf(sides)}: ${plural(legs, 'leg')} at ${plural(tables.length, 'table')}.`];
  if (sizes[0] !== sizes.at(-1)) notes.push('Its tables differ in size, and a smaller table cancels fewer words.');
  // A play-off depends on the ranks of all who are in it. A top N depends on the last side in and the first side out.
  const atTheCut = sides.length < standings.length ? standings.slice(sides.length - 1, sides.length + 1) : [];
  const deciding = place ? sides : atTheCut;
  if (result.provisional || deciding.some(({ settled }) => !settled)) {
    notes.push('The ranks that decide who plays in it are not settled. Check the sheets and queries before it begins.');
  }
  const stage = place ? { name, place: standings.indexOf(sides[0]!) + 1 } : { name, top: sides.length };
  const { unchanged } = history;
  return {
    ...unchanged,
    added: seatsOfRound(label, tables, lineUps, legs),
    stages: [...unchanged.stages, stage],
    notes,
  };
}
