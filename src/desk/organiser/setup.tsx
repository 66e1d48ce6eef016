// Makes an event where the folder has none.

import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DICE_NAMES, DICE_SETS } from '../../core/dice/sets.ts';
import { capitalised } from '../../core/wording.ts';
import { type Dropped, DropZone } from '../../web/drop.tsx';
import { Choice, LetterPointsField, ScoringFields, SharedField } from '../../web/fields.tsx';
import { utf8CopyOf } from '../../web/files/upload.ts';
import { Card } from '../../web/parts.tsx';
import { verbatim } from '../../web/verbatim.ts';
import type { DrawView } from '../protocol.ts';
import type { DeskClient } from '../web/client.ts';
import { ActionButton, ActionForm } from './action.tsx';
import { useTabState } from './context.ts';
import { Draw } from './draw.tsx';
import { NumberField } from './parts.tsx';
import { type EventKind, EXAMPLES, FormatFields, KINDS, Options } from './setup-formats.tsx';

const RULES = [
  ['standard', 'Words of 3 letters or more'],
  ['big', 'Words of 4 letters or more'],
  ['super-big', '4 or more, with a bonus from 9'],
] as const;
const DICTIONARIES = [
  ['english', 'English, rare words too'],
  ['common', 'Everyday English only'],
  ['own', 'A word list of my own'],
] as const;
const BOARDS = [
  ['dice', 'Each table shakes real dice'],
  ['rolled', 'Joggle rolls one for each table'],
  ['same-board', 'Joggle rolls one for all tables'],
] as const;
const FAMILY = [
  ['', 'Family boards, with no rude word'],
  ['false', 'Any board'],
] as const;
const DICE = DICE_NAMES.map((name) => [name, `${capitalised(name)}: ${DICE_SETS[name].note}`] as const);

interface Props {
  client: DeskClient;
  folder: string;
  onMade(): void;
}

export function SetupScreen({ client, folder, onMade }: Props): JSX.Element {
  const [pasted, setPasted] = useTabState('teams', '');
  const [kind, setKind] = useTabState<EventKind>('kind of event', 'teams');
  const entrantsField = kind === 'teams' ? 'teams' : 'players';
  const isClassroom = kind === 'classroom';
  const [files, setFiles] = useState<Dropped[]>([]);
  const [wordLists, setWordLists] = useState<Dropped[]>([]);
  const [hasOwnList, setHasOwnList] = useState(false);
  /** The form is kept with its draw, so that the event is made from exactly the settings that were shown. */
  const [drawn, setDrawn] = useState<{ draw: DrawView; form: FormData }>();

  async function showDraw(form: FormData): Promise<void> {
    form.delete('seed');
    setDrawn({ draw: await client.json<DrawView>('draw', form), form });
    scrollTo(0, 0);
  }
  async function submit({ dictionary, encoding, kind: _, ...values }: Record<string, string>): Promise<void> {
    const form = new FormData();
    for (const [name, value] of Object.entries(values)) form.append(name, value);
    if (files[0]) form.append(entrantsField, await utf8CopyOf(files[0], encoding), files[0].path);
    else if (pasted.trim()) form.append(entrantsField, pasted);
    else throw new Error(`There are no ${entrantsField} yet. Paste them above, or drop their file.`);
    if (!hasOwnList) form.append('dictionary', dictionary!);
    else if (wordLists[0]) form.append('dictionary', await utf8CopyOf(wordLists[0], encoding), wordLists[0].path);
    else throw new Error('There is no word list yet. Drop its file above, or choose another dictionary.');
    await showDraw(form);
  }
  async function make(): Promise<void> {
    drawn!.form.set('seed', drawn!.draw.seed);
    await client.json('event', drawn!.form);
    setPasted('');
    onMade();
  }
  function noteDictionary({ target }: Event): void {
    if (target instanceof HTMLSelectElement && target.name === 'dictionary') setHasOwnList(target.value === 'own');
  }

  return (
    <>
      <h1>{drawn ? 'The draw' : 'Set up an event'}</h1>
      {drawn && (
        <Draw draw={drawn.draw}>
          <ActionButton class="primary" work={make}>
            Make the event
          </ActionButton>
          <ActionButton work={() => showDraw(drawn.form)}>Draw again</ActionButton>
          <button type="button" onClick={() => setDrawn(undefined)}>
            Change the {entrantsField} or rules
          </button>
        </Draw>
      )}
      <div class="stack" hidden={drawn !== undefined}>
        <p class="quiet">You will see the draw before anything is saved. The event will be kept in {folder}.</p>
        <ActionForm submit="Show the draw" work={submit}>
          <Card title="Who plays">
            <Options legend="The kind of event" name="kind" options={KINDS} value={kind} onChange={setKind} />
            <div class="halves">
              <label>
                Paste them from a spreadsheet, or type them
                <textarea
                  rows={10}
                  ref={verbatim}
                  value={pasted}
                  disabled={files.length > 0}
                  onInput={({ currentTarget }) => setPasted(currentTarget.value)}
                />
              </label>
              <div class="stack">
                <figure>
                  <figcaption>A made-up example. {EXAMPLES[entrantsField].advice}</figcaption>
                  <pre>{EXAMPLES[entrantsField].text}</pre>
                </figure>
                <DropZone label="Or drop their file" note="A spreadsheet or CSV" files={files} onFiles={setFiles} />
              </div>
            </div>
          </Card>
          <FormatFields key={kind} kind={kind} />
          <Card title="Rules">
            <div class="halves" onChange={noteDictionary}>
              <Choice label="What counts" name="rules" value="standard" choices={RULES} />
              <Choice label="Dictionary" name="dictionary" value="english" choices={DICTIONARIES} />
              <Fragment key={isClassroom}>
                <Choice label="Boards" name="boards" value={isClassroom ? 'same-board' : 'dice'} choices={BOARDS} />
                <SharedField value={isClassroom ? 'keep' : 'cancel'} />
              </Fragment>
            </div>
            {hasOwnList && (
              <DropZone
                label="Drop the word list"
                note="A text file with one word a line. It may have definitions."
                files={wordLists}
                onFiles={setWordLists}
              />
            )}
            <details>
              <summary>Dice, penalties, challenges and tie-breaks</summary>
              <div class="fields halves">
                <Choice label="Dice" name="dice" value="classic" choices={DICE} />
                <Choice label="When Joggle rolls" name="family" value="" choices={FAMILY} />
                <NumberField label="Fewest words when Joggle rolls" name="minWords" min={0} placeholder="Any number" />
                <ScoringFields except="shared" />
                <LetterPointsField />
                <label class="tick">
                  <input type="checkbox" name="reuse" value="true" />A word may use a cube again
                </label>
              </div>
            </details>
          </Card>
        </ActionForm>
      </div>
    </>
  );
}
