// The actions by which the organiser makes a ruling, adds a substitute or corrects a name.
import { fold } from '../../core/dictionary/spelling.ts';
import { JoggleError } from '../../core/errors.ts';
import { countLabels, describeGame, gameKey, scopeKeys } from '../../core/scorer/labels.ts';
import { describePlayer, type Named, nameKey, playerKey, tidyName } from '../../core/scorer/names.ts';
import type { Ruling } from '../../core/scorer/rulings.ts';
import { quote } from '../../core/wording.ts';
import { MAX_MEMBERS } from '../../tournament/entrants/roster.ts';
import type { Action } from '../../tournament/journal.ts';
import type { DeskState } from './state.ts';
import { PENDING_SOURCE } from './typing.ts';

function refuse(message: string): never {
  throw new JoggleError('bad-sheets', message);
}

function teamNamed(typed: string, { layout }: DeskState): string {
  return layout.entrants.team(typed) ?? refuse(`There is no team ${quote(typed)}. Check its name.`);
}

/** Refuses a ruling whose team, player or game does not exist, so that the judge can correct it at once. */
function checkScope(ruling: Ruling, state: DeskState): void {
  const { entrants } = state.layout;
  if (ruling.team) teamNamed(ruling.team, state);
  if (ruling.player && entrants.find(ruling).length === 0)
    refuse(`There is no player ${quote(describePlayer(ruling))}. Check the name.`);
  const isInSchedule =
    countLabels(ruling) === 0 || [...state.games].some(({ labels }) => scopeKeys(labels).includes(gameKey(ruling)));
  if (!isInSchedule) refuse(`The schedule has no ${describeGame(ruling)}. Check the round, leg and table.`);
}

/**
 * A judge may change their mind, so accepting a word undoes the desk's ruling that rejected it, and the reverse. An
 * opposite ruling that came from a file is not undone in this way, and the new one is refused.
 */
export function rulingAction(ruling: Ruling, state: DeskState): Action {
  checkScope(ruling, state);
  const { alphabet } = state.dictionaries.dictionary;
  const subjectOf = (subject: Ruling): string =>
    `${gameKey(subject)} ${playerKey(subject)} ${fold(subject.word ?? '', alphabet)}`;
  const opposite = { accept: 'reject', reject: 'accept' }[ruling.ruling as string];
  const reversed = state.layout.rulings.filter(
    (other) => other.ruling === opposite && subjectOf(other) === subjectOf(ruling),
  );
  const undoes = reversed.map((other) => {
    const entry = state.entryOf(other);
    if (entry?.edits.length === 1) return entry.number;
    return refuse(
      `${other.source} rules ${opposite} on this word. ${entry ? 'Undo that edit' : 'Delete that row'} first.`,
    );
  });
  return { edits: [{ kind: 'add-ruling', ruling: ruling }], undoes: undoes[0] ? undoes : undefined };
}

export function substituteAction({ player, team }: { player: string; team: string }, state: DeskState): Action {
  const who = { player: tidyName(player), team: teamNamed(team, state) };
  const { roster } = state.layout.entrants;
  if (roster.some((member) => playerKey(member) === playerKey(who)))
    refuse(`${describePlayer(who)} is already in the team.`);
  if (roster.length >= MAX_MEMBERS) refuse(`An event has at most ${MAX_MEMBERS} players.`);
  return { edits: [{ kind: 'add-substitute', who, source: PENDING_SOURCE }] };
}

/**
 * Corrects the name of a player or, with no `player`, of a team. If the name is only on sheets and not on the roster,
 * those sheets go to the player whose name is `typed`. `remedy` is what to advise if the name is another's.
 */
export function renameAction(named: Named, typed: string, state: DeskState, remedy = 'Choose another name.'): Action {
  const { entrants } = state.layout;
  const to = tidyName(typed);
  const [member, namesake] = named.player === null ? [] : entrants.find(named);
  if (namesake) refuse(`Several teams have a player ${quote(named.player!)}. Say which team.`);
  const isOnlyOnSheets = named.player !== null && !member;
  if (isOnlyOnSheets) {
    if (entrants.find({ ...named, player: to }).length === 0)
      refuse(`There is no player ${quote(describePlayer(named))}. Check the name.`);
    return { edits: [{ kind: 'rename', who: named, to }] };
  }

  const who = member
    ? { player: member.player, team: member.team }
    : { player: null, team: teamNamed(named.team ?? '', state) };
  const from = who.player ?? who.team;
  const corrected = member ? { ...who, player: to } : { ...who, team: to };
  const isTaken = entrants.roster.some((other) =>
    member ? playerKey(other) === playerKey(corrected) : nameKey(other.team ?? '') === nameKey(to),
  );
  if (isTaken && nameKey(from) !== nameKey(to))
    refuse(`There is already a ${member ? 'player' : 'team'} ${quote(to)}. ${remedy}`);
  return { edits: [{ kind: 'rename', who, to }], inverse: [{ kind: 'rename', who: corrected, to: from }] };
}
