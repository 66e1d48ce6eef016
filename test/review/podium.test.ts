import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { toRules } from '../../src/core/rules/rules.ts';
import { describePlayer } from '../../src/core/scorer/names.ts';
import { toScores } from '../../src/report/findings/warnings.ts';
import { isLikely } from '../../src/review/findings.ts';
import { idsOf } from '../../src/review/identity.ts';
import { apply } from '../../src/tournament/edits.ts';
import { fixesOf } from '../../src/tournament/fixes.ts';
import { toEvent } from '../../src/tournament/given.ts';
import { cases } from '../support/cases.ts';
import { scored, sheetOf, smallEvent, smallEventInStages, WITH_HOUSE_RULES } from '../support/small-events.ts';

const rowsOf = ({ players, teams }) => [...players, ...teams.map((team) => ({ player: null, ...team }))];

/** The rows of `before` that have gained, lost or changed one of the first three places in `after`. */
function movedOnPodium(before, after) {
  const ranks = new Map(rowsOf(after).map((row) => [describePlayer(row), row.rank]));
  return rowsOf(before).filter((row) => Math.min(4, row.rank) !== Math.min(4, ranks.get(describePlayer(row))));
}

test.each([
  ...WITH_HOUSE_RULES.map(([name, settings]) => [name, (random) => smallEvent(random, settings), 20] as const),
  ['stages and play-offs', smallEventInStages, 80] as const,
])('an unlikely query is listed just if one answer changes the first three places, with %s', (name, eventOf, count) => {
  const seen = { listed: 0, unlisted: 0 };
  for (let seed = 0; seed < cases(count); seed++) {
    const event = eventOf(seededRandom(`podium ${name} ${seed}`));
    const result = scored(event);
    const raised = new Set(result.judged.flatMap(({ review }) => review.findings));
    for (const query of result.findings) {
      if (query.kind !== 'word-mistyped' && query.kind !== 'board-mistyped') continue;
      const wasLikelyInItsGame = raised.has(query) && isLikely(query);
      if (wasLikelyInItsGame) continue;
      const { corrections } = fixesOf(query, sheetOf(query, result), 'test');
      const moved = corrections.flatMap(({ edit }) => movedOnPodium(result, scored(apply(event, edit), result)));
      const about = { seed, typed: query.typed };
      expect({ ...about, listed: isLikely(query) }).toEqual({ ...about, listed: moved.length > 0 });
      expect({ ...about, settled: moved.filter(({ settled }) => settled) }).toEqual({ ...about, settled: [] });
      seen[moved.length > 0 ? 'listed' : 'unlisted']++;
    }
  }
  expect(Math.min(seen.listed, seen.unlisted)).toBeGreaterThan(3);
});

/** "Warlus" is a path on this board, so it is probably the player's own spelling. */
const walrusEvent = (rulings = []) => {
  const sheets = [
    { player: 'Ana', words: ['warlus', 'pal'] },
    { player: 'Ben', words: ['par', 'lar'] },
  ];
  return toEvent({ board: 'AWPR/SRLA/EUAT/IWIR', sheets, rulings }, toRules());
};
const settledIn = ({ players }) => players.map(({ player, settled }) => `${player} ${settled}`);

test('an unlikely query that decides the winner is asked, and either answer settles it', () => {
  const event = walrusEvent();
  const result = scored(event);
  expect(settledIn(result)).toEqual(['Ben false', 'Ana false']);
  const { warnings, closeCalls } = toScores(result, 'command');
  expect(warnings).toMatchObject([{ likely: true, rankAtStake: 1, question: expect.stringContaining('say walrus?') }]);
  expect(closeCalls).toMatchObject([{ queries: [warnings[0].id] }]);

  const [query] = result.findings;
  const { corrections, confirmation } = fixesOf(query, sheetOf(query, result), 'test');
  expect(settledIn(scored(apply(event, corrections[0].edit), result))).toEqual(['Ana true', 'Ben true']);
  expect(settledIn(scored(apply(event, confirmation), result))).toEqual(['Ben true', 'Ana true']);
});

test('the same query is not listed if the lead is too great, or a sheet is missing', () => {
  const event = walrusEvent();
  const ids = idsOf(scored(event).findings);
  const farAhead = scored(walrusEvent([{ ruling: 'adjust', player: 'Ben', points: 3 }]));
  expect(settledIn(farAhead)).toEqual(['Ben true', 'Ana true']);
  expect(idsOf(farAhead.findings)).toEqual(ids);
  const missing = { ...event.sheets[0], player: 'Cy', words: undefined };
  for (const { findings } of [farAhead, scored({ ...event, sheets: [...event.sheets, missing] })]) {
    expect(findings.filter(({ kind }) => kind === 'word-mistyped')).toMatchObject([{ likely: false }]);
  }
});

test.each([
  ['word', 'TEAR/SOIL/QuIDN/SPEM', ['denail']],
  ['board', 'TEAR/SOIL/QuIXN/SPEM', ['denial', 'squid', 'lined', 'spend']],
])('a %s that could change no points, but could break a tie for first place, is asked about', (_, board, words) => {
  const sheets = [
    { player: 'Ana', words },
    { player: 'Ben', words: [] },
  ];
  const result = scored(toEvent({ board, sheets }, toRules({ points: { 3: 1, 4: 0 } })));
  expect(result.players.map(({ rank, settled }) => `${rank} ${settled}`)).toEqual(['1 true', '1 false']);
  expect(toScores(result, 'command').warnings).toMatchObject([{ question: expect.stringContaining('a tie-break') }]);
});
