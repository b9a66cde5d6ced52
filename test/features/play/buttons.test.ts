import { expect, test } from 'vitest';
import { DAY } from '../../../src/core/rules/durations.js';
import { buttonsOf, menusOf } from '../../../src/sandbox/user.js';
import { startTestBot } from '../../support/test-bot.js';

/** A game of three, idle for a day, and a snapshot of every kind of message in it that has something to press. */
async function everyMessage() {
  const bot = await startTestBot();
  const [mover, waiter] = await bot.seat(['ACEEOOT', 'DGINQUU', 'BFHLMRS'], { hints: true, board: 'text' });
  bot.time.skip(DAY);
  const keep = async (owner, pending) => ({ owner, message: structuredClone(await pending) });
  const fromPanel = async (label) => keep(mover, bot.press(mover, await bot.send(mover, 'rack'), label));
  const messages = [
    { owner: mover, message: bot.published.find(({ components }) => components.length > 0) },
    await keep(mover, bot.board()),
    await keep(mover, bot.send(mover, 'rack')),
    await keep(mover, bot.send(mover, 'play', { word: 'cat' })),
    await keep(mover, bot.send(mover, 'play', { word: 'H8 cat' })),
    await fromPanel('Exchange'),
    await fromPanel('Pass'),
    await fromPanel('Hint'),
    await keep(waiter, bot.press(waiter, bot.board(), 'Nudge')),
  ];
  const controls = messages.flatMap(({ owner, message }) => [
    ...buttonsOf(message).map(({ custom_id }) => ({
      owner,
      message,
      use: (user) => user.press(message, custom_id),
    })),
    ...menusOf(message).map(({ custom_id, options }) => ({
      owner,
      message,
      use: (user) => user.select(message, custom_id, [options[0].value]),
    })),
  ]);
  expect(controls.length).toBeGreaterThan(25);
  return { bot, mover, waiter, controls };
}

const factsOf = async (bot) => (await bot.stored()).table.game.log;

async function expectHarmless(bot, user, { use }) {
  const before = [await factsOf(bot), bot.published.length];
  const answer = await bot.settle(use(user));
  if (!answer.title)
    expect(answer).toMatchObject({ ephemeral: true, content: expect.stringMatching(/\w+ \w+/) });
  expect([await factsOf(bot), bot.published.length]).toEqual(before);
  return answer;
}

test('a spectator or the wrong player changes nothing with any public button', async () => {
  const { bot, waiter, controls } = await everyMessage();
  for (const control of controls.filter(({ message }) => !message.ephemeral)) {
    expect((await expectHarmless(bot, bot.moderator, control)).content).toMatch(
      /not in this game|lobby has closed/,
    );
    await expectHarmless(bot, waiter, control);
  }
});

test('off turn, no button of the panel moves', async () => {
  const { bot, waiter } = await everyMessage();
  const panel = structuredClone(await bot.send(waiter, 'rack'));
  for (const { label } of buttonsOf(panel))
    await expectHarmless(bot, waiter, { use: (user) => user.press(panel, label) });
});

test.each([false, true])(
  'once the turn has moved on (restarted: %s), no old button moves',
  async (restart) => {
    const { bot, mover, waiter, controls } = await everyMessage();
    for (const player of [mover, waiter, bot.people.find((other) => ![mover, waiter].includes(other))])
      await bot.send(player, 'pass');
    if (restart) await bot.restart();
    for (const control of controls) await expectHarmless(bot, control.owner, control);
  },
);

test('after a restart every button still works, and a double tap acts at most once', async () => {
  const { bot, controls } = await everyMessage();
  const { game } = (await bot.stored()).table;
  await bot.restart();
  let acted = 0;
  for (const { owner, use } of controls) {
    await bot.rig(() => game);
    await Promise.all([bot.settle(use(owner)), bot.settle(use(owner))]);
    const chosen = (await factsOf(bot))
      .slice(game.log.length)
      .filter(({ event }) => event.via !== 'stand-in');
    expect(chosen.length).toBeLessThanOrEqual(1);
    acted += chosen.length;
  }
  // Confirm, Across, Down, the exchange, the pass, five hints and two stand-ins.
  expect(acted).toBe(12);
});
