import type { JSX, RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { keepFocus, verbatim } from '../../web/verbatim.ts';
import { waitingWordsNotice } from '../notices.ts';
import type { View } from '../play.ts';
import type { WordSoFar } from './use-word-so-far.ts';

interface Props {
  view: View;
  field: RefObject<HTMLInputElement | null>;
  typed: string;
  word: WordSoFar;
  takesWords: boolean;
  trouble?: string;
}

/** The field for the player's word, with what became of the words before it. */
export function WordField({ view, field, typed, word, takesWords, trouble }: Props): JSX.Element {
  useEffect(() => verbatim(field.current), []);
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (takesWords) word.enter(field.current!.value);
  }
  const answers = [...(view.delivery?.refused ?? []), ...(view.answer ? [view.answer] : [])];
  return (
    <form class="entry" onSubmit={onSubmit}>
      {/* A field that is disabled would drop the focus, and the player's next keys would go to the page. */}
      <input
        ref={field}
        aria-label="Your word"
        placeholder="Type or drag"
        value={typed}
        lang={word.language}
        readOnly={!takesWords}
        maxLength={60}
        enterkeyhint="enter"
        onInput={({ currentTarget }) => word.type(currentTarget.value)}
      />
      <button type="button" data-quick-taps disabled={!takesWords} onMouseDown={keepFocus} onClick={word.undo}>
        Undo
      </button>
      <button type="submit" class="primary" disabled={!takesWords} onMouseDown={keepFocus}>
        Enter
      </button>
      <div class="feedback">
        <p class="trouble" role="alert">
          {trouble}
        </p>
        <p class="answer" role="status">
          {answers.map(({ verdict, text }, index) => (
            <span key={index} class={verdict === 'scored' ? 'good' : 'bad'}>
              {text}
            </span>
          ))}
          <span>{view.hint?.text}</span>
        </p>
        <p class="unanswered">{waitingWordsNotice(view)}</p>
      </div>
    </form>
  );
}
