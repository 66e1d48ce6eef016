// What a workbook's cells hold, as text. Both kinds of workbook give the same text for the same value.
import type { Language } from '../../core/letters/languages.ts';
import type { CellDoubt } from './grid.ts';

export interface CellValue {
  text: string;
  doubt?: Omit<CellDoubt, 'column'>;
}

export const NO_VALUE: CellValue = { text: '', doubt: { kind: 'no-value' } };

export function errorValue(shown: string): CellValue {
  return { text: '', doubt: { kind: 'error', text: shown.trim() || '#N/A' } };
}

/** A text that is struck through as a whole, or not at all. */
export function textValue(text: string, isStruck: boolean): CellValue {
  return isStruck && text.trim() ? { text: '', doubt: { kind: 'struck', text: text.trim() } } : { text };
}

/**
 * A spreadsheet stores a typed "true" or "false" as a truth value. A player may have written the word, so it is turned
 * back into the word of the dictionary's language.
 */
const TRUTH_WORDS: Partial<Record<Language, [no: string, yes: string]>> = {
  en: ['false', 'true'],
  fr: ['faux', 'vrai'],
  de: ['falsch', 'wahr'],
  es: ['falso', 'verdadero'],
  nl: ['onwaar', 'waar'],
  it: ['FALSO', 'VERO'],
  pt: ['FALSO', 'VERDADEIRO'],
  sv: ['FALSKT', 'SANT'],
  da: ['FALSK', 'SAND'],
  no: ['USANN', 'SANN'],
  fi: ['EPÄTOSI', 'TOSI'],
  pl: ['FAŁSZ', 'PRAWDA'],
  cs: ['NEPRAVDA', 'PRAVDA'],
  ru: ['ЛОЖЬ', 'ИСТИНА'],
  tr: ['YANLIŞ', 'DOĞRU'],
  ro: ['FALS', 'ADEVĂRAT'],
  ca: ['FALS', 'CERT'],
};

export function truthText(value: boolean, language: Language = 'en'): string {
  return (TRUTH_WORDS[language] ?? TRUTH_WORDS.en!)[value ? 1 : 0];
}

/** Google Sheets exports a typed "true" or "false" as a formula, whose stored value may be a plain 1 or 0. */
export function truthOfFormula(formula = '', language?: Language): string | undefined {
  const name = /^(?:\w+:)?=?(true|false)(?:\(\))?$/i.exec(formula.trim())?.[1];
  return name && truthText(name.toLowerCase() === 'true', language);
}

export function numberText(stored: string): string {
  const number = Number(stored);
  return stored.trim() !== '' && Number.isFinite(number) ? String(number) : stored;
}

const DAY = 86_400_000;
/** The days from which spreadsheets count their dates. */
const EPOCHS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

function timeText(time: number): string {
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? '?' : date.toISOString().replace('T00:00:00.000Z', '');
}

/** A date that is stored as a count of days. The fraction of a day is the time. */
export function serialDateText(days: number, epoch: keyof typeof EPOCHS = 1900): string {
  return timeText(EPOCHS[epoch] + Math.round(days * DAY));
}

/** A date that is stored as 2026-03-04T14:05:00, or a time as PT14H05M00S. Neither depends on the reader's time zone. */
export function isoDateText(stored: string): string {
  const span = /^PT(\d+)H(\d+)M([\d.]+)S$/.exec(stored) ?? /^(\d\d):(\d\d):([\d.]+)Z?$/.exec(stored);
  if (span) return serialDateText((Number(span[1]) + Number(span[2]) / 60 + Number(span[3]) / 3600) / 24);
  return timeText(Date.parse(/T[\d:.]+$/.test(stored) ? `${stored}Z` : stored));
}

/** Parts a text that arrives in runs into what stands and what is struck through. */
export class StruckText {
  #standing = '';
  #struck = '';
  #wasLastRunStruck = false;

  add(run: string, isStruck: boolean): void {
    if (run === '') return;
    if (isStruck) {
      this.#struck += this.#wasLastRunStruck ? run : ` ${run}`;
      // A struck space or comma must not join the words on either side of it.
      this.#standing += run.includes('\n') ? '\n' : /[\s,;|/]/.test(run) ? ' ' : '';
    } else this.#standing += run;
    this.#wasLastRunStruck = isStruck;
  }

  get value(): CellValue {
    const [text, struck] = [this.#standing, this.#struck.trim()];
    return struck ? { text, doubt: { kind: 'struck', text: struck } } : { text };
  }
}
