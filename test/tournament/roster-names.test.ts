import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameKey } from '../../src/core/scorer/names.ts';
import { Entrants } from '../../src/tournament/entrants/entrants.ts';

const TEAMS = {
  Red: ['Juan Dela Cruz', 'Ben Cruz Jr', 'J. R. Lim', 'Lee Kim', 'Jo Park'],
  Blue: ['Peña, José', 'Ben Cruz', 'Liana', 'Kim Lee', 'Jo Park'],
};
const roster = Object.entries(TEAMS).flatMap(([team, players]) =>
  players.map((player, index) => ({ team, player, seat: index + 1, source: 'teams.csv' })),
);
const entrants = new Entrants({ roster, schedule: [], pairing: 'seats', stages: [] });

test.each<[string, string | null, string[]]>([
  ['Dela Cruz, Juan', null, ['Juan Dela Cruz']],
  ['DELA CRUZ Juan', 'red', ['Juan Dela Cruz']],
  ['Dela Cruz, Juan', 'Blue', []],
  ['José Peña', null, ['Peña, José']],
  ['Ben Cruz, Jr.', null, ['Ben Cruz Jr']],
  ['Cruz, Ben, Jr.', null, ['Ben Cruz Jr']],
  ['Cruz, Ben', null, ['Ben Cruz']],
  ['JR Lim', null, ['J. R. Lim']],
  ['Lim, J.R.', null, ['J. R. Lim']],
  ['R. J. Lim', null, []],
  ['Ana Li', null, []],
  ['Kim Lee', null, ['Kim Lee']],
  ['Kim Lee', 'Red', []],
  ['Kim, Lee', null, []],
  ['Kim, Lee', 'Red', ['Lee Kim']],
  ['Park, Jo', null, ['Jo Park', 'Jo Park']],
])('%s of the team %s is %j', (player, team, expected) => {
  expect(entrants.find({ player, team }).map((member) => member.player)).toEqual(expected);
});

test('a name in ASCII has the key that it has with a no-break space after it', () => {
  fc.assert(fc.property(fc.string({ maxLength: 4 }), (name) => nameKey(name) === nameKey(`${name}\u00a0`)));
});
