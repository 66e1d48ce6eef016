import { JoggleError } from '../errors.ts';
import { quote } from '../wording.ts';
import type { Board } from './board.ts';

export type Size = Pick<Board, 'rows' | 'columns'>;

/** Reads a size such as `3x4`, or `5` for a square. It gives `undefined` if a side is not from 1 to `maxSide`. */
export function sizeIn(typed: string, maxSide: number): Size | undefined {
  const [, rows = '0', columns = rows] = /^(\d+)(?:[x×](\d+))?$/i.exec(typed) ?? [];
  const fits = [rows, columns].every((side) => Number(side) >= 1 && Number(side) <= maxSide);
  return fits ? { rows: Number(rows), columns: Number(columns) } : undefined;
}

export function sizeRemedy(maxSide: number): string {
  return `Give rows by columns, each from 1 to ${maxSide}, as in 3x4.`;
}

/** Like `sizeIn`, but throws an error if the text is not a valid size. */
export function toSize(typed: string, maxSide: number): Size {
  const size = sizeIn(typed, maxSide);
  if (size) return size;
  throw new JoggleError('bad-usage', `The size can't be ${quote(typed)}. ${sizeRemedy(maxSide)}`);
}
