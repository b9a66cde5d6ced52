import { createInterface } from 'node:readline';
import { calculate, type LowerCase } from '../core/notation/calculator.js';
import type { Language } from '../core/rules/game.js';
import { isRefusal } from '../core/rules/refusal.js';
import { TILE_SETS } from '../core/tilesets/index.js';
import { wordsCatalogue } from '../features/words/messages/index.js';
import { PLAIN } from '../platform/locales/markup.js';
import { describeRefusal } from '../platform/locales/refusals.js';

export async function score(language: Language, words: string[], lowerCase?: LowerCase): Promise<void> {
  const text = wordsCatalogue.english(PLAIN);
  for await (const word of words.length > 0 ? words : askForWords()) {
    const result = calculate(TILE_SETS[language], word, { lowerCase });
    if (isRefusal(result)) {
      console.error(describeRefusal(text, result));
      process.exitCode = 1;
      continue;
    }
    console.log(text.words.score(result.typed, result.score));
    if (result.otherLanguages) console.error(text.words.otherLanguages(result.otherLanguages));
    if (result.ignored.length > 0)
      console.error(`These score nothing: ${JSON.stringify(result.ignored.join(''))}`);
  }
}

async function* askForWords(): AsyncIterable<string> {
  const input = createInterface({ input: process.stdin });
  const answers = input[Symbol.asyncIterator]();
  const ask = async (question: string): Promise<string | undefined> => {
    console.log(question);
    const answer = await answers.next();
    return answer.done ? undefined : answer.value.trim();
  };

  while (/^y(es)?$/i.test((await ask('Would you like to enter a word to be scored?')) ?? '')) {
    const word = await ask('What word would you like scored?');
    if (word === undefined) break;
    yield word;
  }
  input.close();
  console.log('Thanks for using the Scrabble Calculator!');
}
