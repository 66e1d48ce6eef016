import { BLOCKED, type Board, formatBoard, showFace } from '../../core/board/board.ts';
import { isUnderlined } from '../grid.ts';
import { type Html, html } from './html.ts';

export function boardHtml(board: Board): Html {
  const cells = board.faces.map((face) =>
    isUnderlined(face)
      ? html`<span><u>${showFace(face, board.hasDotlessI)}</u></span>`
      : html`<span>${face === BLOCKED ? '■' : showFace(face, board.hasDotlessI)}</span>`,
  );
  return html`<div class="board" style="--columns:${board.columns}" role="img" aria-label="${formatBoard(board)}">${cells}</div>`;
}
