// The Score page's settings: the rules, and how to read the files. A setting starts blank and is sent only once it is
// changed, so that an event or a file that states its own rules is scored by them.
import type { ComponentChildren, JSX } from 'preact';
import { CONTROLS, LAYOUT_CHOICES } from '../../report/hints.ts';
import type { DictionaryInfo } from '../api.ts';
import { Choice, LetterPointsField, PRESET_CHOICES, ScoringFields, valuesOf } from '../fields.tsx';
import { verbatim } from '../verbatim.ts';

type Choices = readonly (readonly [string, string])[];

const REUSE_CHOICES: Choices = [
  ['false', 'No'],
  ['true', 'Yes'],
];

function RuleChoice({ label, name, choices }: { label: string; name: string; choices: Choices }): JSX.Element {
  return <Choice label={label} name={name} value="" choices={[['', 'As usual'], ...choices]} />;
}

interface SettingsProps {
  dictionaries: DictionaryInfo[];
  /** More settings for reading. */
  children: ComponentChildren;
}

export function Settings({ dictionaries, children }: SettingsProps): JSX.Element {
  return (
    <details>
      <summary>Rules and reading</summary>
      <div class="fields roomy">
        <p class="wide quiet">
          "As usual" means the rules and dictionary that an event or a file states, and otherwise the standard ones. A
          choice under "Rules" replaces all the stated rules.
        </p>
        <RuleChoice label="Dictionary" name="dictionary" choices={dictionaries.map(({ name }) => [name, name])} />
        <RuleChoice label="Rules" name="rules" choices={PRESET_CHOICES} />
        <RuleChoice label="A word may use a cube again" name="reuse" choices={REUSE_CHOICES} />
        <ScoringFields blank="As usual" />
        <LetterPointsField />
        <Choice
          label={CONTROLS.layout}
          name="layout"
          value=""
          choices={[['', 'Work it out'], ...Object.entries(LAYOUT_CHOICES)]}
        />
        {children}
        <label class="tick">
          <input type="checkbox" name="teamFolders" defaultChecked />
          {CONTROLS.teamFolders}
        </label>
        <label class="wide">
          {CONTROLS.column}
          <textarea name="column" rows={2} placeholder="One on each line, as in player=Contestant" ref={verbatim} />
        </label>
      </div>
    </details>
  );
}

/** The settings that differ from how the form began, as fields of the request. */
export function changedSettings(form: HTMLFormElement): [string, string][] {
  const { column = '', teamFolders, ...others } = valuesOf(form);
  const changed = Object.entries(others);
  for (const line of column.split('\n')) if (line.trim()) changed.push(['column', line.trim()]);
  if (!teamFolders) changed.push(['teamFolders', 'false']);
  return changed;
}
