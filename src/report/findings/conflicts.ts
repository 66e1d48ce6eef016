// Warnings about two typings of one paper that disagree.
import { describePlayer } from '../../core/scorer/names.ts';
import { listedBriefly, quote } from '../../core/wording.ts';
import type { FindingOf } from '../../review/findings.ts';
import type { Wordings } from './wording.ts';

const MOST_WORDS = 12;

function differences(finding: FindingOf<'file-differs' | 'typings-differ'>, first: string, other: string): string {
  const { who, otherPlayer, onlyFirst, onlyOther } = finding;
  const only = (name: string, words: string[]): string[] =>
    words[0] === undefined ? [] : [`Only ${name} has ${listedBriefly(words.map(quote), MOST_WORDS)}.`];
  const players = otherPlayer === who!.player ? [] : [`In ${other} the player is ${otherPlayer}.`];
  return [...players, ...only(first, onlyFirst), ...only(other, onlyOther)].join(' ');
}

export const CONFLICT_WORDINGS: Wordings<'file-differs' | 'typings-differ' | 'second-typing-wanted' | 'board-differs'> =
  {
    'file-differs'(finding) {
      const rest = `was typed at the desk, which counts, and differently in ${finding.other}. ${differences(finding, 'the desk', 'the file')} Check the paper, and choose one at the desk.`;
      return { text: `The sheet of ${describePlayer(finding.who!)} ${rest}`, question: `The sheet ${rest}` };
    },
    'typings-differ'(finding) {
      const rest = `was typed a second time, and differently. ${differences(finding, 'the first', 'the second')} The first counts until you choose at the desk.`;
      return { text: `The sheet of ${describePlayer(finding.who!)} ${rest}`, question: `The sheet ${rest}` };
    },
    'second-typing-wanted'({ who }) {
      const rest = 'is still to be typed a second time, at the desk. The first typing counts meanwhile.';
      return { text: `The sheet of ${describePlayer(who!)} ${rest}`, question: `The sheet ${rest}` };
    },
    'board-differs': ({ boards, other }) => ({
      text: `The board is ${boards[0]} at the desk, which counts, but ${boards[1]} in ${other}. Check the paper, and choose one at the desk.`,
      typed: boards[0],
    }),
  };
