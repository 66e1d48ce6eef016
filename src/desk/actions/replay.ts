// Scoring the event's files with the journal's entries, in a way that always leaves the desk something to show.

import type { Dictionaries } from '../../core/dictionary/dictionary.ts';
import { JoggleError } from '../../core/errors.ts';
import { type Opposition, oppositionsIn } from '../../core/scorer/ruling-book.ts';
import { describeRuling } from '../../core/scorer/rulings.ts';
import { applyAll } from '../../tournament/edits.ts';
import type { Event } from '../../tournament/event.ts';
import { type Entry, editsInForce } from '../../tournament/journal.ts';
import { type Result, scoreEvent } from '../../tournament/score-event.ts';

export interface Replay {
  event: Event;
  /** If there is a `fault`, this is of as much of the event as can be scored, and is provisional. */
  result: Result;
  /** The rulings that stop the scoring as soon as a sheet that is under both has their word. */
  clashes: Opposition[];
  /** Why the event can't be scored, if it can't. */
  fault?: JoggleError;
}

function scoredOrFault(event: Event, dictionaries: Dictionaries, before?: Result): Result | JoggleError {
  try {
    return scoreEvent(event, dictionaries, before);
  } catch (error) {
    if (error instanceof JoggleError) return error;
    throw error;
  }
}

function unsettled(result: Result): Result {
  const open = <Row>(rows: Row[]): Row[] => rows.map((row) => ({ ...row, settled: false }));
  return { ...result, provisional: true, players: open(result.players), teams: open(result.teams) };
}

/** Throws only if the files can't be scored even by themselves, which no undo could mend. */
export function replay(inFiles: Event, entries: readonly Entry[], dictionaries: Dictionaries, before?: Result): Replay {
  const event = applyAll(inFiles, editsInForce(entries));
  const scored = scoredOrFault(event, dictionaries, before);
  const { rulings } = scored instanceof JoggleError ? event : scored.layout;
  const clashes = oppositionsIn(rulings, dictionaries.dictionary.alphabet).filter(({ narrower }) => !narrower);
  if (!(scored instanceof JoggleError)) return { event, result: scored, clashes };

  const clashing = new Set(clashes.flatMap(({ accept, reject }) => [accept, reject]));
  const parts = [
    { ...event, rulings: rulings.filter((ruling) => !clashing.has(ruling)) },
    { ...event, rulings: [] },
    { ...inFiles, rulings: [] },
  ];
  for (const part of parts) {
    const result = scoredOrFault(part, dictionaries, before);
    if (!(result instanceof JoggleError)) return { event, result: unsettled(result), clashes, fault: scored };
  }
  throw scored;
}

/** Refuses a step that stops the scoring, now or after more typing. Old trouble is let be, so that it can be undone. */
export function refuseNewTrouble(before: Omit<Replay, 'event' | 'result'>, after: Replay): void {
  const keyOf = ({ accept, reject }: Opposition): string => `${accept.source} ${reject.source}`;
  const known = new Set(before.clashes.map(keyOf));
  const clash = after.clashes.find((opposition) => !known.has(keyOf(opposition)));
  if (clash) {
    const both = `One ruling would ${describeRuling(clash.accept)}, and another would ${describeRuling(clash.reject)}.`;
    throw new JoggleError('bad-sheets', `${both} A sheet could come under both, so take the earlier one back first.`);
  }
  if (after.fault && !before.fault) throw after.fault;
}
