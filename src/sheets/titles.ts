// Decides whether the first row of a section with no header is a title, or holds names or words.
import { nameKey } from '../core/scorer/names.ts';
import { fieldOf } from '../files/grids/columns.ts';
import { filledCells } from '../files/grids/grid.ts';
import { findLabels, onlyLabels, trimSigns } from '../files/grids/labels.ts';
import { firstWordsOf, isTotal } from './cells.ts';
import { likelyLayout } from './choose.ts';
import {
  type ClassifiedRow,
  caseOf,
  hasDate,
  hasSeveralWords,
  hasTitleWord,
  isCapitalised,
  isMostly,
  isOneColumn,
  splitNamedLine,
} from './classify.ts';
import { type Context, splitTeam } from './context.ts';
import { contextOfTitle } from './headings.ts';
import { proposeBlocks } from './layouts/blocks.ts';
import { type Section, sourceOf } from './plan.ts';

export interface Title {
  sets: Context;
  /** Whether it stands above one player's list, and so may be that player's first words. */
  mayBeOwn?: boolean;
}

/** Enough for the event, the date, the place and the like, each on its own line. */
const MOST_TITLES = 5;
/**
 * This many signs make a line a title. One sign alone may have an innocent cause, such as a capital that a phone added,
 * or a player's word "cup".
 */
const SIGNS_OF_A_TITLE = 2;
/** A title of more words than this, with no other sign, is as likely to be words that share a line. */
const WORDS_OF_A_SHORT_TITLE = 2;

/** Whether the first line of one player's list is a title, by how it differs from the lines below. */
function isTitleOfList(row: ClassifiedRow, below: Section): boolean {
  const { layout, isWord } = below.options;
  const text = filledCells(row).join(' ');
  const words = firstWordsOf(text);
  if (words.length === 0 || (isTotal(text) && /\d/.test(text))) return false;
  const opensAsTitle = /^\p{Lu}\S* +\S/u.test(text);
  const hasLabel = findLabels(text).rest !== trimSigns(text);
  if (opensAsTitle && (hasDate(text) || text.replace(/: *\d\d?$/, '').includes(':') || hasLabel)) return true;
  if (layout === 'list') return false;
  if (hasTitleWord(text) && below.witnesses.playable(words, below.context).length === 0) return true;

  const lines = below.sample
    .map(({ entries }) => entries.join(' '))
    .filter((line) => !onlyLabels(line) && !isTotal(line));
  const mostLinesBelow = (test: (words: string[]) => boolean): boolean =>
    isMostly(
      lines.map(firstWordsOf).filter(({ length }) => length),
      test,
    );
  const isLonger = words.length > 1 && lines.length > 0 && !isMostly(lines, hasSeveralWords);
  // A phone may capitalise each line's first word, so the last word shows best how a line is typed.
  const isCasedUnlike =
    mostLinesBelow((others) => caseOf(others.at(-1)!) !== caseOf(words.at(-1)!)) &&
    (words.length > 1 || mostLinesBelow(([first]) => caseOf(first!) !== caseOf(words[0]!)));
  const isSetApart = below.sample[0]!.opensBlock && !isMostly(below.sample, ({ opensBlock }) => opensBlock);
  const lacksNumbering = !/\d/.test(text) && isMostly(below.sample, ({ cells }) => /\d/.test(cells.join()));
  const isShort = words.length <= WORDS_OF_A_SHORT_TITLE;
  const signs = [
    hasTitleWord(text) && (isShort || isLonger || isCasedUnlike),
    isCasedUnlike,
    isCasedUnlike && words.length > 1,
    isLonger,
    isLonger && opensAsTitle && isShort && firstWordsOf(lines.join(' ')).length !== 1,
    isSetApart,
    lacksNumbering,
    words.length > 1 && opensAsTitle && (isShort || isLonger) && !isMostly(words, isWord),
  ].filter(Boolean).length;
  return signs >= SIGNS_OF_A_TITLE;
}

/** Whether a row of one entry is a title above rows that name their own players. */
function isTitleAboveNames(row: ClassifiedRow, below: Section): boolean {
  const text = row.entries[0] ?? '';
  const [next] = below.sample as [ClassifiedRow];
  if (next.kind === 'named-line') {
    if (onlyLabels(splitNamedLine(next)[0])) return false;
    // A line such as `Ana: xyz` has no word of the dictionary, but is typed as the sheets are.
    const [name, ...rest] = splitNamedLine(row);
    if (name && !hasTitleWord(text) && !hasDate(text) && !isCapitalised(rest.join(' '))) return false;
    // In lower case, above a single name, it may be the first word of a list.
    return !/^\p{Ll}/u.test(text) || below.sample.filter(({ kind }) => kind === 'named-line').length > 1;
  }
  if (hasTitleWord(text) || hasDate(text) || next.opensBlock || hasSeveralWords(text)) return true;
  // Above rows that open with names, a lone name is a player whose sheet is still to come.
  return likelyLayout(below)?.choice === 'columns';
}

/** Whether the first row is a title, in a section where each block of lines starts with a player's name. */
function isTitleOfBlocks(row: ClassifiedRow, below: Section): boolean {
  const text = row.entries.join(' ');
  const next = below.sample[0]!;
  const isTypedAsName = ({ cells }: ClassifiedRow): boolean =>
    /^\p{Lu}\D*$/u.test(cells.join()) && caseOf(cells[0]!) === caseOf(text);
  const nextStandsOut = isTypedAsName(next) && !isMostly(below.sample, isTypedAsName);
  if (below.witnesses.isEntrant(text)) return false;
  // Where names and words are typed alike, "Summer Fun" is a title if the line below it is no word of the board.
  const nextIsName =
    isTypedAsName(next) && hasSeveralWords(text) && !below.witnesses.isPlayable(next.cells[0]!, below.context);
  return (
    hasTitleWord(text) ||
    nextStandsOut ||
    nextIsName ||
    (next.opensBlock && hasSeveralWords(text) && isTypedAsName(next))
  );
}

/** More titles may follow the one being judged, so names are looked for from the first row that has several entries. */
function withoutFurtherTitles(section: Section): Section {
  const { rows, sample } = section;
  const start = sample.findIndex(({ entries, kind }) => entries.length > 1 || kind === 'named-line');
  if (start <= 0 || start > MOST_TITLES) return section;
  return { ...section, rows: rows.slice(start, start + sample.length), sample: sample.slice(start) };
}

/** The first row of `section` as a title, if it is one. `below` is the same section without that row. */
export function judgeTitle(section: Section, below: Section): Title | undefined {
  const { context, options } = section;
  const [row, next] = section.sample as [ClassifiedRow, ClassifiedRow];
  const asTitle = (): Title => ({ sets: contextOfTitle(row, sourceOf(section, row)) });
  if (row.kind === 'named-line' || row.kind === 'players') return undefined;
  if (row.kind === 'remark') return asTitle();
  if (context.player && /^words: *\S/i.test(row.cells[0]!)) return undefined;

  const [text = '', ...others] = filledCells(row);
  const isNarrow = isOneColumn(below.sample);
  if (others.length === 0 && isNarrow && splitTeam(text).team) return { sets: splitTeam(text) };
  const isOwnName = others.length === 0 && nameKey(text) === nameKey(context.player ?? '');
  if (isOwnName && (!options.isWord(text) || (isCapitalised(text) && !isCapitalised(next.cells[0]!))))
    return { sets: {} };
  const isKeyAndValue =
    others.length === 1 && ['player', 'team', 'board'].includes(fieldOf(text)!) && /^[\p{Lu}\d]/u.test(others[0]!);
  if (isKeyAndValue && isNarrow) return asTitle();

  // Beside a title there may be a date or labels, but no other text.
  const isDateOrLabel = (cell: string): boolean => hasDate(cell) || /\d[-/.]\d/.test(cell) || Boolean(onlyLabels(cell));
  const standsAlone = others.every(isDateOrLabel) && !(others.length > 0 && onlyLabels(text));
  const blocks = proposeBlocks(section);
  if (blocks && (likelyLayout(section)?.choice === 'rows' || (blocks.evidence > 0 && !next.opensBlock))) {
    return isTitleOfBlocks(row, below) ? asTitle() : undefined;
  }

  const body = withoutFurtherTitles(below);
  const layoutBelow = likelyLayout(body)?.choice;
  const namesAreBelow = !context.player || (layoutBelow ? layoutBelow !== 'list' : !isNarrow);
  if (namesAreBelow) return standsAlone && !isTotal(text) && isTitleAboveNames(row, body) ? asTitle() : undefined;

  return standsAlone && isTitleOfList(row, below) ? { ...asTitle(), mayBeOwn: true } : undefined;
}
