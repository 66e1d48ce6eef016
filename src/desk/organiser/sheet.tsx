// One sheet: its words and their verdicts, and all that the organiser can do to it.
import type { JSX } from 'preact';
import { describeGame, labelsOf } from '../../core/scorer/labels.ts';
import { describePlayer, sideOf } from '../../core/scorer/names.ts';
import type { ScoredGame, ScoredSheet } from '../../core/scorer/scores.ts';
import { describeVerdict, isValid } from '../../core/scorer/verdict.ts';
import { capitalised, plural } from '../../core/wording.ts';
import { rulingNote } from '../../report/score-tables.ts';
import { Card, Fault } from '../../web/parts.tsx';
import type { SheetView } from '../protocol.ts';
import { addressOf, withQuery } from '../web/client.ts';
import { ConfirmButton } from './action.tsx';
import { useDesk, useEdit, useFetched } from './context.ts';
import { StateSign } from './parts.tsx';
import { QueriesOnSheet } from './queries.tsx';
import { describeSeat, describeState, isSameGame, isToCome, type SeatWithStatus, seatsOf } from './seats.ts';
import { SecondTyping } from './second-typing.tsx';
import { SheetBoard } from './sheet-board.tsx';
import { GoneSheet, SheetEditor } from './sheet-editor.tsx';

function Verdicts({ seat, sheet }: { seat: SeatWithStatus; sheet: ScoredSheet }): JSX.Element {
  const { goTo } = useDesk();
  return (
    <>
      <p>
        <strong>{plural(sheet.points, 'point')}</strong> from {plural(sheet.words.length, 'word')}.{' '}
        {sheet.words.length > 0 && <span class="quiet">Choose a word to judge it.</span>}
      </p>
      <ol class="verdicts">
        {sheet.words.map(({ typed, verdict, points, ruling }, index) => (
          <li key={index}>
            <button
              type="button"
              class={isValid(verdict) ? verdict : 'fails'}
              onClick={() => goTo({ screen: 'judge', word: typed, game: labelsOf(seat) })}
            >
              <span>{typed}</span>{' '}
              <small>
                {[verdict !== 'scored' && describeVerdict(verdict), points, ruling && 'ruled']
                  .filter(Boolean)
                  .join(', ')}
              </small>
            </button>
          </li>
        ))}
      </ol>
      {sheet.rulings?.map((ruling, index) => (
        <p key={index}>Ruling: {rulingNote(ruling)}</p>
      ))}
    </>
  );
}

function Forfeit({ seat }: { seat: SeatWithStatus }): JSX.Element {
  const edit = useEdit();
  const ruling = { ruling: 'forfeit', ...labelsOf(seat), team: seat.team, player: seat.player };
  return (
    <Card title="Forfeit">
      {seat.state === 'forfeited' ? (
        <p>This sheet is forfeited. To take that back, undo it under History.</p>
      ) : (
        <ConfirmButton
          ask="Forfeit this sheet"
          yes="Yes, forfeit it"
          work={() => edit('ruling', ruling, `The sheet of ${seat.player} is forfeited.`)}
        >
          <p>{seat.player} will score nothing in this game, and the standings will no longer wait for the sheet.</p>
        </ConfirmButton>
      )}
    </Card>
  );
}

function Sheet({ seat, atTable }: { seat: SeatWithStatus; atTable: SeatWithStatus[] }): JSX.Element {
  const { client, overview, goTo } = useDesk();
  const { value: view, error } = useFetched<SheetView>(
    client,
    withQuery('sheet', { ...addressOf(seat) }),
    overview.version,
  );
  const hasSheets = !atTable.every(isToCome);
  const gamePath = hasSheets ? withQuery('game', labelsOf(seat)) : undefined;
  const { value: game } = useFetched<ScoredGame>(client, gamePath, overview.version);
  // The team may have two sheets in this game: the seat's own, and one under a name that is not on the roster.
  const ofSide = game?.sheets.filter((sheet) => sideOf(sheet) === sideOf(seat)) ?? [];
  const scored = ofSide.find(({ player }) => player === seat.player) ?? ofSide[0];
  return (
    <>
      <div class="heading">
        <h1>{describePlayer(seat)}</h1>
        <button type="button" onClick={() => history.back()}>
          Back
        </button>
      </div>
      <p class="quiet">
        {capitalised(describeGame(seat))} · {seat.code} · {describeState(seat)}
      </p>
      <div class="filters">
        {atTable.map((other) => (
          <button
            key={other.code}
            type="button"
            aria-label={describeSeat(other)}
            aria-current={other.code === seat.code}
            onClick={() => goTo({ screen: 'sheet', code: other.code })}
          >
            <StateSign state={other.state} />
            {other.player}
          </button>
        ))}
      </div>
      <QueriesOnSheet seat={seat} />
      <Fault message={error?.message} />
      {view && (
        <div class="with-side">
          <div class="stack">
            <Card title="Words">
              {scored && <Verdicts seat={seat} sheet={scored} />}
              <SheetEditor seat={seat} view={view} />
            </Card>
            {view.content && <SecondTyping seat={seat} first={view.content} />}
          </div>
          <div class="stack">
            <SheetBoard game={labelsOf(seat)} code={seat.code} view={view.board} />
            <Forfeit seat={seat} />
          </div>
        </div>
      )}
    </>
  );
}

export function SheetScreen({ code }: { code: string }): JSX.Element {
  const seats = seatsOf(useDesk());
  const seat = seats.find((each) => each.code === code);
  if (!seat) return <GoneSheet code={code} />;
  return <Sheet seat={seat} atTable={seats.filter((other) => isSameGame(other, seat))} />;
}
