// Tables with no header, which only their shape explains.
import { nameKey } from '../../core/scoring/names.ts';
import { quote } from '../../core/wording.ts';
import { fieldOf } from '../tables/columns.ts';
import { filledCells, type Row } from '../tables/table.ts';
import { keyedRows, labelColumns, readByColumns } from './by-columns.ts';
import { carriedInto } from './by-rows.ts';
import { type Context, findLabels, splitTeam } from './context.ts';
import type { Draft, SheetOptions } from './draft.ts';
import { isCapitalised, nameTest } from './likeness.ts';
import { contextOfLabelRow, contextOfTitle } from './titles.ts';
import { addCell, isNumber, isTotal, type Jotting } from './tokens.ts';

const SAMPLE = 60;

const entriesOf = (row: Row): string[] => filledCells(row).filter((cell) => !isNumber(cell));

/** Splits the rows at each line that holds only labels, such as `Round 2`, and reads every part by itself. */
export function readUnheaded(rows: readonly Row[], start: Context, draft: Draft): void {
  const filled = rows.filter(({ cells }) => cells.length > 0);
  // Where the words have their points beside them, "table 2" is one more word.
  const pointed =
    filled.filter(
      ({ cells }) => /\p{L}{3}[\s,]+\d\d?$/u.test(cells.join().slice(-20)) && findLabels(cells.join()).rest !== '',
    ).length *
      3 >
    filled.length;
  const keyed = new Set(filled.slice(0, keyedRows(filled)));
  let context = start;
  let part: Row[] = [];
  for (const row of filled) {
    const isEntry = keyed.has(row) || (pointed && /^\p{L}+[\s,]+[0-3]$/u.test(row.cells.join()) && part.length > 0);
    const labels = isEntry ? undefined : contextOfLabelRow(row, draft.source(row));
    if (!labels) {
      part.push(row);
      continue;
    }
    // Text above the first labels, such as the event's name, is a title.
    const isTitle = context === start && part.length > 0 && part.every((above) => looksLikeTitle(above));
    if (isTitle) for (const above of part) draft.skipTitle(above);
    else if (part.length > 0) readPart(part, context, draft);
    context = carriedInto(context, labels);
    part = [];
  }
  if (part.length > 0) readPart(part, context, draft);
  else if (context.player && context !== start) draft.begin(context, filled.at(-1)!, true);
}

function looksLikeTitle(row: Row): boolean {
  const [text = '', ...others] = filledCells(row);
  return /^\p{Lu}\S* +\S/u.test(text) && !isTotal(text) && others.every((cell) => /\d{4}|\d[-/.]\d/.test(cell));
}

function readPart(all: readonly Row[], start: Context, draft: Draft): void {
  let context = start;
  let first = 0;
  for (; first < all.length - 1; first++) {
    const title = titleIn(all[first]!, all.slice(first + 1, first + SAMPLE), context, draft);
    if (!title) break;
    draft.skipTitle(all[first]!);
    context = { ...context, ...title };
  }
  const rows = withNamesApart(all.slice(first));
  const layout = keyedRows(rows) > 0 ? 'columns' : layoutOf(rows.slice(0, SAMPLE), context, draft);
  if (layout === 'columns') readByColumns(rows, context, draft);
  else if (layout === 'rows') readNamedRows(rows, context, draft);
  else readList(rows, context, draft);
}

/** What the row sets, if it is a title for the rows below and not one of them. */
function titleIn(row: Row, below: readonly Row[], context: Context, draft: Draft): Context | undefined {
  const cells = filledCells(row);
  const text = cells[0]!;
  const narrow = below.every((other) => entriesOf(other).length <= 1);
  const oneWordALine =
    narrow && below.filter((other) => /\p{L}\s+\p{L}/u.test(entriesOf(other).join())).length * 4 <= below.length;
  if (cells.length === 1 && narrow && splitTeam(text).team) return splitTeam(text);
  const isOwnName = cells.length === 1 && nameKey(text) === nameKey(context.player ?? '');
  if (isOwnName && (!draft.options.isWord(text) || (isCapitalised(text) && !isCapitalised(below[0]!.cells[0]!))))
    return {};
  const isPair =
    cells.length === 2 &&
    narrow &&
    ['player', 'team', 'board'].includes(fieldOf(text)!) &&
    /^[\p{Lu}\d]/u.test(cells[1]!);
  const setApart =
    oneWordALine || below[0]!.line > row.line + 1 || below[0]!.cells.length > 1 || findLabels(text).rest !== text;
  return isPair || (looksLikeTitle(row) && setApart && !/^[^:]+: \p{Ll}/u.test(text))
    ? contextOfTitle(row, draft.source(row))
    : undefined;
}

/** Lines such as `Ana: tear, soil` as a name and then words. */
function withNamesApart(rows: readonly Row[]): readonly Row[] {
  const NAMED = /^([^:]*\p{L}[^:]*):\s*(.*)$/su;
  if (!rows.every(({ cells }) => cells[0]!.includes(':') && NAMED.test(cells[0]!.slice(0, 200)) && !isTotal(cells[0]!)))
    return rows;
  return rows.map(({ line, cells: [head, ...rest] }) => {
    const colon = head!.indexOf(':');
    return { line, cells: [head!.slice(0, colon).trim(), head!.slice(colon + 1).trim(), ...rest] };
  });
}

function layoutOf(rows: readonly Row[], context: Context, draft: Draft): NonNullable<SheetOptions['layout']> {
  const { layout, isWord } = draft.options;
  const [top, ...body] = rows.map(entriesOf) as [string[], ...string[][]];
  const wide = top.length > 1 || body.filter((cells) => cells.length > 1).length * 2 > body.length;
  if (!wide) return layout === 'columns' && !context.player ? layout : 'list';
  const labelled = labelColumns(rows[0]!).length;
  const asNames = nameTest(
    body.length > 0 ? rows.slice(1).flatMap(({ cells }) => cells.slice(1)) : top.slice(1),
    isWord,
  );
  const column = (index: number): string[] =>
    rows
      .slice(body.length > 0 ? 1 : 0)
      .flatMap(({ cells }) => cells[index] || [])
      .filter((cell) => !isNumber(cell) && !isTotal(cell));
  const across = body.length > 0 ? asNames(top.slice(Math.max(1, labelled))) : 0;
  const down = labelled > 0 ? 0 : asNames(column(0));
  const corner = asNames(top.slice(0, 1));

  // A misspelled word is not in the dictionary either, so weak signs count only if the file's name gives no player.
  const enough = context.player ? 2 : 1;
  if (context.player && context.team && Math.min(across, corner) < 2) return 'list';
  if (across > down && across >= enough) return 'columns';
  if (down > across && Math.min(down, corner) >= enough && asNames(column(1)) < down) return 'rows';
  if (layout) return layout;
  const isText = body.length === 0 || draft.source(rows[0]!).includes('.txt:');
  if (context.player && isText && Math.max(across, down) < 2 && asNames(top) === 0 && !top.some(isCapitalised))
    return 'list';
  const flags = `--layout columns (names across the top), rows (a name first on each line) or list (one player's words)`;
  return draft.fail(
    rows[0]!,
    `There is no header, and ${quote(top.join(', '))} could be names or words. Add a header such as player,word, or add ${flags}.`,
  );
}

function readNamedRows(rows: readonly Row[], start: Context, draft: Draft): void {
  draft.layouts.add('a name, then its words');
  const oneWordARow = rows.every((row) => entriesOf(row).length <= 2 && !/[\s,]/.test(row.cells[1] ?? ''));
  let jotting: Jotting | undefined;
  for (const row of rows) {
    const [name, ...cells] = row.cells;
    if (isTotal(name!) && cells.every((cell) => cell === '' || isNumber(cell))) {
      draft.skipTotal(draft.source(row));
      continue;
    }
    if (name || !jotting) jotting = draft.begin({ ...start, ...splitTeam(name!) }, row, !oneWordARow);
    for (const cell of cells) addCell(jotting, cell, draft.source(row));
  }
}

function readList(rows: readonly Row[], context: Context, draft: Draft): void {
  draft.layouts.add("one player's words");
  const jotting = draft.begin(context, rows[0]!, true);
  for (const row of rows) {
    const text = filledCells(row).join(', ');
    if (
      /^\p{Lu}\p{Ll}*(?:,? [\p{L}'’]+){3,}[.!?](?: |$)/u.test(text.slice(0, 300)) &&
      /\b(?:a|is|of|to|in|by|on|at)\b/.test(text) &&
      !draft.options.layout
    ) {
      draft.fail(
        row,
        `${quote(text)} reads like a sentence. Move this file away from the sheets or, if these are words, add --layout list.`,
      );
    }
    addCell(jotting, text, draft.source(row));
  }
  const [first] = jotting.tokens;
  if (first && (fieldOf(first.typed) === 'word' || nameKey(first.typed) === nameKey(context.player!))) {
    draft.notes.add(`the first line, ${quote(first.typed)}, is read as a word`);
  }
}
