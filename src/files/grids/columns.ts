// Recognises the headers of columns. A field is what a column holds, such as the player or the word, however its header
// is worded.
import { fold } from '../../core/dictionary/spelling.ts';
import { JoggleError } from '../../core/errors.ts';
import { ENGLISH } from '../../core/letters/alphabet.ts';
import { listed, quote } from '../../core/wording.ts';

/** The usual headers for each field, in lower case and without the words of `FILLER`. */
const SYNONYMS = {
  round: 'round|rounds|rnd|rd|r|heat|session|ronde|runde|ronda',
  leg: 'leg|legs|l|manche',
  /** Read as the leg, or as the table if another column holds the leg. */
  game: 'game|set|match',
  table: 'table|tables|tbl|tab|t|desk|tisch|mesa|tafel',
  board: 'board|boards|letters|board letters|grid|cubes|dice',
  team: 'team|teams|team name|name team|club|school|squad|side|house|equipe|equipo|mannschaft',
  player:
    'player|players|name|names|player name|players name|name player|full name|contestant|contestant name|participant|' +
    'participant name|competitor|entrant|student|student name|pupil|member|person|who|joueur|nom|spieler|jugador|nombre|speler|naam|name2',
  'first name': 'first name|firstname|given name|forename',
  'last name': 'last name|lastname|family name|surname',
  word: 'word|words|word list|wordlist|list words|more words|additional words|w|answer|answers|entry|entries|guess|guesses|mot|mots|wort|worter|palabra|palabras|woord|woorden',
  seat: 'seat|seats|position|pos|role|slot|player seat',
  ruling: 'ruling|rulings|decision|judgement|judgment|action',
  points: 'points|point|pts|score|scores|total|total points|adjustment|amount',
  note: 'note|notes|comment|comments|remark|remarks|reason|why',
  timestamp: 'timestamp|time|date|submitted|start time|completion time|last modified time',
  /** Only Joggle's own reports have these. */
  result: 'verdict|rank',
} as const;

/** `written` has no synonyms above, since only a column's cells show whether "Words written" holds words or their count. */
export type Field = keyof typeof SYNONYMS | 'written';

const COUNT_OF_WORDS =
  /^(?:(?:(?:total )?(?:number|no|nr|num|count|#|n)(?: of)?|how many|total) ?words(?: (?:written|found|did you (?:write|find)))?|(?:words?|written) ?count|(?:(?:words|number|no|total|#) ?)?written|count)$/;

/** Whether a header may stand over the number of words that each paper holds. */
export function mayHeadCount(header: string): boolean {
  const plain = header
    .slice(0, 120)
    .toLowerCase()
    .replace(/\(.*?\)/g, '');
  return COUNT_OF_WORDS.test(plain.replace(/[^a-z#]+/g, ' ').trim());
}

const FIELDS = new Map(
  Object.entries(SYNONYMS).flatMap(([field, names]) => names.split('|').map((name) => [name, field as Field] as const)),
);

/** Words that surround the field's name in a header such as "What is your name?". */
const FILLER =
  /\b(?:your|you|my|which|what|whats|is|are|was|were|did|do|the|this|of|in|on|at|for|all|a|please|enter|type|typed|here|find|found|written|wrote|write|down|sit|sitting|seated|play|played|playing|one|per|each|line|row)\b/g;

/** The field that a header names, if it is one that Joggle knows. */
export function fieldOf(header: string): Field | undefined {
  if (header.length > 120) return undefined;
  const plain = fold(header.replace(/([a-z])([A-Z])/g, '$1 $2'), ENGLISH)
    .replace(/\(.*?\)|\[.*?\]|['’]s\b|[,?:].*|\. .*/gs, '')
    .replace(/[^a-z0-9]+/g, ' ');
  // "Word 2" is a column of words, but "Round 2" is a label, and "Number of words" a count.
  const bare = /^ ?(?:word|w) ?\d+ ?$/.test(plain) ? 'word' : plain.replace(/(?<=\S) (?:no|nr|num|number|id) ?$/, '');
  const known = (text: string): Field | undefined => FIELDS.get(text.trim().replace(/ +/g, ' '));
  const field = known(bare) ?? known(bare.replace(FILLER, '')) ?? FIELDS.get(header.toLowerCase());
  const mentionsNumber =
    header.includes('#') || (bare !== plain && bare !== 'word') || /\b(no|nr|num|number|id) ?$/.test(plain);
  // "Word no." and "Word #" head the numbering of the words, and not the words.
  return field === 'word' && mentionsNumber ? undefined : field;
}

/**
 * The field of each cell of a header row. `chosen` holds the user's choices by lower-case header, and overrules the
 * rest.
 */
export function fieldsOf(headers: readonly string[], chosen?: ReadonlyMap<string, Field>): (Field | undefined)[] {
  const fields = headers.slice(0, 1000).map((header) => chosen?.get(header.toLowerCase()) ?? fieldOf(header));
  // Games are the legs of a round; beside a column of legs, they can only be its tables.
  const game = (['leg', 'table'] as const).find((field) => !fields.includes(field));
  return fields.map((field) => (field === 'game' ? game : field));
}

const CHOICES = ['player', 'word', 'team', 'round', 'leg', 'table', 'board', 'written', 'ignore'];

/** Reads choices such as `player=Contestant`, for `fieldsOf`. */
export function toChosenColumns(choices: readonly string[] = []): Map<string, Field> {
  return new Map(
    choices.map((choice) => {
      const [, name = '', header = ''] = /^(\w+)=(.+)$/s.exec(choice) ?? [];
      if (CHOICES.includes(name)) return [header.trim().toLowerCase(), name === 'ignore' ? 'note' : (name as Field)];
      throw new JoggleError(
        'bad-usage',
        `The column ${quote(choice)} is not understood. Give ${listed(CHOICES, 'or')}, then = and the header.`,
      );
    }),
  );
}
