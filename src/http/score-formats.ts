import { listed } from '../core/wording.ts';
import type { ScoreFormat } from '../report/scores.ts';
import { Problem } from './problem.ts';
import { JSON_TYPE } from './route.ts';

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export const ODS_TYPE = 'application/vnd.oasis.opendocument.spreadsheet';
export const ZIP_TYPE = 'application/zip';
export const FORM_TYPE = 'multipart/form-data';

/** What messages call a body of each type that is not text. */
export const FILE_NAMES: Record<string, string> = {
  [XLSX_TYPE]: 'sheets.xlsx',
  [ODS_TYPE]: 'sheets.ods',
  [ZIP_TYPE]: 'event.zip',
};

/** JSON first, since that is what a client gets that takes anything. */
export const TYPES: Record<ScoreFormat, string> = {
  json: JSON_TYPE,
  csv: 'text/csv',
  html: 'text/html',
  xlsx: XLSX_TYPE,
  text: 'text/plain',
};

/** The format of the media type that a client wants. */
export function formatOf(wanted: string): ScoreFormat {
  const format = (Object.keys(TYPES) as ScoreFormat[]).find((known) => TYPES[known] === wanted);
  if (format) return format;
  throw new Problem(
    'not-acceptable',
    `The scores come as ${listed(Object.values(TYPES), 'or')}. Accept one of those.`,
    'Accept',
  );
}
