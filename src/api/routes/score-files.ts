// Reads the event from a request to /v1/score that holds files: one file of sheets, many files, or an event's folder.
import type * as z from 'zod';
import { type BoardInput, toBoard } from '../../core/board/given-board.ts';
import { groupBy } from '../../core/collections.ts';
import { isBuiltIn } from '../../core/dictionary/built-in.ts';
import type { Dictionary } from '../../core/dictionary/dictionary.ts';
import { errorAt } from '../../core/errors.ts';
import { labelsOf } from '../../core/scorer/labels.ts';
import { listed, quote } from '../../core/wording.ts';
import { earlierList, type Source, sourceOf } from '../../disk/dictionary.ts';
import { distinctNames } from '../../files/distinct-names.ts';
import type { InputFile } from '../../files/grids/grid.ts';
import { dictionaryNamed, type LoadedDictionaries, rulesFor } from '../../http/dictionaries.ts';
import { LIMITS } from '../../http/limits.ts';
import { inField, Problem } from '../../http/problem.ts';
import { type Call, mediaType } from '../../http/route.ts';
import { FILE_NAMES, FORM_TYPE } from '../../http/score-formats.ts';
import { forFiles } from '../../http/score-inputs.ts';
import { fieldsIn, validated } from '../../http/validate.ts';
import { CONTROLS } from '../../report/hints.ts';
import type { FileAccount } from '../../sheets/accounts.ts';
import type { SheetFile } from '../../sheets/file-names.ts';
import { readingChoicesIn } from '../../sheets/options.ts';
import { dictionaryOfEvent } from '../../tournament/disk/dictionary.ts';
import type { Event } from '../../tournament/event.ts';
import { type EventFolder, isOwnFile, type UnreadFile } from '../../tournament/folder/folder.ts';
import { JOURNAL_FILE } from '../../tournament/folder/journal.ts';
import { readEvent } from '../../tournament/folder/read.ts';
import { type SortedUpload, sortUpload, toUnread } from '../../tournament/folder/uploads.ts';

export interface Upload {
  files: Record<'sheets' | 'boards' | 'rulings', InputFile[]>;
  /** The library also takes a board and rules in forms that a query can't hold. */
  options: Omit<z.output<typeof forFiles>, 'board' | 'rules' | 'column'> & {
    board?: BoardInput;
    rules?: unknown;
    column?: readonly string[];
  };
}

/** Gives the files of a multipart form, and adds its other fields to `fields`. */
async function readForm({ body, type }: Call, fields: [string, string][]): Promise<Upload['files']> {
  const parts = await new Response(body as BodyInit, { headers: { 'content-type': type } }).formData().catch(() => {
    throw new Problem(
      'bad-request',
      'The upload is not valid multipart/form-data. Let your client set its Content-Type and boundary.',
      'body',
    );
  });
  const files: Upload['files'] = { sheets: [], boards: [], rulings: [] };
  let partCount = 0;
  for (const [field, value] of parts as unknown as Iterable<[string, string | File]>) {
    if (++partCount > LIMITS.files) {
      throw new Problem('too-large', `An upload has at most ${LIMITS.files} parts. Send fewer files.`, field);
    }
    const kind = field === 'boards' || field === 'rulings' ? field : 'sheets';
    // A browser sends its empty fields too.
    if (value === '' || (typeof value !== 'string' && !value.name && value.size === 0)) continue;
    if (typeof value === 'string' && field !== kind) fields.push([field, value]);
    else if (field === 'board') fields.push([field, await (value as File).text()]);
    else if (typeof value === 'string')
      files[kind].push({ name: `${kind}.csv`, bytes: new TextEncoder().encode(value) });
    else files[kind].push({ name: value.name, bytes: new Uint8Array(await value.arrayBuffer()) });
  }
  return files;
}

/** The files and options of a request whose body is either a form or one file. */
export async function readUpload(call: Call): Promise<Upload> {
  const fields = [...new URLSearchParams(call.query)];
  const type = mediaType(call.type);
  const bodyAsFile = { name: FILE_NAMES[type] ?? 'sheets.csv', bytes: call.body };
  const files = type === FORM_TYPE ? await readForm(call, fields) : { sheets: [bodyAsFile], boards: [], rulings: [] };
  const options = validated(forFiles, fieldsIn(fields, forFiles));
  return { files, options };
}

/** An uploaded event may name any path as its dictionary. Only the upload itself is searched, and never this server's disk. */
function sourceIn(upload: SortedUpload, name: string, dictionaries: LoadedDictionaries): Source {
  if (isBuiltIn(name)) return { name, size: 0, bytes: new Uint8Array(), built: dictionaryNamed(dictionaries, name) };
  const file = upload.findDictionary(name)?.open();
  if (file) return sourceOf(file.name, file.bytes, LIMITS.unpackedBytes);
  const cause = `The event's dictionary, ${quote(name)}, was not sent with it.`;
  throw errorAt('event.json', 'bad-dictionary', `${cause} Put a copy in the event's folder.`);
}

function renamed<T extends UnreadFile>(file: T, name: string): T {
  return name === file.name ? file : { ...file, name, open: () => ({ name, bytes: file.open().bytes }) };
}

/**
 * The scorer knows a file only by its name, so it would take two files of one name for one, and its warnings could not
 * say which they mean. A file of sheets keeps its `inner` folders and its `stem`, so the new name changes no label.
 */
function withDistinctNames<T extends UnreadFile>(files: readonly T[]): T[] {
  const names = distinctNames(files.map(({ name }) => name));
  return files.map((file, index) => renamed(file, names[index]!));
}

/** An event's `cup/sheets/a.csv` is called `a.csv`. If another file has that name too, each is called as it was sent. */
function withFullPathsIfAlike(sheets: readonly SheetFile[], sent: readonly InputFile[]): SheetFile[] {
  const sheetsByName = groupBy(sheets, ({ name }) => name);
  const pathsByBytes = new Map(sent.map(({ name, bytes }) => [bytes, name]));
  return sheets.map((file) => {
    const hasNamesake = !file.skipped && sheetsByName.get(file.name)!.length > 1;
    return renamed(file, (hasNamesake && pathsByBytes.get(file.open().bytes)) || file.name);
  });
}

/** An event has one schedule, one journal and so on. The reader would use the first of two and ignore the other. */
function refuseConflictingEventFiles({ files }: EventFolder): void {
  const parts = files.filter(({ name }) => isOwnFile(name) || name === JOURNAL_FILE);
  for (const [name, [first, ...others]] of groupBy(parts, ({ name }) => name)) {
    for (const other of others) {
      const [bytes, otherBytes] = [first!.open().bytes, other.open().bytes];
      if (bytes.length === otherBytes.length && bytes.every((byte, index) => byte === otherBytes[index])) continue;
      throw errorAt(name, 'bad-sheets', "The event's folder was sent with two different files of this name. Send one.");
    }
  }
}

export interface UploadedEvent {
  event: Event;
  dictionary: Dictionary;
  dictionaryNames: readonly string[];
  accounts: FileAccount[];
  /** The event's name, if the upload holds an event's folder. */
  title?: string;
}

/** The rules and dictionary that an event's folder or a file states apply, unless the request names others. */
export async function eventIn({ files, options }: Upload, dictionaries: LoadedDictionaries): Promise<UploadedEvent> {
  if (options.board && files.boards.length > 0) {
    const names = options.wording === 'page' ? CONTROLS : { board: 'board', boards: 'boards' };
    throw new Problem('bad-field', `"${names.board}" and "${names.boards}" both give the boards. Keep one.`, 'board');
  }
  const remarks: string[] = [];
  const upload = await sortUpload(files.sheets, LIMITS.unpackedBytes, (remark) => remarks.push(remark));
  const { folder } = upload;
  if (folder) refuseConflictingEventFiles(folder);
  const sheets = withDistinctNames(folder ? withFullPathsIfAlike(upload.sheets, files.sheets) : upload.sheets);
  const { dictionary: usualDictionary, findings } =
    folder && options.dictionary === undefined
      ? dictionaryOfEvent(
          folder.settings,
          (name) => sourceIn(upload, name, dictionaries),
          () => {},
        )
      : { dictionary: dictionaryNamed(dictionaries, options.dictionary ?? 'english'), findings: [] };

  const { board: typedBoard } = options;
  const board =
    typedBoard === undefined
      ? undefined
      : { ...labelsOf({}), board: inField('board', () => toBoard(typedBoard)), source: 'board' };
  const reading = inField('column', () => readingChoicesIn(options));
  const boards = withDistinctNames([...files.boards.map(toUnread), ...upload.boards]);
  const rulings = withDistinctNames([...files.rulings.map(toUnread), ...upload.rulings]);
  const { event, accounts, dictionary, statedDictionary } = await readEvent(
    { name: files.sheets[0]?.name ?? 'The upload', sheets, folder, board, boards, rulings },
    {
      applyTo: (rules) => rulesFor(options, rules),
      dictionary: usualDictionary,
      isDictionaryChosen: options.dictionary !== undefined,
      findDictionary: (name, checksum) => earlierList(name, checksum) ?? dictionaries.get(name),
    },
    { ...reading, unpackedLimit: LIMITS.unpackedBytes },
  );
  if (folder) {
    remarks.unshift(
      `event.json makes this the event ${quote(folder.settings.name)}, with its own schedule, rules and dictionary.`,
    );
    if (boards.length > 0) {
      remarks.push(`Its own boards are not used, only those of ${listed(boards.map(({ name }) => name))}.`);
    }
    accounts.unshift({ kind: 'settings', file: 'event.json', name: 'event.json', remarks });
  }
  return {
    event: { ...event, findings: [...findings, ...event.findings!] },
    dictionary,
    dictionaryNames: [statedDictionary ?? options.dictionary ?? folder?.settings.dictionary ?? 'english'].flat(),
    accounts,
    title: folder?.settings.name,
  };
}
