import type { JSX } from 'preact';
import { fold } from '../../core/dictionary/spelling.ts';
import type { SheetContent } from '../protocol.ts';
import { useDesk } from './context.ts';

/** One typing of a sheet. */
interface Copy {
  title: string;
  content: SheetContent;
}

/** What each of two typings of a sheet has that the other lacks. */
export function Differences({ copies }: { copies: [Copy, Copy] }): JSX.Element {
  const { alphabet } = useDesk().event;
  function onlyIn(content: SheetContent, other: SheetContent): string[] {
    const shared = new Set(other.words.map((word) => fold(word, alphabet)));
    return [
      ...(content.player === other.player ? [] : [`the player ${content.player}`]),
      ...content.words.filter((word) => !shared.has(fold(word, alphabet))),
    ];
  }
  return (
    <dl class="differences">
      {copies.map(({ title, content }, index) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>{onlyIn(content, copies[1 - index]!.content).join(', ') || '(nothing)'}</dd>
        </div>
      ))}
    </dl>
  );
}
