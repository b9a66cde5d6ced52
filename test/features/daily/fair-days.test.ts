import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/core/rules/durations.js';
import { forget } from '../../support/rated-games.js';
import { ANN, BOB, startServices } from '../../support/service.js';
import { playsIn, puzzleOf } from '../../support/shared-rack.js';
import { startTestBot } from '../../support/test-bot.js';

/** Ann answers today's puzzle, with its worst play unless told otherwise. */
async function answer(bot, index = -1) {
  await bot.send(bot.people[0], 'daily');
  return bot.send(bot.people[0], 'daily', { word: (await puzzleOf(bot)).plays.at(index).move });
}

test.each([
  ['19:30 in New York as the clocks go back', ['10-30T19:30-04', '10-31T19:30-04', '11-01T19:30-05'], 3],
  ['the start of one day and the end of a longer one', ['10-31T00:10-04', '11-01T23:50-05'], 2],
  ['two local days that share a puzzle', ['06-01T20:30-04', '06-02T19:00-04', '06-03T23:00-04'], 2],
  ['a day that is missed', ['06-01T09:00-04', '06-02T09:00-04', '06-04T09:00-04'], 1],
])('the streak after %s', async (_, moments, length) => {
  const times = moments.map((moment) => Date.parse(`2026-${moment}:00`));
  const bot = await startTestBot({ now: times[0] });
  for (const time of times) await bot.wait(time - bot.time.now()).then(() => answer(bot, 0));
  expect((await bot.send(bot.people[0], 'stats')).content).toContain(`Streak: ${length} day`);
});

test('downtime breaks no streak', async () => {
  const bot = await startTestBot();
  await answer(bot);
  await bot.restart({ downFor: 8 * DAY });
  await bot.restart();
  expect((await answer(bot)).content).toContain('Your streak: 2 days. The server’s streak: 2 days.');
});

test('the puzzle says when it ends and names its list, and yesterday’s answer stays in sight', async () => {
  const bot = await startTestBot();
  await answer(bot);
  const [{ word }] = (await puzzleOf(bot)).plays;
  await bot.wait(DAY + HOUR);
  const { content } = await answer(bot);
  expect(content).toContain(`This puzzle ends <t:${Date.UTC(2026, 0, 3) / 1000}:R>`);
  expect(content).toMatch(new RegExp(`Yesterday’s best play: .*${word}.*Words: \\w`));
});

test('/forget gives no new tries', async () => {
  const bot = await startTestBot();
  await answer(bot, -1);
  await answer(bot, -2);
  await forget(bot, bot.people[0]);
  expect((await answer(bot, -3)).content).toContain('That was your last try');
  await forget(bot, bot.people[0]);
  expect((await answer(bot, 0)).content).toContain('no tries left');
  await bot.wait(DAY);
  expect((await answer(bot)).content).toContain('2 tries left');
});

test.each(['error-before', 'error-after'])(
  'Share during a 502 (%s) ends in exactly one post',
  async (fault) => {
    const bot = await startTestBot({ faulty: true });
    const [ann] = bot.people;
    const result = await answer(bot);
    bot.sandbox.faults.inject = ({ needsBotToken }) => (needsBotToken ? fault : undefined);
    expect((await bot.press(ann, result, 'Share')).content).toContain('not confirmed');
    bot.sandbox.faults.inject = undefined;
    expect((await bot.press(ann, result, 'Share')).content).toContain('in the channel');
    expect(bot.published.map(({ content }) => content)).toEqual([
      expect.stringContaining('played the daily'),
    ]);
  },
);

test('a puzzle is open to a member of its server, in a DM too, while they have tries left', async () => {
  const { daily, as } = await startServices();
  const { board, rack, tileSet } = await daily.view(as(ANN));
  const open = (guildId, { id }) => daily.openPositions({ guildId, userId: id });
  for (const positions of [await open(null, ANN), await open('11', ANN), await open('10', BOB)])
    expect(positions).toEqual([{ board, rack, tileSet }]);
  await daily.answer(as(ANN), playsIn({ board, rack })[0].placement);
  expect([await open('10', ANN), await open(null, BOB), await open('11', BOB)]).toEqual([[], [], []]);
});
