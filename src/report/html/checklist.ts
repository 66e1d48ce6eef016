// The checklist's two lists, for the report and the pages.
import { type Checklist, describeUnlikely, HOW_TO_CLOSE } from '../checklist.ts';
import { type Html, html, list } from './html.ts';

export function closeCallsHtml({ closeCalls }: Checklist): Html | false {
  return list(closeCalls.map(({ text }) => text));
}

export function papersToCheckHtml({ papers, unlikely }: Checklist): Html {
  const items = papers.map(
    ({ title, queries }) =>
      html`<li><strong>${title}</strong>${queries.map(({ question }) => html`<p>${question}</p>`)}</li>`,
  );
  return html`${papers[0] && html`<ol class="papers">${items}</ol><p>${HOW_TO_CLOSE}</p>`}
    ${unlikely > 0 && html`<p class="quiet">${describeUnlikely(unlikely)}</p>`}`;
}
