// What the commands that change an event's draw have in common.

import { groupBy } from '../../core/collections.ts';
import { errorAt } from '../../core/errors.ts';
import { describeGame } from '../../core/scorer/labels.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import { capitalised, printable } from '../../core/wording.ts';
import { isDeskRunningOn } from '../../desk/server/lock.ts';
import { readPrivate } from '../../desk/server/private-files.ts';
import { tell } from '../../disk/io.ts';
import { betweenSignals } from '../../disk/signals.ts';
import type { ChangePlan, DrawChange } from '../../tournament/changes/change.ts';
import { changeDraw } from '../../tournament/disk/change-draw.ts';
import { openEventFolder } from '../../tournament/disk/folder.ts';
import { loadEvent } from '../../tournament/disk/load.ts';
import { applyAll } from '../../tournament/edits.ts';
import { readEntries } from '../../tournament/folder/read.ts';
import { editsInForce } from '../../tournament/journal.ts';
import { scoreEvent } from '../../tournament/score-event.ts';
import { withOutput } from '../output.ts';

/** Who sits where in the first of the new rounds, which is the one that the players are waiting for. */
function seatingText({ added }: ChangePlan): string {
  const { round, leg } = added[0]!;
  const tables = groupBy(
    added.filter((seat) => seat.round === round && seat.leg === leg),
    ({ table }) => table,
  );
  const lines = Array.from(tables, ([table, seats]) => `  Table ${table}: ${seats.map(describePlayer).join(', ')}`);
  return [capitalised(describeGame({ round, leg: null, table: null })), ...lines]
    .map((line) => `${printable(line)}\n`)
    .join('');
}

/** The text quoted for a shell, if it needs it. Double quotes are preferred, since Windows accepts no others. */
function asArgument(text: string): string {
  if (/^[\p{L}\p{N}_./:\\-]+$/u.test(text)) return text;
  return /["$`!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** Makes a change to an event's draw, and prints the new seating and the command to run next. */
export async function runChange(folder: string, change: DrawChange): Promise<void> {
  const { event: inFiles, dictionaries, settings } = await loadEvent({ folder, withoutJournal: true }, tell);
  // A desk sees a changed file only after a second, and could meanwhile accept a sheet for the old draw.
  if (await isDeskRunningOn(folder)) {
    const remedy = 'Change the draw on its Draw screen, or stop the desk first.';
    throw errorAt(folder, 'bad-file', `A desk is running on this folder. ${remedy}`);
  }
  const entries = readEntries(openEventFolder(folder, () => {})) ?? [];
  const result = scoreEvent(applyAll(inFiles, editsInForce(entries)), dictionaries);
  const begunLegs = readPrivate(folder, 'display').begun as string[] | undefined;
  let plan!: ChangePlan;
  await betweenSignals(() => {
    plan = changeDraw(change, { folder, settings: settings!, inFiles, dictionaries, result, begunLegs });
  });
  for (const note of plan.notes) tell(note);
  if (!plan.added[0]) return;
  await withOutput(undefined, [], (output) => output.write(seatingText(plan)));
  const rounds = [...new Set(plan.added.flatMap(({ round }) => round ?? []))];
  const flags = rounds.map((round) => ` --round${round.startsWith('-') ? '=' : ' '}${asArgument(round)}`).join('');
  tell(`Next: joggle tournament print ${asArgument(folder)}${flags}`);
}
