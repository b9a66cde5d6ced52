import { expect, test } from 'vitest';
import { roundOf } from '../support/shared-rack.js';
import { puzzleOf } from '../support/shared-rack.js';
import { contentsOf, freshStoreUrl } from '../support/stores.js';
import { startTestBot } from '../support/test-bot.js';

/** Uses every feature that stores something. */
async function useEverything(bot) {
  const [ann, other] = [bot.people[0], bot.sandbox.addChannel(bot.guild)];
  const [loser] = await bot.seat(2, {}, other);
  await bot.makeItCount(other);
  await bot.press(loser, await bot.send(loser, 'resign', {}, other), 'Confirm');
  await bot.send(ann, 'history', {}, other);
  await bot.seat(2, {}, other);
  await bot.send(bot.moderator, 'settings', { board: 'text' });
  await bot.send(ann, 'daily');
  const daily = await bot.send(ann, 'daily', { word: (await puzzleOf(bot)).plays[0].move });
  await bot.send(ann, 'duplicate');
  const answer = await bot.send(ann, 'play', { word: (await roundOf(bot)).plays[0].move });
  const leaderboard = await bot.send(ann, 'leaderboard');
  return [daily, answer, leaderboard].map(({ content }) => content);
}

test('with every record damaged, each is set aside and logged by key as it is met, and every feature goes on', async () => {
  const storeUrl = await freshStoreUrl();
  const bot = await startTestBot({ storeUrl, faulty: true });
  await useEverything(bot);
  const damaged = Object.keys(await contentsOf(storeUrl));
  await bot.restart({
    async meanwhile() {
      for (const [name, key] of damaged.map((each) => each.split(' ')))
        await bot.store.namespace(name).set(key, 'rubbish');
    },
  });
  expect(await useEverything(bot)).toEqual(
    ['100%', 'points', 'Ann'].map((text) => expect.stringContaining(text)),
  );

  const errors = bot.errors.map((line) => JSON.parse(line));
  expect(new Set(errors.map(({ msg }) => msg))).toEqual(new Set(['Set a damaged record aside']));
  expect(damaged).toEqual(
    expect.arrayContaining(errors.map(({ collection, key }) => `${collection} ${key}`)),
  );
  expect(errors.map(({ collection }) => collection)).toEqual(
    expect.arrayContaining(
      'live members statistics rankings servers secrets dailies puzzles duplicates'.split(' '),
    ),
  );
  for (const { copy } of errors)
    expect((await bot.store.namespace('damaged').get(copy)).text).toContain('rubbish');
});
