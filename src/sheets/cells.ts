// From the text of a cell to the words and numbers in it.

const NUMBER = /^[([=+×x#-]?\d+(?:[.,]\d+)?(?:pts?)?[)\]]?$/i;
const NUMBERING = /^(?:\(?\d+[.):]+-?|\(?[a-z]\)|#\d+[.):]?|\d+-(?=\p{L}))/u;
const NOTHING = /^(?:[-–—−]+|n\/a|[([](?:none|blank|empty|nil|no words)[)\]])$/i;
const TOTAL = /^(?:(?:sub|grand)?totals?|sum|score|points|pts|count|words)$/i;
/** One entry and its points, as in `spied - 2 points`. */
const WITH_UNIT = /^([^\d,;]{1,40}\d+) +(?:pts?|points?)\.?\)?$/i;
/** A slash separates two words, except in `n/a`. */
const SEPARATORS = /[\s,;|、，／]+|(?<!\bn)\/|\/(?!a\b)/i;
const SIGNS_BEFORE = new Set('-–—−*•·◦▪‣●○■□✓✔>+"\'“‘„«');
const SIGNS_AFTER = new Set('.!:*✓✔"\'”’“»=');
/** Long enough for "Grand total points: 123". */
const LONGEST_TOTAL = 30;
/** Long enough for any likely word that is typed with a space after each letter. */
const LONGEST_SPACED_WORD = 80;
/** This many characters of a text are enough to judge what it is. */
const SAMPLE_LENGTH = 500;

/** Words by which a typist says that something should not count as it stands. The list was chosen by a model. */
const CANCELLING =
  'cross(?:ed)?[ -](?:out|off)|str(?:uck|ike)[ -]?(?:out|off|through)|scratched out|scribbled out|illegible|unreadable|not sure|after (?:the )?(?:bell|time|buzzer)|disqualified|disallowed|not (?:allowed|accepted)';
const CHANGES_SCORE = new RegExp(
  `\\b(?:${CANCELLING}|crossed|struck|erased|deleted|removed|void|cancel|ignore|dq|forfeit|penalt|deduct|bonus|adjust|correction|minus|do(?:es)?(?: not|n.t) count)|[a-z] [-−]\\d`,
  'i',
);
/** Text in brackets that is more than a number, such as points, or else a cross, an arrow between words or a phrase that cancels. */
const REMARK = new RegExp(
  `((?<!\\p{L})(?!\\([a-z]\\))[([{](?![ +=x×-]*\\d[\\d.,]* ?(?:pts?|points?)?[)\\]}]|(?:none|blank|empty|nil|no words)[)\\]])[^()[\\]{}]{1,200}[)\\]}]|(?<=\\p{L}{2})\\(\\p{L}[^()]{0,200}\\)|[✗✘❌]|(?<=\\p{L} ?)(?:--?>|=>|→)(?= ?\\p{L})|(?<=\\p{L}{2} +)x(?![^\\s,;])|\\b(?:${CANCELLING})\\b)`,
  'iu',
);

/** Is told what a cell holds, in order. */
export interface CellListener {
  word(typed: string): void;
  /** A number that belongs to the word before it, such as its points. */
  number(text: string): void;
  /** A dash or the like, which says that the player wrote nothing. */
  nothing(): void;
}

/** Nearly every cell of words is one plain word, so this is tested before anything slower. */
export function isPlainWord(cell: string): boolean {
  return /^[A-Za-z]+$/.test(cell);
}

/** Whether the cell is a number, or numbering such as `3.` or `a)`. */
export function isNumber(cell: string): boolean {
  return NUMBER.test(cell) || NUMBERING.exec(cell)?.[0] === cell;
}

export function isBlankOrNumber(cell: string): boolean {
  return cell === '' || isNumber(cell);
}

/** Whether the cell heads a column of numbering. */
export function isNumberSign(cell: string): boolean {
  return /^(?:#|no\.?|nr\.?|n)$/i.test(cell);
}

export function isTotalWord(word: string): boolean {
  return TOTAL.test(word);
}

/** `Total`, `Score: 12` and the like. */
export function isTotal(cell: string): boolean {
  return (
    cell.length < LONGEST_TOTAL &&
    cell.split(/[\s:=]+/).every((part) => part === '' || TOTAL.test(part) || isNumber(part)) &&
    /\p{L}/u.test(cell)
  );
}

function withoutSigns(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SIGNS_BEFORE.has(text[start]!)) start++;
  while (end > start && SIGNS_AFTER.has(text[end - 1]!)) end--;
  return text.slice(start, end);
}

function piecesOf(line: string): string[] {
  const isSpacedOut = line.length < LONGEST_SPACED_WORD && /^\p{L}(?: \p{L}){2,}$/u.test(line);
  if (isSpacedOut) return [line.replaceAll(' ', '')];
  return line
    .replace(/^words ?: */i, '')
    .replace(WITH_UNIT, '$1')
    .replace(/(?<=\p{L})(?=[(:=]-?\d)[:=]?/gu, ' ')
    .split(SEPARATORS);
}

function readLine(line: string, listener: CellListener): void {
  const pieces = piecesOf(line);
  let hasWord = false;
  let leadingNumber: string | undefined;
  for (const piece of pieces) {
    if (NOTHING.test(piece)) listener.nothing();
    else if (NUMBER.test(piece) && !/^\d+\)$/.test(piece)) {
      // A number that opens a line belongs to the word after it.
      if (hasWord || pieces.length === 1) listener.number(piece);
      else leadingNumber = piece;
    } else {
      const typed = withoutSigns(withoutSigns(piece).replace(NUMBERING, ''));
      if (typed === '' || NUMBER.test(typed)) continue;
      listener.word(typed);
      hasWord = true;
    }
  }
  if (leadingNumber && hasWord) listener.number(leadingNumber);
}

/** Divides a line at its remarks, which are then the parts with an odd index. */
export function splitAtRemarks(line: string): string[] {
  // A program writes a whole list in square brackets.
  return /^\[[^[\]]*,[^[\]]*\]$/.test(line) ? [line.slice(1, -1)] : line.split(REMARK);
}

/** Whether a note or a header, such as "crossed out" or "Penalty", suggests that the words are not the whole score. */
export function mayChangeScore(text: string): boolean {
  return CHANGES_SCORE.test(text.slice(0, SAMPLE_LENGTH));
}

/** Gives a cell's words, less their numbering, bullets and stray signs. */
export function readCell(cell: string, listener: CellListener): void {
  if (isPlainWord(cell)) listener.word(cell);
  else if (NOTHING.test(cell)) listener.nothing();
  else for (const line of cell.split(/[\r\n]+/)) readLine(line.trim(), listener);
}

/** The words in a text, read as they would be on a sheet. This also drops the full stop that a phone adds. */
export function wordsOfText(text: string): string[] {
  const words: string[] = [];
  readCell(text, { word: (typed) => words.push(typed), number() {}, nothing() {} });
  return words;
}

/** Only the words near the start of a text, which are enough to tell what kind of text it is. */
export function firstWordsOf(text: string): string[] {
  return wordsOfText(text.slice(0, SAMPLE_LENGTH));
}
