// Sorts the files of an upload into sheets, boards, rulings and a tournament's folder. The files arrive as bytes, with
// their folders in their names, and may be zipped.
import { errorAt, withPlace } from '../../core/errors.ts';
import { compareNames } from '../../core/scorer/names.ts';
import { Archive, isArchive, isWorkbook, type NameDecoder } from '../../files/grids/archive.ts';
import type { InputFile } from '../../files/grids/grid.ts';
import { MEGABYTE } from '../../files/limits.ts';
import { UNREADABLE } from '../../files/text.ts';
import { isHidden, type SheetFile, uploadedSheetFile, whyUnread } from '../../sheets/file-names.ts';
import { type EventFolder, SHEETS_FOLDER, type UnreadFile } from './folder.ts';
import { isOldEvent, oldZipName, settingsText } from './migration.ts';
import { parseSettings, SETTINGS_FILE, withForwardSlashes } from './settings.ts';

export interface SortedUpload {
  sheets: SheetFile[];
  /** If the upload holds a tournament's folder. */
  folder?: EventFolder;
  /** Files of boards or rulings that came among the sheets, in an upload that is no tournament's folder. */
  boards: UnreadFile[];
  rulings: UnreadFile[];
  /** The file that a tournament's settings name as a dictionary, if it was sent too. */
  findDictionary(stored: string): UnreadFile | undefined;
}

export function toUnread(file: InputFile): UnreadFile {
  return { name: file.name, open: () => file };
}

const partsOf = (path: string): string[] =>
  withForwardSlashes(path)
    .split('/')
    .filter((part) => part !== '' && part !== '.');

const lastPartOf = (path: string): string => partsOf(path).at(-1) ?? '';

/** Documents of many kinds are zip archives too, so one that has another ending is left as it is. */
function isZippedFolder({ name, bytes }: InputFile): boolean {
  return isArchive(bytes) && !isWorkbook(bytes) && (/\.zip$/i.test(name) || !lastPartOf(name).includes('.'));
}

const isSettings = ({ name }: { name: string }): boolean => lastPartOf(name) === SETTINGS_FILE;

const foldersOf = (path: string): string[] => partsOf(path).slice(0, -1);

const liesIn = (folders: readonly string[], path: string): boolean =>
  folders.every((folder, depth) => foldersOf(path)[depth] === folder);

const isVisible = ({ name }: { name: string }): boolean =>
  !partsOf(name).some((part) => part !== '..' && isHidden(part));

/** A file of an upload, and the zip that it came in, if any. */
interface UploadedFile extends UnreadFile {
  zip?: InputFile;
}

/** The files, with each zipped folder replaced by what it holds. Nothing is unpacked until it is opened. */
async function unzipped(
  files: readonly InputFile[],
  unpackedLimit: number,
  decodeName?: NameDecoder,
): Promise<UploadedFile[]> {
  // A zip that is kept in an event's folder, such as a backup, is no part of the event.
  const eventFolder = foldersOf(files.find(isSettings)?.name ?? '');
  const isKeptInEvent = ({ name }: InputFile): boolean => eventFolder.length > 0 && liesIn(eventFolder, name);
  let all: UploadedFile[] = [];
  let unpackedSize = 0;
  for (const file of files.filter(isVisible)) {
    if (!isZippedFolder(file) || isKeptInEvent(file)) {
      all.push(toUnread(file));
      continue;
    }
    const archive = await Archive.open(file.bytes, unpackedLimit, decodeName).catch((error) =>
      withPlace(file.name, () => {
        throw error;
      }),
    );
    const entries = archive.entries.filter(isVisible);
    for (const { name, size } of entries) if (whyUnread(name) !== 'picture-or-settings') unpackedSize += size;
    if (unpackedSize > unpackedLimit) {
      const cause = `The upload unpacks past the limit of ${unpackedLimit / MEGABYTE} MB.`;
      throw errorAt(file.name, 'too-large', `${cause} Leave out the files that are not needed for scoring.`);
    }
    const inside = entries.map((entry) => {
      let bytes: Uint8Array | undefined;
      const open = (): InputFile => {
        bytes ??= withPlace(file.name, () => archive.unpack(entry));
        return { name: entry.name, bytes };
      };
      return { name: entry.name, open, zip: file };
    });
    all = all.concat(inside);
  }
  return all;
}

function renamed(file: UnreadFile, name: string): UnreadFile {
  return { name, open: () => ({ name, bytes: file.open().bytes }) };
}

/** A file's name may be a player's or a team's, so a garbled one must not be used. */
function withSoundName(file: UnreadFile): UnreadFile {
  if (!file.name.includes(UNREADABLE)) return file;
  const open = (): never => {
    throw errorAt(file.name, 'bad-file', 'The zip does not store this name in UTF-8. Unzip it, and give the folder.');
  };
  return { ...file, open };
}

const toSheetFiles = (files: readonly UnreadFile[]): SheetFile[] =>
  files.flatMap((file) => uploadedSheetFile(withSoundName(file)) ?? []);

/** `note` is told of anything unexpected in a tournament's settings. */
export async function sortUpload(
  files: readonly InputFile[],
  unpackedLimit: number,
  note: (message: string) => void,
  decodeName?: NameDecoder,
): Promise<SortedUpload> {
  const all = await unzipped(files, unpackedLimit, decodeName);
  const [settingsFile, another] = all.filter(isSettings);
  if (another)
    throw errorAt(
      another.name,
      'bad-sheets',
      `This is a second event, beside ${settingsFile!.name}. Score one at a time.`,
    );
  if (!settingsFile) {
    // A form has separate fields for boards and rulings. In a zip, they are known by their usual file names.
    const zippedFilesNamed = (part: string): UnreadFile[] =>
      all.filter(
        (file) => file.zip && lastPartOf(file.name).toLowerCase().startsWith(`${part}.`) && !whyUnread(file.name),
      );
    const [boards, rulings] = [zippedFilesNamed('boards'), zippedFilesNamed('rulings')];
    const sheets = toSheetFiles(all.filter((file) => !boards.includes(file) && !rulings.includes(file)));
    return { sheets, boards, rulings, findDictionary: () => undefined };
  }

  const root = foldersOf(settingsFile.name);
  const text = withPlace(settingsFile.name, () => settingsText(settingsFile.open().bytes));
  const settings = parseSettings(text, { file: settingsFile.name, folderName: root.at(-1) ?? 'Event' }, note);
  if (isOldEvent(settings) && !decodeName) return sortUpload(files, unpackedLimit, () => {}, oldZipName);
  const findDictionary = (stored: string): UnreadFile | undefined => {
    const expected = [...root, ...partsOf(stored)].join('/');
    return (
      all.find(({ name }) => partsOf(name).join('/') === expected) ??
      all.find(({ name }) => lastPartOf(name) === lastPartOf(stored))
    );
  };
  const dictionaries = settings.dictionary.map(findDictionary);

  const folderFiles: UnreadFile[] = [];
  const sheets: UnreadFile[] = [];
  for (const file of all.filter((file) => !dictionaries.includes(file))) {
    const [first, ...deeper] = partsOf(file.name).slice(root.length);
    const isInFolder = file.zip === settingsFile.zip && liesIn(root, file.name);
    // Files outside the event's folder are read as more sheets, just as the command reads files named beside the
    // folder.
    if (!isInFolder || first === undefined) sheets.push(file);
    else if (deeper.length === 0) folderFiles.push(renamed(file, first));
    else if (first === SHEETS_FOLDER) sheets.push(renamed(file, deeper.join('/')));
  }
  sheets.sort((a, b) => compareNames(a.name, b.name));
  return {
    sheets: toSheetFiles(sheets),
    folder: { settings, files: folderFiles },
    boards: [],
    rulings: [],
    findDictionary,
  };
}
