import { labelsOf } from '../../core/scorer/labels.ts';
import { toScores } from '../../report/findings/warnings.ts';
import { describeReading, readingsOfSheets, toFileReading } from '../../report/reading.ts';
import type { Scores } from '../../review/reviewed-scores.ts';
import type { FileAccount, FileReading } from '../../sheets/accounts.ts';
import { readingChoicesIn } from '../../sheets/options.ts';
import { isZip, type LoadedEvent, loadEvent } from '../../tournament/disk/load.ts';
import { isEvent } from '../../tournament/disk/settings.ts';
import { TEMPLATE_NAME } from '../../tournament/folder/folder.ts';
import { type Result, scoreEvent } from '../../tournament/score-event.ts';
import { usageError } from '../flags.ts';
import { boardFrom, ruleFlagsApplier } from '../game-flags.ts';
import type { ScoreFlags } from './flags.ts';

export interface Scored extends LoadedEvent {
  result: Result;
  scores: Scores & { files: FileReading[] };
}

export function eventFolderIn(paths: readonly string[]): string | undefined {
  const [folder, another] = paths.filter((path) => isEvent(path) || isZip(path));
  if (another) throw usageError(`${folder} and ${another} are two events. Score one at a time.`);
  return folder;
}

/** A file that was read with nothing left out or assumed, apart from titles and totals. */
function wasReadPlainly(account: FileAccount): boolean {
  return account.kind === 'sheets' && account.notes.every(({ isRoutine }) => isRoutine);
}

function isBlankTemplate(account: FileAccount): boolean {
  return account.kind === 'sheets' && account.sheets === 0 && TEMPLATE_NAME.test(account.file);
}

/** Reads everything that the arguments and flags name, and scores it. `note` is told how each file was read. */
export async function loadAndScore(
  paths: readonly string[],
  flags: ScoreFlags,
  note: (message: string) => void,
  folder = eventFolderIn(paths),
): Promise<Scored> {
  const { board, boards, rulings, output } = flags;
  const loaded = await loadEvent(
    {
      folder,
      sheets: paths.filter((path) => path !== folder),
      board: board === undefined ? undefined : { ...labelsOf({}), board: boardFrom(board), source: '--board' },
      boards,
      rulings,
      dictionary: flags.dict,
      rules: ruleFlagsApplier(flags, note),
      reading: readingChoicesIn(flags),
      otherInputs: [board, flags.rules].flatMap((path) => path ?? []),
      output,
    },
    note,
  );
  const toTell = loaded.accounts.filter(
    (account) => !(wasReadPlainly(account) && (flags.show === 'summary' || isBlankTemplate(account))),
  );
  for (const account of toTell) note(describeReading(toFileReading(account, 'command')));

  const result = scoreEvent(loaded.event, loaded.dictionaries);
  const files = readingsOfSheets(loaded.accounts, 'command');
  return { ...loaded, result, scores: { ...toScores(result, 'command'), files } };
}
