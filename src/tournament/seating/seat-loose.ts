// Seats loose sheets: those that come with no roster or schedule, so that only their own names and labels are known.
import { groupBy, remembered } from '../../core/collections.ts';
import { gameKey, type LabelName, labelsOf } from '../../core/scorer/labels.ts';
import { type Player, playerKey, tidyName, usualSpellings } from '../../core/scorer/names.ts';
import { orderOfPlay } from '../../core/scorer/order-of-play.ts';
import type { RulingBook } from '../../core/scorer/ruling-book.ts';
import type { TypedSheet } from '../../core/scorer/sheet.ts';
import type { Finding } from '../../review/findings.ts';
import { NO_WORDS, overlongName, type Refusal, type Seated, setAside, toSeatedGame } from './seating.ts';

/** The sheets with one spelling for each name and label. */
function withUsualSpellings(sheets: readonly TypedSheet[]): TypedSheet[] {
  const tidy = remembered((name) => tidyName(name) || null);
  const spellerOf = (field: 'player' | 'team' | LabelName): (<T extends string | null>(name: T) => T) => {
    const tidied = (name: string | null): string | null => (name === null ? null : tidy(name));
    const isAlike = sheets.every((sheet) => sheet[field] === sheets[0]![field]);
    if (isAlike) return (name) => tidied(name) as typeof name;
    const usual = usualSpellings(sheets.map((sheet) => tidied(sheet[field])));
    return (name) => usual(tidied(name)) as typeof name;
  };
  const [player, team] = [spellerOf('player'), spellerOf('team')];
  const [round, leg, table] = [spellerOf('round'), spellerOf('leg'), spellerOf('table')];
  return sheets.map((sheet) => {
    const names = { player: player(sheet.player), team: team(sheet.team) };
    const labels = { round: round(sheet.round), leg: leg(sheet.leg), table: table(sheet.table) };
    const sameNames = names.player === sheet.player && names.team === sheet.team;
    const sameLabels = labels.round === sheet.round && labels.leg === sheet.leg && labels.table === sheet.table;
    return sameNames && sameLabels ? sheet : { ...sheet, ...names, ...labels };
  });
}

/**
 * Gives a sheet with no team the team that its player has on other sheets. If there are several, the sheet is refused.
 */
function withTeams(sheets: readonly TypedSheet[], refusals: Refusal[]): readonly TypedSheet[] {
  if (sheets.every(({ team }) => team !== null)) return sheets;
  const byPlayer = groupBy(sheets, ({ player }) => player);
  const teamsOf = remembered((player) => [...new Set(byPlayer.get(player)!.flatMap(({ team }) => team ?? []))]);
  return sheets.flatMap((sheet) => {
    const teams = sheet.team === null ? teamsOf(sheet.player) : [];
    if (teams.length < 2) return teams.length === 0 ? sheet : { ...sheet, team: teams[0]! };
    refusals.push({
      sheet,
      cause: { why: 'namesakes', players: teams.map((team) => ({ player: sheet.player, team })) },
    });
    return [];
  });
}

export function distinctPlayers(players: readonly Player[]): Player[] {
  return [...groupBy(players, playerKey).values()].map(([first]) => ({ player: first!.player, team: first!.team }));
}

export function seatLooseSheets(typed: readonly TypedSheet[], rulings: RulingBook): Seated {
  const refusals: Refusal[] = [];
  const named = typed.filter((sheet) => {
    const cause = overlongName(sheet);
    if (cause) refusals.push({ sheet, cause });
    return !cause;
  });
  const sheets = withTeams(withUsualSpellings(named), refusals);

  const findings: Finding[] = setAside(refusals);
  const games = [...groupBy(sheets, gameKey).values()].flatMap((inGame) => {
    // A name with no words beside it is a sheet still to come, unless that player has forfeited.
    const hasForfeited = (sheet: TypedSheet): boolean => rulings.forGame(sheet).onSheet('forfeit', sheet).length > 0;
    const withForfeits = inGame.map((sheet) =>
      !sheet.words && hasForfeited(sheet) ? { ...sheet, words: NO_WORDS } : sheet,
    );
    const game = toSeatedGame(withForfeits);
    const blank = withForfeits.filter(({ words }) => !words);
    const handedIn = new Set(blank.length > 0 ? game.sheets.map(([first]) => playerKey(first!)) : []);
    const missing = blank.filter((sheet) => !handedIn.has(playerKey(sheet)));
    if (missing[0]) {
      const { source } = missing[0];
      findings.push({ kind: 'words-not-typed', game: labelsOf(missing[0]), source, players: distinctPlayers(missing) });
    }
    return game.sheets.length > 0 ? game : [];
  });
  const compareGames = orderOfPlay([...groupBy(sheets, ({ file }) => file).values()]);
  games.sort((a, b) => compareGames(a.labels, b.labels));
  return { games, compareGames, players: distinctPlayers(sheets), entered: [], findings, forfeitsUsed: [] };
}
