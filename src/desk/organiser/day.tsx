// The Sheets screen, which shows the state of every sheet of the day.
import type { JSX } from 'preact';
import { groupBy } from '../../core/collections.ts';
import { describeGame, gameKey, legKey, roundTitle } from '../../core/scorer/labels.ts';
import { describePlayer, nameKey } from '../../core/scorer/names.ts';
import { capitalised, plural, thousands } from '../../core/wording.ts';
import { verbatim } from '../../web/verbatim.ts';
import { BeginLegs } from './begin.tsx';
import { useDesk, useTabState } from './context.ts';
import { LongList, StateSign } from './parts.tsx';
import { describeLeg, describeSeat, describeState, isToCome, type SeatWithStatus, STATES, seatsOf } from './seats.ts';

/**
 * A usual event fits on one page. A larger one is shown a few legs at a time, so that it is quick to render and to
 * read.
 */
const SEATS_ON_A_PAGE = 400;

type State = SeatWithStatus['state'];

/** Each page holds whole legs. */
function pagesOf(seats: readonly SeatWithStatus[]): SeatWithStatus[][] {
  const pages: SeatWithStatus[][] = [];
  for (const leg of groupBy(seats, legKey).values()) {
    const last = pages.at(-1);
    if (last && last.length + leg.length <= SEATS_ON_A_PAGE) last.push(...leg);
    else pages.push(leg);
  }
  return pages;
}

function describePage(page: readonly SeatWithStatus[]): string {
  const legs = [...new Set([describeLeg(page[0]!), describeLeg(page.at(-1)!)])].join(' to ');
  return `${capitalised(legs)} (${thousands(page.filter(isToCome).length)} to come)`;
}

/** "MK" for Maria Kovac, and "Ma" for Maria. */
function initialsOf(name: string): string {
  const [first = [], second] = name.split(' ').map((part) => [...part]);
  return second ? `${first[0] ?? ''}${second[0] ?? ''}` : first.slice(0, 2).join('');
}

function Leg({ seats, noBoard }: { seats: SeatWithStatus[]; noBoard: ReadonlySet<string> }): JSX.Element {
  const { goTo } = useDesk();
  return (
    <div class="leg">
      <h3>Leg {seats[0]!.leg}</h3>
      <div class="tables">
        {Array.from(groupBy(seats, gameKey), ([key, atTable]) => (
          <div key={key}>
            <p>
              Table {atTable[0]!.table}
              {noBoard.has(key) && atTable.some(({ by }) => by) && <strong> · no board</strong>}
            </p>
            <div class="seats">
              {atTable.map((seat) => (
                <button
                  key={seat.code}
                  type="button"
                  class={`seat ${seat.state}`}
                  title={describeSeat(seat)}
                  data-typist={seat.by && initialsOf(seat.by)}
                  aria-label={describeSeat(seat)}
                  onClick={() => goTo({ screen: 'sheet', code: seat.code })}
                >
                  {STATES[seat.state].sign}
                </button>
              ))}
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

function Rounds({ seats }: { seats: SeatWithStatus[] }): JSX.Element {
  const { overview } = useDesk();
  const pages = pagesOf(seats);
  const firstUnfinished = pages.findIndex((page) => page.some(isToCome));
  const [chosen, choose] = useTabState('page of the day', Math.max(firstUnfinished, 0));
  const page = pages[chosen] ?? pages[0] ?? [];
  const noBoard = new Set(overview.boardsMissing.map(gameKey));
  return (
    <>
      {pages.length > 1 && (
        <label>
          Part of the day
          <select value={chosen} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
            {pages.map((each, index) => (
              <option key={index} value={index}>
                {describePage(each)}
              </option>
            ))}
          </select>
        </label>
      )}
      {Array.from(
        groupBy(page, ({ round }) => round),
        ([round, ofRound]) => (
          <section key={round} class="card round" aria-label={roundTitle(round ?? '')}>
            <h2>{roundTitle(round ?? '')}</h2>
            {Array.from(groupBy(ofRound, legKey), ([key, ofLeg]) => (
              <Leg key={key} seats={ofLeg} noBoard={noBoard} />
            ))}
          </section>
        ),
      )}
    </>
  );
}

function SearchResults({ seats }: { seats: SeatWithStatus[] }): JSX.Element {
  const { goTo } = useDesk();
  const row = (seat: SeatWithStatus): JSX.Element => (
    <li key={seat.code}>
      <button type="button" class="row" onClick={() => goTo({ screen: 'sheet', code: seat.code })}>
        <StateSign state={seat.state} />
        <span>
          <strong>{describePlayer(seat)}</strong>
          <small class="facts">
            {capitalised(describeGame(seat))} · {seat.code} · {describeState(seat)}
          </small>
        </span>
      </button>
    </li>
  );
  return (
    <section class="card" aria-label="Sheets found">
      <h2>{seats.length > 0 ? plural(seats.length, 'sheet') : 'No sheet fits'}</h2>
      <LongList items={seats} row={row} />
    </section>
  );
}

export function DayScreen(): JSX.Element {
  const seats = seatsOf(useDesk());
  const [stateSought, setStateSought] = useTabState<State | null>('state sought', null);
  const [search, setSearch] = useTabState('sheet sought', '');
  const sought = nameKey(search);
  const fits = ({ state, player, team, code, by = '' }: SeatWithStatus): boolean =>
    (!stateSought || state === stateSought) &&
    (!sought || [player, team, code, by].some((text) => nameKey(text ?? '').includes(sought)));
  const byState = groupBy(seats, ({ state }) => state);
  const sheetsIn = seats.length - seats.filter(isToCome).length;
  return (
    <>
      <div class="heading">
        <h1>Sheets</h1>
        <p>
          {thousands(sheetsIn)} of {thousands(seats.length)} are in
        </p>
        <progress max={seats.length} value={sheetsIn} aria-label="Sheets that are in" />
      </div>
      <BeginLegs />
      <div class="filters">
        {(Object.keys(STATES) as State[]).map((state) => (
          <button
            key={state}
            type="button"
            aria-pressed={stateSought === state}
            onClick={() => setStateSought(stateSought === state ? null : state)}
          >
            <StateSign state={state} />
            {thousands(byState.get(state)?.length ?? 0)} {STATES[state].name}
          </button>
        ))}
        <input
          type="search"
          aria-label="Find a sheet"
          placeholder="Name, typist or code"
          ref={verbatim}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </div>
      {stateSought || sought ? <SearchResults seats={seats.filter(fits)} /> : <Rounds seats={seats} />}
    </>
  );
}
