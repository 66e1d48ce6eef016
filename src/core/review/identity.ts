// Gives each finding an id, which stays the same from one scoring to the next for as long as its cause remains.
import { entryOf } from '../collections.ts';
import { formatBoard } from '../game/board.ts';
import { gameKey } from '../game/labels.ts';
import { playerKey } from '../game/names.ts';
import { describeRuling } from '../referee/rulings.ts';
import type { Finding } from './findings.ts';
import { isReadingFinding, particularsOfReading } from './reading-findings.ts';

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

/** What tells a finding from others of its kind about the same game and player. */
function particularsOf(finding: Finding): string {
  if (isReadingFinding(finding)) return particularsOfReading(finding);
  switch (finding.kind) {
    case 'word-mistyped':
    case 'board-mistyped':
    case 'player-renamed':
      return finding.typed.toLowerCase();
    case 'board-assumed':
      return formatBoard(finding.board);
    case 'set-aside':
      return `${finding.cause.why} ${finding.game ? '' : fileOf(finding.source)}`;
    case 'names-alike':
      return [finding.rare, finding.usual].map(playerKey).sort().join();
    case 'stage-outdated':
      return finding.stage;
    case 'files-alike':
      return finding.files.join();
    case 'forfeit-too-wide':
    case 'ruling-unused':
      return describeRuling(finding.ruling);
    default:
      return finding.game || finding.who ? '' : fileOf(finding.source);
  }
}

/**
 * A cache. The desk asks for every id after each edit, and a game that was not edited keeps the same finding objects.
 */
const hashes = new WeakMap<Finding, string>();

function hashOf(finding: Finding): string {
  const { kind, game, who } = finding;
  // Which of two names is the rarer may change as sheets come in.
  const subject = kind === 'names-alike' ? '' : `${game ? gameKey(game) : ''}\n${who ? playerKey(who) : ''}`;
  return shortHash(`${kind}\n${subject}\n${particularsOf(finding)}`);
}

/** An id for each finding. If several findings would have the same id, the later ones get `-2`, `-3` and so on. */
export function idsOf(findings: readonly Finding[]): string[] {
  const counts = new Map<string, number>();
  return findings.map((finding) => {
    const id = entryOf(hashes, finding, () => hashOf(finding));
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return count === 1 ? id : `${id}-${count}`;
  });
}
