import { pastLimit } from './grid.ts';
import { MAX_STYLES } from './grid-builder.ts';
import { type Attributes, isTrue, readXml } from './xml.ts';

/** What a cell's style says about its meaning. */
export interface CellStyle {
  isStruck: boolean;
  isDate: boolean;
}

/** The number formats that every workbook has, and that show a date or a time. */
const DATE_FORMAT_RANGES = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;

/** Excel's own limit. */
const LONGEST_FORMAT = 255;

function isDateFormat(code: string): boolean {
  const withoutLiterals = code
    .slice(0, LONGEST_FORMAT)
    .replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard|boolean/gi, '');
  return /[dmyhs]/i.test(withoutLiterals) && !/[#?]|(?<![.,]0*)0/.test(withoutLiterals);
}

/** Whether a `strike` element strikes the text through. It does unless its `val` says otherwise. */
export function strikes({ val = '1' }: Attributes): boolean {
  return isTrue(val);
}

/** The styles of an .xlsx file, by the number that a cell gives. */
export function readStyles(pieces: Iterable<Uint8Array>): CellStyle[] {
  const struckFonts: boolean[] = [];
  const dateFormats = new Map<number, boolean>();
  const styles: { font: number; format: number }[] = [];
  readXml(pieces, {
    open(name, attributes, parent) {
      // These belong to conditional formatting, which Joggle does not evaluate.
      if (name === 'dxfs' || name === 'extLst' || name === 'Fallback') return 'skip';
      if (name === 'font') struckFonts.push(false);
      else if (name === 'strike' && parent === 'font') struckFonts[struckFonts.length - 1] = strikes(attributes);
      else if (name === 'numFmt') {
        dateFormats.set(Number(attributes.numFmtId), isDateFormat(attributes.formatCode ?? ''));
      } else if (name === 'xf' && parent !== 'cellStyleXfs') {
        styles.push({ font: Number(attributes.fontId ?? 0), format: Number(attributes.numFmtId ?? 0) });
      }
      if (struckFonts.length + dateFormats.size + styles.length > MAX_STYLES) throw pastLimit(MAX_STYLES, 'styles');
    },
  });
  return styles.map(({ font, format }) => ({
    isStruck: struckFonts[font] ?? false,
    isDate: dateFormats.get(format) ?? DATE_FORMAT_RANGES.some(([first, last]) => format >= first && format <= last),
  }));
}
