// What a file's name says about whether it holds sheets.

import type { InputFile } from '../files/grids/grid.ts';
import type { SkipReason } from './accounts.ts';
import type { FileLocation } from './paths.ts';

/** A file that may hold sheets. */
export interface SheetFile extends FileLocation {
  name: string;
  /** The reason why the file is to be skipped, if it is. */
  skipped?: SkipReason;
  open(): InputFile;
}

const READABLE = /^\.(?:csv|tsv|tab|txt|text|xlsx|xlsm|ods)$/i;
/** Pictures, pages and settings, in which nobody types sheets. */
const HARMLESS = /^\.(?:jpe?g|png|gif|heic|webp|pdf|html?|md|json|jsonl|dawg|db|ini|log|bak|tmp)$/i;

export function isHidden(name: string): boolean {
  return name.startsWith('.') || name.startsWith('~$') || name === '__MACOSX';
}

export function stemOf(name: string): string {
  return name.replace(/(?:\.(?:csv|tsv|tab|txt|text|xlsx|xlsm|ods))+$/i, '');
}

/** The reason to skip a file with this ending, or `undefined` if it should be read. */
export function whyUnread(name: string): SkipReason | undefined {
  if (READABLE.test(endingOf(name))) return undefined;
  return HARMLESS.test(endingOf(name)) || name.endsWith('~') ? 'picture-or-settings' : 'unknown-ending';
}

/** An uploaded file as a file of sheets, or `undefined` if it is hidden. Its name may include its folders. */
export function uploadedSheetFile(file: Pick<SheetFile, 'name' | 'open'>): SheetFile | undefined {
  const inner = file.name.split(/[/\\]/).filter((part) => part !== '' && part !== '.' && part !== '..');
  if (inner.some(isHidden)) return undefined;
  const name = inner.pop() ?? '';
  return {
    name: file.name,
    outer: [],
    inner,
    stem: stemOf(name),
    skipped: endingOf(name) ? whyUnread(name) : undefined,
    open: () => file.open(),
  };
}

function endingOf(name: string): string {
  return /(?<=[^/\\])\.[^./\\]*$/.exec(name)?.[0] ?? '';
}
