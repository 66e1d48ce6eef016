// The assumptions about text that a layout took for a player's name.
import { groupBy } from '../core/collections.ts';
import { nameKey } from '../core/scorer/names.ts';
import { quote } from '../core/wording.ts';
import { fieldOf } from '../files/grids/columns.ts';
import type { Assumption, Piece } from './assumptions.ts';
import { firstWordsOf, mayChangeScore } from './cells.ts';
import { caseOf, hasDate, hasTitleWord, isCapitalised, isMostly } from './classify.ts';
import { type Context, isGeneric } from './context.ts';
import type { ReadStretch } from './follow.ts';
import { type FoundSheet, pieceOf } from './games.ts';
import { MAY_CHANGE_SCORE } from './left-out.ts';
import type { GridScope, Stretch } from './plan.ts';
import type { Witnesses } from './witnesses.ts';

/** What typists call rows and columns that are no player's. The list was chosen by a model. */
const NOBODY =
  /^(?:(?:typed|checked|scored|judged|encoded|prepared|verified) by\b|e\.g\.|[(*]|page \d|.+ total$|(?:example|sample)\b|(?:all|the|total|shared|common|duplicates?|cancell?ed|crossed|out|invalid|valid|unique|missed|longest|best|answers?|key|solutions?|words?|list|winner|judge|referee|typist|scorer|venue|organi[sz]er|test|\s)+$)/i;

/** Lines that credit a helper, or quote from the sheets. */
const ABOUT_THE_SHEETS = / by$|^(?:longest|best) words?$/i;

/** A line such as `Weather: rain` stands out if it has at most `remark` words, and most sheets have at least `sheet`. */
const WORDS_OF = { remark: 2, sheet: 6 };

/** Whether the first or last named line opens with an ordinary word, and is far shorter than the sheets. */
function isAside(entry: ReadStretch, all: readonly ReadStretch[], witnesses: Witnesses): boolean {
  const { context, isNameByPlace } = entry.stretch;
  const count = ({ words }: ReadStretch): number => words?.length ?? 0;
  if (isNameByPlace !== false || (entry !== all[0] && entry !== all.at(-1))) return false;
  const isOrdinary = !context.team && firstWordsOf(context.player).every((word) => witnesses.isWord(word));
  return isOrdinary && count(entry) <= WORDS_OF.remark && isMostly(all, (other) => count(other) >= WORDS_OF.sheet);
}

function isNoName(name: string): boolean {
  if (/^player ?\d+$/i.test(name) || name.includes('@')) return false;
  return (
    (name.length > 2 && Boolean(fieldOf(name))) ||
    NOBODY.test(name) ||
    mayChangeScore(name) ||
    hasTitleWord(name) ||
    hasDate(name) ||
    /[{}]/.test(name)
  );
}

const CONTINUED = /^(.+?)[\s,(-]+(?:cont(?:['’]?d|inued)?\.?|(?:p|pg|page)\.? ?[2-9]|(?<=\()(?:back|overleaf))\)?$/i;

/** Joins a stretch under a name such as `Ana (cont.)` to Ana's own, if she has just one above it in that game. */
export function joinContinued(stretches: readonly Stretch[]): void {
  const keyOf = ({ round, leg, table, stage, group }: Context, name: string): string =>
    [round, leg, table, stage, group, nameKey(name)].join('\n');
  const stemOf = ({ context: { player, team } }: Stretch): string | undefined =>
    (CONTINUED.exec(player) ?? CONTINUED.exec(`${player} (${team})`))?.[1];
  const further = new Set(stretches.filter(stemOf));
  if (further.size === 0) return;
  const others = stretches.filter((stretch) => !further.has(stretch));
  const byName = groupBy(others, ({ context }) => keyOf(context, context.player));
  for (const stretch of further) {
    const [first, another] = byName.get(keyOf(stretch.context, stemOf(stretch)!)) ?? [];
    if (!first || another || first.line > stretch.line) continue;
    first.isWhole = false;
    Object.assign(stretch, { context: first.context, isWhole: false });
  }
}

const wordsOf = ({ words = [] }: Pick<ReadStretch, 'words'>): string[] => words.map(({ typed }) => typed);

/**
 * Separates the rows that hold no sheet from those that do. Such a row has no word of the board, and either no name or
 * text that is typed unlike the words of the others, as a second header or "Typed by: Maria" is.
 */
export function assumeOfPlayers(
  all: readonly ReadStretch[],
  { gridName, witnesses }: GridScope,
): { read: ReadStretch[]; assumptions: Assumption[] } {
  const assumptions: Assumption[] = [];
  const areWordsPlain = isMostly(all.slice(0, 100).flatMap(wordsOf), (word) => caseOf(word) !== 'capitalised');
  const opensWithCapital = (entry: ReadStretch): boolean => caseOf(entry.words?.[0]?.typed ?? '') === 'capitalised';
  const isPhone = all.some(
    (entry) => opensWithCapital(entry) && witnesses.isPlayable(wordsOf(entry)[0]!, entry.stretch.context),
  );
  const suspects = new Map<string, boolean>();
  let written: Set<string> | undefined;
  const isOnASheet = (word: string): boolean => {
    written ??= new Set(all.filter(({ stretch }) => !isNoName(stretch.context.player)).flatMap(wordsOf));
    return written.has(word);
  };

  const read = all.filter((entry, index) => {
    const { context, line, isNameByPlace } = entry.stretch;
    const { player, team } = context;
    if (!suspects.has(player)) suspects.set(player, isNoName(player) && !witnesses.isEntrant(player));
    const hasOddStart = areWordsPlain && !isPhone && opensWithCapital(entry);
    const hasOddTeam =
      team !== undefined && (mayChangeScore(team) || /^(?:late|cont\b|contd|continued|more|absent)/i.test(team));

    const words = wordsOf(entry);
    const pieces: Piece[] = [{ words, context }];
    const isUnlike = (hasOddStart && words.every((word) => caseOf(word) !== 'lower')) || words.join(' ') === player;
    const isNoSheet =
      suspects.get(player) || (isUnlike && index === 0 && all.length > 2 && !witnesses.isEntrant(player));
    const isName = areWordsPlain && words.length <= 3 && words.every(isCapitalised);
    const isQuoted = (word: string): boolean => ABOUT_THE_SHEETS.test(player) && (isName || isOnASheet(word));
    if (isNoSheet && !entry.isDashed && all.length > 1 && witnesses.playable(words, context).every(isQuoted)) {
      const taken = `line ${line} holds no sheet: ${quote([player, ...words].join(' '))}`;
      const stake = { on: mayChangeScore(taken) ? 'anything' : 'nothing' } as const;
      assumptions.push({ gridName, line, taken, otherwise: MAY_CHANGE_SCORE, stake });
      return false;
    }

    const assume = (taken: string, otherwise: string, at: Piece[] = pieces): void =>
      void assumptions.push({ gridName, line, taken, otherwise, stake: { on: 'name', name: player, pieces: at } });
    // Only its place shows that a name such as Rose is no word, if it is on the board and typed as the words are.
    const mayBeWord = isNameByPlace && caseOf(player) === caseOf(words[0] ?? '');
    const parts = mayBeWord || /[\s,].*[\s,]|(?:^|\s)\p{Ll}.*\s|\s\p{Ll}/u.test(player) ? firstWordsOf(player) : [];
    const playableParts = witnesses.playable(parts, context).length;
    if (
      suspects.get(player) ||
      isAside(entry, all, witnesses) ||
      (isName && words.length > 1 && witnesses.playable(words, context).length < words.length)
    ) {
      assume(
        `${quote(player)} is read as a player's name`,
        "It may be a heading. If these are no player's words, delete them.",
      );
    }
    if (playableParts * 2 > parts.length) {
      assume(
        `${quote(player)} is read as a player's name`,
        "It may be words. If so, type their player's name before them. If not, add a header such as player,word.",
        [{ words: parts, context }],
      );
    }
    if (hasOddTeam) {
      assume(
        `${quote(team)} is read as the team of ${player}`,
        'It may be a remark. If so, delete it, and add any ruling that it calls for.',
      );
    }
    if (hasOddStart && entry.lines[0]?.count === 1 && !witnesses.isPlayable(words[0]!, context)) {
      assume(
        `${quote(words[0]!)} is read as written by ${player}`,
        'It may be part of the name, or a team. If so, type the whole name in one cell, and a team as in "Ana (Red)".',
      );
    }
    return true;
  });
  return { read, assumptions };
}

/** Names that differ only in a number, such as `Ana 1` and `Ana 2`, may be one player's sheets of different games. */
export function assumeOfNumberedNames(found: readonly FoundSheet[], witnesses: Witnesses): Assumption[] {
  const numbered = found.filter(({ sheet }) => /\d/.test(sheet.player) && !witnesses.isEntrant(sheet.player));
  const stemOf = (name: string): string => name.replace(/[\s(#_-]*\d+\)?$/, '');
  const byStem = groupBy(numbered, ({ sheet }) => nameKey(stemOf(sheet.player)));
  const series = [...byStem.values()].flatMap((same) => {
    const other = same.find(({ sheet }) => nameKey(sheet.player) !== nameKey(same[0]!.sheet.player));
    const stem = stemOf(same[0]!.sheet.player);
    return other && stem.length > 1 && !isGeneric(stem) && !fieldOf(stem) ? [[same[0]!, other] as const] : [];
  });
  // One series, such as Guest 1 to Guest 8, is how the players are named.
  if (series.length < 2) return [];
  const [one, other] = series[0]!;
  return [
    {
      gridName: other.gridName,
      line: other.line,
      taken: `${quote(one.sheet.player)} and ${quote(other.sheet.player)} are read as two players`,
      otherwise: 'The number may be a round or a leg. If so, say which, as in "Ana round 2".',
      stake: { on: 'anything' },
    },
  ];
}

const NUMBERED_PAGE = /^(.*?\p{L}\.?)[\s(#_,-]{0,4}(?:\b(p|pg|page|pt|part|sheet|side)\.? ?)?\d+\)?$/iu;

/** A name such as `Ana p2`, beside `Ana` or `Ana p1`, may head the rest of her sheet. */
export function assumeOfFurtherPages(found: readonly FoundSheet[]): Assumption[] {
  const names = new Set(found.map(({ sheet }) => nameKey(sheet.player)));
  const byStem = groupBy(found, ({ sheet }) => nameKey(NUMBERED_PAGE.exec(sheet.player)?.[1] ?? ''));
  // "Red P1" and "Red P2" are seats, as other teams' numbered names then show.
  const isPaged = (stem: string): boolean =>
    byStem.has('') && byStem.size === 2 && byStem.get(nameKey(stem))!.length > 1;
  return found.flatMap((page) => {
    const { gridName, line, sheet } = page;
    const [, stem, pageWord] = NUMBERED_PAGE.exec(sheet.player) ?? [];
    if (!stem || !(names.has(nameKey(stem)) || (pageWord && isPaged(stem)))) return [];
    return {
      gridName,
      line,
      taken: `${quote(sheet.player)} is read as a player's name`,
      otherwise: `It may be a page of the sheet of ${stem}. If so, put that sheet's words together, under one name.`,
      stake: { on: 'name', name: sheet.player, pieces: [pieceOf(page)] },
    };
  });
}

/** If all that was read is one list, and only its file names its player, it may hold a whole table's words. */
export function assumeOfOnlyList(found: readonly FoundSheet[]): Assumption[] {
  const [only, another] = found;
  if (!only || another || only.sheet.team || only.sheet.player !== only.place.context.player) return [];
  const { gridName, sheet } = only;
  return [
    {
      gridName,
      taken: `it is read as the words of one player, ${quote(sheet.player)}, after its name`,
      otherwise: "It may hold several players' words. To say whose they are, add a header such as player,words.",
      stake: { on: 'name', name: sheet.player, pieces: [pieceOf(only)] },
    },
  ];
}
