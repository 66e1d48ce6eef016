// The ending of the file after `-o` chooses the format, so that no file's name misleads whoever opens it.
import { extname } from 'node:path';
import { errorAt } from '../core/errors.ts';
import { listed } from '../core/wording.ts';

const FORMAT_BY_ENDING = new Map([
  ['.txt', 'text'],
  ['.json', 'json'],
  ['.jsonl', 'jsonl'],
  ['.ndjson', 'jsonl'],
  ['.csv', 'csv'],
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.xlsx', 'xlsx'],
  ['.dawg', 'dawg'],
]);

/** Endings that promise a format which Joggle doesn't write. Any other, such as `.out` or `.log`, promises none. */
const FOREIGN = /^\.(?:tsv|xls[bm]?|ods|numbers|pdf|docx?|odt|rtf|pptx?|xml|ya?ml|png|jpe?g|gif|svg|zip|t?gz|bz2|xz)$/;

export const endingOf = (path = ''): string => extname(path).toLowerCase();

/** That of `--format`, or else that of the file's ending, or else the first of the command's `formats`. */
export function formatOf<const T extends string>(
  { output, format }: { output?: string; format?: NoInfer<T> },
  formats: readonly T[],
): T {
  if (format) return format;
  const ending = endingOf(output);
  const promised = FORMAT_BY_ENDING.get(ending) ?? (FOREIGN.test(ending) ? ending : formats[0]);
  if (formats.includes(promised as T)) return promised as T;
  const endings = formats.map((known) => (known === 'text' ? '.txt' : `.${known}`));
  const remedy = `Give -o another name, ending in ${listed(endings, 'or')}`;
  const otherRemedy = formats.length > 1 ? ', or add --format to keep this one' : '';
  throw errorAt(output!, 'bad-usage', `This result can't be written as ${ending}. ${remedy}${otherRemedy}.`);
}

/** For a command that writes only this format. */
export function checkEnding(output: string | undefined, format: string): void {
  formatOf({ output }, [format]);
}
