// The board of a sheet's table.
import type { JSX } from 'preact';
import { type Board, formatBoard } from '../../core/board/board.ts';
import { casedBoard } from '../../core/board/fit-board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import type { GameLabels } from '../../core/scorer/labels.ts';
import { Card } from '../../web/parts.tsx';
import type { BoardView, PutBoard } from '../protocol.ts';
import { BoardGrid } from '../web/board-grid.tsx';
import { ActionForm } from './action.tsx';
import { useDesk, useDraft } from './context.ts';

/** The cells as they are typed, and the revision that the typing began from. */
type Draft = Board & { revision: number };

/** `code` is the code of the sheet that is open. */
export function SheetBoard({ game, code, view }: { game: GameLabels; code: string; view: BoardView }): JSX.Element {
  const { client, event, overview, showDone } = useDesk();
  // The code tells this game from the same game of a later event, whose folder may have the same name.
  const [draft, setDraft] = useDraft<Draft>(`board ${overview.folder} ${code}`);
  const saved = view.board === null ? undefined : parseBoard(view.board);

  function begin(): void {
    const { rows, columns } = event;
    // A board of the wrong size is typed afresh, in a grid of the right one.
    const faces = saved?.rows === rows && saved.columns === columns ? saved.faces : Array(rows * columns).fill('');
    setDraft({ rows, columns, faces, revision: view.revision });
  }
  async function save(): Promise<void> {
    if (draft!.faces.includes('')) throw new Error('Some cubes are still empty. Fill in every one.');
    const body: PutBoard = {
      ...game,
      code,
      board: formatBoard(casedBoard(draft!, event.alphabet)),
      revision: draft!.revision,
    };
    await client.json('board', body, { method: 'PUT' });
    setDraft(undefined);
    showDone({ text: 'The board is saved.' });
  }

  if (!draft) {
    const isAsRolled = event.rolled && view.revision === 1;
    return (
      <Card title="Board">
        {saved ? (
          <BoardGrid alphabet={event.alphabet} {...saved} />
        ) : (
          <p class="quiet">This game has no board that can be used yet.</p>
        )}
        {view.typedBy && <p class="facts">{isAsRolled ? 'Rolled in advance' : `Typed by ${view.typedBy}`}</p>}
        <div class="buttons">
          <button type="button" onClick={begin}>
            {saved ? 'Change the board' : 'Type the board'}
          </button>
        </div>
      </Card>
    );
  }
  const discard = (
    <button type="button" onClick={() => setDraft(undefined)}>
      Discard
    </button>
  );
  return (
    <Card title="Board">
      <ActionForm submit="Save the board" work={save} beside={discard}>
        <BoardGrid
          alphabet={event.alphabet}
          {...draft}
          takesFocus
          onChange={(faces) => setDraft({ ...draft, faces })}
        />
        {view.revision !== draft.revision && (
          <div class="notice stack" role="alert">
            <p>
              <strong>This board has changed since you began.</strong> It is now {view.board ?? 'empty'}. Yours is not
              saved.
            </p>
            <button type="button" onClick={() => setDraft({ ...draft, revision: view.revision })}>
              Keep my version
            </button>
          </div>
        )}
      </ActionForm>
    </Card>
  );
}
