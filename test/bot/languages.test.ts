import { expect, test } from 'vitest';
import { makeGcg } from '../../src/notation/make-gcg.js';
import { parseGcg } from '../../src/notation/parse-gcg.js';
import { rescore } from '../../src/notation/rescore.js';
import { withTileSet } from '../../src/games/schema.js';
import { scratchFile } from '../support/scratch.js';
import { startTestBot } from '../support/test-bot.js';

test.each([
  ['es', 'churro', 'ĈUŔOAEÑ', 'CHURRO', 30],
  ['fr', 'cœur', 'CEORUAI', 'COEUR', 16],
  ['de', 'Gru\u0308ße', 'EGRSSÜA', 'GRÜSSE', 26],
])(
  'a game in %s takes a word as it is written, and its record replays',
  async (language, typed, rack, word, score) => {
    const bot = await startTestBot({ wordFiles: { [language]: scratchFile('words.txt', `${typed}\n`) } });
    const [first, second] = await bot.seat([rack, 'AEIOUST'], { language });
    await bot.restart();
    const { content } = await bot.send(first, 'play', { word: `8H ${typed}` });
    expect(content).toContain(word);
    expect((await bot.send(second, 'check', { word: typed })).content).toMatch(
      new RegExp(`${word}.* is a valid.*no definition`, 's'),
    );
    const { game } = withTileSet((await bot.stored()).table);
    expect(rescore(parseGcg(makeGcg(game)))).toEqual({ plays: 1, totals: [score, 0], mismatches: [] });
  },
);

test('German needs a list, and a game whose list has gone is left as it was', async () => {
  const bot = await startTestBot({ wordFiles: { de: scratchFile('words.txt', 'Haus\n') } });
  const [first] = await bot.seat(['AHSUEEE', 'AEIOUST'], { language: 'de' });
  await bot.restart({ wordFiles: {} });
  const { events } = await bot.view();
  expect((await bot.send(first, 'play', { word: '8H haus' })).content).toMatch(
    /WORD_LIST_DE.*german-wordlist/,
  );
  expect((await bot.view()).events).toEqual(events);
  await bot.restart();
  expect((await bot.send(first, 'play', { word: '8H haus' })).content).toContain('You played');
});
