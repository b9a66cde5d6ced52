import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { squareName } from '../core/rules/board.js';
import { DAY, HOUR, MINUTE } from '../core/rules/durations.js';
import { type Locale, localeOf } from '../platform/locales/locale.js';
import { PLAIN } from '../platform/locales/markup.js';
import { describeRefusal } from '../platform/locales/refusals.js';
import { type Messages, pageCatalogue, type Refusal } from './messages/index.js';
import { translateName } from './names.js';

/** Why something was not done: a refusal of the game's, or one that only the page has. */
export type PageRefusal = Refusal | { refused: 'not-in-line' } | { refused: 'offline' };

const ENGLISH = pageCatalogue.english(PLAIN);

/** All the page's text comes through here. */
export const Text = createContext<Messages>(ENGLISH);

export const useText = (): Messages => useContext(Text);

/** Loads a locale's catalogue, and marks the page with its language. If it cannot be fetched, the text stays as it is. */
export function useCatalogue(locale: string, clockOffset = 0): Messages {
  const offset = useRef(0);
  offset.current = clockOffset;
  const language = localeOf(locale);
  const [text, setText] = useState(ENGLISH);
  useEffect(() => {
    let isWanted = true;
    function show(loaded: Messages): void {
      if (!isWanted) return;
      document.documentElement.lang = language;
      setText(loaded);
    }
    const relativeTime = (time: number): string => fromNow(language, time - offset.current - Date.now());
    pageCatalogue.load(language, { ...PLAIN, relativeTime }).then(show, console.error);
    return () => void (isWanted = false);
  }, [language]);
  return text;
}

/** Such as "in 5 minutes". */
function fromNow(locale: Locale, duration: number): string {
  const format = new Intl.RelativeTimeFormat(locale);
  if (Math.abs(duration) >= 1.5 * DAY) return format.format(Math.round(duration / DAY), 'day');
  if (Math.abs(duration) >= 1.5 * HOUR) return format.format(Math.round(duration / HOUR), 'hour');
  return format.format(Math.round(duration / MINUTE) || 1, 'minute');
}

/** The page has its own words for the refusals that tell a player what to type, or are too long for the status line. */
export function explain(text: Messages, refusal: PageRefusal, list?: string): string {
  const { refusals } = text.page;
  switch (refusal.refused) {
    case 'gap':
      return refusals.gap(squareName(refusal.square));
    case 'not-words':
      return refusals['not-words'](refusal.words, list);
    case 'not-your-turn': {
      const translated = { ...refusal, name: translateName(text, refusal.name) };
      return describeRefusal(text, translated);
    }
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
