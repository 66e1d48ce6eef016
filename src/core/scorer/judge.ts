import { entryOf, firstPlaceWhere } from '../collections.ts';
import { fold } from '../dictionary/spelling.ts';
import { cancelsShared, pointsFor, type Rules, roundPoints } from '../rules/rules.ts';
import { costOf, freeMistakesIn } from './mistakes.ts';
import type { Player } from './names.ts';
import { decidingRuling, type GameRulings } from './ruling-book.ts';
import type { Ruling } from './rulings.ts';
import type { JudgedWord } from './scores.ts';
import type { Game } from './sheet.ts';
import { isInvalid, type OwnVerdict, ownVerdict, type Referee, type WordCall } from './verdict.ts';

/** A sheet with its verdicts, before any adjustment. */
export interface JudgedSheet extends Player {
  points: number;
  /** In the order of the paper. A forfeited sheet has none. */
  words: JudgedWord[];
  forfeit?: Ruling;
}

/** One sheet's use of a word. If the sheet has the word several times, `judged` is the first. */
export interface Writing {
  /** The index of the sheet in its game. */
  sheet: number;
  judged: JudgedWord;
  /** How often that sheet has the word. */
  times: number;
}

/** Finds this sheet's writing among the writings of one word, which are in the order of their sheets. */
export function writingOn(sheet: number, sameWord: readonly Writing[]): Writing | undefined {
  const writing = sameWord[firstPlaceWhere(sameWord.length, (index) => sameWord[index]!.sheet >= sheet)];
  return writing?.sheet === sheet ? writing : undefined;
}

export interface Judgement {
  /** In the order of the game's own sheets. */
  sheets: JudgedSheet[];
  /** By folded word: one writing for each sheet that has it, in the order of the sheets. */
  writings: Map<string, Writing[]>;
  /** The rulings that matched a sheet or a word. */
  used: Set<Ruling>;
}

/** The `writings` of sheets that are already judged. */
export function writingsIn(sheets: readonly JudgedSheet[]): Judgement['writings'] {
  const writings = new Map<string, Writing[]>();
  for (const [sheet, { words }] of sheets.entries()) {
    for (const judged of words) {
      const sameWord = entryOf(writings, judged.word, () => []);
      if (judged.verdict === 'repeat') sameWord.at(-1)!.times++;
      else sameWord.push({ sheet, judged, times: 1 });
    }
  }
  return writings;
}

function pointsOf(word: string, verdict: OwnVerdict, rules: Rules): number {
  if (verdict === 'scored') return pointsFor(word, rules);
  return isInvalid(verdict) ? 0 - costOf(word, rules) : 0;
}

/** Gives every written word of one game its verdict. */
export function judgeGame({ board, sheets }: Game, referee: Referee, rulings: GameRulings): Judgement {
  const { rules, dictionary } = referee;
  const writings = new Map<string, Writing[]>();
  const used = new Set<Ruling>();

  function rulingOn(word: string, sheet: number): Ruling | undefined {
    const onWord = rulings.onWord(word, sheets[sheet]!);
    for (const ruling of onWord) if (ruling.word !== null) used.add(ruling);
    return decidingRuling(onWord);
  }

  function judgeWord(typed: string, source: string | null, sheet: number): JudgedWord {
    const word = fold(typed, dictionary.alphabet);
    const earlier = writings.get(word);
    const latest = earlier?.at(-1);
    if (latest?.sheet === sheet) {
      latest.times++;
      return { word, typed, verdict: 'repeat', points: 0, source };
    }

    const ruling = rulings.scopes.length > 0 ? rulingOn(word, sheet) : undefined;
    // Most words are on several sheets. The first sheet's verdict is used again, unless a different ruling applies.
    const firstJudged = earlier?.[0]?.judged;
    const verdict =
      firstJudged && firstJudged.ruling === ruling
        ? (firstJudged.verdict as OwnVerdict)
        : ownVerdict(word, board, referee, ruling?.ruling as WordCall | undefined);
    const judged: JudgedWord = { word, typed, verdict, points: pointsOf(word, verdict, rules), source };
    if (ruling) judged.ruling = ruling;
    if (earlier) earlier.push({ sheet, judged, times: 1 });
    else writings.set(word, [{ sheet, judged, times: 1 }]);
    return judged;
  }

  const judgedSheets = sheets.map((sheet, index): JudgedSheet => {
    const { player, team } = sheet;
    const forfeits = rulings.onSheet('forfeit', sheet);
    for (const forfeit of forfeits) used.add(forfeit);
    if (forfeits[0]) return { player, team, points: 0, words: [], forfeit: forfeits[0] };
    return { player, team, points: 0, words: sheet.words.map(({ typed, source }) => judgeWord(typed, source, index)) };
  });

  for (const { words } of judgedSheets) for (const mistake of freeMistakesIn(words, rules)) mistake.points = 0;
  const cancels = cancelsShared(rules);
  for (const sameWord of writings.values()) {
    for (const { sheet, judged } of sameWord) {
      if (cancels && sameWord.length > 1 && judged.verdict === 'scored') {
        judged.verdict = 'shared';
        judged.points = 0;
      }
      judgedSheets[sheet]!.points += judged.points;
    }
  }
  for (const sheet of judgedSheets) sheet.points = roundPoints(sheet.points);
  return { sheets: judgedSheets, writings, used };
}
