import { JoggleError, withPlace } from '../core/errors.ts';
import { PRESET_NAMES, type Preset, type Rules, type RulesInput, toRules } from '../core/rules/rules.ts';
import { listed, quote } from '../core/wording.ts';
import { parseJson } from '../files/json.ts';
import { MEGABYTE } from '../files/limits.ts';
import { exists, readText } from './io.ts';

/** The rules of a preset or a JSON file. */
export function loadRules(name: string): Rules {
  if (PRESET_NAMES.includes(name as Preset)) return toRules(name as Preset);
  if (!exists(name)) {
    const remedy = `Use ${listed([...PRESET_NAMES, 'a JSON file'], 'or')}.`;
    throw new JoggleError('bad-rules', `There is no preset or rules file ${quote(name)}. ${remedy}`);
  }
  const settings = parseJson(readText(name, MEGABYTE), name);
  return withPlace(name, () => toRules(settings as RulesInput));
}
