import type { ButtonBuilder } from '@discordjs/builders';
import { spaced } from '../../core/rules/tiles.js';
import { spellTiles } from '../../core/tilesets/tile-set.js';
import { button, row } from '../../platform/discord/components.js';
import { bold, lines, smallPrint } from '../../platform/discord/markdown.js';
import { ACCENT, type Message, paginate } from '../../platform/discord/message.js';
import { sentences } from '../../platform/locales/markup.js';
import { describeGloss } from '../play/views/words.js';
import type { Messages } from './messages/index.js';
import type { Anagrams, FoundWords, PatternMatches, TwoLetterWords } from './word-finder.js';
import type { Checked } from './word-service.js';

/** Several words get one verdict, as from a word judge, and then one each. */
export function checkedMessage(text: Messages, { words, wordList, isValid, gloss }: Checked): Message {
  if (words.length > 1)
    return {
      content: lines(
        isValid ? text.words.allValid(wordList) : text.words.notAllValid(wordList),
        ...words.map((each) => `${each.isValid ? '✓' : '✗'} ${each.word}`),
      ),
    };
  const word = words[0]?.word ?? '';
  return {
    content: isValid
      ? lines(text.words.valid(word, wordList), gloss ? describeGloss(text, gloss) : text.words.noDefinition)
      : text.words.invalid(word, wordList),
  };
}

export function foundMessage(text: Messages, found: FoundWords): Message {
  switch (found.type) {
    case 'anagrams':
      return anagramsMessage(text, found);
    case 'two-letter':
      return twoLetterMessage(text, found);
    case 'pattern':
      return patternMessage(text, found);
  }
}

function anagramsMessage(text: Messages, found: Anagrams): Message {
  const { anagrams } = text;
  const { tileSet, wordList, tiles, words, count } = found;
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
function twoLetterMessage({ anagrams }: Messages, { tileSet, wordList, words }: TwoLetterWords): Message {
  const list = words.map(
    (word, index) => (word[0] === words[index - 1]?.[0] ? ' ' : '\n') + spellTiles(tileSet, word),
  );
  return {
    content: anagrams.twoLetterWords(words.length, wordList),
    embeds: paginate(list, '').map((description) => ({ description, color: ACCENT })),
  };
}

function patternMessage({ patterns }: Messages, found: PatternMatches): Message {
  const { tileSet, wordList, words, count, isCapped, page, pages, listIndex } = found;
  const pattern = spellTiles(tileSet, found.pattern);
  const letters = found.tiles ? spaced(tileSet, found.tiles) : '';
  const turnTo = (label: string, other: number): ButtonBuilder | false =>
    other >= 0 &&
    other < pages &&
    button(label, ['words', other, tileSet.language, listIndex, pattern, letters]);
  const entries = words.map((word) => spellTiles(tileSet, word));
  return {
    content: lines(
      patterns.title(pattern, wordList, isCapped ? patterns.atLeast(count) : String(count)),
      letters && patterns.from(letters),
      isCapped && patterns.cut,
      pages > 1 && smallPrint(patterns.page(page + 1, pages)),
    ),
    embeds: paginate(entries, ' ').map((description) => ({ description, color: ACCENT })),
    rows: pages > 1 ? [row(turnTo(patterns.previous, page - 1), turnTo(patterns.next, page + 1))] : [],
  };
}
