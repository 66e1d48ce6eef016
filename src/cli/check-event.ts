// `check --event`, which reads the event just as `score` does.

import type { Board } from '../core/board/board.ts';
import { casedBoard } from '../core/board/fit-board.ts';
import { Memo } from '../core/memo.ts';
import type { WordCheck } from '../core/scorer/check.ts';
import { describeGame, type LabelName, toLabels, toLabelsOfSchedule } from '../core/scorer/labels.ts';
import { plural, quote } from '../core/wording.ts';
import { tell } from '../disk/io.ts';
import { rulingLine } from '../report/score-text.ts';
import { splitTeam } from '../sheets/context.ts';
import { answerChallenge, challengeIn } from '../tournament/challenge.ts';
import { loadEvent } from '../tournament/disk/load.ts';
import { requireUsableBoards } from '../tournament/seating/board-findings.ts';
import { seatEvent } from '../tournament/seating/seat-event.ts';
import { type GameFlags, rulesFrom } from './game-flags.ts';
import { tellFindings } from './warnings.ts';

export interface Checked {
  checks: WordCheck[];
  board?: Board;
  /** The event's files. */
  inputs: string[];
}

type Flags = GameFlags & Partial<Record<LabelName | 'player', string>>;

/**
 * Checks words by an event's rules, dictionary and rulings. If `ownBoard` is given, it is used instead of the game's
 * board.
 */
export async function checkInEvent(
  words: readonly string[],
  folder: string,
  flags: Flags,
  ownBoard?: Board,
): Promise<Checked> {
  const { event, dictionaries, inputs } = await loadEvent(
    { folder, dictionary: flags.dict, rules: (eventRules) => rulesFrom(flags, eventRules) },
    tell,
  );
  const { dictionary } = dictionaries;
  tellFindings(
    event.findings!.filter(({ kind }) =>
      ['dictionary-changed', 'rulings-not-applied', 'journal-conflicts', 'row-doubtful'].includes(kind),
    ),
  );

  const layout = seatEvent(event, dictionary.alphabet, new Memo());
  const player = flags.player === undefined ? undefined : { team: null, ...splitTeam(flags.player) };
  const readLabels = toLabelsOfSchedule(event.tournament?.schedule ?? []) ?? toLabels;
  const challenge = challengeIn(layout, readLabels(flags), player);
  const [game, anotherGame] = ownBoard ? [] : challenge.fitting;
  if (anotherGame)
    tell(
      `The labels fit ${plural(challenge.fitting.length, 'game')}, so no board is checked. Give --round, --leg and --table.`,
    );
  else if (game) requireUsableBoards([game]);
  if (game && !anotherGame && !game.board)
    tell(`There is no board for ${describeGame(game.labels)} yet, so no board is checked.`);

  const board = ownBoard ? casedBoard(ownBoard, dictionary.alphabet) : challenge.board;
  const { checks, narrower, stillCounting } = answerChallenge(words, { ...challenge, board }, layout, {
    dictionary,
    rules: event.rules,
  });
  for (const ruling of narrower) tell(`A narrower ruling is not applied: ${rulingLine(ruling)}`);
  for (const word of stillCounting)
    tell(`${quote(word)} still counts in the scores until you add the ruling challenge for it to rulings.csv.`);
  return { checks, board, inputs };
}
