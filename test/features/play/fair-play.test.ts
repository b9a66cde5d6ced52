import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/core/rules/durations.js';
import { positionIdOf } from '../../../src/core/rules/view.js';
import { withBag } from '../../support/positions.js';
import { labelsOf, startTestBot } from '../../support/test-bot.js';

const RACKS = ['ACIKQRT', 'ADEGOSX'];
const statsOf = async (bot, player) => (await bot.send(player, 'stats')).content;

/** Each player passes, so many times. */
async function passRounds(bot, players, rounds) {
  for (let round = 0; round < rounds; round++) for (const player of players) await bot.send(player, 'pass');
}

async function resign(bot, player) {
  await bot.press(player, await bot.send(player, 'resign'), 'Confirm');
}

/** A rated game in which Ann leads, each has had three turns, and Ann is to move. */
async function annLeads(options = {}, opening = '8G CAT') {
  const bot = await startTestBot();
  const [ann, bob] = await bot.seat(RACKS, options);
  await bot.makeItCount();
  await bot.send(ann, 'play', { word: opening });
  await bot.send(bob, 'play', { word: '8J S' });
  await passRounds(bot, [ann, bob], 2);
  return { bot, ann, bob };
}

async function markAway(bot, by, label) {
  await bot.wait(DAY);
  await bot.press(by, await bot.press(by, bot.board(), 'Nudge'), label);
}

describe('while a player’s own timer runs', () => {
  test.each(['turn', 'clock'])('under a %s timer, they can be nudged but not marked away', async (timer) => {
    const bot = await startTestBot();
    const [ann, bob] = await bot.seat(2, { timer, minutes: 3 * 24 * 60 });
    await bot.wait(2 * DAY);
    expect((await bot.press(bob, bot.board(), 'Nudge')).content).toContain(`<@${ann.id}>`);

    // Release 1 offered this button after a day.
    const button = {
      type: 2,
      style: 1,
      label: 'Skip',
      custom_id: `away:${positionIdOf(await bot.view())}:pass`,
    };
    const offer = bot.sandbox.addMessage(bot.channel, 'An offer.');
    offer.components = [{ type: 1, components: [button] }];
    expect((await bot.press(bob, offer, 'Skip')).content).toContain('timer is still running');
    expect((await bot.view()).away).toEqual([undefined, undefined]);
  });

  test('their game is not deserted', async () => {
    const bot = await startTestBot();
    await bot.seat(1, { timer: 'turn', minutes: 3 * 24 * 60 });
    await bot.wait(2 * DAY);
    expect((await bot.send(bot.people[3], 'endgame')).content).toContain('you cannot end it');
  });

  test.each([
    [{ timer: 'turn', minutes: 600 }, 600 * MINUTE],
    [{ timer: 'clock', minutes: 25 }, 25 * MINUTE],
  ])('with %o, a play that goes out waits for them', async (options, time) => {
    const bot = await startTestBot();
    const [ann] = await bot.seat(2, { rules: 'double', ...options });
    await bot.rig((game) => withBag({ ...game, racks: ['ACT', 'Q'] }, 0, bot.time.now()));
    await bot.send(ann, 'play', { word: '8C TCA' });
    await bot.wait(time - 1);
    expect((await bot.view()).ending).toBeUndefined();
    await bot.wait(1);
    expect((await bot.view()).ending.reason).toBe('out');
  });
});

describe('one player cannot undo a rated game', () => {
  test('by waiting a week, or by having a friend end it', async () => {
    const { bot, bob } = await annLeads();
    await bot.wait(8 * DAY);
    expect((await bot.send(bot.people[3], 'endgame')).content).toContain('you cannot end it');
    expect((await bot.send(bob, 'endgame')).content).toContain('wants to abandon');
    await bot.send(bot.moderator, 'endgame');
    expect((await bot.view()).ending.reason).toBe('abandoned');
  });

  test('as a moderator', async () => {
    const bot = await startTestBot();
    await bot.send(bot.moderator, 'newgame', { players: 2 });
    await bot.press(bot.people[0], bot.board(), 'Join');
    const vote = await bot.send(bot.moderator, 'endgame');
    expect((await bot.view()).ending).toBeUndefined();
    await bot.press(bot.people[0], vote, 'Agree');
    expect((await bot.view()).ending.reason).toBe('abandoned');
  });

  test('by voting while the other is away', async () => {
    const { bot, bob } = await annLeads();
    await markAway(bot, bob, 'Skip their turns');
    expect((await bot.send(bob, 'endgame')).content).toContain('wants to abandon');
  });

  test('by having the computer stand in, whose plays set no record', async () => {
    const { bot, ann, bob } = await annLeads();
    await bot.rig((game) => ({ ...game, racks: ['AEINRST', game.racks[1]] }));
    await markAway(bot, bob, 'Let the computer play');
    expect((await bot.view()).events.at(-1)).toMatchObject({ type: 'play', via: 'stand-in' });
    await bot.press(ann, bot.board(), "I'm back");
    await resign(bot, bob);
    expect(await statsOf(bot, ann)).toMatch(
      /1 win.*0 bingos\n.*1 rated game\nBest word: CAT for 10\n-# This month/,
    );
  });
});

test('a leader who is still away at the end is rated as if they had resigned', async () => {
  const { bot, ann, bob } = await annLeads();
  await markAway(bot, bob, 'Skip their turns');
  await bot.send(bob, 'pass');
  expect(bot.board().content).toContain('is rated as if they had resigned');
  expect(await statsOf(bot, ann)).toContain('1 game, 0 wins');
  expect((await bot.send(ann, 'leaderboard')).content).toMatch(new RegExp(`1\\\\. \\*\\*${bob.name}.*1 win`));
});

describe('a rating cannot be farmed', () => {
  test.each([0, 1, 2])('a game resigned after %i rounds is void', async (rounds) => {
    const bot = await startTestBot();
    const [ann, bob] = await bot.seat(RACKS);
    await passRounds(bot, [ann, bob], rounds);
    await bot.send(ann, 'play', { word: '8G CAT' });
    await resign(bot, bob);
    expect(bot.board().content).toContain('does not count');
    expect(await statsOf(bot, ann)).toContain('has not finished a game');
    expect((await bot.send(ann, 'leaderboard')).content).toContain('Nobody is rated');
  });

  test('a game is void for both if one still lacks a third turn', async () => {
    const bot = await startTestBot();
    const [ann, bob] = await bot.seat(RACKS);
    await passRounds(bot, [ann, bob], 2);
    await bot.send(ann, 'play', { word: '8G CAT' });
    await resign(bot, ann);
    expect(await statsOf(bot, ann)).toContain('has not finished a game');
  });

  test('turns that were skipped for someone who never moved are not theirs', async () => {
    const bot = await startTestBot();
    const [, bob] = await bot.seat(RACKS);
    await markAway(bot, bob, 'Skip their turns');
    await passRounds(bot, [bob], 3);
    expect(bot.board().content).toContain('does not count');
    expect(await statsOf(bot, bob)).toContain('has not finished a game');
  });

  test('someone who leaves at once is left out, and voids nothing for the others', async () => {
    const bot = await startTestBot();
    const [ann, bob, cat] = await bot.seat(3);
    await resign(bot, cat);
    await bot.makeItCount();
    await passRounds(bot, [ann, bob], 3);
    expect(await statsOf(bot, ann)).toContain('1 rated game');
    expect(await statsOf(bot, cat)).toContain('has not finished a game');
  });

  test('a phony that stood is no best word, and its game no best game', async () => {
    const { bot, ann, bob } = await annLeads({ rules: 'double' }, '8G QRK');
    await resign(bot, bob);
    expect(await statsOf(bot, ann)).toMatch(/1 win.*\n.*1 rated game\n-# This month/);
  });
});

test('under challenge rules, places with the fewest cross-words come first, and name them all', async () => {
  const bot = await startTestBot();
  const [ann, bob] = await bot.seat(RACKS, { rules: 'double' });
  await bot.send(ann, 'play', { word: '8G CAT' });
  const labels = (await bob.autocomplete(bot.channel, 'play', { word: 'gad' }, 'word')).map(
    ({ name }) => name,
  );
  const crossWords = labels.map((label) => label.split(' · ')[2]?.split(' ').length ?? 0);
  expect(crossWords).toEqual(crossWords.toSorted());
  expect([labels[0], crossWords.at(-1)]).toEqual(['H7 down GAD · 5 points', 3]);

  const preview = await bot.send(bob, 'play', { word: 'gad' });
  expect([preview.content, labelsOf(preview)[1]]).toEqual([expect.stringContaining('H7 down'), 'Confirm']);
  await bot.send(bob, 'play', { word: labels.at(-1) });
  expect((await bot.view()).events.at(-1).words.slice(1).join(' ')).toBe(labels.at(-1).split(' · ')[2]);
});
