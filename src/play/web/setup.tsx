// The screen before a game: its options, the way into a room, and the recent games.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../../core/board/board.ts';
import { diceNamed } from '../../core/dice/dice.ts';
import { DICE_NAMES } from '../../core/dice/sets.ts';
import { capitalised } from '../../core/wording.ts';
import type { DictionaryInfo } from '../../web/api.ts';
import { Choice, isOn, RuleFields, SharedField, valuesOf } from '../../web/fields.tsx';
import { Fault } from '../../web/parts.tsx';
import { RequestButton } from '../../web/request-button.tsx';
import { blankBoard, Tray } from '../../web/tray.tsx';
import type { RequestState } from '../../web/use-request.ts';
import { verbatim } from '../../web/verbatim.ts';
import { LEVELS } from '../computer.ts';
import { describeTerms } from '../describe.ts';
import { DEFAULT_SECONDS, MAX_PLAY_SIDE } from '../play.ts';
import { useAttentiveEffect, useInView } from './attention.ts';
import { HistoryLists } from './history-lists.tsx';
import { boardIn, diceOfSize, type Options, termsOf } from './options.ts';
import { TimeField } from './time-field.tsx';

interface Props {
  options: Options;
  dictionaries: DictionaryInfo[];
  /** The state of the request for a game. */
  request: RequestState;
  /** Whether the player has come back from a game or a room, whose controls had the focus and are now gone. */
  takesFocus: boolean;
  hasRooms: boolean;
  onPlay(options: Options): void;
  onHost(options: Options): void;
  onJoin(code: string): void;
  onOpenRecent(id: string): void;
}

const WELCOME = { rows: 4, columns: 4, faces: [...'jogwrtgoaelrsmid'] };
const WELCOME_PATH = [0, 1, 2, 6, 10, 9];

const sizeOf = ({ rows, columns }: Pick<Board, 'rows' | 'columns'>): string => `${rows} × ${columns}`;
const diceLabel = (name: string): string => `${sizeOf(diceNamed(name))}, ${name}`;
const DICE = DICE_NAMES.map((name) => [name, diceLabel(name)] as const);
const OPPONENTS = [['', 'Off'] as const, ...LEVELS.map((level) => [level, capitalised(level)] as const)];

function howToScore({ letterPoints, shared }: Options): string {
  const points = letterPoints ? 'A word scores the points of its letters' : 'Long words score most';
  return `${points}, and a word that two players find scores for ${shared === 'keep' ? 'both' : 'neither'}.`;
}

/** The rules in a sentence. An option that can't be read leaves it empty, and Play then says what is wrong. */
function describeOptions(options: Options): string {
  try {
    const size = boardIn(options) ?? diceNamed(options.dice ?? 'classic');
    return `${[sizeOf(size), ...describeTerms(termsOf(options))].join(', ')}.`;
  } catch {
    return '';
  }
}

/** A board that is given decides the dice, which then roll only the games after it. */
function DiceOfBoard({ board, preferred }: { board: Board; preferred?: string }): JSX.Element {
  const dice = diceOfSize(board, preferred);
  return (
    <label>
      Dice
      <select disabled>
        <option value={dice}>{dice ? diceLabel(dice) : sizeOf(board)}</option>
      </select>
      <input type="hidden" name="dice" value={dice ?? preferred ?? ''} />
    </label>
  );
}

function JoinForm({ onJoin }: Pick<Props, 'onJoin'>): JSX.Element {
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    onJoin(valuesOf(event.target as HTMLFormElement).code!.toUpperCase());
  }
  return (
    <form class="link" onSubmit={onSubmit}>
      <input
        ref={verbatim}
        name="code"
        aria-label="Room code"
        placeholder="Have a room code?"
        pattern="\s*[A-Za-z0-9]{4,12}\s*"
        required
      />
      <button type="submit">Join</button>
    </form>
  );
}

export function Setup(props: Props): JSX.Element {
  const { options, dictionaries, request, takesFocus, hasRooms, onPlay, onHost, onJoin, onOpenRecent } = props;
  const form = useRef<HTMLFormElement>(null);
  const [chosen, setChosen] = useState(options);
  // One field can add or remove another, so the form is read after it has been drawn again.
  const [edits, setEdits] = useState(0);
  const onEdit = (): void => setEdits((count) => count + 1);
  useEffect(() => void (edits > 0 && setChosen(valuesOf(form.current!))), [edits]);
  useAttentiveEffect(
    () => void (takesFocus && form.current!.querySelector<HTMLElement>('select:enabled')!.focus()),
    [],
  );
  const faultRef = useInView<HTMLDivElement>(request.fault ? 1 : 0);

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    (event.submitter?.dataset.host ? onHost : onPlay)(valuesOf(form.current!));
  }
  function forgetBoard(): void {
    (form.current!.elements.namedItem('board') as HTMLInputElement).value = '';
    form.current!.querySelector<HTMLElement>('select:enabled')!.focus();
    onEdit();
  }
  const board = boardIn(chosen);
  const isDrawable = board && Math.max(board.rows, board.columns) <= MAX_PLAY_SIDE;
  return (
    <div class="game-screen welcome">
      <div class="stage">
        {isDrawable ? (
          <Tray board={blankBoard(board)} mute />
        ) : (
          <Tray board={WELCOME} path={WELCOME_PATH} mood="hint" mute />
        )}
      </div>
      <div class="side">
        <h1>{board ? 'A board is waiting for you' : 'How many words can you find?'}</h1>
        <p class="quiet">Join cubes that touch, across, down or diagonally. {howToScore(chosen)}</p>
        <form class="card" ref={form} onSubmit={onSubmit} onChange={onEdit}>
          <div class="fields">
            {board ? (
              <DiceOfBoard board={board} preferred={chosen.dice} />
            ) : (
              <Choice label="Dice" name="dice" value={chosen.dice ?? 'classic'} choices={DICE} />
            )}
            <TimeField seconds={options.seconds ?? String(DEFAULT_SECONDS)} />
            <Choice label="Computer" name="computer" value={options.computer ?? ''} choices={OPPONENTS} />
          </div>
          <p class="terms">{describeOptions(chosen)}</p>
          <details>
            <summary>More options</summary>
            <div class="fields">
              <label>
                Seed
                <input ref={verbatim} name="seed" defaultValue={options.seed} placeholder="Any text" />
              </label>
              <label>
                Your own board
                <input ref={verbatim} name="board" defaultValue={options.board} placeholder="TEAR/SOIL/…" />
              </label>
              <SharedField value={options.shared} />
              <RuleFields dictionaries={dictionaries} values={options} />
              <label class="tick">
                <input type="checkbox" name="rude" value="true" defaultChecked={isOn(options.rude)} />
                Show rude words
              </label>
            </div>
          </details>
          <div class="opened" ref={faultRef} hidden={!request.fault}>
            <Fault message={request.fault} />
          </div>
          <div class="actions">
            <RequestButton class="primary large" busy={request.busy} busyText="Starting…">
              Play
            </RequestButton>
            {hasRooms && (
              <button type="submit" class="large" data-host="true">
                Make a room
              </button>
            )}
          </div>
          {board && (
            <button type="button" onClick={forgetBoard}>
              Roll another board instead
            </button>
          )}
        </form>
        {hasRooms && <JoinForm onJoin={onJoin} />}
      </div>
      <HistoryLists onOpen={onOpenRecent} />
    </div>
  );
}
