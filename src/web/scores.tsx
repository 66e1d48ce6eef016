// The standings and the checklist, in cards. Their tables and lists are written by the same code as the report's.
import type { JSX } from 'preact';
import { STANDINGS_KINDS } from '../core/scorer/standings.ts';
import { capitalised } from '../core/wording.ts';
import { type Checklist, queriesHeading } from '../report/checklist.ts';
import { closeCallsHtml, papersToCheckHtml } from '../report/html/checklist.ts';
import { html, table } from '../report/html/html.ts';
import { standingsNotes, standingsTable } from '../report/score-tables.ts';
import { Card, filledWith } from './parts.tsx';

/** The teams, if there are any, and then the players. */
export function Standings({ scores }: { scores: Parameters<typeof standingsTable>[0] }): JSX.Element {
  const cards = STANDINGS_KINDS.filter((kind) => scores[kind].length > 0).map((kind) => (
    <Card key={kind} title={capitalised(kind)} class="standings">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the table may scroll sideways, and a keyboard needs the focus on it to scroll */}
      <div class="sideways" tabIndex={0} {...filledWith(table(standingsTable(scores, kind)))} />
      {standingsNotes(scores).map((note) => (
        <p key={note}>
          <small>{note}</small>
        </p>
      ))}
    </Card>
  ));
  return <>{cards}</>;
}

export function WhatIsSettled({ checklist }: { checklist: Checklist }): JSX.Element {
  const tone = checklist.settled ? 'settled' : 'warnings';
  const content = html`<h2>${checklist.verdict}</h2>${closeCallsHtml(checklist)}`;
  return <section class={`card ${tone}`} aria-label="What is settled" {...filledWith(content)} />;
}

export function PapersToCheck({ checklist }: { checklist: Checklist }): JSX.Element | null {
  if (checklist.papers.length === 0 && checklist.unlikely === 0) return null;
  const content = html`<h2>${queriesHeading(checklist)}</h2>${papersToCheckHtml(checklist)}`;
  return <section class="card" aria-label="To check" {...filledWith(content)} />;
}
