// What a family-friendly game or server keeps out. None of it reads the word list, so under tournament rules a
// refusal does not tell a word from a phony.
import { offensiveWordsOf } from '../languages/offensive.js';
import { readingsIn } from '../notation/proposal.js';
import type { Proposal } from '../notation/proposal.js';
import type { Reading } from '../notation/reading.js';
import type { Language, Settings } from '../rules/game.js';
import type { Refusal } from '../rules/refusal.js';
import type { Totals } from './statistics.js';

export type Policy = Pick<Settings, 'language' | 'familyFriendly'>;

const isOffensiveIn = (language: Language, word: string): boolean => offensiveWordsOf(language).has(word);

export function requirePolite({ language, familyFriendly }: Policy, words: string[]): Refusal | undefined {
  const isBarred = familyFriendly && words.some((word) => isOffensiveIn(language, word.toUpperCase()));
  return isBarred ? { refused: 'offensive' } : undefined;
}

/** A proposal without the places that would be refused, or the refusal if that is all of them. */
export function politeProposal(policy: Policy, proposal: Proposal): Proposal | Refusal {
  const isPolite = ({ scoring }: Reading): boolean =>
    !requirePolite(
      policy,
      scoring.words.map(({ letters }) => letters),
    );
  const readings = readingsIn(proposal).filter(isPolite);
  if (readings.length === 0) return { refused: 'offensive' };
  return proposal.kind === 'places' ? { ...proposal, readings } : proposal;
}

/** A member's totals without a best word that may not be shown. */
export function politeRecord<T extends Totals>(policy: Policy, totals: T): T {
  const isBarred = totals.bestWord && requirePolite(policy, [totals.bestWord.word]);
  return isBarred ? { ...totals, bestWord: undefined } : totals;
}
