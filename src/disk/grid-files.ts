import { basename } from 'node:path';
import type { GridNote } from '../files/grids/doubts.ts';
import type { GridOptions, InputFile } from '../files/grids/grid.ts';
import { type GridReader, readGrids } from '../files/grids/read.ts';
import { MEGABYTE } from '../files/limits.ts';
import { nameOf, readBytes } from './io.ts';

const MAX_GRID_BYTES = 25 * MEGABYTE;

export function openGridFile(path: string, name = nameOf(path)): InputFile {
  return { name, bytes: readBytes(path, MAX_GRID_BYTES) };
}

export async function readGridFile<T>(
  path: string,
  read: GridReader<T>,
  note: GridNote,
  options: GridOptions = {},
): Promise<T> {
  const name = basename(nameOf(path));
  return read(name, await readGrids(openGridFile(path, name), options), note);
}
