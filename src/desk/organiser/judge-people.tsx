// The judge's decisions about players and teams.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countLabels, describeGame, type GameLabels } from '../../core/scorer/labels.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import { Card } from '../../web/parts.tsx';
import { DESK_LIMITS } from '../protocol.ts';
import { ActionForm } from './action.tsx';
import { useDesk, useEdit } from './context.ts';
import { NameField } from './parts.tsx';
import { GamePicker, namedIn, PersonPicker, WHOLE_EVENT } from './pickers.tsx';

interface DecisionProps {
  title: string;
  advice: string;
  submit: string;
  /** The edit's route and body, and what to say once it is made. */
  editFor(values: Record<string, string>): [path: string, body: object, text: string];
  children: ComponentChildren;
}

/** A form that makes one edit. It is reset afterwards, so that a second press does not make the same edit again. */
function Decision({ title, advice, submit, editFor, children }: DecisionProps): JSX.Element {
  const edit = useEdit();
  const [editsMade, setEditsMade] = useState(0);
  async function work(values: Record<string, string>): Promise<void> {
    await edit(...editFor(values));
    setEditsMade(editsMade + 1);
  }
  return (
    <Card title={title}>
      <p class="quiet">{advice}</p>
      <ActionForm key={editsMade} submit={submit} work={work}>
        {children}
      </ActionForm>
    </Card>
  );
}

function NoteField(): JSX.Element {
  return (
    <label>
      Why, for the report
      <input name="note" autocomplete="off" maxLength={DESK_LIMITS.noteLength} />
    </label>
  );
}

function describeScope(game: GameLabels): string {
  if (countLabels(game) === 0) return 'the whole event';
  return game.round === null ? `${describeGame(game)} of every round` : describeGame(game);
}

export function Substitute(): JSX.Element {
  const teams = new Set(useDesk().event.roster.map(({ team }) => team));
  return (
    <Decision
      title="Add a substitute"
      advice="They can then be chosen as the player of any of their team's sheets."
      submit="Add the substitute"
      editFor={({ team, name }) => ['substitute', { team, player: name }, `${name} is a substitute for ${team}.`]}
    >
      <label>
        Team
        <select name="team" required>
          <option value="">Choose…</option>
          {Array.from(teams, (team) => (
            <option key={team}>{team}</option>
          ))}
        </select>
      </label>
      <NameField name="name" label="The substitute's name" />
    </Decision>
  );
}

export function NameCorrection(): JSX.Element {
  const newcomer = useDesk().event.individuals ? 'make a late entry' : 'add a substitute';
  return (
    <Decision
      title="Correct a name"
      advice={`Their sheets and points stay theirs. For a different person, ${newcomer}.`}
      submit="Correct the name"
      editFor={(values) => {
        const named = namedIn(values);
        return ['rename', { ...named, to: values.name }, `${named.player ?? named.team} is now ${values.name}.`];
      }}
    >
      <PersonPicker label="Whose name" />
      <NameField name="name" label="The right name" />
    </Decision>
  );
}

export function Forfeit(): JSX.Element {
  const [game, setGame] = useState(WHOLE_EVENT);
  return (
    <Decision
      title="Forfeit"
      advice="Those sheets score nothing, and the standings no longer wait for them."
      submit={`Forfeit ${describeScope(game)}`}
      editFor={(values) => [
        'ruling',
        { ruling: 'forfeit', ...namedIn(values), ...game, note: values.note },
        `${describePlayer(namedIn(values))} forfeits ${describeScope(game)}.`,
      ]}
    >
      <PersonPicker label="Who forfeits" />
      <GamePicker game={game} onChange={setGame} labels={['round', 'leg']} />
      <NoteField />
    </Decision>
  );
}

export function Adjustment(): JSX.Element {
  const [game, setGame] = useState(WHOLE_EVENT);
  return (
    <Decision
      title="Adjust points"
      advice="It counts once. Type 2 to give two points, or -2 to take them away. With no round, it counts before any final."
      submit="Adjust the points"
      editFor={(values) => [
        'ruling',
        { ruling: 'adjust', ...namedIn(values), ...game, points: Number(values.points), note: values.note },
        `The points of ${describePlayer(namedIn(values))} are adjusted by ${values.points}.`,
      ]}
    >
      <div class="fields">
        <PersonPicker label="Whose points" />
        <label>
          Points
          <input name="points" type="number" step="any" required />
        </label>
      </div>
      <GamePicker game={game} onChange={setGame} labels={['round', 'leg']} />
      <NoteField />
    </Decision>
  );
}
