import { groupBy } from '../core/collections.ts';
import { countLabels, describeGame, roundTitle } from '../core/scorer/labels.ts';
import { describePlayer } from '../core/scorer/names.ts';
import { describeRuling, type Ruling } from '../core/scorer/rulings.ts';
import type { JudgedWord, Match, ScoredGame, ScoredSheet, Standings } from '../core/scorer/scores.ts';
import { VERDICTS } from '../core/scorer/verdict.ts';
import { capitalised, plural, printable } from '../core/wording.ts';
import type { Scores, Warning } from '../review/reviewed-scores.ts';
import { checklistOf, queriesHeading } from './checklist.ts';
import { queryLines, settledLines, summaryBlocks } from './checklist-text.ts';
import type { ShownScores } from './one-entrant.ts';
import { describeNominated, type Nominated } from './rules-text.ts';
import { leaderLine, PROVISIONAL, rulingNote, standingsNotes, standingsTable, type TableName } from './score-tables.ts';
import { aligned, joinLines, paragraph, type Screen, style, wrapped } from './text.ts';

export function warningLine({ code, message }: Warning): string {
  return `${code}: ${message}`;
}

export function rulingLine(ruling: Ruling): string {
  return `${describeRuling(ruling)}${ruling.note ? `: ${ruling.note}` : ''}`;
}

/** Confirmations change no verdict, and there may be hundreds, so they are only counted. */
export function rulingLines(rulings: readonly Ruling[]): string[] {
  const deciding = rulings.filter(({ ruling }) => ruling !== 'confirm');
  const confirmations = rulings.length - deciding.length;
  const counted =
    confirmations > 0 ? [`${plural(confirmations, 'confirmation')} that a paper says what was typed`] : [];
  return [...deciding.map(rulingLine), ...counted];
}

function matchLine({ teams, points, winner, complete }: Match): string {
  return `${teams[0]} ${points[0]}, ${teams[1]} ${points[1]}: ${winner ? `${winner} wins` : complete ? 'a draw' : 'not finished'}`;
}

export function matchLines({ rounds }: Scores): string[] {
  return rounds.flatMap(({ round, matches = [] }) =>
    matches.map((match) => `${roundTitle(round ?? '')}: ${matchLine(match)}`),
  );
}

export function gameTitle(game: ScoredGame): string {
  return countLabels(game) > 0 ? capitalised(describeGame(game)) : 'The game';
}

/** Collects a report as blocks of lines, which are printed with a blank line between them. */
class TextReport {
  readonly blocks: string[][] = [];
  readonly #screen: Screen;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  add(heading: string, lines: readonly string[]): void {
    if (lines.length > 0) this.blocks.push([style(printable(heading), 'bold', this.#screen), ...lines]);
  }

  paragraphs(heading: string, texts: readonly string[]): void {
    this.add(
      heading,
      texts.flatMap((text) => paragraph('- ', text, this.#screen)),
    );
  }

  standings(heading: string, standings: Standings, kind: 'teams' | 'players'): void {
    if (standings[kind].length > 0) {
      this.add(heading, aligned(standingsTable(standings, kind).map((row) => row.map((cell) => cell ?? ''))));
    }
  }

  rounds({ rounds }: Scores): void {
    for (const round of rounds) {
      for (const part of [round, ...round.legs].filter((part) => round.round !== null || part !== round)) {
        const title = capitalised(
          describeGame({ round: round.round, leg: 'leg' in part ? part.leg : null, table: null }),
        );
        this.standings(`${title}: teams`, part, 'teams');
        this.standings(`${title}: players`, part, 'players');
      }
    }
  }

  game(game: ScoredGame): void {
    const missed = game.missed.slice(0, 5).map(({ word }) => word);
    this.add(`${gameTitle(game)}: ${game.board ?? 'no board'}`, [
      ...game.sheets.flatMap((sheet) => this.#sheet(sheet)),
      ...(missed.length > 0 ? wrapped('  Nobody found: ', missed, this.#screen) : []),
    ]);
  }

  #sheet(sheet: ScoredSheet): string[] {
    const remarks = [
      ...(sheet.rulings ?? []).map(rulingNote),
      ...(sheet.tieBreak ? [`ahead by ${sheet.tieBreak}`] : []),
    ];
    if (sheet.words.length === 0 && !sheet.rulings) remarks.push('an empty sheet');
    const head = `  ${sheet.rank}. ${describePlayer(sheet)}: ${[plural(sheet.points, 'point'), ...remarks].join('; ')}`;
    const show = ({ word, points, ruling }: JudgedWord): string =>
      `${word}${points ? ` ${points}` : ''}${ruling ? ` [${rulingNote(ruling)}]` : ''}`;
    const byVerdict = groupBy(sheet.words, ({ verdict }) => verdict);
    const lines = VERDICTS.toReversed().flatMap((verdict) => {
      const words = byVerdict.get(verdict)?.map((word, index, all) => show(word) + (index < all.length - 1 ? ',' : ''));
      return words ? wrapped(`       ${verdict.padEnd(14)}`, words, this.#screen) : [];
    });
    return [printable(head), ...lines];
  }
}

/**
 * The room for the summary: a screen of 24 lines, less the command, two lines on how to see more, and the next prompt.
 */
const SUMMARY_LINES = 20;

export type TextPart = TableName | 'summary' | 'standings' | 'all';

export function scoresText(
  scores: ShownScores,
  title: string | undefined,
  part: TextPart,
  screen: Screen,
  nominated: Nominated,
): string {
  const report = new TextReport(screen);
  const shows = (...parts: TextPart[]): boolean => parts.includes(part);
  const opening = [
    ...(title ? [style(printable(title), 'bold', screen)] : []),
    ...(scores.only ? paragraph('', leaderLine(scores), screen) : []),
    ...(scores.provisional ? [PROVISIONAL] : []),
  ];
  if (opening.length > 0) report.blocks.push(opening);
  const checklist = checklistOf(scores);
  if (shows('summary')) {
    const room = SUMMARY_LINES - (opening.length > 0 ? opening.length + 1 : 0);
    report.blocks.push(...summaryBlocks(scores, checklist, screen, room));
  }
  if (shows('teams', 'standings', 'all')) report.standings('Teams', scores, 'teams');
  if (shows('players', 'standings', 'all')) report.standings('Players', scores, 'players');
  const notes = standingsNotes(scores)
    .concat(shows('all') ? describeNominated(nominated) : [])
    .flatMap((note) => paragraph('', note, screen));
  if (notes.length > 0 && shows('teams', 'players', 'standings', 'all')) report.blocks.push(notes);
  if (shows('rounds', 'standings', 'all')) report.paragraphs('Matches', matchLines(scores));
  if (shows('rounds')) report.rounds(scores);
  if (shows('queries', 'all')) {
    report.add('What is settled', settledLines(checklist, screen));
    report.add(queriesHeading(checklist), queryLines(checklist, screen));
  }
  if (shows('warnings')) report.paragraphs('Warnings', scores.warnings.map(warningLine));
  if (shows('warnings') && scores.warnings.length === 0) report.blocks.push(['There are no warnings.']);
  if (shows('queries', 'all')) report.paragraphs('Warnings', checklist.others.map(warningLine));
  if (shows('rulings')) report.paragraphs('Rulings', scores.rulings.map(rulingLine));
  if (shows('all')) report.paragraphs('Rulings', rulingLines(scores.rulings));
  if (shows('words', 'all')) for (const game of scores.games) report.game(game);
  // After many games the standings have scrolled off the screen, so the result is repeated.
  if (shows('all') && scores.games.length > 3 && !scores.only) {
    report.standings('Teams, once more', scores, 'teams');
    const pointer = "The players' standings, and what to check, are at the top.";
    report.blocks.push(paragraph('', `${leaderLine(scores)} ${checklist.verdict} ${pointer}`, screen));
  }
  return report.blocks.map(joinLines).join('\n');
}
