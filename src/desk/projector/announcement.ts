// A result that was announced is kept as it was, so that a later protest can show what has changed.

import { labelsOf } from '../../core/scorer/labels.ts';
import { type Named, playerKey } from '../../core/scorer/names.ts';
import type { ScoredSheet, Standings } from '../../core/scorer/scores.ts';
import { sheetKey } from '../../tournament/event.ts';
import type { Announcement } from '../../tournament/journal.ts';
import type { Result } from '../../tournament/score-event.ts';
import type { ChangedRank, ChangedSheet, RankAndPoints } from '../protocol.ts';

function scoredWords(words: ScoredSheet['words']): string[] {
  return words.filter(({ verdict }) => verdict === 'scored').map(({ word }) => word);
}

export function toAnnouncement({ players, teams, games }: Result): Announcement {
  const sheets = games.flatMap((game) =>
    game.sheets.map(({ player, team, points, words }) => ({
      ...labelsOf(game),
      player,
      team,
      points,
      scored: scoredWords(words),
    })),
  );
  return { players, teams, sheets };
}

/** Turns a name as it was announced into the name as it is spelled now, since names can be corrected afterwards. */
export type Respell = <T extends Named>(named: T) => T;

export function changedRanks(announced: Standings, now: Standings, respell: Respell): ChangedRank[] {
  const rowsOf = ({ teams, players }: Standings): (Named & RankAndPoints)[] => [
    ...teams.map((row) => ({ ...row, player: null })),
    ...players,
  ];
  const changes = new Map<string, ChangedRank>();
  for (const { player, team, rank, points, stage } of rowsOf(now)) {
    changes.set(playerKey({ player, team }), { player, team, before: null, now: { rank, points, stage } });
  }
  for (const { player, team, rank, points, stage } of rowsOf(announced).map(respell)) {
    const key = playerKey({ player, team });
    changes.set(key, { player, team, now: null, ...changes.get(key), before: { rank, points, stage } });
  }
  // A row has no `stage` until the event's first later stage is drawn. Merely gaining one is therefore not a change.
  return [...changes.values()].filter(
    ({ before, now }) =>
      before?.rank !== now?.rank ||
      before?.points !== now?.points ||
      (before?.stage && now?.stage && before.stage !== now.stage),
  );
}

export function changedSheets(announced: Announcement, { games }: Result, respell: Respell): ChangedSheet[] {
  const announcedSheets = new Map(announced.sheets.map(respell).map((sheet) => [sheetKey(sheet, sheet), sheet]));
  const changes = games.flatMap((game) =>
    game.sheets.map(({ player, team, points, words }): ChangedSheet => {
      const key = sheetKey(game, { player, team });
      const { points: before = 0, scored = [] } = announcedSheets.get(key) ?? {};
      announcedSheets.delete(key);
      const scoredNow = scoredWords(words);
      const lost = scored
        .filter((word) => !scoredNow.includes(word))
        .map((word) => ({ word, verdict: words.find((judged) => judged.word === word)?.verdict ?? null }));
      return {
        ...labelsOf(game),
        player,
        team,
        before,
        now: points,
        gained: scoredNow.filter((word) => !scored.includes(word)),
        lost,
      };
    }),
  );
  // Whatever is left in the map was announced, but is no longer in the event.
  const gone = Array.from(
    announcedSheets.values(),
    ({ points, scored, ...sheet }): ChangedSheet => ({
      ...sheet,
      before: points,
      now: 0,
      gained: [],
      lost: scored.map((word) => ({ word, verdict: null })),
    }),
  );
  return [...changes, ...gone].filter(
    ({ before, now, gained, lost }) => before !== now || gained.length + lost.length > 0,
  );
}
