import { printable } from '../core/wording.ts';

import width from './width.ts';

/** Where text will be shown. */
export interface Screen {
  /** Whether bold and underline may be used. */
  styled: boolean;
  columns: number;
}

export const PLAIN: Screen = { styled: false, columns: 80 };

const STYLES = { bold: [1, 22], dim: [2, 22], underline: [4, 24], inverse: [7, 27] };

export function style(text: string, name: keyof typeof STYLES, screen: Screen): string {
  const [on, off] = STYLES[name];
  return screen.styled ? `\x1b[${on}m${text}\x1b[${off}m` : text;
}

/** As much of a line as fits. All its style codes are kept, so that a style that is turned on is also turned off. */
export function clipped(line: string, columns: number): string {
  let room = columns;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a style takes no room
  return line.replace(/\x1b\[\d+m|./gu, (piece) => {
    if (piece.startsWith('\x1b')) return piece;
    room -= width(piece);
    return room >= 0 ? piece : '';
  });
}

/** Lines of aligned columns. A column that holds numbers is set to the right. */
export function aligned(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths: number[] = [];
  const numeric: boolean[] = [];
  const cells = rows.map((row) =>
    row.map((value, column) => {
      const text = printable(String(value));
      widths[column] = Math.max(widths[column] ?? 0, Math.min(width(text), 40));
      numeric[column] ||= typeof value === 'number';
      return text;
    }),
  );
  const pad = (text: string, column: number): string => {
    const gap = ' '.repeat(Math.max(0, widths[column]! - width(text)));
    return numeric[column] ? gap + text : text + gap;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd());
}

/**
 * `lead` followed by the items, in lines that fit the screen. Later lines are indented to start under the first item.
 */
export function wrapped(lead: string, items: readonly string[], screen: Screen): string[] {
  const lines = [lead];
  const indent = width(lead);
  let used = indent;
  for (const item of items.map(printable)) {
    const size = width(item);
    if (used > indent && used + 1 + size > screen.columns) {
      lines.push(' '.repeat(indent));
      used = indent;
    }
    const gap = used > indent ? ' ' : '';
    lines[lines.length - 1] += gap + item;
    used += gap.length + size;
  }
  return lines;
}

export function joinLines(lines: readonly string[]): string {
  return lines.length > 0 ? `${lines.join('\n')}\n` : '';
}

/** The text after `lead`, in lines that fit the screen. */
export function paragraph(lead: string, text: string, screen: Screen): string[] {
  return wrapped(lead, text.split(' '), screen);
}

/**
 * Ends Hebrew or Arabic text with an unseen left-to-right mark. Without it, a terminal or page would draw the letters and
 * numbers that follow from right to left too, and so mirror a board's row.
 */
export function leftToRight(text: string): string {
  return /[\u0590-\u08ff]/.test(text) ? `${text}\u200e` : text;
}
