import { errorAt, withPlace } from '../../core/errors.ts';
import { decodeText } from '../text.ts';
import { isArchive } from './archive.ts';
import { readDelimited } from './delimited.ts';
import type { GridNote } from './doubts.ts';
import type { Grid, GridOptions, InputFile } from './grid.ts';

const OTHER_FORMATS: [start: string, format: string][] = [
  ['\xd0\xcf\x11\xe0', 'an old Excel file, or one with a password'],
  ['{\\rtf', 'rich text'],
  ['%PDF', 'a PDF'],
];

/** The file's grids. Its kind is told from its contents, and not from its name. */
export async function readGrids(file: InputFile, options: GridOptions = {}): Promise<Grid[]> {
  const { name, bytes } = file;
  // Loaded late, so that a command that reads only text does not wait for it.
  if (isArchive(bytes)) return (await import('./workbook.ts')).readWorkbook(file, options);
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const other = OTHER_FORMATS.find(([mark]) => start.startsWith(mark));
  if (other) throw errorAt(name, 'bad-file', `This is ${other[1]}. Save it as .xlsx, CSV or plain text.`);
  const remedy = 'Save the file as "CSV UTF-8", or give the workbook itself.';
  const text = withPlace(name, () => decodeText(bytes, { ...options, remedy }));
  return [{ name, rows: readDelimited(text, name) }];
}

/** Reads one kind of grid, such as boards or rulings. `note` is told of anything that is not read or is doubtful. */
export type GridReader<T> = (name: string, grids: readonly Grid[], note: GridNote) => T;
