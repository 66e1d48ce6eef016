// The form fields that several pages share, and the functions that read a form and save a file.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { boundsOf, wordingOf } from '../core/options.ts';
import { LETTER_POINTS_EXAMPLE } from '../core/rules/letter-points.ts';
import { PRESET, SCORING_RULES } from '../core/rules/rules.ts';
import { markedIfCsv } from '../files/byte-order-mark.ts';
import type { DictionaryInfo } from './api.ts';
import { verbatim } from './verbatim.ts';

interface ChoiceProps {
  label: string;
  name: string;
  value: string;
  /** Each value with the text to show for it. */
  choices: readonly (readonly [string, string])[];
}

/** A labelled menu. `value` is only its first value: the form is read when it is submitted. */
export function Choice({ label, name, value, choices }: ChoiceProps): JSX.Element {
  const [chosen, setChosen] = useState(value);
  // A link may carry a value that the list lacks, such as 45 seconds.
  const allChoices = choices.some(([known]) => known === value) ? choices : [...choices, [value, value] as const];
  return (
    <label>
      {label}
      {/* A form may be drawn again on `input`, which would put the old value back before `change` came. */}
      <select name={name} value={chosen} onInput={({ currentTarget }) => setChosen(currentTarget.value)}>
        {allChoices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export const PRESET_CHOICES = wordingOf(PRESET).choices!;

/** The default choice has a blank value, so that a link names this rule only if it was changed. */
export function SharedField({ value }: { value?: string }): JSX.Element {
  const { label, choices } = wordingOf(SCORING_RULES.shared);
  const blanked = choices!.map(([choice, text]) => [choice === 'cancel' ? '' : choice, text] as const);
  return <Choice label={label!} name="shared" value={value === 'cancel' ? '' : (value ?? '')} choices={blanked} />;
}

interface ScoringFieldsProps {
  /** The text of a blank first value, which leaves the rule as it is. Without it, each field starts at the default. */
  blank?: string;
  /** A rule that the form has elsewhere. */
  except?: keyof typeof SCORING_RULES;
}

/** A field for each rule of scoring: a menu if the rule has choices, and otherwise a number. */
export function ScoringFields({ blank, except }: ScoringFieldsProps): JSX.Element {
  const rules = Object.entries(SCORING_RULES).filter(([name]) => name !== except);
  const fields = rules.map(([name, rule]) => {
    const { label = name, choices } = wordingOf(rule);
    if (choices) {
      const offered = blank ? [['', blank] as const, ...choices] : choices;
      return <Choice key={name} label={label} name={name} value={offered[0]![0]} choices={offered} />;
    }
    const { least, most } = boundsOf(rule);
    return (
      <label key={name}>
        {label}
        <input name={name} type="number" min={least} max={most} placeholder={blank ?? String(least)} />
      </label>
    );
  });
  return <>{fields}</>;
}

export function LetterPointsField({ value }: { value?: string }): JSX.Element {
  return (
    <label>
      Points by letter
      <input name="letterPoints" defaultValue={value} placeholder={`e.g. ${LETTER_POINTS_EXAMPLE}`} ref={verbatim} />
    </label>
  );
}

interface RuleValues {
  dictionary?: string;
  rules?: string;
  reuse?: string;
  letterPoints?: string;
}

/** The rules that both the Play page and the Solve page offer. The fields have the names that the API uses. */
export function RuleFields({
  dictionaries,
  values,
}: {
  dictionaries: DictionaryInfo[];
  values: RuleValues;
}): JSX.Element {
  return (
    <>
      <Choice
        label="Dictionary"
        name="dictionary"
        value={values.dictionary ?? 'english'}
        choices={dictionaries.map(({ name }) => [name, name])}
      />
      <Choice label="Rules" name="rules" value={values.rules ?? 'standard'} choices={PRESET_CHOICES} />
      <LetterPointsField value={values.letterPoints} />
      <label class="tick">
        <input type="checkbox" name="reuse" value="true" defaultChecked={isOn(values.reuse)} />A word may use a cube
        again
      </label>
    </>
  );
}

/** Whether a tick box, a link's parameter or an attribute turns a setting on. An attribute with no value does. */
export function isOn(value: string | undefined): boolean {
  return value !== undefined && value !== 'false' && value !== '0';
}

/** A form's values by name, with the spaces around them removed. Files and blank values are left out. */
export function valuesOf(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries(
    [...new FormData(form)].flatMap(([name, value]) =>
      typeof value === 'string' && value.trim() ? [[name, value.trim()]] : [],
    ),
  );
}

/** Has the browser save a file. A CSV file gets the byte-order mark that Excel needs. */
export async function download(name: string, content: Blob): Promise<void> {
  const href = URL.createObjectURL(await markedIfCsv(name, content));
  const link = Object.assign(document.createElement('a'), { href, download: name });
  link.click();
  // The browser does not say when it has finished reading the address, so it is given a minute.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
