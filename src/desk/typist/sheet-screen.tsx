// One open sheet. It shows whose sheet it is, asks for the table's board if nobody has typed it, and then takes the
// words.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { describeGame } from '../../core/scorer/labels.ts';
import { wordsOfText } from '../../sheets/cells.ts';
import type { DeskSeat, EventView, SheetView } from '../protocol.ts';
import { playerOption } from '../web/player-option.tsx';
import { BoardRefusals, BoardStep } from './board-step.tsx';
import { useBackButton } from './browser.ts';
import type { SheetDraft } from './drafts.ts';
import { NO_COUNT } from './entry.ts';
import { MoveStep } from './move-step.tsx';
import { DiscardButton, SheetRefusal, StrayWords } from './notices.tsx';
import { type Question, QuestionBox } from './question.tsx';
import type { Typist } from './typist.ts';
import { useCheck, useSayTyping, useSheetView } from './use-desk.ts';
import { whereSeated } from './wording.ts';
import { WordsStep } from './words-step.tsx';

interface SheetProps {
  typist: Typist;
  event: EventView;
  draft: SheetDraft;
}

/**
 * Fills in the draft of a sheet that was saved earlier, once the desk has sent it. Words typed meanwhile go at the end.
 */
function withContent(draft: SheetDraft, seat: DeskSeat, view: SheetView): Partial<SheetDraft> {
  const { content, revision, fingerprint } = view;
  if (!content) return { awaitsContent: false };
  return {
    awaitsContent: false,
    revision,
    fingerprint,
    retyping: undefined,
    words: [...content.words, ...draft.words],
    confirmed: [...(content.confirmed ?? []), ...draft.confirmed],
    written: draft.written || String(content.written ?? NO_COUNT),
    substitute: content.player === seat.player ? undefined : content.player,
  };
}

function warningOf(draft: SheetDraft, view?: SheetView): string | undefined {
  if (draft.refusal) return undefined;
  if (draft.isSecondTyping) return 'This is a second typing. Type it from the paper alone.';
  if (view?.beingTypedBy) return `${view.beingTypedBy} is typing this sheet too. Check the name on your paper.`;
  if (view?.typedBy && !view.mayChange) return `${view.typedBy} has typed this sheet. Check the name on your paper.`;
  return undefined;
}

/** A new sheet for a leg that has not begun is most likely from another leg. */
function legQuestionOf(typist: Typist, draft: SheetDraft, seat: DeskSeat): Question | undefined {
  if (draft.revision > 0 || draft.awaitsContent || draft.isSecondTyping || !typist.isLegInDoubt(seat)) return undefined;
  return {
    text: `Does the paper say ${describeGame({ ...seat, table: null })}?`,
    reason: 'That leg has not begun at the desk.',
    yes: { label: 'Yes', answer: () => typist.vouchForLeg(seat) },
    no: { label: 'No, choose another sheet', answer: () => typist.moveWordsToStray(draft) },
  };
}

export function SheetScreen({ typist, event, draft }: SheetProps): JSX.Element {
  const seat = typist.currentSeat(draft.seat) ?? draft.seat;
  const needsBoard = typist.needsBoard(seat);
  const boardDraft = typist.boards.get(typist.boardKey(seat));
  // The step is chosen when the sheet opens. A late answer from the desk must not switch it while the typist is typing.
  const [showsBoard, setShowsBoard] = useState(
    boardDraft?.isChanged || (needsBoard && draft.words.length === 0 && !draft.awaitsContent),
  );
  const [isMoving, setMoving] = useState(false);
  /** The last doubt about the board that the typist has checked. The same doubt is not raised again. */
  const [settledDoubt, setSettledDoubt] = useState<string>();
  const view = useSheetView(typist, seat);
  const checked = useCheck(typist, seat, draft.words, view?.board.board);
  useBackButton(() => typist.show(undefined));
  useSayTyping(typist, seat);
  useLayoutEffect(() => {
    if (view && draft.awaitsContent) typist.sheets.change(draft.key, withContent(draft, seat, view));
  }, [view]);
  useLayoutEffect(() => {
    if (checked && draft.verdicts) typist.sheets.change(draft.key, { verdicts: checked.words });
  }, [checked]);

  const addWords = (text: string): void =>
    typist.sheets.change(draft.key, { words: [...draft.words, ...wordsOfText(text)], isChanged: true });
  const showBoard = (): void => setShowsBoard(true);
  const doubt = checked?.doubtfulCells && JSON.stringify([view?.board.board, checked.doubtfulCells]);
  const isDoubtOpen = doubt && doubt !== settledDoubt && !boardDraft?.unsent.length;
  const boardQuestion: Question = {
    text: 'Is the board typed right?',
    reason: 'Several of these words are not on it.',
    yes: { label: 'Check the board', answer: showBoard },
  };
  const legQuestion = legQuestionOf(typist, draft, seat);
  const warning = warningOf(draft, view);

  return (
    <div class="sheet">
      <div class="heading">
        <button type="button" aria-label="Back to the sheets" onClick={() => typist.show(undefined)}>
          ←
        </button>
        <h1>{draft.substitute ?? seat.player}</h1>
        <code>{seat.code}</code>
        <p class="quiet">{whereSeated(seat)}</p>
      </div>
      {warning && <p class="notice">{warning}</p>}
      <SheetRefusal typist={typist} draft={draft} view={view} />
      {showsBoard && legQuestion && <QuestionBox question={legQuestion} />}
      {isMoving ? (
        <MoveStep
          typist={typist}
          event={event}
          draft={draft}
          seat={seat}
          board={view?.board}
          onCancel={() => setMoving(false)}
        />
      ) : showsBoard ? (
        <BoardStep
          typist={typist}
          event={event}
          seat={seat}
          atDesk={view?.board}
          doubtful={checked?.doubtfulCells}
          onDone={(words) => {
            if (words) addWords(words);
            setSettledDoubt(doubt);
            setShowsBoard(false);
          }}
        />
      ) : (
        <WordsStep
          typist={typist}
          draft={draft}
          checked={checked?.words ?? draft.verdicts}
          firstQuestion={legQuestion ?? (isDoubtOpen ? boardQuestion : undefined)}
        >
          <BoardRefusals typist={typist} />
          <StrayWords typist={typist} onAdd={addWords} />
          <div class="extras">
            <PlayerChoice typist={typist} event={event} draft={draft} seat={seat} />
            {(needsBoard || boardDraft || view?.board.board) && (
              <button type="button" onClick={showBoard}>
                {needsBoard ? 'Type the board' : 'See the board'}
              </button>
            )}
            <AbandonButton typist={typist} draft={draft} onMove={() => setMoving(true)} />
          </div>
        </WordsStep>
      )}
    </div>
  );
}

/** The button for abandoning what was typed: changes to a saved sheet, or words on the wrong sheet, saved or not. */
function AbandonButton({ typist, draft, onMove }: Omit<SheetProps, 'event'> & { onMove(): void }): JSX.Element | null {
  const isSaved = draft.revision > 0;
  if (!(isSaved || draft.isChanged) || draft.refusal || draft.unsent.length > 0) return null;
  if (isSaved && draft.isChanged)
    return <DiscardButton label="Discard changes" onDiscard={() => typist.discard(draft.key)} />;
  return (
    <button type="button" onClick={isSaved ? onMove : () => typist.moveWordsToStray(draft)}>
      Wrong sheet
    </button>
  );
}

function PlayerChoice({ typist, event, draft, seat }: SheetProps & { seat: DeskSeat }): JSX.Element | null {
  const others = event.roster.filter(({ team, player }) => team && team === seat.team && player !== seat.player);
  if (others.length === 0) return null;
  return (
    <label>
      Played by
      <select
        value={draft.substitute ?? ''}
        onChange={({ currentTarget }) =>
          typist.sheets.change(draft.key, { substitute: currentTarget.value || undefined, isChanged: true })
        }
      >
        <option value="">{seat.player}</option>
        {others.map(playerOption)}
      </select>
    </label>
  );
}
