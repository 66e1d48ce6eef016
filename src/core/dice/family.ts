// Finds rude words on a board, for `roll --family`. A child can trace a rude word even if the game's dictionary lacks
// it, so the rude words get a dictionary of their own.
import { entryOf } from '../collections.ts';
import { buildGraph } from '../dictionary/builder.ts';
import { Dictionary } from '../dictionary/dictionary.ts';
import { rudeWordsOf } from '../dictionary/rude.ts';
import { JoggleError } from '../errors.ts';
import { isSpelled } from '../letters/letters.ts';
import { toRules } from '../rules/rules.ts';
import { Solver } from '../solver/solver.ts';

const rudeDictionaries = new WeakMap<Dictionary, Dictionary>();

function rudeDictionaryFor({ language, alphabet }: Dictionary): Dictionary {
  const words = [...rudeWordsOf(language)].filter((word) => isSpelled(word, alphabet));
  if (words.length === 0) {
    const cause = "Joggle has no list of rude words in this dictionary's language, so it can't roll a family board.";
    throw new JoggleError('bad-usage', `${cause} Roll without that, and read the board's words yourself.`);
  }
  return new Dictionary(buildGraph(words, alphabet), alphabet);
}

/**
 * A solver that finds only rude words, of three letters or more. It allows re-use of cells if the given solver does.
 */
export function rudeSolverFor({ dictionary, rules }: Solver): Solver {
  const rude = entryOf(rudeDictionaries, dictionary, () => rudeDictionaryFor(dictionary));
  return new Solver(rude, toRules({ reuse: rules.reuse }));
}
