import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useDesk, useTabState } from './context.ts';
import { TypedFiles } from './judge-files.tsx';
import { Adjustment, Forfeit, NameCorrection, Substitute } from './judge-people.tsx';
import { Disputed, type Lookup, WordLookup } from './judge-words.tsx';
import { WHOLE_EVENT } from './pickers.tsx';
import type { JudgePart, Route } from './route.ts';

const PARTS: Record<JudgePart, string> = { words: 'Words', people: 'Players', files: 'Typed files' };

/** If `word` is given, the screen opens with that word looked up. */
export function JudgeScreen({ word, game = WHOLE_EVENT, part: asked }: Route & { screen: 'judge' }): JSX.Element {
  const { individuals } = useDesk().event;
  const [keptPart, keepPart] = useTabState<JudgePart>('part of judging', 'words');
  const [part, setPart] = useState(word ? 'words' : (asked ?? keptPart));
  const [lookup, setLookup] = useState<Lookup>({ word: word ?? '', game });
  function choose(next: JudgePart): void {
    keepPart(next);
    setPart(next);
  }
  function lookUp(disputed: string): void {
    setLookup({ word: disputed, game: WHOLE_EVENT });
    scrollTo(0, 0);
  }
  return (
    <>
      <h1>Judge</h1>
      <div class="filters">
        {(Object.keys(PARTS) as JudgePart[]).map((each) => (
          <button key={each} type="button" aria-pressed={each === part} onClick={() => choose(each)}>
            {PARTS[each]}
          </button>
        ))}
      </div>
      {part === 'words' && (
        <div class="halves">
          <WordLookup lookup={lookup} onChange={setLookup} />
          <Disputed onLookUp={lookUp} />
        </div>
      )}
      {part === 'people' && (
        <div class="halves">
          {!individuals && <Substitute />}
          <NameCorrection />
          <Forfeit />
          <Adjustment />
        </div>
      )}
      {part === 'files' && <TypedFiles />}
    </>
  );
}
