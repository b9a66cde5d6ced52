import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { describeRefusal } from '../../languages/describe.js';
import { english } from '../../languages/en/messages/index.js';
import { PLAIN } from '../../languages/markup.js';
import type { Messages } from '../../languages/messages.js';
import { squareName } from '../../rules/board.js';
import type { Refusal } from '../../rules/refusal.js';

/** Why something was not done: a refusal of the game's, or one that only the page has. */
export type PageRefusal = Refusal | { refused: 'not-in-line' } | { refused: 'offline' };

/** All the page's text comes through here. */
const Text = createContext<Messages>(english(PLAIN));

export const useText = (): Messages => useContext(Text);

/** The page has its own words for the refusals that tell a player what to type, or are too long for the status line. */
export function explain(text: Messages, refusal: PageRefusal): string {
  const { refusals } = text.page;
  switch (refusal.refused) {
    case 'gap':
      return refusals.gap(squareName(refusal.square));
    case 'not-words':
      return refusals['not-words'](refusal.words);
    case 'verdict-due':
    case 'not-in-line':
    case 'offline':
    case 'one-letter':
    case 'nothing-new':
    case 'off-centre':
    case 'away':
    case 'stale':
      return refusals[refusal.refused];
    default:
      return describeRefusal(text, refusal);
  }
}
