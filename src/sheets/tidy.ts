// Takes out of a grid what only dresses it, such as ruled lines and a chat's times, so that the layouts need not know of it.
import { fieldOf } from '../files/grids/columns.ts';
import type { Row } from '../files/grids/grid.ts';
import { onlyLabels } from '../files/grids/labels.ts';
import { followsGap } from './classify.ts';
import type { GridScope } from './plan.ts';
import type { Witnesses } from './witnesses.ts';

const TIME = /\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[AP]M)?/.source;
/** What a chat puts before a sender's name, and what it may put after. */
const SENT_AT = new RegExp(
  `^\\[?(?:[\\d/.-]{6,10},? )?${TIME}(?:, [\\d/.-]{6,10})?\\]?(?: -)?\\s+(?:From )?(?=[^:]{1,200}:)`,
  'i',
);
const SENDER = new RegExp(`^(\\p{L}[^:\\d]{0,200}?)(?: to Everyone ?:|(?: [—-])?\\s+(?:Today at )?${TIME}$)`, 'u');
/** A heading in Markdown, or a line in bold. */
const MARKED = /^(?:#{1,6} +([^:]{1,200})|\*\*?([^*:]{1,200}):?\*\*?:?)$/;
const BOLD_NAME = /^\*\*([^*:]{1,200})(?::\*\*|\*\*:) */;
const TICK = /^(?:[x✓✔1y]|yes|true)$/i;

function withoutDressing(row: Row): Row {
  if (!/^[[\d#*]|\d\d(?:\s?[AP]M)?$/i.test(row.cells[0] || row.cells.at(-1) || '')) return row;
  const typed = row.cells.join(', ');
  const marked = MARKED.exec(typed)?.slice(1).find(Boolean);
  const text =
    marked && !onlyLabels(marked)
      ? `${marked}:`
      : typed.replace(BOLD_NAME, '$1: ').replace(SENT_AT, '').replace(SENDER, '$1:');
  return text === typed ? row : { ...row, cells: text.split(', ') };
}

/** Gives its colon to a line that is an entrant's name and then words of a board. */
function withColon(row: Row, witnesses: Witnesses): Row {
  const [first = '', ...others] = row.cells;
  if (!witnesses.hasSchedule || !/^\p{Lu}/u.test(first) || first.includes(':')) return row;
  const parts = first.split(' ');
  const end = parts.findIndex((part) => /^\p{Ll}/u.test(part) && witnesses.isPlayable(part, {}));
  const name = parts.slice(0, Math.max(end, 0)).join(' ');
  if (!name || !witnesses.isEntrant(name) || witnesses.isEntrant(first) || witnesses.isPlayable(name, {})) return row;
  return { ...row, cells: [`${name}: ${parts.slice(end).join(' ')}`, ...others] };
}

/** A line of dashes divides rows as a blank one does. At the end of a sheet, it says that the player wrote nothing. */
function isRule({ cells }: Row, index: number, rows: readonly Row[]): boolean {
  if (cells.length === 0 || !cells.every((cell) => /^(?:[-–—_=*~`:+#]{3,})?$/.test(cell))) return false;
  return Boolean(rows[index - 1]?.cells.length && rows[index + 1]?.cells.length) || !/[-–—]/.test(cells.join());
}

/** Whether a ruled line stands under the first row of a block, and that row is no whole sheet. */
function isUnderline(rows: readonly Row[], index: number): boolean {
  return (
    Boolean(rows[index - 1]?.cells.length) &&
    followsGap(rows, index - 1) &&
    !/: *\S/.test(rows[index - 1]!.cells.join())
  );
}

/** If the words run down the side, and each player's column has only ticks, each tick stands for its row's word. */
function withTicksAsWords(rows: Row[]): Row[] {
  const start = rows.findIndex(({ cells }) => cells.length > 1);
  const [key = '', ...names] = rows[start]?.cells ?? [];
  const isTicked = ({ cells }: Row): boolean =>
    cells.slice(1).every((cell) => /^(?:0|false|no?|[-–]|)$/i.test(cell) || TICK.test(cell));
  if (names.length < 2 || fieldOf(key) !== 'word' || names.some(fieldOf) || !rows.slice(start + 1).every(isTicked))
    return rows;
  return rows.map((row, index) => {
    const [word = '', ...ticks] = row.cells;
    if (index <= start) return index < start ? row : { ...row, cells: ['Player', ...names] };
    return { ...row, cells: ['', ...ticks.map((tick) => (TICK.test(tick) ? word : ''))] };
  });
}

export function tidyRows(rows: readonly Row[], { isText, witnesses }: GridScope): Row[] {
  const tidy: Row[] = [];
  for (const [index, row] of rows.entries()) {
    if (!isRule(row, index, rows)) tidy.push(isText ? withColon(withoutDressing(row), witnesses) : row);
    else if (!isUnderline(rows, index)) tidy.push({ ...row, cells: [] });
    else tidy.push({ ...tidy.pop()!, isUnderlined: true });
  }
  return withTicksAsWords(tidy);
}
