import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { describeAssumed } from '../../core/board/assumed-cells.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import { groupBy } from '../../core/collections.ts';
import { isRude } from '../../core/dictionary/rude.ts';
import type { Language } from '../../core/letters/languages.ts';
import type { Solution } from '../../core/solver/solver.ts';
import { plural } from '../../core/wording.ts';
import { tallyOf } from '../../play/lists.ts';
import type { PageProps } from '../../web/api.ts';
import { isOn, RuleFields, valuesOf } from '../../web/fields.tsx';
import { LookUp } from '../../web/look-up.tsx';
import { FaultInView, RequestButton, ResultInView } from '../../web/request-button.tsx';
import { Tray } from '../../web/tray.tsx';
import { useRequest } from '../../web/use-request.ts';
import { verbatim } from '../../web/verbatim.ts';
import { WordList } from '../../web/word-list.tsx';

/** A board with more rows or columns than this has cubes too small to read, so its paths are shown as text. */
const LONGEST_DRAWN_SIDE = 16;
/** The text of a longer board is not put into the page's address, since servers refuse very long addresses. */
const LONGEST_LINKED_BOARD = 1000;

interface Solved {
  solution: Solution;
  /** The dictionary's language, which decides what counts as a rude word, and where a word is looked up. */
  language: Language;
  /** How the board was read, if its text left that open. */
  assumption?: string;
}

function BoardAndWords({ solution, language }: Solved): JSX.Element {
  // Every word is listed, as `joggle solve` lists it, but the page does not pick out a rude one by itself.
  const [chosen, setChosen] = useState(() => solution.words.find(({ word }) => !isRude(word, language))?.word);
  const board = parseBoard(solution.board);
  const path = solution.words.find(({ word }) => word === chosen)?.path;
  const describeCell = (cell: number): string =>
    `row ${Math.floor(cell / board.columns) + 1}, column ${(cell % board.columns) + 1}`;
  return (
    <div class="game-screen ended">
      <div class="stage">
        <h2 class="result" tabIndex={-1}>
          {tallyOf(solution.words)}
        </h2>
        <div class="felt">
          {Math.max(board.rows, board.columns) <= LONGEST_DRAWN_SIDE ? (
            <Tray board={board} path={path} />
          ) : (
            <p class="card">{path?.map(describeCell).join('; ')}</p>
          )}
          {solution.count > 0 && <LookUp word={chosen} language={language} />}
        </div>
      </div>
      <div class="side">
        <div class="card lists" hidden={solution.count === 0}>
          {[...groupBy(solution.words, ({ word }) => word.length)].map(([length, words]) => (
            <WordList
              key={length}
              title={plural(length, 'letter')}
              words={words}
              chosen={chosen}
              onChoose={setChosen}
            />
          ))}
        </div>
      </div>
    </div>
  );
}

export function SolvePage({ api, dictionaries }: PageProps): JSX.Element {
  const [valuesInLink] = useState(() => Object.fromEntries(new URLSearchParams(location.search)));
  const form = useRef<HTMLFormElement>(null);
  const [solved, setSolved] = useState<Solved>();
  const request = useRequest();

  function solve(event?: SubmitEvent): void {
    event?.preventDefault();
    const values = valuesOf(form.current!);
    // The only dictionaries that the server has and does not list are the earlier English ones.
    const language = dictionaries.find(({ name }) => name === values.dictionary)?.alphabet.language ?? 'en';
    setSolved(undefined);
    request.run(
      () => api.json<Solution>('v1/solve', { board: '', ...values, reuse: isOn(values.reuse) }),
      (solution) => {
        const assumption = describeAssumed(parseBoard(values.board!));
        // The address keeps a doubtful board as it was typed, so that whoever opens it is told too.
        const board = assumption ? values.board! : solution.board;
        const query = new URLSearchParams({ ...values, board });
        if (board.length < LONGEST_LINKED_BOARD) history.replaceState(null, '', `?${query}${location.hash}`);
        setSolved({ solution, language, assumption });
      },
    );
  }
  // The words of another board or other rules must not be shown, whether they are on the screen or still on their way.
  function onEdit(): void {
    // An error stays, since the user may be following its advice.
    if (request.busy) request.cancel();
    setSolved(undefined);
  }
  useEffect(() => void (valuesInLink.board && solve()), []);

  return (
    <>
      <h1>Every word on a board</h1>
      <form class="card" ref={form} onSubmit={solve} onInput={onEdit}>
        <div class="fields">
          <label class="wide">
            The board, row by row
            <textarea
              name="board"
              rows={2}
              defaultValue={valuesInLink.board}
              placeholder="TEAR SOIL QuIDN SPEM"
              ref={verbatim}
              required
            />
          </label>
          <RuleFields dictionaries={dictionaries} values={valuesInLink} />
          <RequestButton class="primary" busy={request.busy} busyText="Solving…">
            Solve
          </RequestButton>
        </div>
        <FaultInView message={request.fault} />
      </form>
      {solved && (
        <ResultInView>
          {solved.assumption && (
            <p class="card" role="status">
              {solved.assumption}
            </p>
          )}
          <BoardAndWords {...solved} />
        </ResultInView>
      )}
    </>
  );
}
