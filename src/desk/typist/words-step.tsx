// The step in which a typist types a sheet's words and the paper's count of them, and saves the sheet. Typists look at
// the paper and not at the screen, so much of this deals with keys that arrive in the wrong field, or before a question
// has been noticed.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_WORD_LENGTH } from '../../core/letters/letters.ts';
import { describeVerdict, isValid, type Verdict } from '../../core/scorer/verdict.ts';
import { plural } from '../../core/wording.ts';
import { keepFocus, verbatim } from '../../web/verbatim.ts';
import { DESK_LIMITS, type OwnWord } from '../protocol.ts';
import { useFocusOnTyping } from './browser.ts';
import { type SheetDraft, verdictsOf, wordsToAsk } from './drafts.ts';
import {
  isCount,
  NO_COUNT,
  textInField,
  withFieldEnded,
  withLastWordReopened,
  withoutRetypedWord,
  withText,
} from './entry.ts';
import { newUnsent } from './outbox.ts';
import { type Question, QuestionBox } from './question.tsx';
import type { Typist } from './typist.ts';

const REASONS: Partial<Record<Verdict, string>> = {
  repeat: 'It is on this sheet twice.',
  unreadable: 'It has a sign that is no letter.',
  'too-short': 'It is too short.',
  'not-on-board': 'It is not on the board.',
  'not-a-word': 'It is not in the dictionary.',
};

interface WordsStepProps {
  typist: Typist;
  draft: SheetDraft;
  checked?: OwnWord[];
  /** A question to ask before any question about a word. */
  firstQuestion?: Question;
  /** Shown below the words. */
  children: ComponentChildren;
}

export function WordsStep({ typist, draft, checked, firstQuestion, children }: WordsStepProps): JSX.Element {
  const wordField = useRef<HTMLInputElement>(null);
  const countField = useRef<HTMLInputElement>(null);
  /** Whether Save was pressed but could not go ahead, as when a question was open or the count did not match. */
  const [isSaveBlocked, setSaveBlocked] = useState(false);
  const { key, words, retyping } = draft;
  const toAsk = wordsToAsk(draft, checked);
  const verdicts = verdictsOf(words, checked);
  const latest = (): SheetDraft => typist.sheets.get(key) ?? draft;
  const edit = (change: Partial<SheetDraft>): void => typist.sheets.change(key, { ...change, isChanged: true });
  const endWord = (): void => {
    if (latest().retyping || latest().typing) edit(withFieldEnded(latest()));
  };

  useFocusOnTyping(wordField);
  useLayoutEffect(() => {
    verbatim(wordField.current);
    verbatim(countField.current);
    wordField.current!.focus();
  }, [draft.substitute]);
  useLayoutEffect(() => {
    if (retyping && retyping.text === words[retyping.index]) wordField.current!.select();
  }, [retyping?.index]);

  function retype(index: number): void {
    const previous = latest().retyping;
    if (previous?.text && previous.text !== words[previous.index]) endWord();
    const text = latest().words[index];
    if (text !== undefined) typist.sheets.change(key, { retyping: { index, text } });
    wordField.current!.focus();
  }

  function askForCount(): void {
    countField.current!.focus();
    countField.current!.select();
  }

  function save({ despiteCount = false } = {}): void {
    // Twice, because ending a word that was being retyped brings back the word that was half typed before it.
    endWord();
    endWord();
    const sheet = latest();
    const written = sheet.written === NO_COUNT ? null : Number(sheet.written);
    const countFits = despiteCount || written === null || written === sheet.words.length;
    const hasQuestion = firstQuestion !== undefined || wordsToAsk(sheet, checked).length > 0;
    if (!isCount(sheet.written) || !countFits || hasQuestion || obstacleOf(sheet)) {
      setSaveBlocked(true);
      if (isCount(sheet.written)) wordField.current!.focus();
      else askForCount();
      return;
    }
    if (sheet.isChanged || sheet.refusal) {
      const confirmed = sheet.confirmed.filter((word) => sheet.words.includes(word));
      const content = { words: sheet.words, written, confirmed, ...(sheet.substitute && { player: sheet.substitute }) };
      const unsent = [...sheet.unsent, newUnsent(content)];
      typist.sheets.change(key, { unsent, isChanged: false, refusal: undefined, verdicts: undefined });
    }
    typist.leaveSaved(sheet.seat);
  }

  function saveWithCount(written: string): void {
    edit({ written });
    save();
  }

  function wordQuestion(index: number): Question {
    const word = words[index]!;
    const more = toAsk.length > 1 ? ` ${toAsk.length - 1} more to check.` : '';
    return {
      text: (
        <>
          Does the paper really say <b>{word}</b>
          {verdicts[index] === 'repeat' && ' again'}?
        </>
      ),
      reason: REASONS[verdicts[index]!] + more,
      yes: { label: 'Yes', answer: () => edit({ confirmed: [...latest().confirmed, word] }) },
      no: { label: 'No, retype it', shortcut: '↑', answer: () => retype(index) },
    };
  }

  function countQuestion(): Question | undefined {
    if (!isCount(draft.written)) {
      const yes = { label: 'The box is empty', answer: () => saveWithCount(NO_COUNT) };
      return { text: 'What number is in the box on the paper?', reason: 'Type it below.', yes };
    }
    if (draft.written === NO_COUNT || Number(draft.written) === words.length) return undefined;
    return {
      text: `The paper says ${Number(draft.written)}, and you typed ${plural(words.length, 'word')}.`,
      reason: Number(draft.written) > words.length ? 'Look for a word that you skipped.' : 'Look for a word too many.',
      yes: { label: 'The player miscounted: save', answer: () => save({ despiteCount: true }) },
    };
  }

  const aboutWord = toAsk.length > 0 ? wordQuestion(toAsk[0]!) : undefined;
  const question = retyping ? undefined : (firstQuestion ?? aboutWord ?? (isSaveBlocked ? countQuestion() : undefined));

  /**
   * Opens another sheet if `typed` is its code, and says whether it was. A typist who has not noticed that the save was
   * blocked goes on to type the next sheet's code. This sheet then stays a draft.
   */
  function openByCode(typed: string): boolean {
    const seat = latest().retyping ? undefined : typist.seatWithCode(typed);
    if (!seat || seat.code === draft.seat.code) return false;
    typist.sheets.change(key, { typing: '' });
    const whyNotOpened = typist.open(seat);
    if (whyNotOpened) typist.show(undefined);
    return true;
  }

  function onEnterInWordField(): void {
    const text = textInField(latest());
    if (openByCode(text)) return;
    if (!latest().retyping && isCount(text)) {
      endWord();
      saveWithCount(text);
    } else if (text || latest().retyping) endWord();
    else if (isSaveBlocked && isCount(latest().written)) save();
    else askForCount();
  }

  function onWordKey(event: KeyboardEvent): void {
    const isEmpty = !retyping && draft.typing === '';
    if (event.key === 'ArrowUp') retype(retyping ? retyping.index - 1 : (toAsk[0] ?? words.length - 1));
    else if (event.key === 'ArrowDown' && retyping) retype(retyping.index + 1);
    else if (event.key === 'Escape' && retyping) typist.sheets.change(key, { retyping: undefined });
    else if (event.key === 'Escape') typist.show(undefined);
    // A Backspace that is held down stops at the start of the word.
    else if (event.key === 'Backspace' && isEmpty && !event.repeat) edit(withLastWordReopened(draft));
    else if (event.key === 'Tab' && !event.shiftKey) isEmpty ? askForCount() : endWord();
    else return;
    event.preventDefault();
  }

  function onWordInput(field: HTMLInputElement, inputType?: string): void {
    if (isSaveBlocked && /\s$/.test(field.value) && openByCode(field.value)) return;
    const isListPasted = inputType === 'insertFromPaste' && /\S[\s,;]+\S/.test(field.value);
    edit(withText(latest(), isListPasted ? `${field.value} ` : field.value));
    const rest = textInField(latest());
    if (field.value !== rest) field.value = rest;
  }

  /**
   * Letters in the count's field mean that Enter was pressed once too often. They are more words, or the next sheet's
   * code, so they are moved to the word field.
   */
  function onCountInput(field: HTMLInputElement): void {
    const letters = /[\p{L}?].*/u.exec(field.value)?.[0];
    if (!letters) {
      edit({ written: field.value.trim() });
      return;
    }
    const typed = field.value;
    const opensCode = typed !== letters && typist.event?.seats.some(({ code }) => code.startsWith(typed.toUpperCase()));
    if (opensCode) edit({ written: '' });
    field.value = latest().written;
    edit(withText(latest(), textInField(latest()) + (opensCode ? typed : letters)));
    wordField.current!.focus();
  }

  function onAnswerKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) question?.yes.answer();
  }

  const obstacle = obstacleOf(draft);
  const isReadyAfterQuestions =
    (isSaveBlocked || draft.verdicts) && draft.isChanged && !question && !obstacle && !retyping;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears a shortcut from the fields inside it
    <div class="words-step" onKeyDown={onAnswerKey}>
      <form class="entry" onSubmit={submitting(onEnterInWordField)}>
        <input
          ref={wordField}
          aria-label={retyping ? `Retype ${words[retyping.index]}` : 'Next word'}
          placeholder={retyping ? 'Type it as the paper has it' : 'Word, space, word, space'}
          enterkeyhint="enter"
          value={textInField(draft)}
          onKeyDown={onWordKey}
          onInput={(event) => onWordInput(event.currentTarget, event.inputType)}
        />
        {retyping && (
          <>
            <button type="submit" class="primary" onMouseDown={keepFocus}>
              Done
            </button>
            <button type="button" onMouseDown={keepFocus} onClick={() => edit(withoutRetypedWord(latest()))}>
              Remove
            </button>
          </>
        )}
      </form>
      {obstacle && <p class="notice">{obstacle}</p>}
      {question && <QuestionBox question={question} />}
      {isReadyAfterQuestions && <p class="saved">Nothing is left to check. Press Save.</p>}
      <div class="paper">
        <WordList draft={draft} verdicts={verdicts} onRetype={retype} />
        {children}
      </div>
      <form class="finish" onSubmit={submitting(() => save())}>
        <label>
          Number in the box
          <input
            ref={countField}
            inputMode="numeric"
            enterkeyhint="done"
            value={draft.written}
            onFocus={endWord}
            onInput={({ currentTarget }) => onCountInput(currentTarget)}
          />
        </label>
        <button type="submit" class="primary" onMouseDown={keepFocus}>
          Save
        </button>
      </form>
      <p class="keys quiet">
        After the last word: <kbd>Enter</kbd>, the number in the box (<kbd>-</kbd> if it is empty), <kbd>Enter</kbd>.{' '}
        <kbd>↑</kbd> changes a word.
      </p>
    </div>
  );
}

function submitting(act: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}

/** Why the sheet can't be saved, whatever the typist answers. */
function obstacleOf({ awaitsContent, words }: SheetDraft): string | undefined {
  if (awaitsContent) return 'You saved this sheet earlier. Its words are on their way from the desk.';
  if (words.some(({ length }) => length > MAX_WORD_LENGTH)) return 'One word is far too long. Retype it with spaces.';
  const most = DESK_LIMITS.wordsOnASheet;
  return words.length > most ? `A sheet holds at most ${most} words, and this has ${words.length}.` : undefined;
}

/** The CSS class of a word in the list. */
function markOf(verdict: Verdict | undefined, isConfirmed: boolean): string {
  if (!verdict) return 'unchecked';
  if (isValid(verdict)) return 'holds';
  return isConfirmed ? 'confirmed' : 'fails';
}

interface WordListProps {
  draft: SheetDraft;
  verdicts: (Verdict | undefined)[];
  onRetype(index: number): void;
}

/** It shows no count of the words, so that the typist has to copy the number from the paper. */
function WordList({ draft: { words, confirmed, retyping }, verdicts, onRetype }: WordListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (!list.current) return;
    // Keeps the current word in view. The list shrinks when a question or a keyboard appears, so its size is observed.
    // An observer is also called once when it starts.
    const word = list.current.children[retyping?.index ?? words.length - 1];
    const observer = new ResizeObserver(() => {
      word?.scrollIntoView({ block: 'nearest' });
      // Where a keyboard leaves no room for both, the field and the question under it matter more.
      document.querySelector('.entry :focus')?.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(list.current.parentElement!);
    return () => observer.disconnect();
  }, [words.length, retyping?.index, verdicts.at(-1)]);
  if (words.length === 0) {
    return <p class="quiet">Type what the paper says, mistakes too. Type ? for a letter that you can’t read.</p>;
  }
  return (
    <ol ref={list} class="words" aria-label="Words">
      {words.map((word, index) => {
        const verdict = verdicts[index];
        const fails = verdict !== undefined && !isValid(verdict);
        const mark = markOf(verdict, confirmed.includes(word));
        return (
          <li key={index} class={mark}>
            <button
              type="button"
              aria-current={index === retyping?.index}
              onMouseDown={keepFocus}
              onClick={() => onRetype(index)}
            >
              <span>{word}</span> {fails && <small>{mark === 'fails' ? describeVerdict(verdict) : 'as written'}</small>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
