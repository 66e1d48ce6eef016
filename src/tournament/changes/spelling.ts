// An event's files may hold names that have since been corrected, at the desk or in the list of players. Those
// corrections are applied again whenever the files are read, so a new row must spell a name as the old rows do.
import { type Named, playerKey, sideOf } from '../../core/scorer/names.ts';
import { placeOf } from '../../core/scorer/rulings.ts';
import { fail } from '../entrants/roster.ts';
import type { Event } from '../event.ts';
import { isForLateEntrant, newId, refersTo, respelled } from '../rename.ts';
import type { Result } from '../score-event.ts';
import type { ChangePlan } from './change.ts';

/** From the `playerKey` of a current name to the name in the files. The two lists are in the same order. */
function oldNames(today: readonly Named[], inFiles: readonly Named[]): Map<string, Named> {
  return new Map(inFiles.map(({ player, team }, index) => [playerKey(today[index]!), { player, team }]));
}

/** Gives an id to each late entrant whose name the files still hold for someone else. */
function withIds(plan: ChangePlan, { tournament, rulings }: Event): ChangePlan {
  const { roster, schedule } = tournament!;
  let { entered, added } = plan;
  for (const name of new Set(entered.map(sideOf))) {
    const side = roster[0]?.team === null ? { player: name, team: null } : { player: null, team: name };
    const isOfSide = (named: Named): boolean => refersTo(named, side);
    if (!roster.some(isOfSide) && !schedule.some(isOfSide)) continue;
    const seats = added.filter(isOfSide);
    const outdated = rulings.find((ruling) => isOfSide(ruling) && isForLateEntrant(ruling, seats));
    if (outdated)
      fail(`${placeOf(outdated)}: This ruling would pass to the new ${name}. Give it the corrected name first.`);
    const id = newId(name, tournament!);
    entered = entered.map((member) => respelled(member, side, id));
    added = added.map((seat) => respelled(seat, side, id));
  }
  return { ...plan, entered, added };
}

export function underNamesInFiles(planned: ChangePlan, event: Event, { layout }: Result): ChangePlan {
  const plan = withIds(planned, event);
  const inFiles = event.tournament!;
  const { roster, schedule } = layout.entrants!;
  const inRoster = oldNames(roster, inFiles.roster);
  const inSchedule = oldNames(schedule, inFiles.schedule);
  const sides = new Map(inFiles.roster.map((member, index) => [sideOf(roster[index]!), sideOf(member)]));
  return {
    ...plan,
    added: plan.added.map((seat) =>
      Object.assign({ ...seat }, inSchedule.get(playerKey(seat)) ?? inRoster.get(playerKey(seat))),
    ),
    withdrawn: plan.withdrawn.map((side) => sides.get(side) ?? side),
  };
}
