import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { toRules } from '../../src/core/rules/rules.ts';
import { toLabel } from '../../src/core/scorer/labels.ts';
import { buildDictionary, check, loadDictionary, parseBoard, score } from '../../src/index.ts';
import { disputedWords } from '../../src/review/disputed.ts';
import { BOARD } from '../support/joggle.ts';
import { madeUpGames } from '../support/made-up.ts';
import { plainPath, plainPoints } from '../support/plain.ts';

const english = loadDictionary();
const sheetsOf = (written) =>
  Object.entries(written).map(([who, words]) => ({
    player: who.split('/')[0],
    team: who.split('/')[1],
    words: words.split(' '),
  }));
const game = (written, { rulings = [], ...rules } = {}) =>
  score({ board: BOARD, sheets: sheetsOf(written), rulings }, { rules });
const verdicts = (scores, player) =>
  scores.games[0].sheets
    .find((sheet) => sheet.player === player)
    .words.map(({ verdict }) => verdict)
    .join(' ');
const standings = (ranked) =>
  ranked.map(({ rank, player, team, points }) => `${rank} ${player ?? team} ${points}`).join(', ');

describe('verdicts', () => {
  test('each word gets the first that applies', () => {
    const scores = game({ Ana: 'Squid SQUID t?ar t?ar zz oils lir tear', Ben: 'tear lir' });
    expect(verdicts(scores, 'Ana')).toBe('scored repeat unreadable repeat too-short not-on-board not-a-word shared');
    expect(scores.games[0].sheets[0].words[0]).toEqual({
      word: 'squid',
      typed: 'Squid',
      verdict: 'scored',
      points: 2,
      source: null,
    });
  });

  test('the shortest length is one rule, for the sheet and for the missed words', () => {
    const options = { dictionary: buildDictionary(['act', 'cat', 'cats']), rules: { minLength: 4 } };
    const scores = score({ board: 'CA/TS', sheets: sheetsOf({ Ana: 'cat' }) }, options);
    expect(verdicts(scores, 'Ana')).toBe('too-short');
    expect(scores.games[0].missed.map(({ word }) => word)).toEqual(['cats']);
  });

  test('no name or word is special', () => {
    const scores = score({
      board: 'CONS/CURT/TORX/XXXX',
      sheets: [{ player: '__proto__', team: 'constructor', words: ['constructor'] }],
    });
    expect(standings(scores.players)).toBe('1 __proto__ 11');
  });

  test("a sheet's words fold as its dictionary's did", () => {
    const scores = score(
      { board: 'BA/RE', sheets: sheetsOf({ Ana: 'Bär', Ben: 'baer' }) },
      { dictionary: buildDictionary(['Bär'], { language: 'de' }) },
    );
    expect(verdicts(scores, 'Ana')).toBe('shared');
  });

  test('games never cancel each other, even without labels', () => {
    const one = { board: BOARD, sheets: sheetsOf({ Ana: 'tear' }) };
    expect(standings(score({ games: [one, { ...one, sheets: sheetsOf({ Ben: 'tear' }) }] }).players)).toBe(
      '1 Ana 1, 1 Ben 1',
    );
  });

  test.each([
    [0, 2],
    [0.5, 0.5],
    ['value', -2],
  ])('a penalty of %s falls on the three invalid verdicts alone', (penalty, points) => {
    expect(
      game({ Ana: 'squid squid t?ar to zebra lir tear', Ben: 'tear' }, { penalty }).players.find(
        ({ player }) => player === 'Ana',
      ).points,
    ).toBe(points);
  });

  test('points match a plain referee', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const [made] = madeUpGames(1, 12, seededRandom(seed));
        const holds = (word) =>
          word.length >= 3 && english.has(word) && Boolean(plainPath(parseBoard(made.board), word));
        const { players } = score(made);
        expect(made.sheets.map(({ player }) => players.find((entry) => entry.player === player).points)).toEqual(
          plainPoints(
            made.sheets.map(({ words }) => words),
            holds,
          ),
        );
      }),
    );
  });

  test.each([
    ['zebra', 'the board has no Z'],
    ['tot', 'it needs a cube twice'],
    ['oils', 'no free S touches the end of OIL'],
    ['qis', 'the Qu face brings its U with it'],
    ['lir', 'the dictionary lacks it'],
    ['to', 'a word needs 3 letters'],
  ])('check says why %s fails', (word, reason) => {
    expect(check(word, { board: BOARD }).reason).toBe(reason);
  });
});

describe('ranks', () => {
  const level = { 'Ana/Red': 'squid', 'Ben/Blue': 'tear soil', 'Cy/Blue': 'rail toe', 'Di/Red': '-' };

  test('a tie goes to the longest words, and says so', () => {
    const { players, teams } = game(level);
    expect(standings(players)).toBe('1 Ana 2, 2 Ben 2, 3 Cy 2, 4 Di 0');
    expect(players.map(({ tieBreak }) => tieBreak)).toEqual([
      'more words of 5 letters (1 to 0)',
      'more words of 4 letters (2 to 1)',
      undefined,
      undefined,
    ]);
    expect(standings(teams)).toBe('1 Blue 4, 2 Red 2');
  });

  test('the other tie-breaks, where those still level share a rank', () => {
    expect(standings(game(level, { tieBreak: 'long-words:4' }).players)).toBe('1 Ben 2, 2 Ana 2, 2 Cy 2, 4 Di 0');
    expect(standings(game(level, { tieBreak: 'none' }).players)).toBe('1 Ana 2, 1 Ben 2, 1 Cy 2, 4 Di 0');
  });

  test('names match across case, spacing, form and apostrophe, but not across teams', () => {
    const names = ['Zoë O’Neil/Red', "ZOË  O'NEIL/red".normalize('NFD'), 'zoë o`neil/Blue'];
    const games = names.map((name, leg) => ({ leg, board: BOARD, sheets: sheetsOf({ [name]: 'tear' }) }));
    expect(score({ games }).players.map(({ player, team, points }) => [player, team, points])).toEqual([
      ['Zoë O’Neil', 'Red', 2],
      ['Zoë O’Neil', 'Blue', 1],
    ]);
  });

  test('labels', () => {
    expect(['Round 1', 'R1', '01', 1, '1st', 'one', 'Round #1', '1.0'].map((typed) => toLabel('round', typed))).toEqual(
      Array(8).fill('1'),
    );
    expect(['Final', 'Table A', ' ', 'Table #1', 'T1', 'L1', 'R1'].map((typed) => toLabel('table', typed))).toEqual([
      'Final',
      'A',
      null,
      '1',
      '1',
      'L1',
      'R1',
    ]);
  });
});

describe('rulings', () => {
  const written = { 'Ana/Red': 'lir tear soil zebra', 'Ben/Blue': 'lir soil endo' };
  const ruled = (rulings, rules = {}) => game(written, { rulings, ...rules });

  test('an accepted word can still be shared, and must still be on the board', () => {
    const scores = ruled(
      ['lir', 'endo']
        .map((word) => ({ ruling: 'accept', word, note: 'ours' }))
        .concat({ ruling: 'reject', word: 'Tear' }),
    );
    expect([verdicts(scores, 'Ana'), verdicts(scores, 'Ben')]).toEqual([
      'shared not-a-word shared not-on-board',
      'shared shared scored',
    ]);
    expect(scores.games[0].sheets[0].words[0].ruling.note).toBe('ours');
  });

  test('the narrower ruling wins, and two of one width may not disagree', () => {
    const wide = { ruling: 'reject', word: 'endo' };
    expect(verdicts(ruled([wide, { ruling: 'accept', word: 'endo', player: 'ben' }]), 'Ben')).toMatch(/scored$/);
    expect(() => ruled([wide, { ...wide, ruling: 'accept' }])).toThrow(/rulings\.0.*rulings\.1.*Keep one/);
  });

  test('under the paper rule a word stands until it is challenged', () => {
    expect(verdicts(ruled([], { check: 'challenged' }), 'Ben')).toBe('shared shared scored');
    expect(verdicts(ruled([{ ruling: 'challenge', word: 'endo' }], { check: 'challenged' }), 'Ben')).toBe(
      'shared shared not-a-word',
    );
  });

  test('a forfeited sheet cancels nothing', () => {
    expect(standings(ruled([{ ruling: 'forfeit', team: 'Blue' }]).players)).toBe('1 Ana 2, 2 Ben 0');
  });

  test('an adjustment counts once, however many games it could mean', () => {
    const games = [1, 2].map((leg) => ({ round: 1, leg, board: BOARD, sheets: sheetsOf({ 'Ana/Red': 'tear' }) }));
    const adjust = (points, scope) => ({ ruling: 'adjust', points, ...scope });
    const scores = score({
      games,
      rulings: [
        adjust(10, { player: 'Ana' }),
        adjust(100, { player: 'Ana', round: 'R1' }),
        adjust('-0,5', { player: 'Ana', leg: 2 }),
        adjust(1000, { team: 'Red' }),
      ],
    });
    expect([standings(scores.players), standings(scores.teams), standings(scores.rounds[0].players)]).toEqual([
      '1 Ana 111.5',
      '1 Red 1111.5',
      '1 Ana 101.5',
    ]);
    expect(scores.games.map(({ sheets }) => sheets[0].points)).toEqual([1, 0.5]);
  });

  test('one that matches nothing is reported', () => {
    const rulings = [
      { ruling: 'accept', word: 'lir', round: 2 },
      { ruling: 'adjust', player: 'Nobody', points: 1 },
      { ruling: 'forfeit', team: 'Gold' },
    ];
    expect(ruled(rulings).warnings.filter(({ code }) => code === 'ruling-unused')).toHaveLength(3);
  });

  test.each([
    [{ ruling: 'allow', word: 'lir' }, /no ruling "allow"/],
    [{ ruling: 'accept' }, /needs one word/],
    [{ ruling: 'adjust', player: 'Ana', points: 'two' }, /needs points/],
    [{ ruling: 'forfeit' }, /needs a player or a team/],
  ])('%j is refused', (ruling, message) => {
    expect(() => ruled([ruling])).toThrow(message);
  });

  test('a name that two teams have needs its team', () => {
    expect(() =>
      game({ 'Ana/Red': 'tear', 'Ana/Blue': 'soil' }, { rulings: [{ ruling: 'forfeit', player: 'Ana' }] }),
    ).toThrow(/Add the team/);
  });

  test('disputed words come once each, the highest stake first, until they are decided', () => {
    const disputed = (rulings, rules = {}) =>
      disputedWords(ruled(rulings, rules).games, { dictionary: english, rules: toRules(rules) }).map(
        ({ word, stake }) => `${word} ${stake}`,
      );
    expect(disputed([])).toEqual(['endo 1', 'lir 0']);
    expect(disputed([], { penalty: 2 })).toEqual(['endo 3', 'lir 2']);
    expect(disputed([{ ruling: 'confirm', word: 'lir' }])).toEqual(['endo 1', 'lir 0']);
    expect(disputed([{ ruling: 'reject', word: 'lir' }], { check: 'challenged' })).toEqual(['endo 1']);
  });
});
