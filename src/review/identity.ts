// Gives each finding an id, which stays the same from one scoring to the next for as long as it asks the same thing.

import { formatBoard } from '../core/board/board.ts';
import { gameKey } from '../core/scorer/labels.ts';
import { playerKey } from '../core/scorer/names.ts';
import { describeRuling } from '../core/scorer/rulings.ts';
import { isReadingFinding, particularsOfReading } from '../sheets/accounts.ts';
import type { Finding } from './findings.ts';

/** A short hash of the text, in letters and digits. It is for telling texts apart, and is not cryptographic. */
export function shortHash(text: string): string {
  let first = 0x811c9dc5;
  let second = text.length;
  for (let index = 0; index < text.length; index++) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ text.charCodeAt(index), 0x85ebca6b);
  }
  return (first >>> 0).toString(36).padStart(7, '0') + (second >>> 6).toString(36).padStart(5, '0');
}

/** A file or tab, without the line, since rows move as others are typed above them. */
function fileOf(source: string | null | undefined): string {
  return source?.replace(/:\d+$/, '') ?? '';
}

/** The fields that say where a finding is, or how to answer it, and not what it asks. */
const NOT_ASKED = new Set(['game', 'who', 'source', 'otherSource', 'other', 'statedAt', 'hints']);

/**
 * What tells a finding from others of its kind about the same game and player. Unless a kind says otherwise that is all
 * of it, so that a confirmation lapses when anything else is asked.
 */
function particularsOf(finding: Finding): string {
  if (isReadingFinding(finding)) return particularsOfReading(finding);
  switch (finding.kind) {
    // Nothing confirms these three, and they change with every sheet that comes in.
    case 'words-not-typed':
    case 'seats-empty':
    case 'games-not-begun':
      return finding.game ? '' : fileOf(finding.source);
    case 'set-aside':
      return `${finding.cause.why} ${finding.game ? '' : fileOf(finding.source)}`;
    case 'word-mistyped':
    case 'board-mistyped':
    case 'player-renamed':
      return finding.typed.toLowerCase();
    case 'board-assumed':
    case 'board-size':
      return formatBoard(finding.board);
    case 'fits-other-board':
      return gameKey(finding.other);
    case 'sheets-alike':
      return playerKey(finding.other);
    case 'names-alike':
      return [finding.rare, finding.usual].map(playerKey).sort().join();
    case 'ruling-unused':
      return `${describeRuling(finding.ruling)} ${finding.meant}`;
    case 'row-doubtful':
      // A hidden row has nothing but its line to know it by.
      return `${finding.doubt} ${finding.text ? `${fileOf(finding.source)} ${finding.text}` : finding.source}`;
    default: {
      const asked = JSON.stringify(finding, (key, value) => (NOT_ASKED.has(key) ? undefined : value));
      return finding.game || finding.who ? asked : `${fileOf(finding.source)} ${asked}`;
    }
  }
}

/** Findings that ask the same thing have the same id here. `idsOf` tells them apart. */
export function idOf(finding: Finding): string {
  const { kind, game, who } = finding;
  // Which of two names is the rarer may change as sheets come in.
  const subject = kind === 'names-alike' ? '' : `${game ? gameKey(game) : ''}\n${who ? playerKey(who) : ''}`;
  return shortHash(`${kind}\n${subject}\n${particularsOf(finding)}`);
}

/**
 * An id for each finding. If several would have the same id, the later ones get `-2`, `-3` and so on. The ids in `taken`
 * are passed over, so that confirming one of those findings does not give its id to the next.
 */
export function idsOf(findings: readonly Finding[], taken?: ReadonlySet<string>): string[] {
  const counts = new Map<string, number>();
  const next = (id: string): string => {
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return count === 1 ? id : `${id}-${count}`;
  };
  return findings.map((finding) => {
    let id = next(idOf(finding));
    while (taken?.has(id)) id = next(idOf(finding));
    return id;
  });
}
