// All the names here are made up.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { JoggleError } from '../../src/core/errors.ts';
import { anyOrderKey } from '../../src/core/scorer/names.ts';
import { type Grid, toRow } from '../../src/files/grids/grid.ts';
import { readGrids } from '../../src/files/grids/read.ts';
import { type EntrantOptions, entrantsReader } from '../../src/tournament/entrants/read.ts';

type Kind = 'teams' | 'players';

const tab = (name: string, rows: string[][]): Grid => ({
  name: `f[${name}]`,
  tab: name,
  rows: rows.map((cells, index) => toRow(index + 1, cells)),
});

async function read(kind: Kind, input: string | Grid[], options?: EntrantOptions): Promise<string[]> {
  const grids =
    typeof input === 'string' ? await readGrids({ name: 'f', bytes: new TextEncoder().encode(input) }) : input;
  const members = entrantsReader(kind, options)('f', grids, () => {});
  return members.map(({ team, seat, player }) => (team ? `${team} ${seat ?? 'sub'} ${player}` : player));
}

describe('individuals', () => {
  test.each([
    'Ana Reyes\nJo Park\nZoë O’Neil',
    '\ufeff  Ana  Reyes \r\n\r\nJo Park\r\nZoë O’Neil\r\n',
    '\x1b[1;31mAna Reyes\x1b[0m\n\x1b[1;32mJo\x1b[m\x1b[K Park\nZoë O’Neil',
    '1. Ana Reyes\n2. Jo Park\n3) Zoë O’Neil',
    '- Ana Reyes\n• Jo Park\n* Zoë O’Neil',
    '1,Ana Reyes\n2,Jo Park\n3,Zoë O’Neil\n4,',
    '```\nAna Reyes\n-----\nJo Park\nZoë O’Neil\n```',
    'Players\nAna Reyes\nJo Park\nZoë O’Neil',
    'Students\nAna Reyes\nJo Park\nZoë O’Neil\nTotal: 3',
    'Table 1\nAna Reyes\nJo Park\nTable 2\nZoë O’Neil',
    'Table 1,Table 2\nAna Reyes,Jo Park\nZoë O’Neil',
    'Riverside Boggle Night\nDate: 3 May\n\nAna Reyes\nJo Park\nZoë O’Neil',
    'Word Wizards\n1. Ana Reyes\n2. Jo Park\n3. Zoë O’Neil',
    'Ana Reyes, Jo Park, Zoë O’Neil',
    'Participant list\n1 Ana Reyes\n2 Jo Park\n3 Zoë O’Neil\n3 players',
    'No.,Name of Student\n1,Ana Reyes\n2,Jo Park\n3,Zoë O’Neil',
    'Ana Reyes\t7A\nJo Park\t7B\nZoë O’Neil\t7C',
    'Ana Reyes,ana@club.example\nJo Park,jo@club.example\nZoë O’Neil',
    'Ana Reyes,North School\nJo Park,South School\nZoë O’Neil,East Academy',
    'Club night\n\nName,Club,Paid\nAna Reyes,North,yes\nJo Park,,\n,,\nZoë O’Neil,North,no',
    'Players\nStudent ID,Student,Class\n11,Ana Reyes,7A\n12,Jo Park,7A\n13,Zoë O’Neil,7B',
    'Surname;First name\nReyes;Ana\nPark;Jo\nO’Neil;Zoë',
    'First,Last\nAna,Reyes\nJo,Park\nZoë,O’Neil',
  ])('%j lists the same players', async (text) => {
    expect(await read('players', text)).toEqual(['Ana Reyes', 'Jo Park', 'Zoë O’Neil']);
  });

  test.each([
    'Dela Cruz, Juan\nReyes, Ana\nLim, J. R.',
    'Ana Reyes\nBen Cruz, Jr.\nJ. R. Lim\nDela Cruz, Juan',
    'Player 1\nPlayer 2\nStudent 3',
    'Ana List\nTom Round\nMay',
    'Ana (Year 7)\nBen (Year 8)\nCy',
  ])('each line of %j is a name', async (text) => {
    expect(await read('players', text)).toEqual(text.split('\n'));
  });

  test('a cover tab is skipped, and two lists with no header are refused', async () => {
    const names = tab('Sheet2', [['Ana'], ['Ben']]);
    expect(await read('players', [tab('Cover', [['Name', 'Spring']]), names])).toEqual(['Ana', 'Ben']);
    expect(await read('players', [tab('Sheet1', [['Spring Cup'], ['Date:', '3 May']]), names])).toEqual(['Ana', 'Ben']);
    await expect(read('players', [tab('7A', [['Cy'], ['Di']]), names])).rejects.toThrow(
      /in this tab, in "7A", or in both/,
    );
  });

  test('whoever has entered stays a player, even with the name of a heading', async () => {
    const text = 'player\nTable 1\nAna\nStudents\nIvy League\n4 Ben';
    const entered = new Set(['table1', 'ana', '4ben']);
    expect(await read('players', text, { entered })).toEqual(['Table 1', 'Ana', 'Ivy League', '4 Ben']);
  });
});

describe('names that may not be players', () => {
  test.each<[Kind, string, RegExp]>([
    ['players', 'Ana Li\nBen Cole\n3. TBA', /f:3: "3. TBA" is not a name/],
    ['teams', 'Team,P1,P2\nRed,Ana Li,TBD\nBlue,Cy Doe,Di Fox', /f:2: "TBD" is not a name/],
    ['teams', 'team,player\nRed,Ana Li\nBlue,(vacant)', /f:3: "\(vacant\)" is not a name/],
    ['players', 'Ana Li\nBen Cole\n\nWaiting list:\nCy Doe', /f:5: "Cy Doe" is listed as "Waiting list:"/],
    ['players', 'Name,Status\nAna Li,in\nCy Doe,waitlisted', /f:3: "Cy Doe" is listed as "waitlisted"/],
    ['teams', 'team,player\nRed,Ana Li\nBlue,Ben Cole\nWaiting list\n,Cy Doe', /f:5: "Cy Doe" is listed as/],
    [
      'teams',
      'Red\nAna Li\nJo Park\n\nBlue\nBen Cole\nDi Fox\n\nWaiting list\nCy Doe\nEd Roe',
      /"Cy Doe" is listed as/,
    ],
    ['teams', 'Team,Player\nRed,"Ana Li\nBen Cole"\nBlue,"Cy Doe\nDi Fox"', /f:2: .* has several lines/],
    ['players', 'Player\n"Ana Li\nBen Cole"\nCy Doe', /f:2: .* has several lines/],
  ])('%s in %j are refused', async (kind, text, message) => {
    await expect(read(kind, text)).rejects.toThrow(message);
  });

  test('a stored event keeps the entrants that its schedule has', async () => {
    const text = 'Team,Captain,P2,P3\nRed,Ana Li,Ben Cole,TBD';
    const stored = (...seats: number[]) => read('teams', text, { entered: new Set(), seats: new Set(seats) });
    expect(await stored(2, 3)).toEqual(['Red 2 Ben Cole', 'Red 3 TBD']);
    expect(await stored(1, 2, 3)).toEqual(['Red 1 Ana Li', 'Red 2 Ben Cole', 'Red 3 TBD']);
  });
});

describe('teams', () => {
  const MEMBERS = ['Blue 1 Cy Doe', 'Blue 2 Di Fox', 'Red 1 Ana Li', 'Red 2 Ben Cole'];

  test.each([
    'team,player\nRed,Ana Li\nRed,Ben Cole\n\nBlue,Cy Doe\nBlue,Di Fox',
    'name,school,team_name\nAna Li,North,Red\nBen Cole,North,Red\nCy Doe,South,Blue\nDi Fox,South,Blue',
    'First name,Last name,Team\nAna,Li,Red\nCy,Doe,Blue\nBen,Cole,red\nDi,Fox,Blue',
    'team,player,slot x\nRed,Ben Cole,P2\nRed,Ana Li,P1\nBlue,Cy Doe,P1\nBlue,Di Fox,P2',
    'Team,Name,Role\nRed,Ana Li,Captain\n,Ben Cole,Member\nBlue,Cy Doe,Captain\n,Di Fox,Member',
    'Team,Player 1,Player 2\nRed,Ana Li,Ben Cole\nBlue,Cy Doe,Di Fox',
    'School,Team name,Captain,Member 2,Email\nNorth,Red,Ana Li,Ben Cole,a@b.example\nSouth,Blue,Cy Doe,Di Fox',
    'Team,Members\nRed,"Ana Li, Ben Cole"\nBlue,Cy Doe,Di Fox',
    'Red, Ben Cole, P2\nRed, Ana Li, P1\nBlue, Cy Doe, P1\nBlue, Di Fox, P2',
    '2\tBen Cole\tRed\n1\tAna Li\tRed\n1\tCy Doe\tBlue\n2\tDi Fox\tBlue',
    'Ana Li\tRed\nBen Cole\tRed\nCy Doe\tBlue\nDi Fox\tBlue',
    'Ana Li (Red)\nBen Cole (Red)\nCy Doe (Blue)\nDi Fox (Blue)',
    'Red,Ana Li,Ben Cole\nBlue,Cy Doe,Di Fox',
    'Red,North School,Ana Li,Ben Cole\nBlue,South School,Cy Doe,Di Fox',
    'Team,Player A,Player B\nRed,Ana Li,Ben Cole\nBlue,Cy Doe,Di Fox',
    'Red: Ana Li, Ben Cole\nBlue: Cy Doe, Di Fox',
    'Spring Cup\nRed,Blue\nAna Li,Cy Doe\nBen Cole,Di Fox',
    'Spring Cup\n\nRed\nAna Li\nBen Cole\n\nBlue\nCy Doe\nDi Fox',
    'Red\n1. Ana Li\n2. Ben Cole\nBlue\n1. Cy Doe\n2. Di Fox',
  ])('%j lists the same teams', async (text) => {
    expect((await read('teams', text)).sort()).toEqual(MEMBERS);
  });

  test.each([
    'team,player\nRed,Eli (sub)\nRed,Ana Li\nRed,Ben Cole\nBlue,Cy Doe\nBlue,Di Fox',
    'team,player,seat\nRed,Ana Li\n,Eli,reserve\n,Ben Cole\nBlue,Cy Doe\n,Di Fox',
    'team,player\nRed,Ana Li\nRed,Ben Cole\nBlue,Cy Doe\nBlue,Di Fox\nSubstitutes\nRed,Eli',
    'team,player,Sub?\nRed,Ana Li,no\nRed,Eli,yes\nRed,Ben Cole\nBlue,Cy Doe\nBlue,Di Fox',
    'Red:\nAna Li\nBen Cole\nSubstitutes:\nEli\nBlue:\nCy Doe\nDi Fox',
  ])('%j has a substitute', async (text) => {
    expect((await read('teams', text)).sort()).toEqual([...MEMBERS, 'Red sub Eli']);
  });

  test('a team whose name could head a column is no header', async () => {
    expect(await read('teams', 'Team 1,Ana\nTeam 1,Ben\nTeam 2,Cy\nTeam 2,Di')).toEqual([
      'Team 1 1 Ana',
      'Team 1 2 Ben',
      'Team 2 1 Cy',
      'Team 2 2 Di',
    ]);
  });

  test("a late team takes the event's seats, and the rest are substitutes", async () => {
    const lateTeam = { name: 'Gold', seats: [1, 3] };
    expect(await read('players', 'Players\nEli (sub)\nAna\nBen\nCy', { lateTeam })).toEqual([
      'Gold sub Eli',
      'Gold 1 Ana',
      'Gold 3 Ben',
      'Gold sub Cy',
    ]);
  });
});

test.each<[Kind, string, RegExp]>([
  ['players', 'Ana Reyes,Jo Park', /f:1: .* "Ana Reyes" and "Jo Park" are one player or two/],
  ['players', 'Word Wizards\n\nAna\nBen\nCy', /f:1: .* "Word Wizards" is a heading or a player/],
  ['players', 'Ana Reyes\nJo Park\nana reyes', /f:3: .* is also at f:1/],
  ['players', 'player\n', /no players/],
  ['players', '', /no players/],
  ['players', 'Friday Fun\nAna Li\nBen Cole\nCy Doe', /f:1: .* "Friday Fun" is a heading or a player/],
  ['players', 'Name,School\nCruz, Juan,North\nAna Li,South', /f:2: "North" is under no header/],
  ['players', 'x\n'.repeat(100_001), /100,000 cells/],
  ['teams', 'Ana,Ben\nCy,Di', /f:1: .* "Ben" is a player or a team/],
  ['teams', 'Ana Li\nBen Cole\n\nCy Doe\nDi Fox', /f:1: .* which team "Ana Li" is in/],
  ['teams', 'team,player\nRed,Ana\nRed,Ben\n,Cy\nBlue,Di', /f:4: .* which team "Cy" is in/],
  ['teams', 'team,player\nRed,Ana\nRed,Ben\nBlue,Cy', /f:3: Blue has only 1 player, .* "Ben" has a seat or is a sub/],
  ['teams', 'team,player,seat\nRed,Ana,P1\nRed,Ben,\nBlue,Cy,P1', /f:3: Others in the team have seats/],
  ['teams', 'team,player\nRed,Cruz, Juan\nBlue,Cy', /f:2: "Juan" is under no header/],
])('unclear %s are refused (%#)', async (kind, text, message) => {
  await expect(read(kind, text)).rejects.toThrow(message);
});

const FIRST = ['Ana', 'Ben', 'Juan', 'Mary Jo', 'J. R.', 'Zoë', 'Kofi', 'Wei', 'May', 'James', 'Lars', 'Di'];
const LAST = ['Reyes', 'Dela Cruz', 'Lim', 'O’Neil', 'Park', 'van Dijk', 'Jones', 'Green', 'Day', 'Sato', 'Li', 'Ng'];
const TEAM_NAMES = [
  ['Red', 'Blue', 'Gold'],
  ['Team 1', 'Team 2', 'Team 3'],
  ['Word Wizards', 'The Vowels', 'Dice Rollers'],
  ['North High', 'St Mary', 'Oak Hill'],
];
const TITLES = [[], [['Spring Cup 2031'], []], [['RIVERSIDE BOGGLE NIGHT']], [['Students']], [['Table 1']]];

const habits = fc.record({
  firsts: fc.shuffledSubarray(FIRST, { minLength: 12 }),
  lasts: fc.shuffledSubarray(LAST, { minLength: 12 }),
  teamNames: fc.constantFrom(...TEAM_NAMES),
  teamCount: fc.integer({ min: 2, max: 3 }),
  size: fc.integer({ min: 2, max: 3 }),
  layout: fc.constantFrom('list', 'table', 'rows', 'merged', 'row per team', 'column per team', 'blocks'),
  style: fc.constantFrom('plain', 'surname first', 'suffix', 'two columns'),
  seats: fc.constantFrom('none', 'all', 'marked', 'only substitutes'),
  title: fc.constantFrom(...TITLES),
  file: fc.constantFrom('workbook', 'with cover', ',', '\t'),
  hasHeader: fc.boolean(),
  isNumbered: fc.boolean(),
  hasEmail: fc.boolean(),
});

/** The rows that someone with these habits would type, and the entrants whom they mean. */
function typed(habit: typeof habits extends fc.Arbitrary<infer T> ? T : never): [Kind, string[][], string[]] {
  const { layout, style, seats, size, hasHeader, isNumbered, hasEmail } = habit;
  const teams = habit.teamNames.slice(0, habit.teamCount);
  const people = teams.flatMap((team, at) =>
    Array.from({ length: size + Number(at === 0 && seats !== 'none') }, (_, place) => {
      const [first, last] = [habit.firsts[at * 4 + place]!, habit.lasts[at * 4 + place]!];
      const name =
        style === 'surname first'
          ? `${last}, ${first}`
          : `${first} ${last}${style === 'suffix' && place === 1 ? ', Jr.' : ''}`;
      return { team, first, last, name, place, isSub: place === size, marked: place === size ? `${name} (sub)` : name };
    }),
  );
  const membersOf = (team: string) => people.filter((person) => person.team === team);
  const inParts = style === 'two columns' && seats !== 'marked';
  const table = (heads: string[], cellsOf: (person: (typeof people)[number]) => string[]): string[][] => [
    ...(hasHeader ? [[...(isNumbered ? ['No.'] : []), ...heads, ...(hasEmail ? ['Email'] : [])]] : []),
    ...people.map((person, at) => [
      ...(isNumbered ? [`${at + 1}`] : []),
      ...cellsOf(person),
      ...(hasEmail ? [`p${at}@club.example`] : []),
    ]),
  ];
  const nameHeads = inParts ? ['First name', 'Surname'] : ['Name'];
  const names = people.map(({ name }) => name);
  const meant = people.map(({ team, name, place, isSub }) => `${team} ${isSub ? 'sub' : place + 1} ${name}`);
  const listed = (name: string, at: number): string[] => [isNumbered ? `${at + 1}. ${name}` : name];
  switch (layout) {
    case 'list':
      return ['players', names.map(listed), names];
    case 'table':
      return ['players', table(nameHeads, ({ first, last, name }) => (inParts ? [first, last] : [name])), names];
    case 'row per team': {
      const header = ['Team', ...Array.from({ length: size }, (_, at) => `Player ${at + 1}`), 'Sub'];
      const rows = teams.map((team) => [
        team,
        ...membersOf(team).map(({ name, marked }) => (hasHeader ? name : marked)),
      ]);
      return ['teams', hasHeader ? [header, ...rows] : rows, meant];
    }
    case 'column per team':
      return [
        'teams',
        [teams, ...[0, 1, 2, 3].map((at) => teams.map((team) => membersOf(team)[at]?.marked ?? ''))],
        meant,
      ];
    case 'blocks':
      return [
        'teams',
        teams.flatMap((team) => [[], [team], ...membersOf(team).map(({ marked }, at) => listed(marked, at))]),
        meant,
      ];
    default: {
      const hasSeats = seats === 'all' || seats === 'only substitutes';
      const rows = table(['Team', ...nameHeads, ...(hasSeats ? ['Seat'] : [])], (person) => [
        layout === 'merged' && person.place > 0 ? '' : person.team,
        ...(inParts ? [person.first, person.last] : [hasSeats ? person.name : person.marked]),
        ...(hasSeats ? [person.isSub ? 'Sub' : seats === 'all' ? `P${person.place + 1}` : ''] : []),
      ]);
      return ['teams', rows, meant];
    }
  }
}

test('whatever the layout and habits, the entrants are right or the file is refused, and that is rare', async () => {
  const keys = (entrants: string[]): string[] => entrants.map(anyOrderKey).sort();
  const numRuns = 600;
  let refused = 0;
  const property = fc.asyncProperty(habits, async (habit) => {
    const [kind, body, meant] = typed(habit);
    const rows = [...habit.title, ...body];
    const { file } = habit;
    const toLine = (cells: string[]): string =>
      cells.map((cell) => (cell.includes(file) && cells[1] !== undefined ? `"${cell}"` : cell)).join(file);
    const cover = file === 'with cover' ? [tab('Cover', [['Welcome to the hall']])] : [];
    const input = file.length > 1 ? [...cover, tab('Sheet1', rows)] : rows.map(toLine).join('\n');
    const entrants = await read(kind, input).catch((error) => {
      if (!(error instanceof JoggleError)) throw error;
      refused++;
    });
    if (entrants) expect(keys(entrants), JSON.stringify(rows)).toEqual(keys(meant));
  });
  await fc.assert(property, { numRuns });
  expect(refused / numRuns).toBeLessThan(0.05);
});
