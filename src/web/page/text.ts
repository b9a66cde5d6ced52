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

/** Some refusals tell a player what to type, so the page has its own words for those. */
export function explain(text: Messages, refusal: PageRefusal): string {
  const { refusals } = text.page;
  switch (refusal.refused) {
    case 'gap':
      return refusals.gap(squareName(refusal.square));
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
