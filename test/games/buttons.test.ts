import { expect, test } from 'vitest';
import { DAY } from '../../src/rules/time.js';
import { buttonsOf, menusOf } from '../../src/sandbox/user.js';
import { openClub } from '../support/club.js';

/** A game of three, idle for a day, and a snapshot of every kind of message in it that has something to press. */
async function everyMessage() {
  const club = await openClub();
  const [mover, waiter] = await club.seat(['ACEEOOT', 'DGINQUU', 'BFHLMRS'], { hints: true, board: 'text' });
  club.time.skip(DAY);
  const keep = async (owner, pending) => ({ owner, message: structuredClone(await pending) });
  const fromPanel = async (label) => keep(mover, club.press(mover, await club.send(mover, 'rack'), label));
  const messages = [
    { owner: mover, message: club.published.find(({ components }) => components.length > 0) },
    await keep(mover, club.board()),
    await keep(mover, club.send(mover, 'rack')),
    await keep(mover, club.send(mover, 'play', { word: 'cat' })),
    await keep(mover, club.send(mover, 'play', { word: 'H8 cat' })),
    await fromPanel('Exchange'),
    await fromPanel('Pass'),
    await fromPanel('Hint'),
    await keep(waiter, club.press(waiter, club.board(), 'Nudge')),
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
  return { club, mover, waiter, controls };
}

const factsOf = async (club) => (await club.stored()).table.game.log;

async function expectHarmless(club, user, { use }) {
  const before = [await factsOf(club), club.published.length];
  const answer = await club.settle(use(user));
  if (!answer.title)
    expect(answer).toMatchObject({ ephemeral: true, content: expect.stringMatching(/\w+ \w+/) });
  expect([await factsOf(club), club.published.length]).toEqual(before);
  return answer;
}

test('a spectator or the wrong player changes nothing with any public button', async () => {
  const { club, waiter, controls } = await everyMessage();
  for (const control of controls.filter(({ message }) => !message.ephemeral)) {
    expect((await expectHarmless(club, club.moderator, control)).content).toMatch(
      /not in this game|lobby has closed/,
    );
    await expectHarmless(club, waiter, control);
  }
});

test('off turn, no button of the panel moves', async () => {
  const { club, waiter } = await everyMessage();
  const panel = structuredClone(await club.send(waiter, 'rack'));
  for (const { label } of buttonsOf(panel))
    await expectHarmless(club, waiter, { use: (user) => user.press(panel, label) });
});

test.each([false, true])(
  'once the turn has moved on (restarted: %s), no old button moves',
  async (restart) => {
    const { club, mover, waiter, controls } = await everyMessage();
    for (const player of [mover, waiter, club.people.find((other) => ![mover, waiter].includes(other))])
      await club.send(player, 'pass');
    if (restart) await club.restart();
    for (const control of controls) await expectHarmless(club, control.owner, control);
  },
);

test('after a restart every button still works, and a double tap acts at most once', async () => {
  const { club, controls } = await everyMessage();
  const { game } = (await club.stored()).table;
  await club.restart();
  let acted = 0;
  for (const { owner, use } of controls) {
    await club.rig(() => game);
    await Promise.all([club.settle(use(owner)), club.settle(use(owner))]);
    const chosen = (await factsOf(club))
      .slice(game.log.length)
      .filter(({ event }) => event.via !== 'stand-in');
    expect(chosen.length).toBeLessThanOrEqual(1);
    acted += chosen.length;
  }
  // Confirm, Across, Down, the exchange, the pass, five hints and two stand-ins.
  expect(acted).toBe(12);
});
