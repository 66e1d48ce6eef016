// The Draw screen. Each change to the draw is previewed first, and is made only when the organiser confirms it.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { groupBy } from '../../core/collections.ts';
import { roundTitle } from '../../core/scorer/labels.ts';
import { capitalised, listed, plural } from '../../core/wording.ts';
import { DRAW_CONTROLS } from '../../report/hints.ts';
import type { AskedChange, ChangePreview, RoundsInDoubt } from '../protocol.ts';
import { ActionButton, ActionForm } from './action.tsx';
import { useDesk } from './context.ts';
import { DrawnRounds } from './draw.tsx';
import { LateEntry, NextRound, PlayOff, Stage, TakeBack, Withdrawal } from './draw-forms.tsx';
import { isToCome, seatsOf } from './seats.ts';

/** Drawing a large event again takes longer than other requests. */
const TIMEOUT_MS = 60_000;

/** Its heading takes the focus, since the button that led here is out of sight. */
function Outcome({ title, tone, children }: { title: string; tone: string; children: JSX.Element }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current!.focus();
    scrollTo(0, 0);
  }, []);
  return (
    <section class={`card ${tone}`} aria-label={title}>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}

const paragraphs = (texts: string[], tone?: string): JSX.Element[] =>
  texts.map((text) => (
    <p key={text} class={tone}>
      {text}
    </p>
  ));

function Rounds(): JSX.Element {
  const desk = useDesk();
  const { withdrawn } = desk.event;
  const rounds = Array.from(
    groupBy(seatsOf(desk), ({ round }) => round),
    ([round, seats]) => {
      const toCome = seats.filter(isToCome).length;
      return `${roundTitle(round ?? '')} (${toCome > 0 ? `${plural(toCome, 'sheet')} to come` : 'all in'})`;
    },
  );
  return (
    <p class="quiet">
      Drawn so far: {listed(rounds)}.{withdrawn.length > 0 && ` Withdrawn: ${listed(withdrawn)}.`}
    </p>
  );
}

interface QuestionProps extends RoundsInDoubt {
  answer(fromRound: number): Promise<void>;
  goBack(): void;
}

/** No answer is chosen beforehand, since a wrong one would seat people at tables where they did not play. */
function WhichHaveBegun({ inDoubt, answer, goBack }: QuestionProps): JSX.Element {
  return (
    <Outcome title={`Has ${inDoubt[0]!.name} begun?`} tone="warnings">
      <ActionForm
        submit="Show the change"
        work={({ fromRound }) => answer(Number(fromRound))}
        beside={
          <button type="button" onClick={goBack}>
            Go back
          </button>
        }
      >
        <p>None of its sheets is typed, but it may be in play. A round that has begun keeps its tables.</p>
        <label>
          {DRAW_CONTROLS.fromRound}
          <select name="fromRound" required>
            <option value="">Choose…</option>
            {inDoubt.map(({ name, fromRound }) => (
              <option key={fromRound} value={fromRound}>
                {capitalised(name)}
              </option>
            ))}
            <option value={inDoubt.at(-1)!.fromRound + 1}>None: they have all begun</option>
          </select>
        </label>
      </ActionForm>
    </Outcome>
  );
}

export function DrawScreen(): JSX.Element {
  const { client, goTo } = useDesk();
  const [preview, setPreview] = useState<ChangePreview>();
  const [question, setQuestion] = useState<RoundsInDoubt & { change: AskedChange & { do: 'redraw' } }>();
  const [done, setDone] = useState<{ notes: string[]; rounds: string[] }>();
  /**
   * The key of the forms. It resets them after a change, but not after a play-off, since the stage must be sent again.
   */
  const [formsKey, setFormsKey] = useState(0);
  const post = <T,>(path: string, body: object): Promise<T> => client.json(path, body, { timeoutMs: TIMEOUT_MS });

  async function ask(change: AskedChange): Promise<void> {
    const reply = await post<ChangePreview | RoundsInDoubt>('change-preview', { change });
    setQuestion('inDoubt' in reply && change.do === 'redraw' ? { ...reply, change } : undefined);
    setPreview('inDoubt' in reply ? undefined : reply);
    setDone(undefined);
  }
  async function goAhead(): Promise<void> {
    const { change, fingerprint, seats, tie } = preview!;
    const { notes } = await post<{ notes: string[] }>('change', { change, fingerprint });
    const next = tie ? ['When its sheets are in, add the stage again.'] : [];
    setDone({ notes: [...notes, ...next], rounds: [...new Set(seats.flatMap(({ round }) => round ?? []))] });
    setPreview(undefined);
    if (!tie) setFormsKey(formsKey + 1);
  }

  return (
    <>
      <h1>Draw</h1>
      {question && (
        <WhichHaveBegun
          inDoubt={question.inDoubt}
          answer={(fromRound) => ask({ ...question.change, fromRound })}
          goBack={() => setQuestion(undefined)}
        />
      )}
      {preview && (
        <>
          <Outcome
            title={preview.tie ? 'There is a tie' : 'Nothing is changed yet'}
            tone={preview.tie ? 'warnings' : ''}
          >
            <div class="stack">
              {preview.tie && <p>{preview.tie}</p>}
              <p class="quiet">If you {preview.tie ? 'hold the play-off' : 'go ahead'}, History will say:</p>
              {paragraphs(preview.notes)}
              {paragraphs(preview.cautions, 'notice')}
              <div class="buttons">
                <ActionButton class="primary" work={goAhead}>
                  {preview.tie ? 'Hold the play-off' : 'Go ahead'}
                </ActionButton>
                <button type="button" onClick={() => setPreview(undefined)}>
                  Go back
                </button>
              </div>
            </div>
          </Outcome>
          <DrawnRounds seats={preview.seats} />
        </>
      )}
      {done && (
        <Outcome title="The draw is changed" tone="settled">
          <div class="stack">
            {paragraphs(done.notes)}
            {done.rounds.length > 0 && (
              <div class="buttons">
                <button
                  type="button"
                  onClick={() =>
                    goTo({ screen: 'papers', round: done.rounds.length === 1 ? done.rounds[0] : undefined })
                  }
                >
                  Print the new papers
                </button>
              </div>
            )}
          </div>
        </Outcome>
      )}
      <div class="stack" hidden={Boolean(preview ?? question)}>
        <Rounds />
        <div key={formsKey} class="halves">
          <NextRound ask={ask} />
          <Stage ask={ask} />
          <PlayOff ask={ask} />
          <LateEntry ask={ask} />
          <Withdrawal ask={ask} />
          <TakeBack ask={ask} />
        </div>
      </div>
    </>
  );
}
