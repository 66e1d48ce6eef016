// What a title row, or the name of a folder, file or tab, says about the sheets under it.
import type { Board } from '../../core/board.ts';
import { type GameLabels, LABEL_WORDS, LABELS, NUMBER_WORDS, toLabel } from '../../core/scoring/labels.ts';
import type { Named } from '../../core/scoring/names.ts';

export type Context = Partial<GameLabels & Named & { board: Board }>;

const SHORT_FORMS = Object.values(LABEL_WORDS).join('|');
const PATTERNS = LABELS.map((name) => {
  const numbered = `(?:${LABEL_WORDS[name]})[\\s.:_#-]*(?:no\\.? ?)?(\\d+)(?=$|[^\\p{L}\\d]|(?:${SHORT_FORMS})[ _-]?\\d)`;
  const spelled = `${name}[\\s:_-]+(${NUMBER_WORDS.join('|')}|[a-z]\\d*)(?![\\p{L}\\d'’])`;
  const ordinal = `(\\d+)(?:st|nd|rd|th)[ _-]${name}(?!\\p{L})`;
  return [name, new RegExp(`(?<!\\p{L})(?:${numbered}|${spelled}|${ordinal})`, 'iu')] as const;
});

/** Words that say what a file is, not whose it is. */
const GENERIC =
  /^(?:(?:word|answer|score)?(?:sheets?|lists?)|words?|tab|book|workbook|data|input|output|standard|export|responses?|form|results?|scores?|entries|answers|untitled|document|new|text|file|typed|typing|upload|all|games?|rounds?|legs?|tables?|players?|teams?|copy|of|and|the|\d+)\d*$/i;

export function isGeneric(text: string): boolean {
  return text.split(/[^\p{L}\d]+/u).every((part) => part === '' || GENERIC.test(part));
}

/** The round, leg and table in a text such as `r1-leg2-table3`, and the text that is left. */
export function findLabels(text: string): { labels: Partial<GameLabels>; rest: string } {
  const labels: Partial<GameLabels> = {};
  let rest = text.slice(0, 500);
  for (const [name, pattern] of PATTERNS) {
    rest = rest.replace(pattern, (_, numbered, spelled, ordinal) => {
      labels[name] = toLabel(numbered ?? spelled ?? ordinal);
      return ' ';
    });
  }
  return { labels, rest: trimSigns(rest.replaceAll('_', ' ')) };
}

function trimSigns(text: string): string {
  return text.replace(/[([][\s,;-]*[)\]]/g, '').replace(/^[\s,;:.|/–—-]+|[\s,;:|/–—-]+$/g, '');
}

/** `Ana (Red)` as a player and a team. */
export function splitTeam(text: string): { player: string; team?: string } {
  const [, player, team] = (text.length < 500 && /^(.*\S)\s*[([]\s*(\S(?:.*\S)?)\s*[)\]]$/.exec(text)) || [];
  return team && !/^\d+$/.test(team) ? { player: player!, team } : { player: text };
}

/** What one folder's, file's or tab's name gives. A name that says nothing else is taken for a player's. */
export function contextOfName(name: string): Context {
  const { labels, rest } = findLabels(name.replace(/(?: ?\(\d+\)|[ _-]+copy(?: \d+)?| \(copy\))+$|^copy of /gi, ''));
  const context: Context = { ...labels };
  // "Team Red", "team-red player-ana", "Ana - Team Red"
  const [, before = rest, team, after] =
    /^(.*?)(?<![\p{L}([])team[\s:-]+(.+?)(?:(?:\s-\s|[\s,-]+player[\s:-]+)(.+))?$/iu.exec(rest) ?? [];
  if (team && !team.includes(')')) context.team = team;
  const who = trimSigns(context.team ? (after ?? before) : rest).replace(/^player[\s:-]+(?=\p{L}{2})/iu, '');
  return isGeneric(who) && !/^player ?\d+$/i.test(who) ? context : { ...context, ...splitTeam(who) };
}
