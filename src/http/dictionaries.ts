import type { Dictionary } from '../core/dictionary/dictionary.ts';
import { RULE_OPTION_NAMES, type RuleOptions, withRuleOptions } from '../core/rules/rule-options.ts';
import { type Rules, type RulesInput, toRules } from '../core/rules/rules.ts';
import { Solver } from '../core/solver/solver.ts';
import { listed, quote } from '../core/wording.ts';
import { inField, Problem } from './problem.ts';

/** The dictionaries that the server loaded, by name. A request can name only these. */
export type LoadedDictionaries = ReadonlyMap<string, Dictionary>;

/** The fields of a request that choose its dictionary and rules. */
export interface Settings extends RuleOptions {
  dictionary?: string;
  rules?: unknown;
  maxSteps?: number;
}

export function dictionaryNamed(dictionaries: LoadedDictionaries, name: string): Dictionary {
  const loaded = dictionaries.get(name);
  if (loaded) return loaded;
  throw new Problem(
    'unknown-dictionary',
    `There is no dictionary ${quote(name)}. Use ${listed([...dictionaries.keys()], 'or')}.`,
    'dictionary',
  );
}

/** The rules that a request asks for. `base`, such as an event's rules, applies wherever the request says nothing. */
export function rulesFor(settings: Settings, base?: Rules): Rules {
  const { rules } = settings;
  let chosen = base && rules === undefined ? base : inField('rules', () => toRules(rules as RulesInput));
  for (const field of RULE_OPTION_NAMES) {
    if (settings[field] !== undefined)
      chosen = inField(field, () => withRuleOptions(chosen, { [field]: settings[field] }));
  }
  return chosen;
}

export function solverFor(dictionaries: LoadedDictionaries, settings: Settings): Solver {
  return new Solver(
    dictionaryNamed(dictionaries, settings.dictionary ?? 'english'),
    rulesFor(settings),
    settings.maxSteps,
  );
}
