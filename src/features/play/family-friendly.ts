// What a family-friendly game or server keeps out. None of it reads the word list, so under challenge rules a
// refusal does not tell a word from a phony.
import { offensiveWordsOf } from '../../core/lexicon/offensive.js';
import { type Proposal, readingsIn } from '../../core/notation/proposal.js';
import type { Reading } from '../../core/notation/reading.js';
import type { Language, Settings } from '../../core/rules/game.js';
import type { Refusal } from './messages/index.js';

export type Policy = Pick<Settings, 'language' | 'familyFriendly'>;

const isOffensiveIn = (language: Language, word: string): boolean => offensiveWordsOf(language).has(word);

export function requireInoffensive(
  { language, familyFriendly }: Policy,
  words: string[],
): Refusal | undefined {
  const isBarred = familyFriendly && words.some((word) => isOffensiveIn(language, word.toUpperCase()));
  return isBarred ? { refused: 'offensive' } : undefined;
}

/** A proposal without the places that would be refused, or the refusal if that is all of them. */
export function withoutOffensivePlaces(policy: Policy, proposal: Proposal): Proposal | Refusal {
  const isInoffensive = ({ scoring }: Reading): boolean =>
    !requireInoffensive(
      policy,
      scoring.words.map(({ letters }) => letters),
    );
  const readings = readingsIn(proposal).filter(isInoffensive);
  if (readings.length === 0) return { refused: 'offensive' };
  return proposal.kind === 'places' ? { ...proposal, readings } : proposal;
}
