import { allOf } from '../../core/collections.ts';
import type { Fixture } from '../../core/scorer/standings.ts';
import type { Layout } from '../seating/seat-event.ts';
import type { GameResult } from './score-game.ts';

/** The tournament's fixtures. One is not complete, and so has no winner, while a sheet of either team is set aside. */
export function fixturesOf(
  { fixtures, findings, games }: Layout,
  results: readonly GameResult[],
): Fixture[] | undefined {
  if (!fixtures) return undefined;
  const keyOf = (round: string | null, team: string | null): string => JSON.stringify([round, team]);
  const waiting = new Set<string>();
  for (const { kind, game, who } of [...findings, ...allOf(results, (result) => result.findings)]) {
    if (kind === 'set-aside' && game && who) waiting.add(keyOf(game.round, who.team));
  }
  for (const { labels, sheets } of games.filter(({ setAside }) => setAside)) {
    for (const [sheet] of sheets) waiting.add(keyOf(labels.round, sheet!.team));
  }
  if (waiting.size === 0) return fixtures;
  return fixtures.map((fixture) =>
    fixture.teams.some((team) => waiting.has(keyOf(fixture.round, team))) ? { ...fixture, complete: false } : fixture,
  );
}
