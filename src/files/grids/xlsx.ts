// Reads Excel's .xlsx workbooks, in both the usual and the strict form. Such a file is a zip archive of XML files,
// which are called parts. The main part lists the tabs, and each tab has a part of its own.
import type { Language } from '../../core/letters/languages.ts';
import { type Archive, type ArchiveEntry, XLSX_MAIN_PART } from './archive.ts';
import {
  type CellValue,
  errorValue,
  isoDateText,
  NO_VALUE,
  numberText,
  serialDateText,
  textValue,
  truthOfFormula,
  truthText,
} from './cell-values.ts';
import { pastLimit } from './grid.ts';
import { type GridBuilder, MAX_CELL_CHARACTERS, MAX_TABS } from './grid-builder.ts';
import { readSharedTexts, type StoredText, TextListener, unescaped } from './xlsx-strings.ts';
import { type CellStyle, readStyles } from './xlsx-styles.ts';
import { attribute, damagedWorkbook, isTrue, readXml } from './xml.ts';

/** What the workbook's main part says. */
interface Outline {
  tabs: { name: string; hidden: boolean; link: string }[];
  epoch: 1900 | 1904;
  /** A program that cannot calculate stores 0 for every formula, and asks for them to be calculated on opening. */
  isUncalculated: boolean;
}

/** Everything that a cell's meaning depends on, outside its own tab. */
interface Workbook extends Outline {
  texts: StoredText[];
  styles: CellStyle[];
  language?: Language;
}

interface StoredCell {
  type?: string;
  style?: CellStyle;
  formula?: string;
  value?: string;
  inline?: StoredText;
}

/** A workbook links to each of its tabs, and to a few other parts. */
const MAX_LINKS = 2 * MAX_TABS;

/** A path in the archive, in lower case as parts are matched. `target` is relative to `folder`, unless it starts with /. */
function resolvePartPath(folder: string, target: string): string {
  const steps: string[] = [];
  for (const step of (/^[/\\]/.test(target) ? target : folder + target).toLowerCase().split(/[/\\]/)) {
    if (step === '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** The parts that the main one links to, by the link's id. */
function readLinks(pieces: Iterable<Uint8Array>, folder: string): Map<string, { type: string; path: string }> {
  const links = new Map<string, { type: string; path: string }>();
  readXml(pieces, {
    open(name, { Id = '', Type = '', Target = '' }): undefined {
      if (name !== 'Relationship') return;
      links.set(Id, { type: Type.slice(Type.lastIndexOf('/') + 1), path: resolvePartPath(folder, Target) });
      if (links.size > MAX_LINKS) throw pastLimit(MAX_TABS, 'tabs');
    },
  });
  return links;
}

function readOutline(pieces: Iterable<Uint8Array>): Outline {
  const outline: Outline = { tabs: [], epoch: 1900, isUncalculated: false };
  readXml(pieces, {
    open(name, attributes, parent): undefined {
      if (name === 'workbookPr' && isTrue(attributes.date1904)) outline.epoch = 1904;
      else if (name === 'calcPr') outline.isUncalculated = isTrue(attributes.fullCalcOnLoad);
      else if (name === 'sheet' && parent === 'sheets') {
        if (outline.tabs.length === MAX_TABS) throw pastLimit(MAX_TABS, 'tabs');
        outline.tabs.push({
          name: unescaped(attributes.name ?? ''),
          hidden: /hidden/i.test(attributes.state ?? ''),
          link: attribute(attributes, 'id') ?? '',
        });
      }
    },
  });
  return outline;
}

function contentOf({ type, style, value = '', inline }: StoredCell, workbook: Workbook): StoredText {
  if (inline !== undefined && (inline !== '' || value === '')) return inline;
  if (type === 'str' || type === 'inlineStr') return unescaped(value);
  const stored = value.trim();
  if (stored === '') return '';
  if (type === 'b') return truthText(isTrue(stored.toLowerCase()), workbook.language);
  if (type === 'd') return isoDateText(stored);
  if (type !== 's') {
    const isDate = style?.isDate && !Number.isNaN(Number(stored));
    return isDate ? serialDateText(Number(stored), workbook.epoch) : numberText(stored);
  }
  const shared = workbook.texts[Number(stored)];
  if (shared === undefined) throw damagedWorkbook();
  return shared;
}

function cellValue(cell: StoredCell, workbook: Workbook): CellValue {
  const { type, value, style } = cell;
  if (type === 'e') return errorValue(value ?? '');
  const truth = truthOfFormula(cell.formula, workbook.language);
  if (!truth && cell.formula !== undefined && cell.inline === undefined) {
    const isEmptyText = type === 'str' && value === '';
    const isPlaceholder = workbook.isUncalculated && (type ?? 'n') === 'n' && value === '0';
    if ((!value && !isEmptyText) || isPlaceholder) return NO_VALUE;
  }
  const content = truth ?? contentOf(cell, workbook);
  if (typeof content === 'string') return textValue(content, style?.isStruck ?? false);
  return style?.isStruck ? content.inStruckCell : content.inPlainCell;
}

/** The column, from 0, and the line of a reference such as B7. */
function parseReference(reference: string): { column: number; line?: number } {
  const [, letters, digits] = /^\$?([A-Z]{1,7})\$?([1-9]\d*)?$/.exec(reference.toUpperCase()) ?? [];
  if (!letters) throw damagedWorkbook();
  let column = 0;
  for (let index = 0; index < letters.length; index++) column = column * 26 + letters.charCodeAt(index) - 64;
  return { column: column - 1, line: digits ? Number(digits) : undefined };
}

/** A row or column that was dragged down to nothing is as good as hidden. */
function hides(hidden: string | undefined, size = ''): boolean {
  return isTrue(hidden) || Number.parseFloat(size) === 0;
}

function readTab(pieces: Iterable<Uint8Array>, workbook: Workbook, builder: GridBuilder): void {
  const inlineText = new TextListener();
  let line = 0;
  let column = -1;
  let isHidden = false;
  let cell: StoredCell | undefined;
  readXml(pieces, {
    open(name, attributes, parent) {
      if (parent === 'worksheet' && !['sheetData', 'cols', 'mergeCells'].includes(name)) return 'skip';
      if (cell) {
        if (name === 'f') cell.formula = '';
        else if (name === 'v') cell.value = '';
        else return inlineText.open(name, attributes);
      } else if (name === 'col') {
        if (hides(attributes.hidden, attributes.width))
          builder.hideColumns(Number(attributes.min) - 1, Number(attributes.max));
      } else if (name === 'mergeCell') {
        const [first, last] =
          attributes.ref
            ?.match(/^([A-Z]{1,3}[1-9]\d*):([A-Z]{1,3}[1-9]\d*)$/)
            ?.slice(1)
            .map(parseReference) ?? [];
        if (first?.line && last?.line) {
          const [lines, columns] = [last.line - first.line + 1, last.column - first.column + 1];
          builder.merge({ line: first.line, column: first.column, lines, columns });
        }
      } else if (name === 'row') {
        // A row or cell with no reference, such as B7, comes right after the one before it.
        line = attributes.r ? Number(attributes.r) : line + 1;
        if (!Number.isInteger(line) || line < 1) throw damagedWorkbook();
        column = -1;
        isHidden = hides(attributes.hidden, attributes.ht);
      } else if (name === 'c' && parent === 'row') {
        const place = attributes.r ? parseReference(attributes.r) : { column: column + 1 };
        if (place.line !== undefined && place.line !== line) {
          builder.endRow(line, isHidden);
          line = place.line;
        }
        column = place.column;
        cell = { type: attributes.t, style: workbook.styles[Number(attributes.s ?? 0)] };
      }
    },
    text(text, parent) {
      if (!cell) return;
      if (parent === 'f') cell.formula = text;
      if (parent !== 'v') return inlineText.text(text, parent);
      cell.value += text;
      if (cell.value!.length > MAX_CELL_CHARACTERS) throw pastLimit(MAX_CELL_CHARACTERS, 'characters in a cell');
    },
    close(name) {
      if (!cell) {
        if (name === 'row') builder.endRow(line, isHidden);
      } else if (name === 'c') {
        builder.addCell(column, cellValue(cell, workbook));
        cell = undefined;
      } else if (name === 'is') cell.inline = inlineText.take();
      else inlineText.close(name);
    },
  });
}

export function readXlsx(archive: Archive, builder: GridBuilder, language?: Language): void {
  const parts = new Map(archive.entries.map((entry) => [entry.name.toLowerCase(), entry]));
  const partAt = (path = ''): ArchiveEntry => {
    const part = parts.get(path) ?? parts.get(path.replaceAll('%20', ' '));
    if (!part) throw damagedWorkbook();
    return part;
  };
  const mainPath = parts.has('xl/workbook.xml')
    ? 'xl/workbook.xml'
    : [...parts.keys()].find((path) => XLSX_MAIN_PART.test(path))!;
  const folder = mainPath.slice(0, mainPath.lastIndexOf('/') + 1);
  const outline = readOutline(archive.pieces(partAt(mainPath)));
  if (outline.tabs.length === 0) throw damagedWorkbook();
  const links = readLinks(archive.pieces(partAt(`${folder}_rels/${mainPath.slice(folder.length)}.rels`)), folder);
  const optionalPart = (type: string): ArchiveEntry | undefined =>
    parts.get([...links.values()].find((link) => link.type === type)?.path ?? '') ??
    parts.get(resolvePartPath(folder, `${type}.xml`));
  const [texts, styles] = [optionalPart('sharedStrings'), optionalPart('styles')];
  // Charts, dialogs and macros have tabs too, but nobody types in them.
  const tabs = outline.tabs
    .filter(({ link }) => link !== '' && !/chartsheet|dialogsheet|macrosheet/i.test(links.get(link)?.type ?? ''))
    .map((tab) => ({ ...tab, part: partAt(links.get(tab.link)?.path) }));
  archive.checkRoomFor([texts ?? [], styles ?? [], tabs.map(({ part }) => part)].flat());

  const workbook: Workbook = {
    ...outline,
    language,
    texts: texts ? readSharedTexts(archive.pieces(texts)) : [],
    styles: styles ? readStyles(archive.pieces(styles)) : [],
  };
  for (const { name, hidden, part } of tabs) {
    builder.startTab(name, hidden);
    readTab(archive.pieces(part), workbook, builder);
    builder.endTab();
  }
}
