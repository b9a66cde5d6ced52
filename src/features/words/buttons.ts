import { LANGUAGES } from '../../core/tilesets/tile-set.js';
import { answer, type Components, type Context as PlatformContext } from '../../platform/discord/command.js';
import type { Messages } from './messages/index.js';
import { foundMessage } from './views.js';
import type { WordFinder } from './word-finder.js';
import type { WordService } from './word-service.js';

export type WordServices = { words: WordService; wordFinder: WordFinder };
export type Context = PlatformContext<Messages> & WordServices;

export const components: Components<Context> = {
  /** Another page of a pattern's matches. It searches again, so the limits on look-ups hold for it too. */
  words({ wordFinder, caller, text }, [page, code, listIndex, pattern, letters]) {
    const list = wordFinder.listAt(
      LANGUAGES.find((language) => language === code) ?? 'en',
      Number(listIndex),
    );
    const search = { ...list, pattern, letters: letters || undefined, page: Number(page) };
    return answer(wordFinder.find(caller, search), (found) => foundMessage(text, found));
  },
};
