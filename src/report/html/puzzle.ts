// Boards to solve on paper. The answer keys come last, so that those pages can be kept back.

import type { Board } from '../../core/board/board.ts';
import { groupBy, sum } from '../../core/collections.ts';
import { isRude } from '../../core/dictionary/rude.ts';
import { roundPoints } from '../../core/rules/rules.ts';
import type { FoundWord, Solver } from '../../core/solver/solver.ts';
import { countWords } from '../../core/solver/word-counts.ts';
import { plural } from '../../core/wording.ts';
import base from './base.css';
import { boardHtml } from './board.ts';
import { type Html, html, page } from './html.ts';
import css from './puzzle.css';

/** The most puzzles in a file, and the longest side of one. A larger board's letters would be too small to read. */
export const PUZZLE_LIMITS = { count: 200, side: 20 };

const WRITING_LINES = 52;

interface Puzzle {
  title: string;
  board: Board;
  /** The board's words, without the rude ones. */
  words: FoundWord[];
}

function totalsOf({ words }: Puzzle): string {
  return `${plural(words.length, 'word')}, worth ${plural(roundPoints(sum(words.map(({ points }) => points))), 'point')}`;
}

function puzzlePage(puzzle: Puzzle, { rules }: Solver): Html {
  const { title, board, words } = puzzle;
  const lengths = Object.entries(countWords(words, board.faces.length).byLength);
  const again = rules.reuse
    ? 'A letter may be used again, but not twice in a row.'
    : 'Use each cell at most once in a word.';
  return html`<section class="page" style="--side:${Math.max(board.rows, board.columns)}">
    <h1>${title}</h1>
    <p>Find words of ${plural(rules.minLength, 'letter')} or more. Go from each letter to one that touches it, at a side or a corner. ${again}</p>
    <div class="top">
      ${boardHtml(board)}
      <div><h2>${totalsOf(puzzle)}</h2>
      <table>${lengths.map(([length, count]) => html`<tr><th scope="row">${plural(Number(length), 'letter')}</th><td class="number">${count}</td></tr>`)}</table></div>
    </div>
    <div class="lines">${Array.from({ length: WRITING_LINES }, () => html`<i></i>`)}</div>
  </section>`;
}

function keyOf(puzzle: Puzzle): Html {
  const groups = Array.from(
    groupBy(puzzle.words, ({ word }) => word.length),
    ([length, words]) => html`<dt>${plural(length, 'letter')}</dt><dd>${words.map(({ word }) => word).join(', ')}</dd>`,
  );
  return html`<div class="key" style="--side:${Math.max(puzzle.board.rows, puzzle.board.columns)}">
    <h2>${puzzle.title}: ${totalsOf(puzzle)}</h2>${boardHtml(puzzle.board)}<dl>${groups}</dl>
  </div>`;
}

export function puzzlesHtml(boards: readonly Board[], solver: Solver, seed: string): string {
  const puzzles = boards.map(
    (board, index): Puzzle => ({
      title: boards.length > 1 ? `Puzzle ${index + 1}` : 'Word puzzle',
      board,
      words: solver.solve(board).words.filter(({ word }) => !isRude(word, solver.dictionary.language)),
    }),
  );
  const keys = html`<section class="page"><h1>Key</h1>
    <p>Any rude words are left out, here and in the counts. The seed is ${seed}.</p>${puzzles.map(keyOf)}</section>`;
  return page(
    'Word puzzles',
    base + css,
    html`<main>${puzzles.map((puzzle) => puzzlePage(puzzle, solver))}${keys}</main>`,
  );
}
