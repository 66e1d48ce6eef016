// Made-up games, for tests and benchmarks.

import { type Board, formatBoard } from '../../src/core/board/board.ts';
import { diceNamed, rollBoard } from '../../src/core/dice/dice.ts';
import { pick, type Random, shuffled } from '../../src/core/random.ts';
import { earlierList } from '../../src/disk/dictionary.ts';
import { solve } from '../../src/index.ts';

// The earlier list never changes, so a seed keeps making the same games.
const common = earlierList('common-1')!;
const classic = diceNamed('classic');

const TEAMS = {
  Red: ['Ana', 'Bruno', 'Chidi', 'Dagny'],
  Blue: ['Farah', 'Gustav', 'Hana', 'Imre'],
  Green: ['Kofi', 'Lucia', 'Marek', 'Noor'],
  Gold: ['Priya', 'Quentin', 'Rosa', 'Zoë O’Neil'],
};

export const TEAMS_CSV = `team,player,seat\n${Object.entries(TEAMS)
  .flatMap(([team, players]) => [
    ...players.map((player, seat) => `${team},${player},P${seat + 1}\n`),
    `${team},Reserve ${team},substitute\n`,
  ])
  .join('')}`;

/** Common words on the board. One in twenty is a mistake: a word with a letter changed, or one from another board. */
export function madeUpWords(board: Board, count: number, random: Random): string[] {
  const wordsOn = (on: Board) => solve(on, { dictionary: common }).words.map(({ word }) => word);
  return shuffled(wordsOn(board), random)
    .slice(0, count)
    .map((word) => {
      if (random(20) > 0) return word;
      const place = random(word.length);
      const changed = word.slice(0, place) + pick([...'aeilnrst'], random) + word.slice(place + 1);
      return random(2) ? changed : (shuffled(wordsOn(rollBoard(classic, random)), random)[0] ?? changed);
    });
}

/** Games of four players: three legs a round, four tables a leg. */
export function madeUpGames(count: number, wordsASheet: number, random: Random) {
  return Array.from({ length: count }, (_, index) => {
    let board: Board;
    do board = rollBoard(classic, random);
    while (solve(board, { dictionary: common }).count < wordsASheet);
    return {
      round: String(Math.floor(index / 12) + 1),
      leg: String((Math.floor(index / 4) % 3) + 1),
      table: String((index % 4) + 1),
      board: formatBoard(board),
      sheets: Object.entries(TEAMS).map(([team, players]) => ({
        team,
        player: players[index % 4],
        words: madeUpWords(board, wordsASheet, random),
      })),
    };
  });
}

export type MadeUpGame = ReturnType<typeof madeUpGames>[number];

export function boardsCsv(games: MadeUpGame[]) {
  return `round,leg,table,board\n${games.map(({ round, leg, table, board }) => `${round},${leg},${table},${board}\n`).join('')}`;
}

export function sheetsCsv(games: MadeUpGame[]) {
  const rows = games.flatMap(({ round, leg, table, sheets }) =>
    sheets.flatMap(({ team, player, words }) =>
      words.map((word) => `${round},${leg},${table},${team},${player},${word}\n`),
    ),
  );
  return `round,leg,table,team,player,word\n${rows.join('')}`;
}
