// The routes that add files of sheets, boards or rulings which the organiser drops on the page, and that name the
// encoding of the event's files that are not Unicode.

import { join } from 'node:path';
import * as z from 'zod';
import { formatBoard } from '../../core/board/board.ts';
import { errorAt } from '../../core/errors.ts';
import { BoardBook } from '../../core/scorer/board-book.ts';
import { describeGame } from '../../core/scorer/labels.ts';
import type { Ruling } from '../../core/scorer/rulings.ts';
import type { BoardRow } from '../../core/scorer/sheet.ts';
import { plural } from '../../core/wording.ts';
import { toEncoding } from '../../files/encodings.ts';
import type { InputFile } from '../../files/grids/grid.ts';
import { readGrids } from '../../files/grids/read.ts';
import { LIMITS } from '../../http/limits.ts';
import { Problem } from '../../http/problem.ts';
import { takesJson } from '../../http/route.ts';
import { describeReading, toFileReading } from '../../report/reading.ts';
import type { FileAccount } from '../../sheets/accounts.ts';
import { readBoards } from '../../sheets/boards.ts';
import { uploadedSheetFile } from '../../sheets/file-names.ts';
import { readSheets } from '../../sheets/read.ts';
import { readRulings } from '../../sheets/rulings.ts';
import { changeSettings } from '../../tournament/disk/settings.ts';
import { newRulings, SHEETS_FOLDER } from '../../tournament/folder/folder.ts';
import { toUnread } from '../../tournament/folder/uploads.ts';
import { type Action, joinActions, undoneEntries } from '../../tournament/journal.ts';
import { refuseBoards } from '../../tournament/seating/board-findings.ts';
import { boardIn, type DeskState } from '../actions/state.ts';
import { changeBoard } from '../actions/typing.ts';
import { DESK_LIMITS } from '../protocol.ts';
import type { Desk } from './desk.ts';
import { moveDropped, safePath, saveDropped } from './dropped-files.ts';
import { FRONT } from './overview.ts';
import { type DeskRequest, type DeskRoute, deskRoute, type Form, ORGANISER } from './route.ts';
import { notSaved } from './writer.ts';

/** What some dropped files hold. */
interface Dropped {
  sheets: InputFile[];
  boards: BoardRow[];
  rulings: Ruling[];
  notes: string[];
}

/**
 * Sorts the files by what they hold. All are read before any is saved, so that an unreadable file is refused at once
 * instead of breaking the event.
 */
async function sortDropped(
  files: readonly InputFile[],
  { inFiles, dictionaries: { dictionary } }: DeskState,
): Promise<Dropped> {
  const options = {
    alphabet: dictionary.alphabet,
    isWord: (text: string): boolean => dictionary.has(text),
    unpackedLimit: LIMITS.unpackedBytes,
    rules: inFiles.rules,
    boards: inFiles.boards.filter((row) => row.board !== undefined),
    tournament: inFiles.tournament,
  };
  const { accounts, failures } = await readSheets(
    files.flatMap((file) => uploadedSheetFile(toUnread(file)) ?? []),
    options,
  );
  const dropped: Dropped = { sheets: [], boards: [], rulings: [], notes: [] };
  const note = (remark: string): void => void dropped.notes.push(remark);
  for (const file of files) {
    const accountsOfFile = accounts.filter((account) => account.file === file.name);
    const holds = (reason: string): boolean =>
      accountsOfFile.some((account) => account.kind === 'skipped' && account.reason === reason);
    if (accountsOfFile.length === 0 && failures[0]) throw failures[0].error;
    if (accountsOfFile.some(({ kind }) => kind === 'sheets')) dropped.sheets.push(file);
    else if (holds('holds-boards'))
      dropped.boards = dropped.boards.concat(
        readBoards(file.name, await readGrids(file, options), note, undefined, options.alphabet),
      );
    else if (holds('holds-rulings'))
      dropped.rulings = dropped.rulings.concat(readRulings(file.name, await readGrids(file, options), note));
    // A file of boards or rulings was skipped as a file of sheets, but has been read above, so it gets no such note.
    const needsNote = (account: FileAccount): boolean =>
      dropped.sheets.includes(file) ||
      account.kind !== 'skipped' ||
      !account.reason.match(/^holds-(?:boards|rulings)$/);
    for (const account of accountsOfFile.filter(needsNote)) note(describeReading(toFileReading(account, FRONT)));
  }
  return dropped;
}

/** A dropped board never replaces one that is already there. */
function boardsAction(rows: readonly BoardRow[], typist: string, state: DeskState): Action | undefined {
  refuseBoards(rows.flatMap((row) => (row.board ? [] : `${row.source}: ${row.fault}`)));
  const book = new BoardBook(rows.filter((row) => row.board !== undefined));
  const actions = [...state.games].flatMap((game) => {
    const [dropped] = book.rowsFor(game.labels);
    const known = boardIn(game);
    if (!dropped || (known && formatBoard(known) === formatBoard(dropped.board))) return [];
    if (!known) return changeBoard(game, dropped.board, typist);
    throw errorAt(
      dropped.source,
      'bad-sheets',
      `${describeGame(game.labels)} already has another board. Open that game to change it, or remove this row.`,
    );
  });
  return actions.length > 0 ? joinActions(actions) : undefined;
}

function rulingsAction(rulings: readonly Ruling[], state: DeskState): Action | undefined {
  const edits = newRulings(state.layout.rulings, rulings).map((ruling) => ({ kind: 'add-ruling' as const, ruling }));
  return edits[0] && { edits };
}

async function addFiles({ desk, by, sent: form }: DeskRequest<Form>): Promise<{ notes: string[] }> {
  const sent = form.flatMap(([, value]) => (typeof value === 'string' ? [] : value));
  if (sent.length === 0) throw new Problem('bad-field', 'There are no files. Send them as "files".', 'files');
  const files = await Promise.all(
    sent.map(async (file) => ({ name: safePath(file.name), bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
  const { openEvent } = desk;
  const { sheets, boards, rulings, notes } = await sortDropped(files, openEvent.state);

  if (await openEvent.writer.write(by, (state) => boardsAction(boards, by.name, state)))
    notes.push('The new boards are in.');
  if (await openEvent.writer.write(by, (state) => rulingsAction(rulings, state)))
    notes.push(`Read ${plural(rulings.length, 'ruling')}.`);
  const saved: string[] = [];
  try {
    for (const { name, bytes } of sheets) {
      const savedAs = saveDropped(join(desk.folder, SHEETS_FOLDER), name, bytes);
      if (savedAs) saved.push(savedAs);
      if (savedAs !== name)
        notes.push(
          savedAs
            ? `${name} is kept as ${savedAs}, beside another file of that name.`
            : `${name} is already in the event.`,
        );
    }
  } catch (error) {
    throw notSaved(error);
  } finally {
    if (saved.length > 0) await openEvent.writer.write(by, () => ({ edits: [], files: saved }));
    await openEvent.refresh();
  }
  return { notes };
}

/**
 * Run after an undo. It moves out the files of each entry that is undone, and moves back those whose undo was undone.
 */
export async function moveFilesAfterUndo({ folder, openEvent }: Desk): Promise<void> {
  const { entries } = openEvent.state;
  const undone = undoneEntries(entries);
  const everUndone = new Set(entries.flatMap(({ undoes }) => undoes ?? []));
  for (const { number, files } of entries) {
    if (files && everUndone.has(number)) moveDropped(folder, number, files, undone.has(number) ? 'out' : 'back');
  }
  await openEvent.refresh();
}

export const FILE_ROUTES: DeskRoute[] = [
  { method: 'post', path: '/files', roles: ORGANISER, formBytes: DESK_LIMITS.uploadBytes, answer: addFiles },
  deskRoute({
    method: 'post',
    path: '/encoding',
    roles: ORGANISER,
    request: takesJson(z.strictObject({ encoding: z.string().max(100).optional() })),
    async answer({ desk, sent }) {
      const encoding = sent.encoding ? toEncoding(sent.encoding) : undefined;
      await desk.openEvent.changeFiles(() => changeSettings(desk.folder, { encoding }));
      return { encoding };
    },
  }),
];
