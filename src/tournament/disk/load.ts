// Reads an event from a disk: a tournament's folder, files and folders of sheets, or both.
import { basename, join } from 'node:path';
import { remembered } from '../../core/collections.ts';
import { isBuiltIn } from '../../core/dictionary/built-in.ts';
import type { Dictionaries } from '../../core/dictionary/dictionary.ts';
import type { Rules } from '../../core/rules/rules.ts';
import type { TypedBoard } from '../../core/scorer/sheet.ts';
import { earlierList, loadDictionary, readSource, withEverydayWords } from '../../disk/dictionary.ts';
import { exists, isFolder, nameOf } from '../../disk/io.ts';
import { findSheetFiles, openerOf } from '../../sheets/disk/sheet-files.ts';
import type { ReadingChoices } from '../../sheets/options.ts';
import type { UnreadFile } from '../folder/folder.ts';
import { type EventReading, readEvent } from '../folder/read.ts';
import type { EventSettings } from '../folder/settings.ts';
import { dictionaryOfEvent } from './dictionary.ts';
import { isEventFile, openEventFolder, pathsIn } from './folder.ts';

export interface EventRequest {
  /** A tournament's folder, or a zip of it. */
  folder?: string;
  /** Files and folders of sheets, besides the tournament's own. */
  sheets?: readonly string[];
  /** This and the next two each replace what the folder has. */
  board?: TypedBoard;
  boards?: string;
  dictionary?: readonly string[];
  /** These add to the folder's own. */
  rulings?: string;
  /** Gives the rules to use, from those of the folder, those that a file of sheets states, or the standard ones. */
  rules?(own: Rules): Rules;
  reading?: ReadingChoices;
  /**
   * Other files that this run reads. Like `output`, which it writes, they get no warning for lying in the event's
   * folder.
   */
  otherInputs?: readonly string[];
  output?: string;
  /** Leaves out the journal's edits. The desk asks for this, because it applies them itself. */
  withoutJournal?: boolean;
}

export interface LoadedEvent extends EventReading {
  dictionaries: Dictionaries;
  /** The names or paths of the word lists that the event is judged by. */
  dictionaryNames: readonly string[];
  /** Only for a tournament's folder. */
  settings?: EventSettings;
  /**
   * Every input that holds someone's work, and a tournament's folder of sheets. They must not be overwritten, and
   * `--watch` watches them.
   */
  inputs: string[];
}

function fileAt(path: string | undefined): UnreadFile[] {
  if (path === undefined) return [];
  const name = basename(nameOf(path));
  const openAs = openerOf(path);
  return [{ name, open: () => openAs(name) }];
}

export const isZip = (path: string): boolean => /\.zip$/i.test(path) && !isFolder(path);

/** `note` is told of anything unexpected in the settings or the dictionary. */
export async function loadEvent(request: EventRequest, note: (message: string) => void): Promise<LoadedEvent> {
  const { folder: place, sheets: elsewhere = [], board, boards, rulings, otherInputs = [], output } = request;
  const named = [boards, rulings, ...(request.dictionary ?? []), ...otherInputs].flatMap((file) => file ?? []);
  const zip = place && isZip(place) ? await (await import('./archive.ts')).unzipEvent(place, note) : undefined;
  const path = zip ? undefined : place;
  const folder =
    path === undefined
      ? zip?.folder
      : openEventFolder(path, note, [...named, ...elsewhere, ...(output ? [output] : [])]);
  const settings = folder?.settings;

  // A word list may be loaded twice, so its warnings are collected in a set and told once.
  const notes = new Set<string>();
  const onWarning = (message: string): void => void notes.add(message);
  const dictionaryNames = [...(request.dictionary ?? settings?.dictionary ?? ['english'])];
  const { dictionary: usualDictionary, findings } =
    settings && !request.dictionary
      ? dictionaryOfEvent(settings, zip?.openDictionary ?? readSource, onWarning)
      : { dictionary: loadDictionary(dictionaryNames, { onWarning }), findings: [] };
  for (const message of notes) note(message);

  const ownPaths = path === undefined ? undefined : pathsIn(path);
  const others = [...named, ...(zip ? [place!] : (settings?.dictionary ?? []))];
  // Version control drops an empty folder, so a new event may have no folder of sheets at all.
  const places = ownPaths && exists(ownPaths.sheets) ? [ownPaths.sheets, ...elsewhere] : elsewhere;
  const sheets = findSheetFiles(places, others, folder !== undefined);
  const files = {
    name: elsewhere.join(', '),
    sheets: [...(zip?.sheets ?? []), ...sheets],
    folder,
    board,
    boards: fileAt(boards),
    rulings: fileAt(rulings),
    withoutJournal: request.withoutJournal,
  };
  const currentList = remembered((name) => (isBuiltIn(name) ? loadDictionary(name) : undefined));
  const ruleChoices = {
    applyTo: request.rules ?? ((rules: Rules) => rules),
    dictionary: usualDictionary,
    isDictionaryChosen: request.dictionary !== undefined,
    findDictionary: (name: string, checksum?: string) => earlierList(name, checksum) ?? currentList(name),
  };
  const { event, accounts, dictionary, statedDictionary } = await readEvent(files, ruleChoices, request.reading);

  const reportsAndPictures = new Set(
    accounts.flatMap((account) =>
      account.kind === 'skipped' && ['report', 'picture-or-settings'].includes(account.reason) ? account.file : [],
    ),
  );
  const ownFiles = path === undefined ? [] : folder!.files.map(({ name }) => join(path, name)).filter(isEventFile);
  return {
    event: { ...event, findings: [...findings, ...event.findings!] },
    accounts,
    dictionaries: withEverydayWords(dictionary),
    dictionaryNames: statedDictionary ? [statedDictionary] : dictionaryNames,
    settings,
    inputs: [
      ...others,
      ...Object.values(ownPaths ?? {}),
      ...ownFiles,
      ...sheets.filter(({ name }) => !reportsAndPictures.has(name)).map((file) => file.path),
    ],
  };
}
