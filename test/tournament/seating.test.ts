// Tournaments of a few sheets, typed in the ways that once went wrong or stopped the standings.
import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../src/core/board/parse-board.ts';
import { toRules } from '../../src/core/rules/rules.ts';
import { labelsOf } from '../../src/core/scorer/labels.ts';
import { toRuling } from '../../src/core/scorer/rulings.ts';
import { toScores } from '../../src/report/findings/warnings.ts';
import { answerChallenge, challengeIn } from '../../src/tournament/challenge.ts';
import { BOARD } from '../support/joggle.ts';
import { DICTIONARIES, scored } from '../support/small-events.ts';

const TEAMS = { Red: ['Ana', 'Cy', 'Sam', 'Kim'], Blue: ['Ben', 'Di', 'Tom', 'Kim'], Gold: ['Eve', 'Flo'] };
const SEATS = 2;

/** The first two of each team have seats, and the others are substitutes. */
const ROSTER = Object.entries(TEAMS).flatMap(([team, players]) =>
  players.map((player, place) => ({ team, player, seat: place < SEATS ? place + 1 : null, source: 'teams.csv' })),
);

/** `who` is as `Ana` or `Ana/Red`, and `words` is empty for a dash. Unless `more` says otherwise, it is for leg 1. */
function sheet(who, words, more = {}) {
  const [player, team = null] = who.split('/');
  const typed = words.match(/\S+/g)?.map((word) => ({ typed: word, source: null })) ?? [];
  return {
    round: '1',
    leg: '1',
    table: null,
    player,
    team,
    words: typed,
    source: `${who}.csv:2`,
    origin: who,
    ...more,
  };
}

/** Red meets Blue at two tables, and Gold has a bye. */
function tournament(sheets, { rulings = [], legs = ['1'], board = BOARD } = {}) {
  const seated = ROSTER.filter(({ team, seat }) => seat && team !== 'Gold');
  const schedule = legs.flatMap((leg) =>
    seated.map(({ team, player, seat }) => ({ round: '1', leg, table: String(seat), team, player, seat })),
  );
  return {
    rules: toRules(),
    sheets,
    boards: board ? [{ ...labelsOf({}), board: parseBoard(board), source: 'boards.csv:2' }] : [],
    rulings: rulings.map((ruling) => toRuling(ruling)),
    tournament: { roster: ROSTER, schedule, pairing: 'head-to-head' },
  };
}

const [ANA, CY, BEN, DI] = [sheet('Ana', 'tear'), sheet('Cy', 'squid'), sheet('Ben', 'soil'), sheet('Di', 'rail')];
const pointsOf = ({ players }, name) => players.find(({ player }) => player === name)?.points;
const winnerOf = ({ rounds }) => rounds[0].matches[0].winner;
const ofKind = ({ findings }, kind) => findings.filter((finding) => finding.kind === kind);

describe('a sheet that is set aside leaves the others scored, and the result provisional', () => {
  const otherBoard = parseBoard('TEAR/SOIL/QuIDN/SPEW');
  test.each([
    ['name-too-long', [CY, sheet('tear '.repeat(50), 'pen')], /limit of 200/],
    ['namesakes', [CY, sheet('Kim', 'pen')], /Kim \(Red\) or Kim \(Blue\)/],
    ['player-unknown', [CY, sheet('Zebedee', 'pen')], /names no table/],
    ['not-in-schedule', [CY, sheet('Ana', 'pen', { round: '2' }), sheet('Ben', 'din', { round: '2' })], /2 sheets/],
    ['not-in-schedule', [CY, sheet('Ana', 'pen', { round: 'Play-off', leg: null })], /has no Play-off/],
    ['label-missing', [CY, sheet('Ana', 'pen', { leg: null })], /no leg/],
    ['bye', [CY, sheet('Eve', 'pen')], /Gold has a bye/],
    ['no-seat-at-table', [sheet('Cy', 'pen', { table: '7' })], /no seat at that table/],
    ['seat-unclear', [CY, sheet('Sam', 'pen', { leg: '2' })], /1 \(for Ana\) or 2 \(for Cy\)/],
    ['no-seat-left', [CY, sheet('Sam', 'pen')], /Ana and Cy have sheets/],
    ['seat-taken', [{ ...CY, table: '2' }, sheet('Sam', 'pen', { table: '2' })], /Cy .* already has the seat P2/],
    ['two-tables', [sheet('Cy', 'pen', { table: '1' }), { ...CY, table: '2' }], /also has a sheet for table 2/],
    ['boards-differ', [{ ...CY, board: otherBoard }], /SPEW.*SPEM/],
  ])('%s', (why, others, message) => {
    const result = scored(tournament([...others, ANA, BEN, DI], { legs: ['1', '2'] }));
    expect(ofKind(result, 'set-aside').map(({ cause }) => cause.why)).toEqual([why]);
    const warning = toScores(result, 'library').warnings.find(({ code }) => code === 'sheet-set-aside');
    expect(warning.message).toMatch(message);
    expect([pointsOf(result, 'Ana'), pointsOf(result, 'Ben'), result.provisional]).toEqual([1, 1, true]);
  });

  test('too-much-work', () => {
    const board = 'AAAAAA/AAAAAA/AAAAAA/AAAAAA/AAAA##/AAAA#B';
    const result = scored(tournament([sheet('Ana', `${'a'.repeat(25)}b`), sheet('Ben', 'aaa')], { board }));
    expect(ofKind(result, 'set-aside')).toMatchObject([{ who: { player: 'Ana' }, cause: { why: 'too-much-work' } }]);
    expect(result.games[0].sheets).toMatchObject([{ player: 'Ben', words: [{ word: 'aaa' }] }]);
  });

  test('namesakes, with no roster', () => {
    const sheets = [sheet('Kim/Red', 'tear'), sheet('Kim/Blue', 'soil'), sheet('Kim', 'pen')];
    const result = scored({ ...tournament(sheets), tournament: undefined });
    expect(ofKind(result, 'set-aside')).toMatchObject([{ cause: { why: 'namesakes' } }]);
    expect([result.players.map(({ points }) => points), result.provisional]).toEqual([[1, 1], true]);
  });
});

describe('substitutes', () => {
  const forfeit = (player, team = 'Red') => ({ ruling: 'forfeit', round: 1, team, player });

  test.each([
    ['one plays for one of two who forfeited', [sheet('Sam', 'denial', { table: '2' })]],
    ['two play', [sheet('Sam', 'denial', { table: '2' }), sheet('Kim/Red', 'pen')]],
    ['beside the dash of the player who forfeited', [sheet('Cy', ''), sheet('Sam', 'denial', { table: '2' })]],
  ])('a team is not absent from its match if %s', (_, substitutes) => {
    const result = scored(tournament([BEN, DI, ...substitutes], { rulings: [forfeit('Ana'), forfeit('Cy')] }));
    expect([pointsOf(result, 'Sam'), winnerOf(result), result.provisional]).toEqual([3, 'Red', false]);
  });

  test('a match has no winner while one of its sheets is set aside', () => {
    const seatUnclear = tournament([BEN, DI, sheet('Sam', 'denial')], { rulings: [forfeit('Ana'), forfeit('Cy')] });
    const boardsDiffer = tournament([ANA, BEN, DI, { ...CY, board: parseBoard('TE/AR') }]);
    for (const event of [seatUnclear, boardsDiffer]) {
      expect(scored(event).rounds[0].matches).toMatchObject([{ winner: null, complete: false }]);
    }
  });

  test('a team that forfeits every sheet loses, even to one with no points', () => {
    const result = scored(tournament([sheet('Ana', ''), sheet('Cy', '')], { rulings: [forfeit(null, 'Blue')] }));
    expect(winnerOf(result)).toBe('Red');
  });

  test.each([
    ['below', [sheet('Cy', '', { table: '2' }), sheet('Sam', 'denial', { table: '2' })]],
    ['above', [sheet('Sam', 'denial', { table: '2' }), sheet('Cy', '', { table: '2' })]],
    ['with no tables', [sheet('Sam', 'denial'), sheet('Cy', '')]],
    ['with a table for the dash alone', [sheet('Sam', 'denial'), sheet('Cy', '', { table: '2' })]],
    ['with a table for the substitute alone', [sheet('Sam', 'denial', { table: '2' }), sheet('Cy', '')]],
    ['beside an idle substitute', [sheet('Kim/Red', ''), sheet('Cy', ''), sheet('Sam', 'denial')]],
  ])('one takes the seat of a player who has a dash: %s', (_, sheets) => {
    const result = scored(tournament([ANA, BEN, DI, ...sheets]));
    expect([pointsOf(result, 'Sam'), result.provisional]).toEqual([3, false]);
  });
});

test.each([
  [{ team: 'Red', round: 1 }, 1],
  [{ player: 'Ana', round: 1 }, 1],
  [{ player: 'Ana' }, 1],
  [{ team: 'Red', leg: 2 }, 1],
  [{ team: 'Red', round: 1, leg: 2 }, 1],
  [{ team: 'Red', round: 1, leg: 1 }, 0],
  [{ player: 'Cy', round: 1 }, 0],
])('the forfeit %j, where Ana came late and played leg 2, gives %i warning', (scope, count) => {
  const rulings = [{ ruling: 'forfeit', ...scope }];
  const result = scored(tournament([BEN, { ...ANA, leg: '2' }], { legs: ['1', '2'], rulings }));
  expect(ofKind(result, 'sheets-forfeited')).toHaveLength(count);
});

test.each([
  ['its labels', { round: '1', leg: '1', table: '1' }, undefined],
  ['its player', { round: '1' }, { player: 'ben', team: null }],
  ['a substitute', { round: '1' }, { player: 'Sam', team: null }],
])('a challenge finds the board that is typed beside the sheets, by %s', (_, labels, player) => {
  const sheets = [BEN, sheet('Sam', 'pen', { table: '1', board: parseBoard(BOARD) })];
  const { layout } = scored(tournament(sheets, { board: null }));
  const challenge = challengeIn(layout, labelsOf(labels), player);
  const { checks } = answerChallenge(['zebra', 'tear'], challenge, layout, { ...DICTIONARIES, rules: toRules() });
  expect(checks.map(({ verdict }) => verdict)).toEqual(['not-on-board', 'scored']);
});

test.each([
  ['in a tournament', {}],
  ['with no roster', { tournament: undefined }],
])('a file that is saved twice is one warning %s, and likely only if the copies differ', (_, changes) => {
  const savedAs = (file, sheets) => sheets.map((typed) => ({ ...typed, file, origin: file, source: `${file}:2` }));
  const warningsWith = (copies) => {
    const event = tournament([...savedAs('a.csv', [ANA, CY, BEN, DI]), ...savedAs('a (1).csv', copies)]);
    const { warnings } = toScores(scored({ ...event, ...changes }), 'library');
    return warnings.filter(({ code }) => code !== 'not-scheduled');
  };
  expect(warningsWith([ANA, CY, BEN, DI])).toMatchObject([{ code: 'sheet-twice', likely: false }]);
  expect(warningsWith([sheet('Ana', 'tear pen'), CY, BEN])).toMatchObject([{ code: 'sheet-twice', likely: true }]);
});
