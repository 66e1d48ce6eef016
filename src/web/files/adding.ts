// Adds files and folders to a list. One that has the name of an earlier one may be its corrected copy, or another
// typist's work. Only the user knows which, so such a clash is put to them, and they are told of any file that is left out.

import { groupBy } from '../../core/collections.ts';
import { plural } from '../../core/wording.ts';
import { distinctNames } from '../../files/distinct-names.ts';
import { isOwnFile } from '../../tournament/folder/folder.ts';
import { JOURNAL_FILE } from '../../tournament/folder/journal.ts';
import { SETTINGS_FILE } from '../../tournament/folder/settings.ts';
import { type Arrival, type Dropped, isFolder, nameOf } from './dropped.ts';
import { eventFolderIn, foldersOf, isNeverRead, plainNameOf, purposeOf, withoutCopyMark } from './purpose.ts';

/** How a folder that arrives differs from an earlier one of its name. Each list holds paths. */
export interface FolderChanges {
  changed: string[];
  added: string[];
  missing: string[];
}

/** A file or folder in the list that has the name of one that is being added. */
interface Namesake {
  listedName: string;
  files: Dropped[];
  /** Only for a folder. */
  changes?: FolderChanges;
}

/** An arrival that differs from the files or folders of its name that are already in the list. */
export interface Clash {
  arrival: Arrival;
  namesakes: Namesake[];
  /** False where an event can have only one, as with its schedule. */
  canKeepBoth: boolean;
}

export type Decision = { action: 'replace'; namesake: Namesake } | { action: 'keep-both' } | { action: 'leave-out' };

/** Gets the user's decision on a clash. `waiting` counts the clashes after it, and `forAll` decides those too. */
export type Ask = (clash: Clash, waiting: number) => Promise<{ decision: Decision; forAll: boolean }>;

/** A browser refuses to read a file that has changed on the disk since it was chosen, and that counts as a difference. */
export async function haveSameContent(a: File, b: File): Promise<boolean> {
  if (a.size !== b.size) return false;
  if (isNeverRead(a.name)) return true;
  try {
    const [bytes, otherBytes] = [new Uint8Array(await a.arrayBuffer()), new Uint8Array(await b.arrayBuffer())];
    return bytes.every((byte, index) => byte === otherBytes[index]);
  } catch {
    return false;
  }
}

async function findCopy(dropped: Dropped, among: readonly Dropped[]): Promise<Dropped | undefined> {
  for (const other of among) if (await haveSameContent(dropped.file, other.file)) return other;
  return undefined;
}

/** The corrected file keeps the old one's folders and name, which may say whose sheet it is and of which game. */
export function withContentOf(old: Dropped, corrected: File): Dropped {
  const ending = /\.[^./]*$/;
  return { ...old, path: old.path.replace(ending, '') + (ending.exec(corrected.name)?.[0] ?? ''), file: corrected };
}

/** What each of these files is called in the list, and in the scorer's warnings. */
export function listedNamesOf(files: readonly Dropped[]): Map<Dropped, string> {
  const entries = [...groupBy(files, purposeOf).values()].flatMap((alike) => {
    const listedNames = distinctNames(alike.map(({ path }) => path));
    return alike.map((dropped, index) => [dropped, listedNames[index]!] as const);
  });
  return new Map(entries);
}

async function changesBetween(earlier: readonly Dropped[], arrival: Arrival): Promise<FolderChanges> {
  const earlierByPath = groupBy(earlier, ({ path }) => path);
  const changes: FolderChanges = { changed: [], added: [], missing: [] };
  for (const dropped of arrival) {
    const samePath = earlierByPath.get(dropped.path);
    if (!samePath) changes.added.push(dropped.path);
    else if (!(await findCopy(dropped, samePath))) changes.changed.push(dropped.path);
    earlierByPath.delete(dropped.path);
  }
  return { ...changes, missing: [...earlierByPath.keys()] };
}

/** The work of adding what was dropped or chosen at one time. It changes its own copy of the list. */
class Addition {
  files: Dropped[];
  /** What the user should be told, apart from what the list shows. */
  readonly notices: string[] = [];
  /** The arrivals that have yet to be compared with the list. */
  readonly #unsorted: Arrival[];

  constructor(files: readonly Dropped[], arrivals: readonly Arrival[]) {
    this.files = [...files];
    this.#unsorted = [...arrivals];
  }

  /** Adds all that needs no decision first, so that the user can be told how many decisions there are. */
  async run(ask: Ask): Promise<void> {
    const clashing: Arrival[] = [];
    let forAll: Decision['action'] | undefined;
    for (;;) {
      while (this.#unsorted.length > 0) {
        const arrival = this.#unsorted.shift()!;
        if (await this.#addUnlessClashing(arrival)) clashing.push(arrival);
      }
      const arrival = clashing.shift();
      if (!arrival) return;
      // It is compared again, because the decisions before it may have changed the list.
      const clash = await this.#addUnlessClashing(arrival);
      if (!clash) continue;
      let decision = forAll && sameDecisionFor(forAll, clash);
      if (!decision) {
        const answer = await ask(clash, clashing.length);
        decision = answer.decision;
        if (answer.forAll) forAll = decision.action;
      }
      await this.#carryOut(decision, clash.arrival);
    }
  }

  /** Gives the clash if the user must decide. Otherwise the arrival has been dealt with, and this gives nothing. */
  #addUnlessClashing(arrival: Arrival): Promise<Clash | undefined> {
    return isFolder(arrival) ? this.#addFolder(this.#underListedName(arrival)) : this.#addLooseFile(arrival[0]!);
  }

  async #addLooseFile(dropped: Dropped): Promise<Clash | undefined> {
    const name = plainNameOf(dropped);
    const sameName = this.files.filter(
      (other) => plainNameOf(other) === name && purposeOf(other) === purposeOf(dropped),
    );
    if (sameName.length === 0) return void this.files.push(dropped);
    const listedNames = listedNamesOf(this.files);
    const copy = await findCopy(dropped, sameName);
    if (copy) {
      const listedName = listedNames.get(copy);
      const where = listedName === dropped.path ? 'in the list' : `in the list as ${listedName}`;
      return void this.notices.push(`${dropped.path} is already ${where}, with the same contents. It counts once.`);
    }
    const namesakes = sameName.map((other) => ({ listedName: listedNames.get(other)!, files: [other] }));
    return { arrival: [dropped], namesakes, canKeepBoth: !this.#holdsPartOfEvent(sameName) };
  }

  /** The folder `typed (1)` takes the name `typed` if the list has a folder of that name, which it may be a copy of. */
  #underListedName(arrival: Arrival): Arrival {
    const name = nameOf(arrival);
    const original = withoutCopyMark(name);
    if (!this.files.some(({ path }) => path.startsWith(`${original}/`))) return arrival;
    return arrival.map((dropped) => ({ ...dropped, path: original + dropped.path.slice(name.length) }));
  }

  async #addFolder(arrival: Arrival): Promise<Clash | undefined> {
    const name = nameOf(arrival);
    const earlierFiles = this.files.filter(({ path, box }) => path.startsWith(`${name}/`) && box === arrival[0]!.box);
    const earlierFolders = [...groupBy(earlierFiles, ({ folderId }) => folderId).values()];
    const namesakes: Namesake[] = [];
    for (const [index, files] of earlierFolders.entries()) {
      const changes = await changesBetween(files, arrival);
      // If the folder has only gained files, replacing it and keeping both come to the same thing.
      if (changes.changed.length + changes.missing.length === 0) {
        const added = await this.#pushFolder(arrival.map((dropped) => ({ ...dropped, folderId: files[0]!.folderId })));
        const outcome = added > 0 ? `It gained ${plural(added, 'new file')}.` : 'Nothing in it has changed.';
        return void this.notices.push(`The folder ${name} is already in the list. ${outcome}`);
      }
      namesakes.push({ listedName: index === 0 ? name : `${name} (${index + 1})`, files, changes });
    }
    if (namesakes.length === 0) return void (await this.#pushFolder(arrival));
    return { arrival, namesakes, canKeepBoth: !this.#holdsPartOfEvent(earlierFiles) };
  }

  /** Adds the files of a folder that the list does not have yet, and says how many those were. */
  async #pushFolder(arrival: Arrival): Promise<number> {
    const listedByPath = groupBy(
      this.files.filter(({ box }) => box === arrival[0]!.box),
      ({ path }) => path,
    );
    const fresh: Dropped[] = [];
    for (const dropped of arrival) {
      if (!(await findCopy(dropped, listedByPath.get(dropped.path) ?? []))) fresh.push(dropped);
    }
    // A loose file with the name of one of these is added anew, so that it does not matter which of the two came first.
    const keyOf = (dropped: Dropped): string => `${purposeOf(dropped)} ${plainNameOf(dropped)}`;
    const freshKeys = new Set(fresh.map(keyOf));
    const loose = this.files.filter((other) => other.folderId === undefined && freshKeys.has(keyOf(other)));
    this.#unsorted.push(...loose.map((dropped) => [dropped]));
    this.files = [...this.files.filter((other) => !loose.includes(other)), ...fresh];
    return fresh.length;
  }

  /** Whether any of these is a file that an event has only one of. */
  #holdsPartOfEvent(files: readonly Dropped[]): boolean {
    const eventFolder = eventFolderIn(this.files);
    return files.some(({ path }) => {
      const name = path.slice(foldersOf(path).length);
      return foldersOf(path) === eventFolder && (isOwnFile(name) || name === SETTINGS_FILE || name === JOURNAL_FILE);
    });
  }

  async #carryOut(decision: Decision, arrival: Arrival): Promise<void> {
    const name = nameOf(arrival);
    if (decision.action === 'leave-out') this.notices.push(`The other ${name} was left out.`);
    else if (decision.action === 'keep-both') {
      if (isFolder(arrival)) await this.#pushFolder(arrival);
      else this.files.push(arrival[0]!);
      this.notices.push(`The other ${name} is kept too.`);
    } else {
      const { listedName, files: old } = decision.namesake;
      if (isFolder(arrival)) {
        this.files = this.files.filter((other) => !old.includes(other));
        await this.#pushFolder(arrival);
      } else
        this.files = this.files.map((other) => (other === old[0] ? withContentOf(other, arrival[0]!.file) : other));
      this.notices.push(`${listedName} was replaced.`);
    }
  }
}

/** An earlier decision applied to another clash, unless this one leaves a choice open or does not allow it. */
function sameDecisionFor(action: Decision['action'], { namesakes, canKeepBoth }: Clash): Decision | undefined {
  if (action === 'replace') return namesakes.length === 1 ? { action, namesake: namesakes[0]! } : undefined;
  return action === 'leave-out' || canKeepBoth ? { action } : undefined;
}

/** The list with the arrivals in it, and what to tell the user. */
export async function withArrivals(
  files: readonly Dropped[],
  arrivals: readonly Arrival[],
  ask: Ask,
): Promise<{ files: Dropped[]; notices: string[] }> {
  const addition = new Addition(files, arrivals);
  await addition.run(ask);
  return addition;
}
