// Naming a seat by the code that is printed on its paper.
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { verbatim } from '../../web/verbatim.ts';

interface Props extends Pick<JSX.IntrinsicElements['input'], 'placeholder' | 'required' | 'onInput' | 'onKeyDown'> {
  heading: JSX.Element;
  field: RefObject<HTMLInputElement | null>;
  label: string;
  /** The button's text. */
  submit: string;
  onEnter(): void;
  children: ComponentChildren;
}

export function CodeForm({ heading, field, label, submit, onEnter, children, ...input }: Props): JSX.Element {
  useLayoutEffect(() => verbatim(field.current), []);
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    onEnter();
  }
  return (
    <form class="card" onSubmit={onSubmit}>
      {heading}
      <div class="link">
        <input ref={field} class="code" aria-label={label} enterkeyhint="go" {...input} />
        <button type="submit" class="primary">
          {submit}
        </button>
      </div>
      {children}
    </form>
  );
}
