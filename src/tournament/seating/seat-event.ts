// Sorts an event as it was typed into games, each with its sheets, its board and its rulings. Nothing is judged yet.

import type { Alphabet } from '../../core/letters/alphabet.ts';
import type { Memo } from '../../core/memo.ts';
import { BoardBook, firstDifferingBoard } from '../../core/scorer/board-book.ts';
import { RulingBook, refuseVagueRulings } from '../../core/scorer/ruling-book.ts';
import type { Competition } from '../../core/scorer/score-games.ts';
import type { BoardRow, TypedBoard, TypedSheet } from '../../core/scorer/sheet.ts';
import { Stages } from '../../core/scorer/stages.ts';
import { awaiting } from '../../core/scorer/standings.ts';
import type { Finding } from '../../review/findings.ts';
import { Entrants } from '../entrants/entrants.ts';
import type { Event } from '../event.ts';
import { FORMATS } from '../formats/index.ts';
import { boardFindings } from './board-findings.ts';
import { findConflicts } from './conflicts.ts';
import { seatLooseSheets } from './seat-loose.ts';
import { seatTournament } from './seat-tournament.ts';
import type { LaidOutGame, Seated, SeatedGame } from './seating.ts';

/** An event that has been sorted into games. It has nothing to do with the layouts in which a file holds sheets. */
export interface Layout extends Seated, Competition {
  games: LaidOutGame[];
  /** Only in a tournament. */
  entrants?: Entrants;
}

function withBoard(game: SeatedGame, edited: TypedBoard | undefined, book: BoardBook<BoardRow>): LaidOutGame {
  const rows = [...game.boards, ...book.rowsFor(game.labels)];
  const typed = rows.filter((row) => row.board !== undefined);
  const unread = typed.length < rows.length ? rows.filter((row) => row.board === undefined) : undefined;
  const other = firstDifferingBoard(typed);
  // A plain typing of the same board shows what a doubtful one means.
  const board = unread || other ? undefined : (typed.find((row) => !row.board.assumed) ?? typed[0]);
  if (edited) return { ...game, board: edited, superseded: board, unread };
  if (unread || other) return { ...game, setAside: true, unread, differing: other && [typed[0]!, other] };
  return { board, ...game };
}

/** The round and the team of each sheet that is set aside. */
function setAsideIn(findings: readonly Finding[], games: readonly LaidOutGame[]): Pick<TypedSheet, 'round' | 'team'>[] {
  const alone = findings.flatMap(({ kind, game, who }) =>
    kind === 'set-aside' && game && who ? { ...game, ...who } : [],
  );
  const withGame = games.flatMap(({ setAside, labels, sheets }) =>
    setAside ? sheets.map(([sheet]) => ({ ...labels, team: sheet!.team })) : [],
  );
  return [...alone, ...withGame];
}

export function seatEvent(event: Event, alphabet: Alphabet, memo: Memo): Layout {
  const { tournament, editedSheets, editedBoards } = event;
  const entrants = tournament && memo.step('entrants', [tournament], () => new Entrants(tournament));
  const stages = memo.step('stages', [tournament], () => new Stages(tournament?.stages, tournament?.schedule));
  const rulings = event.rulings.map((ruling) => entrants?.renamed(ruling) ?? ruling);
  const book = new RulingBook(
    rulings.filter(({ ruling }) => ruling !== 'adjust' && ruling !== 'confirm'),
    alphabet,
    memo,
  );
  const sheets = editedSheets ? [...event.sheets, ...editedSheets.values()] : event.sheets;

  const allForfeits = rulings.filter(({ ruling }) => ruling === 'forfeit');
  const forfeits = memo.step('forfeits', allForfeits, () => allForfeits);
  const seated = entrants
    ? seatTournament(sheets, { entrants, stages, format: FORMATS[tournament.pairing], rulings: book, forfeits }, memo)
    : seatLooseSheets(sheets, book);
  refuseVagueRulings(rulings, seated.players);

  const boards = memo.step('boards', [event.boards], () => new BoardBook(event.boards));
  const games = seated.games.map((game) => {
    const edited = editedBoards?.get(game.key);
    return memo.step(`board ${game.key}`, [game, edited, boards], () => withBoard(game, edited, boards));
  });
  const conflicts = findConflicts(event, games, seated.tables ?? [], alphabet);
  const findings = seated.findings.concat(conflicts, boardFindings(games, event.boards));
  const fixtures = seated.fixtures && awaiting(seated.fixtures, setAsideIn(findings, games));
  return { entrants, stages, rulings, book, ...seated, findings, games, fixtures };
}
