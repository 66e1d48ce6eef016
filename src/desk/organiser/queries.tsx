// The Queries screen: the queries and other warnings, each with the buttons that answer it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { groupBy } from '../../core/collections.ts';
import { describeGame, labelsOf } from '../../core/scorer/labels.ts';
import { compareNames, describePlayer } from '../../core/scorer/names.ts';
import { orderOfPlay } from '../../core/scorer/order-of-play.ts';
import { capitalised, listedBriefly, ordinal, plural } from '../../core/wording.ts';
import { checklistOf, describeUnlikely, likelyQueries, otherWarnings } from '../../report/checklist.ts';
import type { Scores, Warning } from '../../review/reviewed-scores.ts';
import { asksForEncoding } from '../../web/encoding-choice.tsx';
import type { DeskSeat } from '../protocol.ts';
import { type Desk, useDesk, useTabState } from './context.ts';
import { EventEncoding } from './judge-files.tsx';
import { LongList } from './parts.tsx';
import { type Answer, Question, type StableRow, useStableRows } from './questions.tsx';
import type { Route } from './route.ts';
import { isAbout } from './seats.ts';

/**
 * The likely queries, those that could change most first, and then the other warnings. Missing sheets have their own
 * screen, and an unused ruling that can change nothing needs no attention.
 */
export function openWarnings(scores: Scores): Warning[] {
  const others = otherWarnings(scores.warnings).filter(
    ({ code }) => code !== 'sheet-missing' && code !== 'ruling-unused',
  );
  return [...likelyQueries(scores), ...others];
}

const MOST_FILES = 2;

interface Place {
  button: string;
  route: Route;
}

const DAY: Place = { button: 'See the sheets', route: { screen: 'day' } };
const DRAW: Place = { button: 'Open the draw', route: { screen: 'draw' } };
const WORDS: Place = { button: 'Open Judge', route: { screen: 'judge', part: 'words' } };
const PLAYERS: Place = { button: 'Open Judge', route: { screen: 'judge', part: 'people' } };
const FILES: Place = { button: 'Open Typed files', route: { screen: 'judge', part: 'files' } };

/** Where a warning is dealt with, if it is about no one sheet. */
const PLACES: Record<Warning['code'], Place> = {
  'sheet-missing': DAY,
  'sheet-set-aside': FILES,
  'no-board': DAY,
  'board-mistyped': DAY,
  'sheet-misfiled': FILES,
  'sheet-twice': FILES,
  'count-mismatch': DAY,
  'sheet-forfeited': PLAYERS,
  'similar-names': PLAYERS,
  'not-scheduled': DRAW,
  'stage-outdated': DRAW,
  'ruling-unused': WORDS,
  'file-skipped': FILES,
  'cell-doubtful': FILES,
  'dictionary-changed': WORDS,
  'rules-differ': FILES,
  'word-mistyped': DAY,
};

function concerns(warning: Warning, seatIndex: number, { overview, event }: Desk): boolean {
  return overview.handling[warning.id]?.seats?.includes(seatIndex) ?? isAbout(warning, event.seats[seatIndex]!);
}

interface QueryProps extends StableRow<Warning> {
  /** The number of its paper in the checklist, if the Standings screen refers to the paper by that number. */
  number?: number;
  /** Whether its sheet is already on the screen. */
  isOnSheet?: boolean;
}

function Query({ item: query, isOpen, number, isOnSheet }: QueryProps): JSX.Element {
  const desk = useDesk();
  const { client, overview, event, goTo } = desk;
  const { id, player = null, team = null, likely, rankAtStake, unsettlesAll, question, message } = query;
  const { pile, choices = [], drop } = overview.handling[id] ?? {};
  const toOpen = isOnSheet ? undefined : event.seats.find((_, index) => concerns(query, index, desk));
  const seat = toOpen && isAbout(query, toOpen) ? toOpen : undefined;
  const title = describePlayer({ player, team }) || (seat ? 'The whole table' : 'The event');
  // The desk gives no pile for a closed query. The first one is remembered, since a shorter line would move the rows
  // below.
  const [firstPile] = useState(pile);
  const typist = pile ?? firstPile;
  const facts = [
    seat && capitalised(describeGame(seat)),
    seat && (team ?? player) && seat.code,
    typist && `typed by ${typist}`,
  ];
  const place = unsettlesAll ? 'any place' : rankAtStake && `${ordinal(rankAtStake)} place`;
  const stake = likely ? `Could change ${place ?? 'points'}` : 'Warning';
  const answers: Answer[] = choices.map(({ choice, label, confirms }) => ({
    label,
    primary: !confirms,
    path: 'answer',
    body: { id, choice },
  }));
  if (drop) {
    answers.push({
      label: `Take out ${listedBriefly(drop.files, MOST_FILES)}`,
      path: 'undo',
      body: { number: drop.number },
    });
  }
  const { button, route }: Place = toOpen
    ? { button: 'Open the sheet', route: { screen: 'sheet', code: toOpen.code } }
    : PLACES[query.code];
  const more = !isOnSheet && (
    <button type="button" class={answers.length > 0 ? 'plain' : undefined} onClick={() => goTo(route)}>
      {button}
    </button>
  );
  return (
    <Question isOpen={isOpen} answers={answers} more={more}>
      {!isOnSheet && (
        <>
          <div class="title">
            <h2>{title}</h2>
            <p class="stake">
              {number && `No. ${number} · `}
              {stake}
            </p>
          </div>
          <p class="facts">{facts.filter(Boolean).join(' · ')}</p>
        </>
      )}
      <p>{question ?? message}</p>
      {isOpen && asksForEncoding(message) && <EventEncoding client={client} />}
    </Question>
  );
}

/** The warnings about one sheet or its board. */
export function QueriesOnSheet({ seat }: { seat: DeskSeat }): JSX.Element | null {
  const desk = useDesk();
  const index = desk.event.seats.findIndex(({ code }) => code === seat.code);
  const warnings = openWarnings(desk.overview.scores).filter((warning) => concerns(warning, index, desk));
  const rows = useStableRows(warnings, ({ id }) => id);
  if (rows.length === 0) return null;
  return (
    <section aria-label="Queries">
      <LongList items={rows} row={(row) => <Query key={row.item.id} {...row} isOnSheet />} />
    </section>
  );
}

/**
 * The number of each query's paper, keyed by the query's id. The Standings screen uses these numbers to say which
 * papers would settle a close rank.
 */
function numbersInStandings(scores: Scores): Map<string, number> {
  const named = new Set(scores.provisional ? [] : scores.closeCalls.flatMap(({ queries }) => queries));
  const numbered = checklistOf(scores).papers.flatMap(({ number, queries }) =>
    queries.map(({ id }) => [id, number] as const),
  );
  return new Map(numbered.filter(([id]) => named.has(id)));
}

function QueryList({ warnings }: { warnings: Warning[] }): JSX.Element {
  const { scores } = useDesk().overview;
  const rows = useStableRows(warnings, ({ id }) => id);
  const numberOf = numbersInStandings(scores);
  if (rows.length === 0) return <p class="card settled">There is nothing to check.</p>;
  return (
    <LongList items={rows} row={(row) => <Query key={row.item.id} {...row} number={numberOf.get(row.item.id)} />} />
  );
}

export function QueriesScreen(): JSX.Element {
  const { overview, event } = useDesk();
  const [pile, setPile] = useTabState('pile', '');
  // This count is part of the list's key, so that raising it rebuilds the list in order.
  const [tidyings, setTidyings] = useState(0);
  const all = openWarnings(overview.scores);
  const piles = groupBy(all, ({ id }) => overview.handling[id]?.pile ?? '');
  const pileNames = [...new Set([...piles.keys(), pile])].filter(Boolean).sort(compareNames);
  function inPile(): Warning[] {
    const compareGames = orderOfPlay([event.seats]);
    return (piles.get(pile) ?? []).toSorted((a, b) => compareGames(labelsOf(a), labelsOf(b)));
  }
  return (
    <>
      <div class="heading">
        <h1>Queries</h1>
        <p>{all.length > 0 ? `${plural(all.length, 'thing')} to check` : 'None is open'}</p>
      </div>
      <div class="toolbar">
        <label>
          Show
          <select value={pile} onChange={({ currentTarget }) => setPile(currentTarget.value)}>
            <option value="">All, by what they could change</option>
            {pileNames.map((name) => (
              <option key={name} value={name}>
                The pile of {name} ({piles.get(name)?.length ?? 0})
              </option>
            ))}
          </select>
        </label>
        <button type="button" onClick={() => setTidyings(tidyings + 1)}>
          Tidy the list
        </button>
        <p class="quiet">New queries join the end. Tidying sorts them in, and clears those that are answered.</p>
      </div>
      <QueryList key={`${tidyings} ${pile}`} warnings={pile ? inPile() : all} />
      {overview.unlikely > 0 && <p class="quiet">{describeUnlikely(overview.unlikely)}</p>}
    </>
  );
}
