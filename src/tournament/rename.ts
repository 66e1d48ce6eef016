// Correcting a name. The corrections are replayed over files that may since have gained a late entrant with the old
// name, or the new one. While a name is another's, that entrant goes by an id, such as "Ana [entrant 2]", so that no
// edit can take one for the other. The id gives way to the name as soon as the name is free.

import { gameKey, scopeKeys } from '../core/scorer/labels.ts';
import { type Named, nameKey, playerKey, sideOf } from '../core/scorer/names.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import type { EventSheet } from './edit-mark.ts';
import type { Tournament } from './event.ts';
import { type EventInEditing, isFromDesk, seatKey, sheetKey } from './event.ts';

const isSame = (a: string | null, b: string | null): boolean => a !== null && b !== null && nameKey(a) === nameKey(b);

/** A copy of `named` with the new name, if it refers to `who`. Otherwise it returns `named` itself. */
export function respelled<T extends Named>(named: T, who: Named, to: string): T {
  if (who.player === null) return isSame(named.team, who.team) ? { ...named, team: to } : named;
  const mayBeOfTeam = who.team === null || named.team === null || isSame(named.team, who.team);
  return mayBeOfTeam && isSame(named.player, who.player) ? { ...named, player: to } : named;
}

/** These three treat `who` as a team if it has no `player`. */
const nameOf = (who: Named): string => who.player ?? who.team!;
const called = (who: Named, name: string): Named => respelled(who, who, name);
export const refersTo = (named: Named, who: Named): boolean => respelled(named, who, '') !== named;

const nameInId = (id: string): string => id.replace(/ \[entrant \d+\]$/, '');

/** An id for an entrant called `name`, which nobody in the tournament has. */
export function newId(name: string, { roster }: Tournament): string {
  const taken = new Set(roster.flatMap(({ player, team }) => [nameKey(player), nameKey(team ?? '')]));
  for (let number = 2; ; number++) {
    const id = `${name} [entrant ${number}]`;
    if (!taken.has(nameKey(id))) return id;
  }
}

function tournamentWithName(tournament: Tournament, who: Named, to: string): Tournament {
  const { roster, schedule, withdrawn } = tournament;
  const isSide = who.player === null || roster[0]?.team === null;
  return {
    ...tournament,
    roster: roster.map((member) => respelled(member, who, to)),
    schedule: schedule.map((seat) => respelled(seat, who, to)),
    withdrawn: withdrawn?.map((side) => (isSide && isSame(side, sideOf(who)) ? to : side)),
  };
}

/** Whether a file's ruling that names a shared name means the later entrant, who has these seats. */
export function isForLateEntrant(ruling: Ruling, seats: Tournament['schedule']): boolean {
  const isInScope = (seat: (typeof seats)[number]): boolean => scopeKeys(seat).includes(gameKey(ruling));
  return !isFromDesk(ruling) && (ruling.round === null || seats.some(isInScope));
}

/** The sheets and rulings that a correction has reached. Whose they are is settled, whatever name they now bear. */
const corrected = new WeakSet<Named>();

/** Files have names and no ids, so the schedule says which of their sheets and rulings belong to the one with this id. */
function withIdInFiles(event: EventInEditing, who: Named): EventInEditing {
  const id = nameOf(who);
  const byName = called(who, nameInId(id));
  const seats = event.tournament!.schedule.filter((seat) => refersTo(seat, who));
  const scopes = new Set(seats.flatMap(scopeKeys));
  return {
    ...event,
    sheets: event.sheets.map((sheet) =>
      !corrected.has(sheet) && scopes.has(gameKey(sheet)) ? respelled(sheet, byName, id) : sheet,
    ),
    rulings: event.rulings.map((ruling) =>
      !corrected.has(ruling) && refersTo(ruling, byName) && isForLateEntrant(ruling, seats)
        ? respelled(ruling, byName, id)
        : ruling,
    ),
  };
}

/** Of two entrants, the one who first plays in a later round or, failing that, is listed later. */
function laterOf(one: Named, other: Named, { roster, schedule }: Tournament): Named {
  const rounds = [...new Set(schedule.map(({ round }) => round))];
  const firstRound = (who: Named): number => {
    const seat = schedule.find((scheduled) => refersTo(scheduled, who));
    return seat ? rounds.indexOf(seat.round) : rounds.length;
  };
  const line = (who: Named): number => roster.findIndex((member) => refersTo(member, who));
  return (firstRound(one) - firstRound(other) || line(one) - line(other)) > 0 ? one : other;
}

/** Those who go by an id in place of this name, in the order of the roster. */
function waitingFor(who: Named, { roster }: Tournament): Named[] {
  const ids = new Set(roster.map(({ player, team }) => (who.player === null ? (team ?? '') : player)));
  return [...ids]
    .filter((id) => id !== nameInId(id) && isSame(nameInId(id), nameOf(who)))
    .map((id) => called(who, id))
    .filter((waiting) => roster.some((member) => refersTo(member, waiting)));
}

const isEntered = (who: Named, { tournament }: EventInEditing): boolean =>
  tournament!.roster.some((member) => refersTo(member, who));

/** The event with one player's name, or one team's, corrected. Two entrants never become one. */
export function withName(event: EventInEditing, who: Named, to: string): EventInEditing {
  const { tournament } = event;
  if (!tournament) return withNameEverywhere(event, who, to);
  let edited = event;
  // The desk never joins two entrants' names, so if both are entered, one of them came after this correction.
  if (!isSame(nameOf(who), to) && isEntered(who, event) && isEntered(called(who, to), event)) {
    const late = laterOf(who, called(who, to), tournament);
    const name = tournament.roster.find((member) => refersTo(member, late))![who.player === null ? 'team' : 'player']!;
    const id = newId(name, tournament);
    // What an earlier correction gave this name is theirs already, so it takes the id with them.
    const follows = <T extends Named>(named: T): T => {
      const copy = corrected.has(named) ? respelled(named, late, id) : named;
      if (copy !== named) corrected.add(copy);
      return copy;
    };
    const [sheets, rulings] = [event.sheets.map(follows), event.rulings.map(follows)];
    edited = withIdInFiles(
      { ...event, sheets, rulings, tournament: tournamentWithName(tournament, late, id) },
      called(who, id),
    );
  }
  const waiting = waitingFor(who, edited.tournament!);
  edited = withNameEverywhere(waiting.reduceRight(withIdInFiles, edited), who, to);
  const [next] = waiting;
  return next && !isEntered(who, edited) ? withNameEverywhere(edited, next, nameInId(nameOf(next))) : edited;
}

function withNameEverywhere(event: EventInEditing, who: Named, to: string): EventInEditing {
  const { tournament } = event;
  // If another player has the same name, then that name with no team beside it could mean either, so it is left alone.
  const hasNamesake = tournament?.roster.some(
    (member) => isSame(member.player, who.player) && playerKey(member) !== playerKey(who),
  );

  const renamed = <T extends Named>(named: T): T => {
    const copy = hasNamesake && who.team !== null && named.team === null ? named : respelled(named, who, to);
    if (copy !== named) corrected.add(copy);
    return copy;
  };

  const sheets = Array.from(
    event.editedSheets.values(),
    (sheet): EventSheet => ({ ...renamed(sheet), edit: { ...sheet.edit, who: renamed(sheet.edit!.who) } }),
  );
  const secondTypings = Array.from(event.secondTypings.values(), (typing) => ({ ...typing, who: renamed(typing.who) }));
  return {
    ...event,
    tournament: tournament && tournamentWithName(tournament, who, to),
    sheets: event.sheets.map(renamed),
    rulings: event.rulings.map(renamed),
    editedSheets: new Map(sheets.map((sheet) => [sheetKey(sheet, sheet), sheet])),
    secondTypings: new Map(secondTypings.map((typing) => [seatKey(typing.game, typing.who), typing])),
  };
}
