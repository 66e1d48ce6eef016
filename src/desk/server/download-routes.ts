// The routes for the organiser's downloads: pages to print, and files to keep.
import * as z from 'zod';
import { formatBoard } from '../../core/board/board.ts';
import { LABELS } from '../../core/scorer/labels.ts';
import { toSpreadsheetCsv } from '../../files/csv.ts';
import { Problem } from '../../http/problem.ts';
import { XLSX_TYPE } from '../../http/score-formats.ts';
import { toScores } from '../../report/findings/warnings.ts';
import { HANDOUTS, handoutsHtml } from '../../report/html/handouts.ts';
import { MAX_SPARES, papersHtml, SHEET_LAYOUTS } from '../../report/html/papers.ts';
import { scoresHtml } from '../../report/html/report.ts';
import { findEntrant, scoresOfOne } from '../../report/one-entrant.ts';
import { scoresXlsx } from '../../report/score-xlsx.ts';
import type { Scores } from '../../review/reviewed-scores.ts';
import { zipEvent } from '../../tournament/disk/archive.ts';
import { boardIn, type DeskState, sheetIn } from '../actions/state.ts';
import type { Desk } from './desk.ts';
import type { OpenEvent } from './open-event.ts';
import { FRONT } from './overview.ts';
import { type DeskRequest, type DeskRoute, deskRoute, name, ORGANISER, Written } from './route.ts';

/**
 * Every sheet that has a seat, as a CSV file that Joggle can read again. The file has no rulings, so a forfeited sheet
 * is written as an empty one: its words would otherwise score, and cancel those of others.
 */
function sheetsCsv({ seats }: DeskState): string {
  const rows = seats.flatMap((seat) => {
    const sheet = sheetIn(seat);
    if (!sheet) return [];
    const board = boardIn(seat.game);
    const labels = LABELS.map((label) => seat.scheduled[label]);
    const words = sheet.words.map(({ typed }) => typed).join(' ') || '-';
    const content = seat.forfeited ? [null, '-'] : [sheet.written ?? null, words];
    return [[...labels, board ? formatBoard(board) : null, seat.scheduled.team, sheet.player, ...content]];
  });
  return toSpreadsheetCsv([[...LABELS, 'board', 'team', 'player', 'written', 'words'], ...rows], true);
}

function scoresOf(openEvent: OpenEvent): Scores {
  const { result } = openEvent.state;
  if (openEvent.fault) throw openEvent.fault;
  return toScores(result, FRONT);
}

const whoseReport = z.strictObject({ team: name.optional(), player: name.optional() });

function report({ openEvent }: Desk, whose: z.output<typeof whoseReport>): string {
  const scores = scoresOf(openEvent);
  const shown = (whose.team ?? whose.player) ? scoresOfOne(scores, findEntrant(scores, whose)) : scores;
  return scoresHtml(shown, openEvent.settings.name, openEvent.settings);
}

const handoutOptions = z.strictObject({ only: z.array(z.enum(HANDOUTS)).optional() });

function handouts({ openEvent }: Desk, { only }: z.output<typeof handoutOptions>): string {
  const scores = scoresOf(openEvent);
  if (scores.games.length === 0)
    throw new Problem('conflict', 'No game is scored yet, so there is nothing to hand out. Type the sheets first.');
  const { rules, dictionaries, layout } = openEvent.state;
  const { language } = dictionaries.dictionary;
  return handoutsHtml({ ...openEvent.settings, scores, rules, language, roster: layout.entrants.roster }, { only });
}

const printOptions = z.strictObject({
  layout: z.enum(SHEET_LAYOUTS).optional(),
  spares: z.int().min(0).max(MAX_SPARES).optional(),
  round: z.array(name).optional(),
});

function papers(
  { openEvent: { settings, state } }: Desk,
  { layout, spares, round: rounds }: z.output<typeof printOptions>,
): string {
  const boards = [...state.games].flatMap((game) =>
    settings.rolled && boardIn(game) ? { ...game.labels, board: boardIn(game)! } : [],
  );
  const { alphabet } = state.dictionaries.dictionary;
  const { schedule } = state.layout.entrants;
  return papersHtml({ ...settings, alphabet, schedule, boards }, { layout, spares, rounds });
}

function downloadRoute<Query>(
  name: string,
  type: string,
  make: (desk: Desk, query: Query) => string | Promise<Uint8Array>,
  query?: z.ZodObject & z.ZodType<Query>,
): DeskRoute {
  async function answer({ desk, query }: DeskRequest<unknown, Query>): Promise<Written> {
    await desk.openEvent.refresh();
    const headers = { 'content-type': type, 'content-disposition': `attachment; filename="${name}"` };
    return new Written({ status: 200, headers, body: await make(desk, query) });
  }
  return deskRoute({ method: 'get', path: `/download/${name}`, roles: ORGANISER, request: { query }, answer });
}

const HTML = 'text/html; charset=utf-8';

export const DOWNLOAD_ROUTES: DeskRoute[] = [
  downloadRoute('print.html', HTML, papers, printOptions),
  downloadRoute('handouts.html', HTML, handouts, handoutOptions),
  downloadRoute('report.html', HTML, report, whoseReport),
  downloadRoute('results.xlsx', XLSX_TYPE, ({ openEvent }) => scoresXlsx(scoresOf(openEvent), openEvent.settings)),
  downloadRoute('sheets.csv', 'text/csv; charset=utf-8', (desk) => sheetsCsv(desk.openEvent.state)),
  downloadRoute('event.zip', 'application/zip', (desk) => zipEvent(desk.folder, desk.openEvent.loaded)),
];
