// Shows the checklist that `checklistOf` makes from the scores: which ranks are settled, and which papers to check.
import type { ComponentChildren, JSX } from 'preact';
import { type Checklist, describeUnlikely, HOW_TO_CLOSE, queriesHeading } from '../report/checklist.ts';
import type { Warning } from '../review/reviewed-scores.ts';
import { Notes } from './parts.tsx';

export function WhatIsSettled({ checklist }: { checklist: Checklist }): JSX.Element {
  const { settled, verdict, closeCalls } = checklist;
  return (
    <section class={settled ? 'card settled' : 'card warnings'} aria-label="What is settled">
      <h2>{verdict}</h2>
      {closeCalls.length > 0 && (
        <ul>
          {closeCalls.map(({ text }) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
    </section>
  );
}

interface PapersProps {
  checklist: Checklist;
  /** Buttons to show below each query, as the desk does. Without them, a sentence says how to close a query. */
  answers?(query: Warning): ComponentChildren;
}

export function PapersToCheck({ checklist, answers }: PapersProps): JSX.Element | null {
  const { papers, unlikely } = checklist;
  if (papers.length === 0 && unlikely === 0) return null;
  return (
    <section class="card" aria-label="To check">
      <h2>{queriesHeading(checklist)}</h2>
      {papers.length > 0 && (
        <ol class="papers">
          {papers.map(({ title, queries }) => (
            <li key={queries[0]!.id}>
              <strong>{title}</strong>
              {queries.map((query) => (
                <div key={query.id}>
                  <p>{query.question}</p>
                  {answers?.(query)}
                </div>
              ))}
            </li>
          ))}
        </ol>
      )}
      {papers.length > 0 && !answers && <p>{HOW_TO_CLOSE}</p>}
      {unlikely > 0 && <p class="quiet">{describeUnlikely(unlikely)}</p>}
    </section>
  );
}

/** The warnings that need reading but are not among the papers to check. */
export function OtherWarnings({ checklist }: { checklist: Checklist }): JSX.Element {
  return <Notes title="Warnings" className="warnings" notes={checklist.others.map(({ message }) => message)} />;
}
