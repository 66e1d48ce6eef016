// The texts of an .xlsx file. Most are stored once, in a shared list, and a cell gives only its text's number.
import { type CellValue, StruckText } from './cell-values.ts';
import { MAX_ROWS, pastLimit } from './grid.ts';
import { MAX_CELL_CHARACTERS, MAX_CHARACTERS } from './grid-builder.ts';
import { strikes } from './xlsx-styles.ts';
import { type Attributes, readXml, type XmlListener } from './xml.ts';

/**
 * A text in which some pieces have their own font. The other pieces take the font of the cell that shows the text, so
 * what is struck through depends on that cell.
 */
interface RichText {
  inPlainCell: CellValue;
  inStruckCell: CellValue;
}

export type StoredText = string | RichText;

/** Enough for two different texts in every row. */
const MAX_SHARED_TEXTS = 2 * MAX_ROWS;

/** A character that XML cannot hold is stored as in _x000D_. */
export function unescaped(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Reads the XML inside a shared or inline string. */
export class TextListener implements XmlListener {
  #whole = '';
  #run = '';
  /** Undefined for a run with no font of its own. */
  #isRunStruck: boolean | undefined;
  #isRich = false;
  #inPlainCell = new StruckText();
  #inStruckCell = new StruckText();

  open(name: string, attributes: Attributes): 'skip' | undefined {
    // A guide to pronunciation, shown above the text.
    if (name === 'rPh') return 'skip';
    if (name === 'rPr') this.#isRunStruck = false;
    else if (name === 'strike') this.#isRunStruck = strikes(attributes);
  }

  text(text: string, parent: string | undefined): void {
    if (parent !== 't') return;
    this.#run += text;
    if (this.#whole.length + this.#run.length > MAX_CELL_CHARACTERS) {
      throw pastLimit(MAX_CELL_CHARACTERS, 'characters in a cell');
    }
  }

  close(name: string): void {
    if (name === 'r') this.#isRunStruck = undefined;
    if (name !== 't') return;
    const run = unescaped(this.#run);
    this.#run = '';
    this.#whole += run;
    this.#isRich ||= this.#isRunStruck !== undefined;
    this.#inPlainCell.add(run, this.#isRunStruck ?? false);
    this.#inStruckCell.add(run, this.#isRunStruck ?? true);
  }

  /** Gives the text that was read since the last call, and starts afresh. */
  take(): StoredText {
    const stored = this.#isRich
      ? { inPlainCell: this.#inPlainCell.value, inStruckCell: this.#inStruckCell.value }
      : this.#whole;
    this.#whole = '';
    this.#isRich = false;
    this.#inPlainCell = new StruckText();
    this.#inStruckCell = new StruckText();
    return stored;
  }
}

/** The texts of an .xlsx file, by the number that a cell gives. */
export function readSharedTexts(pieces: Iterable<Uint8Array>): StoredText[] {
  const texts: StoredText[] = [];
  const listener = new TextListener();
  let characters = 0;
  readXml(pieces, {
    open: (name, attributes) => listener.open(name, attributes),
    text(text, parent) {
      if (parent === 't') characters += text.length;
      if (characters > MAX_CHARACTERS) throw pastLimit(MAX_CHARACTERS, 'characters');
      listener.text(text, parent);
    },
    close(name) {
      if (name !== 'si') listener.close(name);
      else if (texts.push(listener.take()) > MAX_SHARED_TEXTS) throw pastLimit(MAX_SHARED_TEXTS, 'different texts');
    },
  });
  return texts;
}
