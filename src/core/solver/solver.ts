import { type Board, formatBoard, type Path } from '../board.ts';
import type { Dictionary } from '../dictionary/dictionary.ts';
import { pointsByLength, type Rules } from '../rules.ts';
import { depthSearch } from './depth-search.ts';
import { reuseSearch } from './reuse-search.ts';
import { type CodedBoard, defaultMaxSteps, encodeBoard, type Finds } from './search.ts';
import { SimdSearch } from './simd-search.ts';
import { Tally } from './tally.ts';

export interface FoundWord {
  word: string;
  points: number;
  path: Path;
}

/** How much a board holds. */
export interface Totals {
  board: string;
  count: number;
  points: number;
}

export interface Solution extends Totals {
  /** Longest first, then alphabetical. */
  words: FoundWord[];
}

/** What each search keeps between boards. */
const workspaces = new WeakMap<Dictionary, { simd?: SimdSearch; scratch?: Int32Array }>();

function workspaceOf(dictionary: Dictionary): { simd?: SimdSearch; scratch?: Int32Array } {
  return workspaces.get(dictionary) ?? workspaces.set(dictionary, {}).get(dictionary)!;
}

/** Finds the words on boards, under one dictionary and one set of rules. It is cheap to make. */
export class Solver {
  readonly dictionary: Dictionary;
  readonly rules: Rules;
  readonly #maxSteps?: number;
  #simd?: SimdSearch;

  constructor(dictionary: Dictionary, rules: Rules, maxSteps?: number) {
    this.dictionary = dictionary;
    this.rules = rules;
    this.#maxSteps = maxSteps;
  }

  search(board: CodedBoard): Finds {
    return this.tunedSearch(board) ?? this.generalSearch(board);
  }

  /** Always quick: it gives nothing for a board that is too large for it or has too many paths. */
  tunedSearch(board: CodedBoard): Finds | undefined {
    if (!this.#simd) {
      const workspace = workspaceOf(this.dictionary);
      workspace.simd ??= new SimdSearch(this.dictionary.graph);
      this.#simd = workspace.simd;
    }
    return this.#simd.search(board, this.rules) ? this.#simd : undefined;
  }

  generalSearch(board: CodedBoard): Finds {
    const workspace = workspaceOf(this.dictionary);
    workspace.scratch ??= new Int32Array(this.dictionary.size + 1);
    const tally = new Tally(workspace.scratch, this.rules);
    const maxSteps = this.#maxSteps ?? defaultMaxSteps(board.rows * board.columns);
    try {
      (this.rules.reuse ? reuseSearch : depthSearch)(this.dictionary.graph, board, tally, maxSteps);
    } finally {
      tally.release();
    }
    return tally;
  }

  /** `finds` is for a caller that has already searched this board. */
  solve(board: Board, finds: Finds = this.search(encodeBoard(board))): Solution {
    const points = pointsByLength(this.rules);
    const words: FoundWord[] = [];
    finds.eachWord((cells, steps, length) => {
      const path: Path = [];
      let word = '';
      for (let step = 0; step < steps; step++) {
        path.push(cells[step]!);
        word += board.faces[cells[step]!];
      }
      words.push({ word, points: points[length]!, path });
    });
    return { board: formatBoard(board), count: finds.count, points: finds.points, words };
  }
}
