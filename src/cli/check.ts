import type { Board } from '../core/board/board.ts';
import { casedBoard } from '../core/board/fit-board.ts';
import { checkWord } from '../core/scorer/check.ts';
import { countLabels, toLabels } from '../core/scorer/labels.ts';
import { Solver } from '../core/solver/solver.ts';
import { toJsonLine } from '../report/json.ts';
import { checksCsv, checkText } from '../report/word-checks.ts';
import { type Checked, checkInEvent } from './check-event.ts';
import { formatOf } from './endings.ts';
import { command, noteNoEffect, outputFlags, textFlag, usageError } from './flags.ts';
import { boardFrom, dictionaryFrom, type GameFlags, gameFiles, gameFlags, rulesFrom } from './game-flags.ts';
import { withResult } from './output.ts';

const FORMATS = ['text', 'json', 'csv'] as const;

function checkAlone(words: readonly string[], flags: GameFlags, board: Board | undefined): Checked {
  const referee = new Solver(dictionaryFrom(flags), rulesFrom(flags));
  return {
    checks: words.map((word) => checkWord(word, board, referee)),
    board: board && casedBoard(board, referee.dictionary.alphabet),
    inputs: [],
  };
}

export default command({
  name: 'check',
  takes: 'WORD...',
  takesWords: true,
  describe: 'Say whether words are valid and, if not, why',
  flags: {
    board: textFlag('board', 'The board, or a file that holds it'),
    event: textFlag('event', "An event's folder. Its rules, dictionary and rulings are used"),
    round: textFlag(
      'round',
      "With --leg and --table, picks one of the event's games, whose board and rulings are used",
    ),
    leg: textFlag('leg', 'Which game of the round, as in 2'),
    table: textFlag('table', 'The table at which the game was played'),
    player: textFlag('player', 'Also apply the rulings that were made for this player'),
    ...gameFlags,
    ...outputFlags(FORMATS),
  },
  examples: [
    ['check squid --board TEAR/SOIL/QuIDN/SPEM', 'Check a word, and show its path on the board'],
    ['check qat --event finals', "Check a challenged word by an event's rules"],
  ],
  async run(words, flags) {
    if (words.length === 0) throw usageError('Name a word, as in joggle check squid --board TEAR/SOIL/QuIDN/SPEM.');
    if (!flags.event && (countLabels(toLabels(flags)) > 0 || flags.player)) {
      throw usageError('--round, --leg, --table and --player need an event. Add --event FOLDER.');
    }
    const format = formatOf(flags, FORMATS);
    const ownBoard = flags.board === undefined ? undefined : boardFrom(flags.board);
    const { checks, board, inputs } = flags.event
      ? await checkInEvent(words, flags.event, flags, ownBoard)
      : checkAlone(words, flags, ownBoard);
    if (!board) noteNoEffect(flags, ['reuse'], 'without a board');

    await withResult({ ...flags, format }, [flags.board, ...gameFiles(flags), ...inputs], ({ write, screen }) => {
      if (format === 'json') return write(toJsonLine(checks));
      if (format === 'csv') return write(checksCsv(checks));
      return write(checks.map((check) => checkText(check, board, screen)).join(''));
    });
  },
});
