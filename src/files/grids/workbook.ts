import { errorAt, JoggleError } from '../../core/errors.ts';
import { MEGABYTE } from '../limits.ts';
import { Archive, workbookKind } from './archive.ts';
import type { Grid, GridOptions, InputFile } from './grid.ts';
import { GridBuilder } from './grid-builder.ts';
import { readOds } from './ods.ts';
import { readXlsx } from './xlsx.ts';

const MAX_UNPACKED_BYTES = 100 * MEGABYTE;

const READERS = { xlsx: readXlsx, ods: readOds };

/** Every tab of cells in an .xlsx or .ods file. */
export async function readWorkbook({ name, bytes }: InputFile, options: GridOptions): Promise<Grid[]> {
  const archive = await Archive.open(bytes, options.unpackedLimit ?? MAX_UNPACKED_BYTES).catch((error) => {
    throw error instanceof JoggleError ? errorAt(name, error.code, error.message) : error;
  });
  const kind = workbookKind(archive.entries);
  if (!kind) {
    const message = 'This is not an .xlsx or .ods workbook, or it has a password. Save it as .xlsx, .ods or CSV.';
    throw errorAt(name, 'bad-file', message);
  }
  const builder = new GridBuilder(name);
  return builder.build(() => READERS[kind](archive, builder, options.alphabet?.language));
}
