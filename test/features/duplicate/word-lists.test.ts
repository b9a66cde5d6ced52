import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/engine/random.js';
import { SECOND } from '../../../src/core/rules/durations.js';
import { TILE_SETS } from '../../../src/core/tilesets/index.js';
import { minimumFor } from '../../../src/features/duplicate/duplicate.js';
import { drawRack } from '../../../src/features/duplicate/racks.js';
import { scratchFolder } from '../../support/scratch.js';
import { ANN, startServices } from '../../support/service.js';
import { roundOf } from '../../support/shared-rack.js';
import { startTestBot } from '../../support/test-bot.js';

const ROUND = 90 * SECOND;

/** Rewrites the stored game while the bot is stopped. */
const rig = (bot, change) =>
  bot.restart({
    async meanwhile() {
      const games = bot.store.namespace('duplicates');
      const game = await games.get(bot.key);
      await games.set(bot.key, { ...game, ...change(game), revision: game.revision + 1 });
    },
  });

test('a game is played with the list that is asked for, and names it', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'en'));
  const pairs = [...'aeiou'].flatMap((vowel) => [...'bdglmnrst'].map((letter) => letter + vowel));
  writeFileSync(join(folder, 'en/Club.txt'), pairs.join('\n'));
  const bot = await startTestBot({ wordLists: { WORD_LISTS: folder } });
  await bot.send(bot.people[0], 'duplicate', { list: 'Club' });
  expect(bot.board().content).toContain('Words: Club');
  expect(pairs).toContain((await roundOf(bot)).stage.top.words[0].toLowerCase());
});

test('a round waits for a list that cannot be served, and then has its whole time', async () => {
  const bot = await startTestBot({ faulty: true });
  await bot.send(bot.people[0], 'duplicate');
  const { settings, plays } = await roundOf(bot);
  await rig(bot, () => ({ settings: { ...settings, wordListId: 'lost' } }));
  await bot.wait(5 * ROUND - 1);
  await rig(bot, () => ({ settings }));
  await bot.wait(ROUND);
  await bot.send(bot.people[0], 'play', { word: plays[0].move });
  await bot.wait(1);
  expect(bot.board().content).toMatch(/^Round 1: .*Found by \*\*Ann/);
});

test('new French rounds are transposed, and those already running are not', async () => {
  const { daily, duplicate, serverSettings, store, as } = await startServices();
  await serverSettings.change('10', { language: 'fr' });
  const views = [await daily.view(as(ANN)), await duplicate.create(as(ANN), {})];
  expect(views.map(({ tileSet }) => tileSet.transposed)).toEqual([true, true]);
  const stored = await store.namespace('dailies').get('10');
  delete stored.days[0].transposed;
  await store.namespace('dailies').set('10', { ...stored, revision: stored.revision + 1 });
  expect((await daily.view(as(ANN))).tileSet.transposed).toBeFalsy();
}, 120_000);

test('by French custom the best possible move is placed', async () => {
  const bot = await startTestBot();
  await bot.send(bot.people[0], 'duplicate');
  await rig(bot, ({ settings }) => ({ settings: { ...settings, transposed: true } }));
  const { plays, stage } = await roundOf(bot);
  await bot.send(bot.people[0], 'play', { word: plays.at(-1).word });
  await bot.wait(ROUND);
  expect(bot.board().content).toContain('nobody found it, of 1');
  expect((await roundOf(bot)).results[0].played).toEqual(stage.top);
});

test('by French custom one vowel does from round 16', () => {
  const keepsRack = (transposed, round) => {
    const minimum = minimumFor({ settings: { transposed }, results: Array(round - 1) });
    return drawRack(TILE_SETS.fr, 'AEIBCDFGHJ', 'ABCDFGH', seededRandom(1), minimum) === 'ABCDFGH';
  };
  expect([keepsRack(true, 15), keepsRack(true, 16), keepsRack(undefined, 16)]).toEqual([false, true, false]);
});
