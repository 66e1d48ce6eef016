// Looks a word up, and rules on it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { standsUnchallenged } from '../../core/scorer/check.ts';
import { countLabels, describeGame, type GameLabels, gameKey } from '../../core/scorer/labels.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import { describeRuling } from '../../core/scorer/rulings.ts';
import { describeVerdict, type WordCall } from '../../core/scorer/verdict.ts';
import { plural, quote } from '../../core/wording.ts';
import { Card, Fault } from '../../web/parts.tsx';
import { verbatim } from '../../web/verbatim.ts';
import type { DisputedView, WordView } from '../protocol.ts';
import { withQuery } from '../web/client.ts';
import { ActionButton } from './action.tsx';
import { useDesk, useEdit, useFetched } from './context.ts';
import { LongList } from './parts.tsx';
import { GamePicker, WHOLE_EVENT } from './pickers.tsx';
import { Question, useStableRows } from './questions.tsx';

export interface Lookup {
  word: string;
  game: GameLabels;
}

const DONE: Record<WordCall, string> = { accept: 'accepted', reject: 'rejected', challenge: 'challenged' };

function RulingButtons({ view: { check }, game }: { view: WordView; game: GameLabels }): JSX.Element {
  const { rules } = useDesk().event;
  const edit = useEdit();
  const [isForThisGameOnly, setForThisGameOnly] = useState(false);
  const scope = isForThisGameOnly ? game : WHOLE_EVENT;
  const where = countLabels(scope) > 0 ? ` in ${describeGame(scope)}` : '';
  const rule = (ruling: WordCall): Promise<void> =>
    edit('ruling', { ruling, word: check.word, ...scope }, `You ${DONE[ruling]} ${quote(check.word)}${where}.`);
  const isUnchallenged = standsUnchallenged(check, rules);
  return (
    <>
      {isUnchallenged && <p class="notice">Under this event's rules, it scores until it is challenged.</p>}
      {countLabels(game) > 0 && (
        <label class="tick">
          <input type="checkbox" checked={isForThisGameOnly} onChange={() => setForThisGameOnly(!isForThisGameOnly)} />
          Rule for {describeGame(game)} only
        </label>
      )}
      <div class="buttons">
        {isUnchallenged && <ActionButton work={() => rule('challenge')}>Challenge it</ActionButton>}
        <ActionButton unavailable={check.verdict === 'scored'} work={() => rule('accept')}>
          Accept it
        </ActionButton>
        <ActionButton work={() => rule('reject')}>Reject it</ActionButton>
      </div>
    </>
  );
}

const bringIntoView = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

function WordAnswer({ view, game }: { view: WordView; game: GameLabels }): JSX.Element {
  const { check, writers, rulings } = view;
  const { rules } = useDesk().event;
  const fault = standsUnchallenged(check, rules) ? 'is not in the dictionary.' : `does not count: ${check.reason}.`;
  const isValidWord = check.verdict === 'scored';
  // A ruling can overrule only the dictionary. It can't save a word that is too short or is not on the board.
  const mayRule = isValidWord || check.verdict === 'not-a-word';
  return (
    <>
      <p class={isValidWord ? 'verdict holds' : 'verdict'} role="status" ref={bringIntoView}>
        <strong>
          {isValidWord ? '✓' : '×'} {check.word}
        </strong>{' '}
        {isValidWord ? `is a word, worth ${plural(check.points, 'point')}.` : fault}{' '}
        {mayRule && (check.path ? 'It is on the board.' : 'No board was checked.')}
      </p>
      {rulings.map((ruling, index) => (
        <p key={index}>Ruling: {describeRuling(ruling)}</p>
      ))}
      {mayRule && <RulingButtons view={view} game={game} />}
      <h3>{writers.length > 0 ? `On ${plural(writers.length, 'sheet')}` : 'No typed sheet has it'}</h3>
      <LongList
        items={writers}
        row={(writer) => (
          <li key={`${gameKey(writer)} ${writer.team} ${writer.player}`}>
            {describePlayer(writer)}
            <small class="facts">
              {describeGame(writer)} · {describeVerdict(writer.verdict)}
            </small>
          </li>
        )}
      />
    </>
  );
}

export function WordLookup({ lookup, onChange }: { lookup: Lookup; onChange(lookup: Lookup): void }): JSX.Element {
  const { client, overview } = useDesk();
  const { word, game } = lookup;
  const path = word.trim() ? withQuery('word', { word: word.trim(), ...game }) : undefined;
  const { value: view, error } = useFetched<WordView>(client, path, overview.version);
  return (
    <Card title="Look a word up">
      <GamePicker game={game} onChange={(next) => onChange({ word, game: next })} />
      {/* The answer comes right under the field, where a phone's keyboard does not hide it. */}
      <label>
        Word
        <input
          ref={verbatim}
          value={word}
          onInput={({ currentTarget }) => onChange({ game, word: currentTarget.value })}
        />
      </label>
      {!path && <p class="quiet">Choose a round, leg and table to check it against that board too.</p>}
      <Fault message={error?.message} />
      {view && <WordAnswer view={view} game={game} />}
    </Card>
  );
}

export function Disputed({ onLookUp }: { onLookUp(word: string): void }): JSX.Element {
  const { client, overview } = useDesk();
  const { value: disputed } = useFetched<DisputedView>(client, 'disputed', overview.version);
  const rows = useStableRows(disputed ?? [], ({ word }) => word);
  const row = ({ item: { word, stake, writers }, isOpen }: (typeof rows)[number]): JSX.Element => (
    <Question
      key={word}
      isOpen={isOpen}
      answers={[
        { label: 'Accept', path: 'ruling', body: { ruling: 'accept', word } },
        { label: 'Reject', path: 'ruling', body: { ruling: 'reject', word } },
      ]}
      more={
        <button type="button" class="plain" onClick={() => onLookUp(word)}>
          Who wrote it?
        </button>
      }
    >
      <strong>{word}</strong>{' '}
      <span class="facts">
        {plural(stake, 'point')} at stake · on {plural(writers, 'sheet')}
      </span>
    </Question>
  );
  return (
    <Card title="Disputed words">
      <p class="quiet">
        These are on their boards, but not in the dictionary. Those with the most at stake come first, and a ruling here
        holds for the whole event.
      </p>
      {disputed && rows.length === 0 && <p>There are none.</p>}
      <LongList items={rows} row={row} />
    </Card>
  );
}
