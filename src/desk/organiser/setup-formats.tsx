// The part of the setup that says what kind of event it is, and who plays whom.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_MEMBERS } from '../../tournament/entrants/roster.ts';
import type { Pairing } from '../../tournament/formats/index.ts';
import { Card } from '../../web/parts.tsx';
import { verbatimName } from '../../web/verbatim.ts';
import { NumberField } from './parts.tsx';

export type EventKind = 'teams' | 'individuals' | 'classroom';

type Option<T> = readonly [value: T, name: string, meaning: string];

export const KINDS: Option<EventKind>[] = [
  ['teams', 'Teams', 'Each team sends its players to different tables, and their points are added up.'],
  ['individuals', 'Individuals', 'Everyone plays for themselves, at small tables.'],
  ['classroom', 'A classroom', 'Everyone plays on one board, and a word scores for all who find it.'],
];

export const EXAMPLES = {
  teams: {
    advice:
      'A team and a player on each line are enough. With no seats, the players are P1, P2 and so on, in the order given.',
    text: `team, player, seat
Red Foxes, Ana Reyes, P1
Red Foxes, Bruno Costa, P2
Red Foxes, Eli Moreau, substitute
Blue Herons, Farah Aziz, P1
Blue Herons, Gustav Lind, P2`,
  },
  players: { advice: 'Put one name on each line.', text: 'Ana Reyes\nBruno Costa\nEli Moreau\nFarah Aziz' },
};

const SWISS: Option<Pairing> = ['swiss', 'Swiss', 'Each round is drawn from the standings, so that the leaders meet.'];

/** The first pairing in each list is the default. */
const PAIRINGS_FOR: Record<'teams' | 'individuals', Option<Pairing>[]> = {
  teams: [
    ['seats', 'Same rivals all day', 'All the P1s share a table, as do all the P2s, and so on.'],
    ['mixer', 'New rivals each round', 'Teammates sit apart, and the tables change so that rivals all meet.'],
    SWISS,
    [
      'head-to-head',
      'Team against team',
      'Two players at a table. Every team plays every other team once. Teams are ranked by the matches that they win.',
    ],
  ],
  individuals: [['mixer', 'New rivals each round', 'The tables change, so that few players meet twice.'], SWISS],
};

interface OptionsProps<T> {
  legend: string;
  name: string;
  options: Option<T>[];
  value: T;
  onChange(value: T): void;
}

/**
 * A group of radio buttons. They use `defaultChecked` and not `checked`, because a render in the middle of a click
 * would set `checked` back and undo that click.
 */
export function Options<T extends string>({ legend, name, options, value, onChange }: OptionsProps<T>): JSX.Element {
  return (
    <fieldset class="options">
      <legend>{legend}</legend>
      {options.map(([option, title, meaning]) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            value={option}
            defaultChecked={option === value}
            onChange={() => onChange(option)}
          />
          <strong>{title}</strong>
          <span>{meaning}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function FormatFields({ kind }: { kind: EventKind }): JSX.Element {
  const isClassroom = kind === 'classroom';
  const options = PAIRINGS_FOR[isClassroom ? 'individuals' : kind];
  const [pairing, setPairing] = useState(options[0]![0]);
  return (
    <Card title="The day">
      {isClassroom ? (
        // No event can have more players than this, so everyone sits at one table, including a pupil who comes late.
        <input type="hidden" name="tableSize" value={MAX_MEMBERS} />
      ) : (
        <Options<Pairing>
          legend="Who plays whom"
          name="pairing"
          options={options}
          value={pairing}
          onChange={setPairing}
        />
      )}
      <div class="fields">
        <label>
          Name of the event
          <input ref={verbatimName} name="name" />
        </label>
        {!isClassroom && pairing !== 'head-to-head' && (
          <NumberField
            label="Most players at a table"
            name="tableSize"
            min={2}
            placeholder={kind === 'teams' && pairing !== 'swiss' ? 'One of each team' : '4'}
          />
        )}
        <NumberField
          label="Rounds"
          name="rounds"
          placeholder={isClassroom ? '1' : pairing === 'swiss' ? 'As many as you draw' : 'As many as it takes'}
        />
        <NumberField label="Legs (games at a table in each round)" name="legs" defaultValue="3" />
      </div>
    </Card>
  );
}
