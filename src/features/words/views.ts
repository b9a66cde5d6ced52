import { spaced } from '../../core/rules/tiles.js';
import { spellTiles } from '../../core/tilesets/tile-set.js';
import { bold, lines, smallPrint } from '../../platform/discord/markdown.js';
import { ACCENT, type Message, paginate } from '../../platform/discord/message.js';
import { sentences } from '../../platform/locales/markup.js';
import type { Messages } from './messages/index.js';
import type { FoundWords } from './word-finder.js';

export function anagramsMessage(text: Messages, found: FoundWords): Message {
  const { anagrams } = text;
  const { tileSet, wordList, tiles, words, count } = found;
  if (tiles === undefined) return twoLetterMessage(text, found);
  if (count === 0) return { content: anagrams.none(spaced(tileSet, tiles)) };

  const hooks = (letters: string): string => spellTiles(tileSet, letters).toLowerCase();
  const entries = words.map(({ word, front, back }, index) =>
    lines(
      word.length !== words[index - 1]?.word.length && `\n${anagrams.length(word.length)}`,
      sentences(hooks(front), bold(spellTiles(tileSet, word)), hooks(back)),
    ),
  );
  return {
    content: lines(
      anagrams.title(spaced(tileSet, tiles)),
      words[0]?.word.length !== tiles.length && anagrams.noAnagram,
      count > words.length && anagrams.more(count - words.length),
      smallPrint(anagrams.key(wordList)),
    ),
    embeds: paginate(entries, '\n').map((description) => ({ description, color: ACCENT })),
  };
}

/** A line for each first letter. */
function twoLetterMessage({ anagrams }: Messages, { tileSet, wordList, words, count }: FoundWords): Message {
  const list = words.map(
    ({ word }, index) => (word[0] === words[index - 1]?.word[0] ? ' ' : '\n') + spellTiles(tileSet, word),
  );
  return {
    content: anagrams.twoLetterWords(count, wordList),
    embeds: paginate(list, '').map((description) => ({ description, color: ACCENT })),
  };
}
