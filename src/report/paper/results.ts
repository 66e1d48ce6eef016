// What the handouts share.
import type { Language } from '../../core/letters/languages.ts';
import type { SeatHolder } from '../../core/scorer/awards.ts';
import type { Scores } from '../../review/reviewed-scores.ts';
import { isSettled } from '../checklist.ts';
import { type Html, html } from '../html/html.ts';
import type { Nominated } from '../rules-text.ts';
import { PROVISIONAL } from '../score-tables.ts';

export interface Results extends Nominated {
  name: string;
  scores: Scores;
  /** The dictionary's language, which is needed to recognise rude words. */
  language: Language;
  /** Who holds which seat, for the award to the best player in each seat. */
  roster: readonly SeatHolder[];
}

/** A printed page can't be corrected later, so each handout says if the result could still change. */
export function cautionHtml(scores: Scores): Html | false {
  if (isSettled(scores)) return false;
  const caution = scores.provisional ? PROVISIONAL : 'Not settled: a check of the typing could still change a rank.';
  return html`<p class="caution">${caution}</p>`;
}
