// What is wrong with the boards as they were typed. A board that serves many games gets one finding for them all.

import { formatBoard } from '../../core/board/board.ts';
import { groupBy, sum } from '../../core/collections.ts';
import { JoggleError } from '../../core/errors.ts';
import { describeGame, type GameLabels, LABELS, labelsOf } from '../../core/scorer/labels.ts';
import type { BoardRow } from '../../core/scorer/sheet.ts';
import type { Finding } from '../../review/findings.ts';
import type { LaidOutGame } from './seating.ts';

/** The labels that all these games have alike. */
function sharedLabels(games: readonly LaidOutGame[]): GameLabels {
  const first = games[0]!.labels;
  const shared = LABELS.filter((name) => games.every(({ labels }) => labels[name] === first[name]));
  return labelsOf(Object.fromEntries(shared.map((name) => [name, first[name]])));
}

function assumedBoards(games: readonly LaidOutGame[]): Finding[] {
  const inDoubt = games.filter(({ board, sheets }) => board?.board.assumed && sheets.length > 0);
  const byBoard = groupBy(inDoubt, ({ board }) => `${board!.source}\n${formatBoard(board!.board)}`);
  return Array.from(byBoard.values(), (alike) => {
    const { board, source } = alike[0]!.board!;
    return { kind: 'board-assumed', game: sharedLabels(alike), source, board };
  });
}

/** A row that can't be read is named even before it holds up any sheet, unless the desk has mended it. */
function unreadBoards(games: readonly LaidOutGame[], rows: readonly BoardRow[]): Finding[] {
  const unread = rows.filter((row) => row.board === undefined);
  if (unread.length === 0) return [];
  const uses = games.flatMap((game) => (game.unread ?? []).map((row) => ({ row, game })));
  const usesByRow = groupBy(uses, ({ row }) => row);
  return unread.flatMap((row): Finding[] => {
    const { source, fault } = row;
    const open = usesByRow.get(row)?.flatMap(({ game }) => (game.board ? [] : game));
    if (open?.length === 0) return [];
    const heldUp = open?.filter(({ sheets }) => sheets.length > 0) ?? [];
    if (heldUp.length === 0) return [{ kind: 'board-unread', game: labelsOf(row), source, fault }];
    const sheets = sum(heldUp.map((game) => game.sheets.length));
    return [{ kind: 'set-aside', game: sharedLabels(heldUp), source, cause: { why: 'board-unread', fault }, sheets }];
  });
}

function differingBoards({ labels, sheets, differing }: LaidOutGame): Finding[] {
  if (!differing || sheets.length === 0) return [];
  const [one, other] = differing;
  const cause = {
    why: 'boards-differ',
    boards: [formatBoard(one.board), formatBoard(other.board)] as [string, string],
    otherSource: other.source,
    lacking: LABELS.filter((name) => labels[name] === null),
  } as const;
  return [{ kind: 'set-aside', game: labels, source: one.source, cause, sheets: sheets.length }];
}

export function boardFindings(games: readonly LaidOutGame[], rows: readonly BoardRow[]): Finding[] {
  return [...unreadBoards(games, rows), ...games.flatMap(differingBoards), ...assumedBoards(games)];
}

/** Whether sheets are set aside for a fault of their board. The finding's source is then the board's. */
export function isSetAsideForBoard(finding: Finding): boolean {
  return finding.kind === 'set-aside' && ['board-unread', 'boards-differ'].includes(finding.cause.why);
}

/** Throws one error that names all these faults, if there are any. */
export function refuseBoards(faults: readonly string[]): void {
  if (faults.length > 0) throw new JoggleError('bad-board', [...new Set(faults)].join(' '));
}

/** For work that can't go on while the board of one of these games is unreadable, or is given in two ways. */
export function requireUsableBoards(games: readonly LaidOutGame[]): void {
  const faultsOf = ({ labels, unread = [], differing }: LaidOutGame): string[] =>
    differing
      ? [
          `${differing[0].source}: There are two boards for ${describeGame(labels)}, here and at ${differing[1].source}. Remove the wrong one.`,
        ]
      : unread.map(({ source, fault }) => `${source}: ${fault}`);
  refuseBoards(games.filter(({ setAside }) => setAside).flatMap(faultsOf));
}
