// `score --watch`, which scores again whenever a file changes, and keeps a page for the projector current.

import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorAt, JoggleError } from '../../core/errors.ts';
import { describeGame, legKey } from '../../core/scorer/labels.ts';
import { projectorFile } from '../../desk/projector/page.ts';
import { type Projection, projectionOf } from '../../desk/projector/projection.ts';
import { exists, hasContent, isFolder, tell } from '../../disk/io.ts';
import { describeError } from '../../report/hints.ts';
import { scoresText } from '../../report/score-text.ts';
import { marksOfFiles } from '../../sheets/disk/file-marks.ts';
import { requireUsableBoards } from '../../tournament/seating/board-findings.ts';
import { legsPlayedIn, resultWithout } from '../../tournament/secrecy.ts';
import { checkEnding } from '../endings.ts';
import { noteNoEffect } from '../flags.ts';
import { gameFiles } from '../game-flags.ts';
import { checkOutput, withOutput } from '../output.ts';
import { showsWarnings, tellWarnings } from '../warnings.ts';
import type { ScoreFlags } from './flags.ts';
import { eventFolderIn, loadAndScore, type Scored } from './load.ts';

/**
 * The files are polled, because file system notifications are unreliable on shared drives and with editors that save by
 * renaming.
 */
const POLL_EVERY_MS = 300;
/**
 * A failed scoring is retried after this many polls: soon enough for the audience, without keeping the typists' laptop
 * busy.
 */
const RETRY_EVERY_POLLS = 5;
const UNTITLED = 'Standings';

/** How many sheets were read from each file. */
function sheetsByFile({ accounts }: Scored): Map<string, number> {
  const counts = new Map<string, number>();
  for (const account of accounts) {
    counts.set(account.file, (counts.get(account.file) ?? 0) + (account.kind === 'sheets' ? account.sheets : 0));
  }
  return counts;
}

/**
 * Scoring skips a file that it can't read, so the audience would see points vanish from the projector. This throws if a
 * file has fewer sheets than in `before`, and is now unreadable or has none. A file that was deleted is taken to be
 * gone on purpose.
 */
function refuseLostSheets(before: ReadonlyMap<string, number>, scored: Scored): void {
  const now = sheetsByFile(scored);
  for (const [file, count] of before) {
    if ((now.get(file) ?? 0) >= count) continue;
    for (const finding of scored.result.findings) {
      if (finding.kind !== 'set-aside' || finding.cause.why !== 'unreadable') continue;
      const isOfFile = finding.source === file || [':', '['].some((sign) => finding.source?.startsWith(file + sign));
      const { message, hints } = finding.cause.error;
      if (isOfFile) throw Object.assign(new JoggleError('bad-file', message), { hints });
    }
    if (now.get(file) === 0)
      throw errorAt(file, 'bad-file', 'The file has no sheets now. Save it again, or delete it.');
  }
}

/** As at the desk, the room sees no points that were scored on a rolled board whose leg has not begun. */
function projectionFor({ result, settings, dictionaries }: Scored): Projection {
  const begun = legsPlayedIn(result.layout);
  const seats = settings?.rolled ? (result.layout.tables?.flat() ?? []) : [];
  const early = seats.filter((seat) => seat.taker && !begun.has(legKey(seat)));
  if (early[0]) {
    const leg = describeGame({ ...early[0], table: null });
    tell(
      `The projector leaves out the sheets of ${leg}, which seems not to have begun: earlier legs still lack sheets.`,
    );
  }
  return projectionOf({
    title: settings?.name ?? UNTITLED,
    result: resultWithout(early.map(legKey), result, dictionaries),
    begun,
    language: dictionaries.dictionary.language,
  });
}

function errorForTheOrganiser(error: unknown): string {
  if (error instanceof JoggleError) return describeError(error, 'command');
  return `Joggle itself failed, with "${error}". Check the file that was saved last.`;
}

/** The state of one run of `--watch`. Once it has started, no error ends it. */
class Watcher {
  readonly page: string;
  readonly #paths: readonly string[];
  readonly #flags: ScoreFlags;
  /** Decided once, since event.json may vanish for a moment while it is being saved. */
  readonly #folder: string | undefined;
  #watched: string[];
  /** The files that had something in them at the last good scoring, and the folders that were there. */
  #nonEmptyFiles: string[] = [];
  #folders: string[] = [];
  #sheetsByFile = new Map<string, number>();
  #scoredGames = new Set<string>();
  #projection: Projection = projectionOf({ title: UNTITLED });
  #scoredAt?: string;
  /** The last message about an error that still stands, so that it is not repeated. */
  #readFault?: string;
  #writeFault?: string;

  constructor(paths: readonly string[], flags: ScoreFlags) {
    this.#paths = paths;
    this.#flags = flags;
    this.#folder = eventFolderIn(paths);
    this.page = flags.output ?? join(this.#folder && isFolder(this.#folder) ? this.#folder : '.', 'projector.html');
    this.#watched = [...paths, flags.board, flags.boards, flags.rulings, ...gameFiles(flags)].flatMap(
      (path) => path ?? [],
    );
  }

  /** Text that changes whenever a watched file does. */
  stateOfFiles(): string {
    return marksOfFiles(this.#watched, resolve(this.page));
  }

  /** Bad usage, or a page that may not be written, ends the command here, because waiting would not fix it. */
  async start(): Promise<void> {
    await this.#score(tell).catch((error) => {
      if (error instanceof JoggleError && error.code === 'bad-usage') throw error;
      this.#tellFault(error);
    });
    await checkOutput(this.page, this.#watched, this.#flags.force);
    await this.#writePage();
  }

  async update(note = tell): Promise<void> {
    await this.#score(note).catch((error) => this.#tellFault(error));
    await this.#writePage();
  }

  /** A file can be unlocked, or a drive reconnected, without any file changing. So whatever failed is tried again. */
  async retry(): Promise<void> {
    if (this.#readFault) await this.update(() => {});
    else if (this.#writeFault) await this.#writePage();
  }

  async #score(note: (message: string) => void): Promise<void> {
    const time = new Date().toTimeString().slice(0, 8);
    const emptied = this.#nonEmptyFiles.find((path) => exists(path) && !hasContent(path));
    if (emptied) throw errorAt(emptied, 'bad-file', 'The file is empty now. Save it again, or delete it.');
    const scored = await loadAndScore(this.#paths, this.#flags, note, this.#folder);
    const { scores, result, inputs } = scored;
    // An event with no folder of sheets scores as a new one does, which would wipe the standings.
    const vanished = this.#folders.find((path) => !exists(path));
    if (vanished) throw errorAt(vanished, 'bad-file', 'The folder is gone. Put it back.');
    refuseLostSheets(this.#sheetsByFile, scored);
    // Points would also vanish if the board of a game that was scored became unreadable.
    requireUsableBoards(result.layout.games.filter(({ key }) => this.#scoredGames.has(key)));
    this.#scoredGames = new Set(result.judged.map(({ key }) => key));
    this.#sheetsByFile = sheetsByFile(scored);
    this.#nonEmptyFiles = inputs.filter(hasContent);
    this.#folders = inputs.filter(isFolder);
    this.#watched = [...new Set([...this.#watched, ...inputs])];
    this.#projection = projectionFor(scored);
    this.#scoredAt = time;
    this.#readFault = undefined;
    const show = this.#flags.show ?? 'standings';
    await withOutput(undefined, [], async ({ write, screen, terminal }) => {
      await write(
        `\n${scoresText(scores, `Scored at ${time}`, show, screen, { rules: result.rules, dictionary: scored.dictionaryNames })}`,
      );
      if (!showsWarnings(show, terminal)) tellWarnings(scores.warnings);
    });
  }

  #tellFault(error: unknown): void {
    const kept = this.#scoredAt ? ` The projector keeps the standings of ${this.#scoredAt}.` : '';
    const report = `joggle: ${errorForTheOrganiser(error)}${kept}`;
    if (report !== this.#readFault) tell(report);
    this.#readFault = report;
  }

  async #writePage(): Promise<void> {
    try {
      await withOutput(
        this.page,
        this.#watched,
        (output) => output.write(projectorFile(this.#projection, this.#scoredAt)),
        this.#flags.force,
      );
      if (this.#writeFault) tell(`${this.page} is current again.`);
      this.#writeFault = undefined;
    } catch (error) {
      const report = `joggle: ${errorForTheOrganiser(error)} The page is out of date, and will be tried again.`;
      if (report !== this.#writeFault) tell(report);
      this.#writeFault = report;
    }
  }
}

export async function watch(paths: readonly string[], flags: ScoreFlags): Promise<never> {
  noteNoEffect(flags, ['bom'], 'with --watch');
  if (!flags.format) checkEnding(flags.output, 'html');
  const watcher = new Watcher(paths, flags);
  let scoredState: string | undefined = watcher.stateOfFiles();
  await watcher.start();
  tell(`Watching for changes. Open ${watcher.page} on the projector. Ctrl-C stops.`);
  for (let lastState = scoredState, polls = 1; ; polls++) {
    await sleep(POLL_EVERY_MS);
    const state = watcher.stateOfFiles();
    // Scoring waits until two polls agree, so that a file which is still being saved is not read.
    if (state === lastState && state !== scoredState) {
      await watcher.update();
      // If the files changed while they were read, they are read again even if they change back.
      scoredState = watcher.stateOfFiles() === state ? state : undefined;
    } else if (state === lastState && polls % RETRY_EVERY_POLLS === 0) await watcher.retry();
    lastState = state;
  }
}
