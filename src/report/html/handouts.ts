// The handouts: everything that an event gives out on paper after its games.

import { awardsHtml, certificatesHtml } from '../paper/awards.ts';
import paper from '../paper/paper.css';
import type { Results } from '../paper/results.ts';
import { slipsHtml } from '../paper/slips.ts';
import { resultsPage, teamPages } from '../paper/standings.ts';
import base from './base.css';
import css from './handouts.css';
import { type Html, html, page } from './html.ts';

/** In the order in which they are printed. */
export const HANDOUTS = ['results', 'awards', 'certificates', 'teams', 'slips'] as const;

export type Handout = (typeof HANDOUTS)[number];

/** Certificates take half a page for each winner, so they are printed only if asked for. */
const USUAL_HANDOUTS: readonly Handout[] = HANDOUTS.filter((handout) => handout !== 'certificates');

export interface HandoutOptions {
  /** By default `USUAL_HANDOUTS`. */
  only?: readonly Handout[];
}

const WRITERS: Record<Handout, (results: Results) => Html | Html[] | false> = {
  results: resultsPage,
  awards: awardsHtml,
  certificates: certificatesHtml,
  teams: teamPages,
  slips: slipsHtml,
};

export function handoutsHtml(results: Results, { only = USUAL_HANDOUTS }: HandoutOptions = {}): string {
  const body = html`${HANDOUTS.filter((handout) => only.includes(handout)).map((handout) => WRITERS[handout](results))}`;
  const nothing = html`<p class="page">There is nothing of this kind to hand out.</p>`;
  return page(`${results.name}: handouts`, base + paper + css, body.text ? body : nothing);
}
