import type { JSX } from 'preact';
import { fold } from '../../core/dictionary/spelling.ts';
import { Card } from '../../web/parts.tsx';
import type { SheetContent } from '../protocol.ts';
import { addressOf, withQuery } from '../web/client.ts';
import { ActionButton } from './action.tsx';
import { useDesk, useEdit, useFetched } from './context.ts';
import type { SeatWithStatus } from './seats.ts';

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

const PROGRESS: Record<NonNullable<SeatWithStatus['secondTyping']> | 'none', string> = {
  none: 'Another typist can type this sheet again without seeing these words. That catches a slip that leaves a valid word.',
  wanted: 'This sheet is on the typists’ list again. Hand the paper to someone who did not type it.',
  agrees: 'The two typings agree.',
  differs: 'The two typings differ. Check the paper, and answer the query above.',
  settled: 'The two typings differed, and that has been settled.',
};

export function SecondTyping({ seat, first }: { seat: SeatWithStatus; first: SheetContent }): JSX.Element {
  const { client, overview } = useDesk();
  const edit = useEdit();
  const { secondTyping: progress = 'none' } = seat;
  const isTyped = progress !== 'none' && progress !== 'wanted';
  const path = isTyped ? withQuery('second-typing', { ...addressOf(seat) }) : undefined;
  const { value: second } = useFetched<{ content: SheetContent; by: string } | null>(client, path, overview.version);
  return (
    <Card title="Second typing">
      <p>{PROGRESS[progress]}</p>
      {second && progress !== 'agrees' && (
        <Differences
          copies={[
            { title: 'Only on the sheet that counts', content: first },
            { title: `Only in the second typing, by ${second.by}`, content: second.content },
          ]}
        />
      )}
      {progress !== 'wanted' && progress !== 'differs' && (
        <div class="buttons">
          <ActionButton work={() => edit('second-typing', addressOf(seat), 'A second typing is asked for.')}>
            Ask for a second typing
          </ActionButton>
        </div>
      )}
    </Card>
  );
}
