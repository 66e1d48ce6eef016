// Chooses the layout of a section that has no header. Each layout gives points of evidence for its reading, and the
// lead is how far the best is ahead of the next. If none leads clearly, the section is refused, and the error lists the
// choices.
import { quote } from '../core/wording.ts';
import { proposeBlocks } from './layouts/blocks.ts';
import { proposeColumns } from './layouts/columns.ts';
import { planList, proposeList } from './layouts/list.ts';
import { proposeNamedLines, proposeNamedRows } from './layouts/named-rows.ts';
import { CERTAIN, LAYOUT_HINTS, type Plan, type Proposal, refusal, type Section } from './plan.ts';

const PROPOSERS = [proposeNamedLines, proposeColumns, proposeNamedRows, proposeBlocks, proposeList];

/** The smallest lead that is accepted. One unusual name or misspelled word gives less than this. */
const LEAD_TO_ACCEPT = 2;
/** With this lead, no single piece of evidence could reverse the choice, so it is no assumption. */
const LEAD_TO_TRUST = 6;
/**
 * A layout that the user names applies to every file, except one in which another layout has this lead. That allows a
 * mix of files.
 */
const LEAD_TO_OVERRULE = 10;

/** The possible readings, best first. */
function proposalsFor(section: Section): Proposal[] {
  const proposals = PROPOSERS.flatMap((propose) => propose(section) ?? []);
  return proposals.sort((a, b) => (a.evidence === b.evidence ? 0 : b.evidence - a.evidence));
}

function isClearWinner([best, second]: readonly Proposal[]): boolean {
  if (!best || best.evidence < 0) return false;
  return !second || (second.evidence !== CERTAIN && best.evidence - second.evidence >= LEAD_TO_ACCEPT);
}

/** The reading that the evidence alone would choose, if it would choose one. */
export function likelyLayout(section: Section): Proposal | undefined {
  const proposals = proposalsFor(section);
  return isClearWinner(proposals) ? proposals[0] : undefined;
}

/**
 * The plan of the `chosen` layout, with the assumption that its `rival` is wrong. If the chosen one finds names, they
 * are at stake, since the rival takes them for words. If it does not, the first row is, since it may be names.
 */
function planAgainst(chosen: Proposal, rival: Proposal, section: Section): Plan {
  const { gridName, context, witnesses } = section;
  const plan = chosen.plan();
  const { line, entries } = section.rows[0]!;
  const names = plan.stretches.map(({ context }) => context.player).filter((name) => !witnesses.isEntrant(name));
  const mayBeNames = entries.length > 1 && entries.every((cell) => !witnesses.isPlayable(cell, context));
  const words = chosen.choice !== 'list' ? names : mayBeNames ? section.sample.flatMap((row) => row.entries) : [];
  plan.assumptions.push({
    gridName,
    line,
    taken: `there is no header, and ${quote(entries.join(', '))} is read as the start of this layout: ${plan.layouts[0]}`,
    otherwise: 'It may have another. To say which, add a header such as player,word.',
    hints: [LAYOUT_HINTS[chosen.choice], LAYOUT_HINTS[rival.choice]],
    stake: { on: 'owner', pieces: [{ words, context }] },
    isRoutine: true,
  });
  return plan;
}

export function choosePlan(section: Section): Plan {
  const proposals = proposalsFor(section);
  const [best, second] = proposals;
  // No layout found any names, so the rows can only be one player's list. `planList` throws if that player is unknown.
  if (!best) return planList(section);

  const userChoice = proposals.find(({ choice }) => choice === section.options.layout);
  if (userChoice && (userChoice === best || best.evidence - userChoice.evidence < LEAD_TO_OVERRULE))
    return userChoice.plan();

  // The winner must have some evidence of its own. A list has none if all that is known is that the file has a name.
  if (isClearWinner(proposals) && best.evidence > 0) {
    const isClose = second && second.evidence > 0 && best.evidence - second.evidence < LEAD_TO_TRUST;
    return isClose ? planAgainst(best, second, section) : best.plan();
  }

  const top = section.rows[0]!;
  const cause = `There is no header, and ${quote(top.entries.join(', '))} could be names or words.`;
  const hints = [...new Set(proposals.map(({ choice }) => LAYOUT_HINTS[choice]))];
  throw refusal(section, top, `${cause} Add a header such as player,word.`, hints);
}
