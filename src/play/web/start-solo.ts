import { type Board, formatBoard } from '../../core/board/board.ts';
import { casedBoard } from '../../core/board/fit-board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import { diceNamed, rollBoard } from '../../core/dice/dice.ts';
import { lacksDice } from '../../core/dice/fit-dice.ts';
import { ENGLISH, spellAlike } from '../../core/letters/alphabet.ts';
import { newSeed, seededRandom } from '../../core/random.ts';
import type { Solution } from '../../core/solver/solver.ts';
import type { Api, DictionaryInfo } from '../../web/api.ts';
import { checkPlayable, Solo } from '../solo.ts';
import { markCommon } from '../words.ts';
import { type Options, settingsOf, termsOf } from './options.ts';

/** Rolls with the same dice as the command line, and has the server find the words. */
export async function startSolo(options: Options, api: Api, dictionaries: DictionaryInfo[]): Promise<Solo> {
  const { dice = 'classic', seed = newSeed(), board: given } = settingsOf(options);
  const { seconds, dictionary, rules, computer, allowsRudeWords } = termsOf(options);
  const { alphabet } = dictionaries.find(({ name }) => name === dictionary) ?? { alphabet: ENGLISH };
  async function roll(): Promise<Board> {
    const set = diceNamed(dice);
    if (!lacksDice(alphabet)) return rollBoard(set, seededRandom(seed));
    const query = new URLSearchParams({ size: `${set.rows}x${set.columns}`, seed, dictionary });
    return parseBoard((await api.json<{ boards: string[] }>(`v1/roll?${query}`)).boards[0]!);
  }
  const rolled = given ? casedBoard(parseBoard(given), alphabet) : await roll();
  checkPlayable(rolled);
  const board = formatBoard(rolled);
  const solveBy = (name: string): Promise<Solution> => api.json('v1/solve', { board, rules, dictionary: name });
  const [all, common] = await Promise.all([
    solveBy(dictionary),
    spellAlike(alphabet, ENGLISH) ? solveBy('common') : undefined,
  ]);
  const known = new Set(common?.words.map(({ word }) => word));
  const words = markCommon(all.words, alphabet.language, (word) => known.has(word));
  return Solo.start(
    { board: all.board, rules, alphabet, words, allowsRudeWords },
    seconds,
    computer,
    Date.now(),
    seededRandom(`computer ${seed}`),
  );
}
