// Decides which rules and dictionary to score by, when files of sheets state their own. The user's choices come first,
// then a tournament's settings, then what the files state, and last the standard rules. A file that is not scored as it
// asks gets a warning.
import { groupBy } from '../../core/collections.ts';
import { checksumOf } from '../../core/dictionary/dawg/file.ts';
import type { Dictionary } from '../../core/dictionary/dictionary.ts';
import { errorAt } from '../../core/errors.ts';
import { fitRules, type Rules } from '../../core/rules/rules.ts';
import { listed, quote } from '../../core/wording.ts';
import type { Finding } from '../../review/findings.ts';
import { rulesUnlike, type StatedRules } from '../../sheets/rules-column.ts';

/** What the user has chosen, and which dictionaries a file may ask for. */
export interface RuleChoices {
  /** Lays the user's choices over the rules of a tournament or a file, or over the standard ones. */
  applyTo(rules: Rules): Rules;
  /** The user's dictionary, or else the tournament's, or else `english`. */
  dictionary: Dictionary;
  /** Whether the user named that dictionary. */
  isDictionaryChosen: boolean;
  /**
   * A built-in or already loaded dictionary. The checksum may show that an earlier edition is meant. The name comes from
   * a file, so it must never be opened as a path.
   */
  findDictionary(name: string, checksum?: string): Dictionary | undefined;
}

export interface RulesInUse {
  rules: Rules;
  dictionary: Dictionary;
}

export interface ChosenRules extends RulesInUse {
  /** The files that are scored just as they ask. */
  followed: StatedRules[];
  findings: Finding[];
}

const isSameDictionary = (one: Dictionary, other: Dictionary): boolean =>
  one === other || checksumOf(one) === checksumOf(other);

/** The dictionary that a file names. */
function dictionaryOf({ dictionary: name, checksum, source }: StatedRules, choices: RuleChoices): Dictionary {
  if (name === undefined || checksum === checksumOf(choices.dictionary)) return choices.dictionary;
  const named = choices.findDictionary(name, checksum);
  if (!named) {
    const cause = `These games were played with the dictionary ${quote(name)}, which is not available here.`;
    throw errorAt(source, 'bad-dictionary', `${cause} Score them on the server where they were played.`, [
      { when: 'you have that dictionary here, or another will do', setting: 'dictionary' },
    ]);
  }
  return named;
}

/** Whether the dictionary has the words that the file asks for. Any will do for a file that asks for none. */
function fitsDictionary({ dictionary: name, checksum }: StatedRules, used: Dictionary, choices: RuleChoices): boolean {
  if (checksum) return checksum === checksumOf(used);
  if (name === undefined) return true;
  const named = choices.findDictionary(name);
  return named !== undefined && isSameDictionary(named, used);
}

/** All games are scored by one set of rules, so files that still disagree after the user's choices are refused. */
function agreedRules(stated: readonly StatedRules[], choices: RuleChoices): RulesInUse {
  const [first, ...others] = stated.map((file) => {
    const dictionary = choices.isDictionaryChosen ? choices.dictionary : dictionaryOf(file, choices);
    return { source: file.source, rules: fitRules(choices.applyTo(file.rules), dictionary.alphabet), dictionary };
  });
  for (const other of others) {
    const [here, there] = [rulesUnlike(other.rules, first!.rules), rulesUnlike(first!.rules, other.rules)];
    if (here.length === 0 && isSameDictionary(other.dictionary, first!.dictionary)) continue;
    const cause =
      here.length > 0
        ? `This file has ${listed(here.map(quote))}, but ${first!.source} has ${listed(there.map(quote))}.`
        : `This file and ${first!.source} ask for different dictionaries.`;
    const remedy = `Score the files one at a time, or choose the ${here.length > 0 ? 'rules' : 'dictionary'} for all of them yourself.`;
    throw errorAt(other.source, 'bad-rules', `${cause} ${remedy}`);
  }
  return first!;
}

/**
 * `unstated` names the files and tabs that hold sheets and state no rules. `usual` is what they would be scored by if
 * they were alone. In a tournament it holds for every file.
 */
export function chooseRules(
  { stated, unstated }: { stated: readonly StatedRules[]; unstated: readonly string[] },
  usual: RulesInUse,
  choices: RuleChoices,
  isTournament: boolean,
): ChosenRules {
  const { dictionary, rules: chosen } = isTournament || !stated[0] ? usual : agreedRules(stated, choices);
  const fitted = (typed: Rules): Rules => fitRules(typed, dictionary.alphabet);
  const rules = fitted(chosen);
  if (!stated[0]) return { rules, dictionary, followed: [], findings: [] };

  const compared = stated.map((file) => ({
    file,
    difference: {
      stated: rulesUnlike(fitted(file.rules), rules),
      used: rulesUnlike(rules, fitted(file.rules)),
      dictionary: fitsDictionary(file, dictionary, choices) ? undefined : (file.dictionary ?? file.checksum),
    },
  }));
  const isFollowed = ({ difference }: (typeof compared)[number]): boolean =>
    difference.stated.length === 0 && difference.dictionary === undefined;
  // Many files that differ in the same way get one warning.
  const overruled = groupBy(
    compared.filter((entry) => !isFollowed(entry)),
    ({ difference }) => JSON.stringify(difference),
  );
  const findings = [...overruled.values()].map((alike): Finding => {
    const { file, difference } = alike[0]!;
    return { kind: 'rules-overruled', source: file.source, files: alike.length, isTournament, ...difference };
  });

  const borrowed = rulesUnlike(rules, fitted(usual.rules));
  if (!isSameDictionary(dictionary, usual.dictionary)) borrowed.push(`dictionary: ${stated[0].dictionary}`);
  if (unstated[0] && borrowed.length > 0) {
    const statedAt = stated[0].source;
    findings.push({ kind: 'rules-borrowed', source: unstated[0], files: unstated.length, statedAt, used: borrowed });
  }
  return { rules, dictionary, followed: compared.filter(isFollowed).map(({ file }) => file), findings };
}
