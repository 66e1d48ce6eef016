// A sheet's words under their verdicts, for the report and the players' slips.
import { groupBy } from '../../core/collections.ts';
import type { JudgedWord, ScoredSheet } from '../../core/scorer/scores.ts';
import { isInvalid, VERDICTS, type Verdict } from '../../core/scorer/verdict.ts';
import { rulingNote } from '../score-tables.ts';
import { type Html, html } from './html.ts';

/** What the word earned or cost, if anything, and any ruling on it. */
export function outcomeHtml({ points, ruling }: JudgedWord): Html {
  const figure = points !== 0 && html`&nbsp;<small>${points < 0 ? `−${-points}` : points}</small>`;
  return html`${figure}${ruling && html` <small class="ruling">(judge: ${rulingNote(ruling)})</small>`}`;
}

/** Wraps each item together with its comma. Otherwise a line could break between a button and the comma after it. */
export function withCommas(items: readonly Html[]): Html[] {
  return items.map((item, index) => html`<span class="word">${item}${index < items.length - 1 && ','}</span> `);
}

/** A run of words for each verdict, the best first. Within a run they keep the order of the paper. */
export function verdictRuns(
  { words, rulings = [] }: ScoredSheet,
  headingOf: (verdict: Verdict) => string,
  wordHtml: (word: JudgedWord) => Html,
): Html {
  const byVerdict = groupBy(words, ({ verdict }) => verdict);
  const runs = VERDICTS.toReversed().map((verdict) => {
    const items = byVerdict.get(verdict)?.map(wordHtml);
    const kind = isInvalid(verdict) || verdict === 'unreadable' ? 'invalid' : verdict;
    return items && html`<span class="run ${kind}"><em>${headingOf(verdict)}</em> ${withCommas(items)}</span> `;
  });
  const notes = rulings.map((ruling) => html`<span class="run ruling"><em>Judge</em> ${rulingNote(ruling)}</span> `);
  return html`<p class="words">${runs}${notes}${words.length + rulings.length === 0 && 'An empty sheet'}</p>`;
}
