// Expands a Hunspell list, whose .dic file holds stems, into every form that the rules of its .aff file allow.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { AffWord, HunspellSrcData } from 'hunspell-reader';
import { MAX_WORDS } from '../core/dictionary/graph.ts';
import { fold } from '../core/dictionary/spelling.ts';
import { errorAt, withPlace } from '../core/errors.ts';
import type { Alphabet } from '../core/letters/alphabet.ts';
import { thousands } from '../core/wording.ts';
import { MEGABYTE } from '../files/limits.ts';
import { decodeText, LINE_END } from '../files/text.ts';
import type { Source } from './dictionary.ts';
import { exists, readBytes } from './io.ts';

type Rules = HunspellSrcData['aff'];

const MAX_RULES_BYTES = 10 * MEGABYTE;
const MAX_FORMS_OF_STEM = 100_000;
/** Hunspell gives a stem at most one prefix and two suffixes. */
const MOST_AFFIXES = 3;
/** One stem in this many is expanded first, to refuse a list that is far too large before time is spent on it. */
const SAMPLE_STEP = 500;

/** The .aff file that lies beside a .dic file, if there is one. */
export function rulesFileOf(path: string): string | undefined {
  const stem = /^(.*)\.dic(?:\.gz)?$/is.exec(path)?.[1];
  return stem === undefined ? undefined : [`${stem}.aff`, `${stem}.AFF`].find(exists);
}

/** The text of an .aff file, in the terms that hunspell-reader knows. */
function forLibrary(text: string, alphabet: Alphabet): string {
  // An affix such as l' or -ho makes no word of a game, and most of the forms of French and Catalan have one.
  const joinsWords = (line: string): boolean =>
    /['’-]/.test(fold(/^[PS]FX\s+\S+\s+\S+\s+([^\s/]{1,100})/.exec(line)?.[1] ?? '', alphabet));
  // The library keeps a line's last spaces as part of its value. It also ignores CIRCUMFIX, so that takes the place of
  // FORCEUCASE, which matters only in compounds.
  const lines = text.split(LINE_END).map((line) => line.trim());
  return lines
    .filter((line) => !/^(?:SET|FORCEUCASE)\s/.test(line) && !joinsWords(line))
    .map((line) => line.replace(/^PSEUDOROOT/, 'NEEDAFFIX').replace(/^CIRCUMFIX/, 'FORCEUCASE'))
    .join('\n');
}

/**
 * Gives nothing if a rule's condition is no pattern. The library reads rules only from a file. It is loaded here,
 * because that takes longer than most commands do.
 */
async function loadRules(text: string): Promise<Rules | undefined> {
  const { HunspellReader } = await import('hunspell-reader');
  const folder = await mkdtemp(join(tmpdir(), 'joggle-'));
  try {
    const file = join(folder, 'rules.aff');
    await writeFile(file, text);
    return (await HunspellReader.createFromFiles(file, file)).aff;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Each stem with its flags, as in `walk/DGS`, without the count, comments, notes on grammar and phrases. */
function stemsIn(text: string): string[] {
  const lines = text.split(LINE_END).filter((line) => /^[^\t#/]/.test(line));
  const stems = lines.map((line) => line.split(/\t| \w\w:/, 1)[0]!.trim());
  return stems.filter((stem) => !/^(?:\d+$|$|[^/ ]* )/.test(stem));
}

/** Whether a form is only a part of a compound, or has one half of a prefix and suffix that must come together. */
function isIncomplete({ flags, rulesApplied }: AffWord, { affInfo }: Rules): boolean {
  const halves = flags.isForceUCase ? rulesApplied.split(' ').filter((flag) => flag === affInfo.FORCEUCASE) : [];
  return Boolean(flags.isOnlyAllowedInCompound) || halves.length === 1;
}

function wordsOf(stems: readonly string[], rules: Rules, name: string): string[] {
  function refuse(limit: string): never {
    const remedy = 'Use a plain list of the words that are in use, with one on each line.';
    throw errorAt(name, 'too-large', `This Hunspell list expands past the limit of ${limit}. ${remedy}`);
  }

  // The library makes all the forms of a stem at once, and those of one stem could fill the memory.
  let made = 0;
  const applyAffix = rules.applyAffixToWord.bind(rules);
  rules.applyAffixToWord = (...args) => {
    const forms = applyAffix(...args);
    made += forms.length;
    return made > MAX_FORMS_OF_STEM ? refuse(`${thousands(MAX_FORMS_OF_STEM)} forms of one stem`) : forms;
  };

  const words = new Set<string>();
  const forbidden = new Set<string>();
  const listed = new Set<string>();
  function expand(stem: string, mostWords: number): void {
    made = 0;
    const forms = rules.applyRulesToDicEntry(stem, MOST_AFFIXES).filter((form) => !isIncomplete(form, rules));
    for (const { word, flags, dic } of forms) {
      const isStem = word === rules.oConv.convert(dic.split('/', 1)[0]!);
      (flags.isForbiddenWord ? forbidden : words).add(word);
      if (isStem && !flags.isForbiddenWord) listed.add(word);
    }
    if (words.size + forbidden.size > mostWords) refuse(`${thousands(MAX_WORDS)} words`);
  }
  // The sample is allowed three times its share, since it may be unlucky.
  for (let index = 0; index < stems.length; index += SAMPLE_STEP)
    expand(stems[index]!, (3 * MAX_WORDS) / SAMPLE_STEP + MAX_FORMS_OF_STEM / 10);
  for (const stem of stems) expand(stem, MAX_WORDS);
  // A misspelling is mostly forbidden because some other stem's rules would make it.
  return [...words].filter((word) => !forbidden.has(word) || listed.has(word));
}

/** The list with every form of its stems as its entries. It has no compounds but those that it names. */
export async function expanded(
  list: Source,
  rulesFile: string,
  alphabet: Alphabet,
  otherwise = 'iso-8859-1',
): Promise<Source> {
  const bytes = readBytes(rulesFile, MAX_RULES_BYTES);
  const stated = /^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?(\S+)/m.exec(bytes.toString('latin1'))?.[1];
  const options = { encoding: stated ?? otherwise, remedy: 'Name the right one after SET in the .aff file.' };
  const text = withPlace(rulesFile, () => decodeText(bytes, options));
  const stems = stemsIn(withPlace(list.name, () => decodeText(list.bytes, options)));
  const rules = await loadRules(forLibrary(text, alphabet));
  // With no rules, the stems would pass for all the words.
  const hasRules = /^(?:[PS]FX|FORBIDDENWORD|ONLYINCOMPOUND|NOSUGGEST|KEEPCASE|COMPOUND\w+)\s/m.test(text);
  if (!rules || (!hasRules && stems.some((stem) => stem.includes('/')))) {
    throw errorAt(rulesFile, 'bad-dictionary', 'Its rules are missing or damaged. Copy or download it again.');
  }
  return { ...list, entries: wordsOf(stems, rules, list.name) };
}
