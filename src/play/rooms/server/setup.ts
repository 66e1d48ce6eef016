import { fitBoard } from '../../../core/board/fit-board.ts';
import { parseBoard } from '../../../core/board/parse-board.ts';
import { isQuickToTrace } from '../../../core/board/trace.ts';
import { diceNamed } from '../../../core/dice/dice.ts';
import { lacksDice } from '../../../core/dice/fit-dice.ts';
import { letterBag } from '../../../core/dice/letter-bag.ts';
import { diceShaker } from '../../../core/dice/shaker.ts';
import { isWide } from '../../../core/letters/letters.ts';
import { randomCode, seededRandom } from '../../../core/random.ts';
import { encodeBoard } from '../../../core/solver/search.ts';
import { type LoadedDictionaries, solverFor } from '../../../http/dictionaries.ts';
import { describeTerms } from '../../describe.ts';
import { DEFAULT_SECONDS } from '../../play.ts';
import { puzzleOf } from '../../puzzle.ts';
import { RoomError, type RoomSettings } from '../protocol.ts';
import type { RoomSetup } from '../room.ts';

export function roomSetup(code: string, settings: RoomSettings, dictionaries: LoadedDictionaries): RoomSetup {
  const { dice: name = 'classic', seconds = DEFAULT_SECONDS, dictionary = 'english' } = settings;
  const solver = solverFor(dictionaries, settings);
  const { alphabet } = solver.dictionary;
  const given = settings.board ? fitBoard(parseBoard(settings.board), alphabet) : undefined;
  // Rooms run on the main thread, so a board must be one that no word can make slow.
  if (given && !(isQuickToTrace(given) && (isWide(alphabet) || solver.tunedSearch(encodeBoard(given, alphabet))))) {
    throw new RoomError(
      'bad-board',
      "A room's board has at most 36 cells, with few alike. Choose another, or roll one.",
    );
  }
  const dice = diceNamed(name);
  const isDrawn = lacksDice(alphabet);
  const shaker = isDrawn ? letterBag(dice, solver.dictionary) : diceShaker(dice);
  const shakes = seededRandom(settings.seed || randomCode(24));
  const { rules } = solver;
  const summary = [
    isDrawn ? `${dice.rows} by ${dice.columns}` : `${name} dice`,
    ...describeTerms({ seconds, dictionary, rules, allowsRudeWords: settings.rude }),
  ];
  // A seed decides every game's board, whereas a given board is played only once.
  if (settings.seed) summary.push('the host chose the boards');
  else if (given) summary.push('the host chose the first board');
  return {
    code,
    seconds,
    reuse: rules.reuse,
    summary: summary.join(', '),
    random: seededRandom(randomCode(24)),
    boardFor: (game) => (given && game === 0 ? given : shaker.roll(shakes)),
    solve: (board) => puzzleOf(board, solver, dictionaries.get('common')!, settings.rude),
  };
}
