import { expect, test } from 'vitest';
import { parseBoard } from '../../src/core/board/parse-board.ts';
import { pick, seededRandom } from '../../src/core/random.ts';
import { roundPoints, toRules } from '../../src/core/rules/rules.ts';
import { describePlayer } from '../../src/core/scorer/names.ts';
import { solve } from '../../src/index.ts';
import { isLikely, reachOf } from '../../src/review/findings.ts';
import { idsOf } from '../../src/review/identity.ts';
import { apply } from '../../src/tournament/edits.ts';
import { fixesOf } from '../../src/tournament/fixes.ts';
import { toEvent } from '../../src/tournament/given.ts';
import { cases } from '../support/cases.ts';
import { BOARD } from '../support/joggle.ts';
import {
  DICTIONARIES,
  scored,
  sheetOf,
  smallEvent,
  smallEventInStages,
  WITH_HOUSE_RULES,
} from '../support/small-events.ts';

/** Each row of `WITH_HOUSE_RULES` has this many events, and no two rows have the same ones. */
const EVENTS = cases(40);
const OUTCOMES_AN_EVENT = 8;

/** Words that a typist may have skipped: the dearest on the board, those of the others at the table, and mistakes. */
function skippable(game, result) {
  const { board, sheets } = result.games.find(({ round, table }) => round === game.round && table === game.table);
  const dearest = solve(board, { dictionary: DICTIONARIES.dictionary }).words.slice(0, 3);
  const { faces } = parseBoard(board);
  const longPath = [0, 1, 2, 3, 7, 6, 5, 4].map((cell) => faces[cell]).join('');
  const suggested = result.findings.flatMap((query) => (query.game === game && query.suggestions) || []);
  return [
    dearest.map(({ word }) => word),
    sheets.flatMap(({ words }) => words.map(({ word }) => word)),
    [longPath, ...suggested.flatMap((words) => words.split(' '))],
  ].filter(({ length }) => length > 0);
}

/** The event after each likely query has had one of its answers, or has been left. */
function sampleOutcome(event, result, random) {
  const share = 1 + random(4);
  const answered = result.findings.filter((finding) => isLikely(finding) && random(4) < share);
  const papers = new Map();
  const paperOf = (query) => {
    const sheet = sheetOf(query, result);
    if (!papers.has(sheet)) papers.set(sheet, { query, lines: sheet.words.map(({ typed }) => [typed]) });
    return papers.get(sheet).lines;
  };
  let outcome = event;
  for (const query of answered) {
    if (query.kind === 'board-mistyped')
      outcome = apply(outcome, fixesOf(query, undefined, 'test').corrections[0].edit);
    if (query.kind !== 'word-mistyped' || query.suggestions.length === 0) continue;
    const lines = paperOf(query).fill([], query.position, query.position + query.span);
    lines[query.position] = pick(query.suggestions, random).split(' ');
  }
  for (const query of answered.filter(({ kind }) => kind === 'count-mismatch')) {
    const lines = paperOf(query);
    for (let missing = query.written - query.counted; missing !== 0; missing -= Math.sign(missing)) {
      if (missing > 0) lines.push([pick(pick(skippable(query.game, result), random), random)]);
      else pick(lines, random).pop();
    }
  }
  for (const { query, lines } of papers.values()) {
    const words = lines.flat().map((typed) => ({ typed, source: null }));
    outcome = apply(outcome, { kind: 'put-sheet', game: query.game, who: query.who, words, source: 'test' });
  }
  return outcome;
}

/** Many of the made-up rulings match nothing, and while that is open no rank is settled to be tested. */
function withRulingsConfirmed(event) {
  const queries = scored(event).findings.filter((finding) => 'ruling' in finding && isLikely(finding));
  return queries.map((query) => fixesOf(query, undefined, 'test').confirmation).reduce(apply, event);
}

const rowsOf = ({ players, teams }) => [...players, ...teams.map((team) => ({ player: null, ...team }))];

/** The players whose points moved further than the review allowed for. Such a fault only now and then changes a rank. */
function outOfBounds(result, rowsAfter) {
  if (result.findings.some((finding) => reachOf(finding) === 'anything')) return [];
  const swings = result.judged.flatMap(({ review }) => review.swings);
  return result.players.filter((row) => {
    const isSame = (other) => describePlayer(other) === describePlayer(row);
    const bound = (side) =>
      roundPoints(swings.filter(isSame).reduce((sum, swing) => sum + swing[side].points, row.points));
    const { points } = rowsAfter.find(isSame);
    return points > bound('best') || points < bound('worst');
  });
}

test.each(WITH_HOUSE_RULES)('a settled rank stays the same, whatever the answers, with %s', (name, settings) => {
  const seen = { settledDespiteQueries: 0, unsettled: 0, moved: 0 };
  const kinds = new Set();
  for (let seed = 0; seed < EVENTS; seed++) {
    const random = seededRandom(`settled ${name} ${seed}`);
    const event = withRulingsConfirmed(smallEvent(random, settings));
    const result = scored(event);
    const likely = result.findings.filter(isLikely);
    if (likely.length === 0) continue;
    for (const { kind, span, suggestions } of likely) {
      kinds.add(span === 2 ? 'split' : suggestions?.[0]?.includes(' ') ? 'join' : kind);
    }
    const rows = rowsOf(result);
    const moved = new Set();
    for (let sample = 0; sample < OUTCOMES_AN_EVENT; sample++) {
      const after = rowsOf(scored(sampleOutcome(event, result, random), result));
      expect({ seed, outOfBounds: outOfBounds(result, after) }).toEqual({ seed, outOfBounds: [] });
      const ranks = new Map(after.map((row) => [describePlayer(row), row.rank]));
      for (const row of rows) if (ranks.get(describePlayer(row)) !== row.rank) moved.add(row);
    }
    expect({ seed, wronglySettled: [...moved].filter(({ settled }) => settled) }).toEqual({ seed, wronglySettled: [] });
    for (const { settled } of rows) seen[settled ? 'settledDespiteQueries' : 'unsettled']++;
    seen.moved += moved.size;
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(['word-mistyped', 'join', 'split', 'board-mistyped', 'count-mismatch']),
  );
  expect(seen.settledDespiteQueries).toBeGreaterThan(EVENTS);
  expect(seen.unsettled).toBeGreaterThan(EVENTS);
  // To call every rank unsettled would be safe, and useless.
  expect(seen.moved / seen.unsettled).toBeGreaterThan(0.5);
});

test('a settled rank stays the same in an event with stages and play-offs too', () => {
  const seen = { settled: 0, moved: 0, byPlayOff: 0 };
  for (let seed = 0; seed < cases(100); seed++) {
    const random = seededRandom(`stages ${seed}`);
    const event = smallEventInStages(random);
    const result = scored(event);
    const rows = rowsOf(result);
    for (let sample = 0; sample < OUTCOMES_AN_EVENT; sample++) {
      const after = rowsOf(scored(sampleOutcome(event, result, random), result));
      const moved = rows.filter(
        (row) => after.find((other) => describePlayer(other) === describePlayer(row)).rank !== row.rank,
      );
      expect({ seed, wronglySettled: moved.filter(({ settled }) => settled) }).toEqual({ seed, wronglySettled: [] });
      seen.moved += moved.length;
    }
    seen.settled += rows.filter(({ settled }) => settled).length;
    seen.byPlayOff += rows.filter(({ tieBreak }) => tieBreak).length;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test.each(WITH_HOUSE_RULES)('nobody can take a rank once its close call is confirmed, with %s', (name, settings) => {
  let closeCalls = 0;
  for (let seed = 0; seed < EVENTS / 2; seed++) {
    const event = smallEvent(seededRandom(`close calls ${name} ${seed}`), settings);
    const result = scored(event);
    const openBefore = new Set(idsOf(result.findings.filter(isLikely)));
    for (const { standings, holder, rival, queries } of result.openRanks) {
      // A rival who draws level moves up, and the holder stays.
      expect(result[standings][holder].settled && result[standings][rival].settled).toBe(false);
      const confirmations = queries.map((query) => fixesOf(query, sheetOf(query, result), 'test').confirmation);
      const after = scored(confirmations.reduce(apply, event), result);
      // Once a board is confirmed, the words that it seemed to spoil may get queries of their own.
      if (idsOf(after.findings.filter(isLikely)).some((id) => !openBefore.has(id))) continue;
      closeCalls++;
      const stillOpen = after.openRanks.some((open) => open.standings === standings && open.holder === holder);
      expect({ seed, standings, holder, stillOpen }).toEqual({ seed, standings, holder, stillOpen: false });
    }
  }
  expect(closeCalls).toBeGreaterThan(EVENTS / 2);
});

/** Whether each player's rank is settled. `written` is by player. */
function settledIn(wordsByPlayer, written, rules, rulings) {
  const sheets = Object.entries(wordsByPlayer).map(([player, words]) => {
    return { player, words: words.split(' '), written: written[player] };
  });
  const { players } = scored(toEvent({ board: BOARD, sheets, rulings }, toRules(rules)));
  return Object.fromEntries(players.map(({ player, settled }) => [player, settled]));
}

const bonus = (player, points) => ({ ruling: 'adjust', player, points });

test('a corrected word may score after all, if the same word on a rival sheet is one too many', () => {
  const words = { Ana: 'denial tear', Ben: 'denail', Cy: 'soil' };
  expect(settledIn(words, { Ana: 1 }, {}, [bonus('Ana', 20)])).toEqual({ Ana: true, Ben: false, Cy: false });
});

test.each([
  ['a word that nobody challenged', { check: 'challenged' }, []],
  ['a word that the judge accepted', {}, [{ ruling: 'accept', word: 'tearlios' }]],
])('a skipped word may be %s, and longer than any in the dictionary', (_, rules, rulings) => {
  const words = { Ana: 'tear', Ben: 'soil' };
  const onlyLongWords = { ...rules, points: { 3: 0, 8: 1, 9: 0 } };
  const sheets = Object.entries(words).map(([player, word]) => ({ player, words: [word], written: 2 }));
  const game = { board: 'TEAR/SOIL', sheets, rulings: [...rulings, bonus('Ana', 0.5)] };
  expect(scored(toEvent(game, toRules(onlyLongWords))).players.map(({ settled }) => settled)).toEqual([false, false]);
});

test('a skipped mistake may be made of dear letters that the board lacks', () => {
  const rules = { penalty: 'value', letterPoints: { z: 50 } };
  const words = { Ana: 'tear', Ben: 'soil' };
  expect(settledIn(words, { Ana: 2 }, rules, [bonus('Ana', 40)])).toEqual({ Ana: false, Ben: false });
});

test('a skipped word can take nothing from a rival if shared words are kept, nor cost anything if it is free', () => {
  const words = { Ana: 'denial', Ben: 'soil', Cy: 'tear' };
  const rulings = [bonus('Cy', 100)];
  expect(settledIn(words, { Cy: 2 }, {}, rulings).Ana).toBe(false);
  expect(settledIn(words, { Cy: 2 }, { shared: 'keep' }, rulings).Ana).toBe(true);
  expect(settledIn(words, { Cy: 2 }, { penalty: 200 }, rulings).Cy).toBe(false);
  expect(settledIn(words, { Cy: 2 }, { penalty: 200, freeMistakes: 1 }, rulings).Cy).toBe(true);
});

test('nothing is settled while a sheet is missing, or a query has answers that nobody can list', () => {
  const sheets = [
    { player: 'Ana', words: ['denial'] },
    { player: 'Ben', words: [] },
  ];
  const event = toEvent({ board: BOARD, sheets }, toRules());
  const settledRanks = (changes) => scored({ ...event, ...changes }).players.filter(({ settled }) => settled).length;
  expect(settledRanks({})).toBe(2);
  expect(settledRanks({ sheets: event.sheets.with(1, { ...event.sheets[1], words: undefined }) })).toBe(0);
  expect(settledRanks({ sheets: event.sheets.map((sheet) => ({ ...sheet, board: undefined })) })).toBe(0);
});
