import { type Checklist, countQueries, describeUnlikely, HOW_TO_CLOSE } from '../checklist.ts';
import { type Html, html } from './html.ts';

const BLIND_SPOT = "Joggle can't see a slip that leaves a valid word, such as tear typed for tears.";

export function closeCallsHtml({ closeCalls }: Checklist): Html {
  return html`${closeCalls[0] && html`<h2>Close calls</h2><ul>${closeCalls.map(({ text }) => html`<li>${text}</li>`)}</ul>`}
    <p><small>${BLIND_SPOT}</small></p>`;
}

export function queriesHtml({ papers, unlikely }: Checklist): Html {
  const items = papers.map(
    ({ title, queries }) =>
      html`<li><strong>${title}</strong>${queries.map(({ question }) => html`<p>${question}</p>`)}</li>`,
  );
  return html`${papers[0] && html`<h2>To check <small>${countQueries(papers)}</small></h2><ol class="papers">${items}</ol><p>${HOW_TO_CLOSE}</p>`}
    ${unlikely > 0 && html`<p><small>${describeUnlikely(unlikely)}</small></p>`}`;
}
