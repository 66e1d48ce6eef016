// People put dashes, bars and backslashes between a board's rows or cells. This module rewrites them as the slashes and
// commas that the parser reads. A dash that fits neither use is left, and is then refused as no face.
import { areCells } from './faces.ts';

/** Dashes of every length, and the other signs that may also have been meant as a blocked cell. */
export const DASHES = /[\p{Pd}−+•·]/gu;
const BARS = /[|¦│┃║]/g;
const CELL = String.raw`(?:\p{L}{1,2}|\[\p{L}{1,2}\]|#)`;
/** Three cells or more with the same dash between each two, as in `T-E-A-R`. */
const DASHED_CELLS = new RegExp(
  String.raw`(?<![\p{L}#\]])${CELL}( ?${DASHES.source} ?)${CELL}(?:\1${CELL})+(?![\p{L}#[])`,
  'gu',
);

/** Whether a line is only part of a drawn grid, such as `+---+---+`. */
function isDrawn(line: string): boolean {
  return /[\p{Pd}─━═]{3}/u.test(line) && !/[\p{L}\d#]/u.test(line);
}

function withoutDashedCells(run: string, dash: string): string {
  const cells = run.split(dash);
  return areCells(cells) ? cells.join(',') : run;
}

export function withPlainSeparators(typed: string): string {
  const lines = typed
    .replaceAll('\\', '/')
    .split(/\r\n?|\n/)
    .filter((line) => !isDrawn(line));
  const text = lines.join('\n').replace(DASHED_CELLS, withoutDashedCells);
  if (/[/\n]/.test(text.trim())) return text.replace(BARS, ',');
  const betweenBars = text.split(BARS).flatMap((piece) => piece.trim() || []);
  const rows = text.replace(BARS, areCells(betweenBars) ? ',' : '/').replace(DASHES, '/');
  // Signs that only stand around the board, as in `|TEARSOILQuIDNSPEM|`, end no row.
  return /[^\s/]\s*\/[\s/]*[^\s/]/.test(rows) ? rows : rows.replaceAll('/', '');
}
