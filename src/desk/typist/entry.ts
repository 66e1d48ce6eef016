// Turns what is typed in the word field into the words of a draft. Each `with…` function gives the fields that change.
import { wordsOfText } from '../../sheets/cells.ts';
import type { SheetDraft } from './drafts.ts';

type Change = Partial<SheetDraft>;

/** Splits a text after its last separator: into the finished words, and the word that is still being typed. */
const ENDED_AND_REST = /^(.*[\s,;])?(.*)$/s;

/** The paper has a box for the number of its words. This is what the typist types if that box is empty. */
export const NO_COUNT = '-';

export function isCount(text: string): boolean {
  return text === NO_COUNT || /^\d{1,3}$/.test(text);
}

export function textInField({ retyping, typing }: SheetDraft): string {
  return retyping?.text ?? typing;
}

/**
 * The change when the field's text becomes `text`. Every word in it that is followed by a separator joins the sheet.
 */
export function withText({ words, retyping }: SheetDraft, text: string): Change {
  const [, ended = '', rest = ''] = ENDED_AND_REST.exec(text)!;
  const added = wordsOfText(ended);
  if (!retyping) {
    // A number can't be a word, so it is taken as the paper's count.
    const count = isCount(ended.trim()) && ended.trim() !== NO_COUNT && { written: ended.trim() };
    return { words: [...words, ...added], typing: rest, ...count };
  }
  const { index } = retyping;
  if (added.length === 0) return { retyping: { index, text: rest } };
  const replaced = [...words.slice(0, index), ...added, ...(rest ? [rest] : []), ...words.slice(index + 1)];
  return { words: replaced, retyping: rest ? { index: index + added.length, text: rest } : undefined };
}

export function withoutRetypedWord({ words, retyping }: SheetDraft): Change {
  return { words: words.filter((_, index) => index !== retyping?.index), retyping: undefined };
}

/** Ends the word in the field. A word that was retyped as nothing is removed. */
export function withFieldEnded(draft: SheetDraft): Change {
  const text = textInField(draft);
  return draft.retyping && wordsOfText(text).length === 0 ? withoutRetypedWord(draft) : withText(draft, `${text} `);
}

/** Takes the last word back into the empty field, as Backspace would in any text. */
export function withLastWordReopened({ words }: SheetDraft): Change {
  return { words: words.slice(0, -1), typing: words.at(-1) ?? '' };
}
