// What each ruling on a word did to the sheets that have it.
import { groupBy } from '../core/collections.ts';
import { describePlayer } from '../core/scorer/names.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import type { JudgedWord } from '../core/scorer/scores.ts';
import { describeVerdict } from '../core/scorer/verdict.ts';
import { capitalised, listedBriefly, plural } from '../core/wording.ts';
import type { Scores } from '../review/reviewed-scores.ts';

const MOST_NAMES = 4;

function outcomeOf({ verdict, points }: JudgedWord): string {
  if (verdict === 'scored') return `scores ${plural(points, 'point')}`;
  return `${describeVerdict(verdict)}, ${points < 0 ? `costing ${plural(-points, 'point')}` : 'so no points'}`;
}

/**
 * Returns a function that describes a ruling's effect, as in "Scores 1 point for Ana (Red).". The description is empty
 * for a ruling that applies to no written word.
 */
export function rulingEffects({ games }: Scores): (ruling: Ruling) => string {
  const ruled = games.flatMap(({ sheets }) =>
    sheets.flatMap((sheet) => sheet.words.filter(({ ruling }) => ruling).map((word) => ({ sheet, word }))),
  );
  const byRuling = groupBy(ruled, ({ word }) => JSON.stringify(word.ruling));
  return (ruling) => {
    const byOutcome = groupBy(byRuling.get(JSON.stringify(ruling)) ?? [], ({ word }) => outcomeOf(word));
    const sentences = Array.from(byOutcome, ([outcome, writings]) => {
      const names = writings.map(({ sheet }) => describePlayer(sheet));
      return `${capitalised(outcome)} for ${listedBriefly(names, MOST_NAMES)}.`;
    });
    return sentences.join(' ');
  };
}
