// A grid with a header, in which each row belongs to one player.
import { remembered } from '../../core/collections.ts';
import type { JoggleError } from '../../core/errors.ts';
import { LABELS, type LabelName } from '../../core/scorer/labels.ts';
import { nameKey } from '../../core/scorer/names.ts';
import { quote } from '../../core/wording.ts';
import { fieldOf, mayHeadCount } from '../../files/grids/columns.ts';
import { filledCells, type Row } from '../../files/grids/grid.ts';
import type { LayoutName } from '../accounts.ts';
import { firstWordsOf, isBlankOrNumber, isNumber, isPlainWord, isTotal } from '../cells.ts';
import { followsGap, hasSeveralWords, isMostly } from '../classify.ts';
import { type Context, carriedInto, splitTeam, underHeading } from '../context.ts';
import {
  contextOfHeading,
  isDitto,
  type LabelColumn,
  type LabelField,
  labelCellReader,
  type RowLabels,
} from '../headings.ts';
import {
  addFault,
  assumeContinued,
  type GridScope,
  newPlan,
  type Plan,
  refusal,
  type Stretch,
  sourceOf,
  withPlayer,
} from '../plan.ts';
import { isRulesHeader } from '../rules-column.ts';
import { BODY_SAMPLE, type Header, readHeader } from './header.ts';

const CONTEXT_KEYS = [...LABELS, 'team', 'player', 'board', 'stage', 'group'] as const;

const isName = (field: LabelField): boolean => field === 'player' || field.endsWith(' name');

function roleOf({ columns: { roles } }: Header, column: number): string {
  return roles[Math.min(column, roles.length - 1)]!;
}

function layoutOf(header: Header, body: readonly Row[]): LayoutName {
  const isWordCell = (cell: string, column: number): boolean =>
    roleOf(header, column) === 'word' && cell !== '' && !isNumber(cell);
  const rows = body.map(({ cells }) => cells.filter(isWordCell)).filter((cells) => /\p{L}/u.test(cells.join()));
  const atLeastHalfAre = (test: (cells: string[]) => boolean): boolean =>
    rows.length > 0 && !isMostly(rows, (cells) => !test(cells));
  if (atLeastHalfAre((cells) => cells.length > 1)) return 'words running right';
  return atLeastHalfAre(([cell]) => hasSeveralWords(cell!)) ? 'words in one cell' : 'one word a row';
}

/**
 * Plans the rows under one header. Most rows of a long file only lengthen the current stretch, and that case is kept
 * cheap.
 */
class HeadedPlanner {
  readonly plan: Plan;
  context: Context;
  readonly #header: Header;
  readonly #rows: readonly Row[];
  readonly #scope: GridScope;
  readonly #start: Context;
  readonly #labelsIn: (row: Row) => RowLabels;
  readonly #isEachRowASheet: boolean;
  /**
   * A team from a column or a heading applies to the players below it. A team in brackets applies to its own player
   * only.
   */
  #sharedTeam: string | undefined;
  #stretch: Stretch | undefined;
  /** The context of the last row that belonged to a sheet. */
  #lastOwner: Context | undefined;
  #lastLabelled: { row: Row; labels: RowLabels } | undefined;
  /**
   * The context of the last words that had no player. Further rows with this context are the same sheet, and add no
   * fault.
   */
  #contextWithoutPlayer: Context | undefined;
  /** The columns in which a blank is unusual, because the typist mostly typed the same label again. */
  readonly #alwaysTyped: readonly LabelColumn[];
  /** Whether it is the typist's habit to go on with a sheet in a row with no name, even after a blank row. */
  readonly #habits: { continues: boolean; leavesGaps: boolean };

  constructor(
    header: Header,
    layout: LayoutName,
    rows: readonly Row[],
    body: readonly Row[],
    context: Context,
    scope: GridScope,
  ) {
    const isLabel = (column: number): boolean =>
      header.writtenColumn === column || header.labels.some((label) => label.column === column);
    const planRoleOf: Plan['roleOf'] = (column) =>
      isLabel(column) ? 'label' : roleOf(header, column) === 'word' ? 'words' : undefined;
    this.plan = newPlan(header.row.line, [header.isForm ? "an online form's export" : layout], planRoleOf);
    this.plan.headers = header.row.cells.map((cell) => (isRulesHeader(cell) ? '' : cell));
    this.context = context;
    this.#header = header;
    this.#rows = rows;
    this.#scope = scope;
    this.#start = context;
    this.#labelsIn = labelCellReader(header.labels, scope);
    this.#isEachRowASheet = layout !== 'one word a row';
    this.#sharedTeam = context.team;

    const filled = body.filter((row) => this.#hasWords(row));
    const named = filled.filter((row) => this.#isNamed(row));
    this.#alwaysTyped = header.labels.filter(({ field, column }) => {
      const cells = (isName(field) ? filled : named).map((row) => row.cells[column] ?? '');
      const repeats = cells.filter((cell, index) => cell !== '' && cell === cells[index - 1]).length;
      return field !== 'board' && repeats > 0 && repeats >= cells.filter((cell) => cell === '').length;
    });
    const afterGaps = body.filter((row, index) => index > 0 && row.cells.length > 0 && followsGap(body, index));
    this.#habits = {
      continues: layout === 'one word a row' || (filled.length >= 2 * named.length && named.length > 1),
      leavesGaps: afterGaps.length * 2 > filled.length,
    };
  }

  #isNamed({ cells }: Row): boolean {
    return this.#header.labels.some(({ field, column }) => isName(field) && cells[column] && !isDitto(cells[column]));
  }

  #wordsIn({ cells }: Row): string[] {
    return firstWordsOf(cells.filter((_, column) => roleOf(this.#header, column) === 'word').join('\n'));
  }

  /** Whether this column's blank stands between two different labels, where the typist's habit is to leave none. */
  #isOddBlank(index: number, column: number, above: string | undefined): boolean {
    if (this.#rows[index]!.cells[column]) return false;
    const below = this.#rows.slice(index + 1, index + BODY_SAMPLE).find(({ cells }) => cells[column]);
    return nameKey(splitTeam(below?.cells[column] ?? '').player) !== nameKey(above ?? '');
  }

  /** A blank cell means the one above. That is an assumption wherever it is not the typist's habit. */
  #assumeOfBlanks(index: number, own: Context, isSameSheet: boolean): void {
    const row = this.#rows[index]!;
    const context = withPlayer(this.context, this.#scope, row);
    if (own.player && !isSameSheet) {
      for (const { field, column } of this.#alwaysTyped) {
        const above = isName(field) ? undefined : context[field as LabelName | 'team'];
        if (!above || !this.#isOddBlank(index, column, above)) continue;
        this.plan.assumptions.push({
          gridName: this.#scope.gridName,
          line: row.line,
          taken: `the ${field} of ${context.player} is blank, and is read as ${quote(above)} from the row above`,
          otherwise: 'It may be another. Type it in.',
          stake: { on: 'owner', pieces: [{ words: this.#wordsIn(row), context }] },
        });
      }
    } else if (
      !own.player &&
      isSameSheet &&
      this.#hasNames() &&
      !this.#header.labels.some(({ field, column }) => isName(field) && row.cells[column])
    ) {
      const isAfterBreak = !this.#stretch || (!this.#habits.leavesGaps && followsGap(this.#rows, index));
      const isOdd = this.#alwaysTyped.some(
        ({ field, column }) => field === 'player' && this.#isOddBlank(index, column, context.player),
      );
      if (isAfterBreak || isOdd || !this.#habits.continues)
        this.plan.assumptions.push(assumeContinued(row, context, this.#wordsIn(row), this.#scope));
    }
  }

  add(index: number): void {
    const row = this.#rows[index]!;
    const hasWords = this.#hasWords(row);
    if (!hasWords && this.#isTotal(row)) {
      this.plan.totalLines.push(row.line);
      this.#stretch = undefined;
      return;
    }
    const heading =
      !hasWords || this.#isHeadingAmongWords(row) ? contextOfHeading(row, sourceOf(this.#scope, row)) : undefined;
    if (heading) {
      this.#sharedTeam = heading.team ?? this.#sharedTeam;
      this.context = underHeading(this.#contextAbove(heading), heading);
      this.#stretch = undefined;
      return;
    }

    const { own, fault } = this.#enterLabels(row);
    if (!hasWords && !own.player) {
      if (fault) this.#spoil(row, fault);
      this.#countWritten(row);
      return;
    }
    if (!this.context.player && this.#hasNames()) {
      if (this.#contextWithoutPlayer !== this.context) {
        this.#spoil(row, refusal(this.#scope, row, "These words have no player. Type the player's name beside them."));
      }
      this.#contextWithoutPlayer = this.context;
      return;
    }
    if (hasWords && !this.#header.isForm && (!own.player || !this.#stretch))
      this.#assumeOfBlanks(index, own, this.#lastOwner === this.context);
    this.#lastOwner = this.context;
    if (!own.player && this.#has('player') && this.plan.layouts.length === 1)
      this.plan.layouts.push('blank cells as above');
    this.#stretch ??= this.#beginStretch(index, own);
    this.#stretch.end = index + 1;
    if (fault) this.#spoil(row, fault);
    this.#checkForStrayText(row);
    this.#countWritten(row);
  }

  /** The plan, with a stretch for each game that a row holds. */
  finish(): Plan {
    const { games } = this.#header;
    if (Object.keys(games[0]?.labels ?? {}).length === 0) return this.plan;
    if (this.plan.faults[0]) throw this.plan.faults[0].error;
    const stretches = this.plan.stretches.flatMap((stretch) =>
      games.map(({ labels, columns }) => ({
        ...stretch,
        columns,
        context: { ...stretch.context, ...labels },
        written: undefined,
      })),
    );
    return { ...this.plan, stretches };
  }

  /** Marks the sheet that this row belongs to as one that can't be scored. */
  #spoil({ line }: Row, error: JoggleError): void {
    addFault(this.plan, { line, error, stretch: this.#stretch });
  }

  #has(field: string): boolean {
    return this.#header.labels.some((label) => label.field === field);
  }

  #hasNames(): boolean {
    return this.#has('player') || this.#has('first name');
  }

  #hasWords({ cells }: Row): boolean {
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column]!;
      if (cell !== '' && roleOf(this.#header, column) === 'word' && (isPlainWord(cell) || !isNumber(cell))) return true;
    }
    return false;
  }

  /** Text under no header may be words, and must not be dropped silently. */
  #checkForStrayText(row: Row): void {
    for (let column = 0; column < row.cells.length; column++) {
      const cell = row.cells[column]!;
      if (this.#header.row.cells[column] || roleOf(this.#header, column) !== 'number' || isBlankOrNumber(cell))
        continue;
      const remedy = 'Head its column, or put quotation marks around a cell that holds commas.';
      this.#spoil(row, refusal(this.#scope, row, `${quote(cell)} is under no header. ${remedy}`));
      return;
    }
  }

  #isTotal({ cells }: Row): boolean {
    const column = cells.findIndex(isTotal);
    return column >= 0 && /\d/.test(cells.slice(column).join());
  }

  /**
   * If the words are in the first column, a heading such as `Round 2` is there too, and could be a word with its
   * points. It counts as a heading if it has a capital and most other cells of that column have no number.
   */
  #isHeadingAmongWords({ cells }: Row): boolean {
    if (cells.length > 1 || !/^\p{Lu}\p{L}+ \d+$/u.test(cells[0]!)) return false;
    const sample = this.#rows.slice(0, BODY_SAMPLE).flatMap((row) => row.cells[0] || []);
    return !isMostly(sample, (cell) => /\d/.test(cell));
  }

  #contextAbove(own: Context): Context {
    const isNewPlayer = own.player && own.player !== this.context.player;
    // This runs for every sheet, and Node 20 is slow to add a field after a spread.
    if (isNewPlayer) return Object.assign({}, this.context, { team: this.#sharedTeam });
    // A blank name means the one above, but that player can't be on another team.
    const isNewTeam = own.team && this.context.team && nameKey(own.team) !== nameKey(this.context.team);
    return isNewTeam && this.#hasNames() ? { ...this.context, player: undefined } : this.context;
  }

  #repeatsLabels({ cells }: Row, above: Row): boolean {
    for (const { column } of this.#header.labels) if (cells[column] !== above.cells[column]) return false;
    return true;
  }

  /** Adds the row's own labels to the context, and ends the current stretch if they start another. */
  #enterLabels(row: Row): RowLabels {
    const last = this.#lastLabelled;
    const { isForm } = this.#header;
    const isRepeat = last !== undefined && this.#repeatsLabels(row, last.row);
    if (isRepeat && this.#stretch && !this.#isEachRowASheet && !isForm) return last.labels;

    const labels = this.#labelsIn(row);
    const { own, fault } = labels;
    this.#lastLabelled = { row, labels };
    const changesContext = CONTEXT_KEYS.some((key) => own[key] !== undefined && own[key] !== this.context[key]);
    if (changesContext || fault || isForm || (own.player && this.#isEachRowASheet)) {
      if (own.team && this.#has('team')) this.#sharedTeam = own.team;
      this.context = carriedInto(isForm ? this.#start : this.#contextAbove(own), own);
      this.#stretch = undefined;
    }
    return labels;
  }

  #beginStretch(index: number, own: Context): Stretch {
    const row = this.#rows[index]!;
    const stretch: Stretch = {
      context: withPlayer(this.context, this.#scope, row),
      line: row.line,
      rows: this.#rows,
      start: index,
      end: index,
      columns: this.#header.columns,
      isWhole: this.#isEachRowASheet,
      tableCarried: this.#has('table') ? own.table === undefined : undefined,
      written: undefined,
    };
    this.plan.stretches.push(stretch);
    return stretch;
  }

  /** The count may stand on any one row of its sheet, or on all of them. It is never carried into the next sheet. */
  #countWritten(row: Row): void {
    const column = this.#header.writtenColumn;
    const cell = column === undefined ? undefined : row.cells[column];
    if (!cell || !this.#stretch) return;
    const count = /^\d{1,6}(?!\d)/.exec(cell)?.[0];
    if (count) this.#stretch.written ??= Number(count);
    else if (this.#scope.options.isWord(cell) || hasSeveralWords(cell)) this.#refuseWordsAsCount(row, column!);
  }

  /** A word in the column of counts has probably slipped from the next column, and must not be dropped silently. */
  #refuseWordsAsCount(row: Row, column: number): void {
    const holdsWords = (other: number): boolean => roleOf(this.#header, other) === 'word';
    if (!holdsWords(column + 1) && !holdsWords(column - 1)) return;
    const remedy = holdsWords(column + 1)
      ? 'Move the words one cell to the right.'
      : 'Put it with the other words, or type the count in digits.';
    const cause = `${quote(row.cells[column]!)} is under ${quote(this.#header.row.cells[column]!)}, which holds numbers.`;
    this.#spoil(row, refusal(this.#scope, row, `${cause} ${remedy}`));
  }
}

/** Whether the row is a header again, as when two files are pasted together. Its columns may be in another order. */
function isHeaderAgain(row: Row, header: Header, { options }: GridScope): boolean {
  const cells = filledCells(row);
  if (cells.join().toLowerCase() === filledCells(header.row).join().toLowerCase()) return true;
  const isKnown = (cell: string): boolean =>
    Boolean(options.columns?.has(cell.toLowerCase()) || fieldOf(cell) || mayHeadCount(cell) || isRulesHeader(cell));
  const hasRoomForLabels = header.labels.length > 0 && cells.length > header.labels.length;
  return hasRoomForLabels && cells.every(isKnown) && cells.some((cell) => fieldOf(cell) === 'word');
}

/**
 * A file's name is a player's only if the column of players bears that out, or the roster does. Words with no name must
 * never be credited to a file called "Spring Cup".
 */
function startContext(context: Context, { labels }: Header, body: readonly Row[], { witnesses }: GridScope): Context {
  const { player, ...withoutPlayer } = context;
  const nameColumns = labels.filter(({ field }) => isName(field));
  if (!player || nameColumns.length === 0) return context;
  const names = nameColumns.flatMap(({ column }) => body.flatMap(({ cells }) => cells[column] || []));
  const isOwn = (name: string): boolean => nameKey(splitTeam(name).player) === nameKey(player);
  return (names.length > 0 ? names.every(isOwn) : witnesses.isEntrant(player)) ? context : withoutPlayer;
}

/** A plan for the header at `headerIndex`, and one more for each header below it. */
export function planHeaded(rows: readonly Row[], headerIndex: number, context: Context, scope: GridScope): Plan[] {
  const bodyUnder = (index: number): Row[] => rows.slice(index + 1, index + 1 + BODY_SAMPLE);
  let header = readHeader(rows[headerIndex]!, bodyUnder(headerIndex), context, scope);
  const layout = layoutOf(header, bodyUnder(headerIndex));
  let planner = new HeadedPlanner(
    header,
    layout,
    rows,
    bodyUnder(headerIndex),
    startContext(context, header, bodyUnder(headerIndex), scope),
    scope,
  );
  const planners = [planner];
  const firstHeader = filledCells(header.row)[0];
  const mayOpenHeader = remembered((cell) => cell === firstHeader || Boolean(fieldOf(cell)));
  for (let index = headerIndex + 1; index < rows.length; index++) {
    const row = rows[index]!;
    if (row.cells.length === 0) continue;
    if (mayOpenHeader(row.cells[0] || row.cells.find(Boolean)!) && isHeaderAgain(row, header, scope)) {
      const isSame = row.cells.join() === header.row.cells.join();
      header = isSame ? { ...header, row } : readHeader(row, bodyUnder(index), planner.context, scope);
      planner = new HeadedPlanner(header, layout, rows, bodyUnder(index), planner.context, scope);
      planners.push(planner);
    } else planner.add(index);
  }
  return planners.map((each) => each.finish());
}
