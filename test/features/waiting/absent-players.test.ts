import { describe, expect, test } from 'vitest';
import { parseGcg } from '../../../src/core/notation/parse-gcg.js';
import { DAY, MINUTE } from '../../../src/core/rules/durations.js';
import { positionIdOf } from '../../../src/core/rules/view.js';
import { labelsOf, rackIn, startTestBot, textOf } from '../../support/test-bot.js';

const [TAKE, CLAIM] = ['Take this seat', 'Claim the win'];
const statsOf = async (bot, player) => (await bot.send(player, 'stats')).content;
const resign = async (bot, player) => bot.press(player, await bot.send(player, 'resign'), 'Confirm');
const forget = async (bot, player) => bot.press(player, await bot.send(player, 'forget'), 'Confirm');

/** A public button that the board's next post will not take away, like one on a screen that is behind. */
function buttonFor(bot, label, id) {
  const message = bot.sandbox.addMessage(bot.channel, 'Earlier.');
  message.components = [{ type: 1, components: [{ type: 2, style: 1, label, custom_id: id }] }];
  return message;
}

/** A rated game that counts, in which `idle` leads by 10 and is to move. */
async function stalled(options = {}) {
  const bot = await startTestBot();
  const [idle, waiting] = await bot.seat(['ACIKQRT', 'ADEGOSX'], options);
  await bot.makeItCount();
  await bot.send(idle, 'play', { word: '8G CAT' });
  await bot.send(waiting, 'pass');
  return { bot, idle, waiting, newcomer: bot.people[2], other: bot.people[3] };
}

async function markAway(bot, by) {
  await bot.wait(DAY);
  await bot.press(by, await bot.press(by, bot.board(), 'Nudge'), 'Skip their turns');
}

async function withOpenSeat() {
  const game = await stalled();
  expect(labelsOf(game.bot.board())).not.toContain(TAKE);
  await markAway(game.bot, game.waiting);
  return game;
}

describe('Take this seat', () => {
  test('hands over the rack and the score, and the former player sees the rack no more', async () => {
    const { bot, idle, waiting, newcomer } = await withOpenSeat();
    const { rack } = await bot.view(0);
    expect(rackIn(await bot.press(newcomer, bot.board(), TAKE))).toBe(rack);
    expect(bot.board().content).toContain(`**Cat** has taken the seat of **${idle.name}**`);
    expect(labelsOf(bot.board())).not.toContain(TAKE);
    await bot.restart();

    const back = buttonFor(bot, 'Back', 'back');
    for (const reply of [await bot.send(idle, 'rack'), await bot.press(idle, back, 'Back')])
      expect([reply.content, rackIn(reply)]).toEqual([expect.stringContaining('took your seat'), undefined]);
    expect(rackIn(await bot.send(idle, 'board'))).toBeUndefined();
    expect((await bot.send(idle, 'games')).content).toContain('no game');
    expect(textOf(await bot.send(newcomer, 'games'))).toContain('Cat **10**');

    await bot.send(waiting, 'play', { word: '8J S' });
    expect(bot.board().content).toContain(`<@${newcomer.id}>`);
    expect((await bot.send(newcomer, 'pass')).content).toContain('You passed');
  });

  test('seats one person, pressed twice, by two at once, or by anyone who has had a seat', async () => {
    const { bot, idle, waiting, newcomer, other } = await withOpenSeat();
    const { id } = await bot.view();
    const [first, second] = [0, 1].map((seat) => buttonFor(bot, TAKE, `seat:${id}:${seat}`));
    for (const player of [idle, waiting])
      expect((await bot.press(player, first, TAKE)).content).toContain('already had a seat');
    expect((await bot.press(other, second, TAKE)).content).toContain('no longer open');

    const replies = await Promise.all(
      [newcomer, newcomer, other].map((user) => bot.press(user, first, TAKE)),
    );
    expect(replies.filter(rackIn)).toHaveLength(1);

    await markAway(bot, replies.findIndex(rackIn) === 2 ? other : newcomer);
    expect((await bot.press(idle, bot.board(), TAKE)).content).toContain('already had a seat');
  });

  test('is too late once the player is back, or the game is over or replaced', async () => {
    const { bot, idle, newcomer } = await withOpenSeat();
    const [board, late] = [bot.board(), buttonFor(bot, TAKE, `seat:${(await bot.view()).id}:0`)];
    await bot.press(idle, board, "I'm back");
    expect((await bot.press(newcomer, late, TAKE)).content).toContain('no longer open');
    await resign(bot, idle);
    expect((await bot.press(newcomer, late, TAKE)).content).toContain('No game is running');
    const [, next] = await bot.seat(2);
    await markAway(bot, next);
    expect((await bot.press(newcomer, late, TAKE)).content).toContain('moved on');
  });

  test.each(['waiting', 'newcomer'])('is rated as a resignation, though then %s resigns', async (loser) => {
    const plain = await stalled();
    await resign(plain.bot, plain.idle);

    const game = await withOpenSeat();
    const { bot, idle, waiting, newcomer } = game;
    await bot.press(newcomer, bot.board(), TAKE);
    await bot.send(waiting, 'pass');
    await bot.rig((stored) => ({ ...stored, racks: stored.racks.with(0, 'AEINRST') }));
    expect((await bot.send(newcomer, 'play', { word: 'J2 down RETAINS' })).content).toContain('Bingo');
    await resign(bot, game[loser]);

    expect(bot.board().content).toContain(`**${idle.name}** lost their seat`);
    expect(await statsOf(bot, newcomer)).toContain('has not finished a game');
    expect(await statsOf(bot, idle)).toBe(await statsOf(plain.bot, plain.idle));
    expect(await statsOf(bot, waiting)).toBe(await statsOf(plain.bot, plain.waiting));
  });

  test('is still the first leaver’s loss if the other seat is taken too', async () => {
    const { bot, idle, waiting, newcomer, other } = await withOpenSeat();
    await bot.press(newcomer, bot.board(), TAKE);
    await markAway(bot, newcomer);
    await bot.press(other, bot.board(), TAKE);
    await resign(bot, other);
    expect(await statsOf(bot, waiting)).toContain('1 game, 1 win');
    expect(await statsOf(bot, idle)).toContain('1 game, 0 wins');
  });

  test('in a game’s first turns leaves it void, as a resignation would', async () => {
    const bot = await startTestBot();
    const [, waiting] = await bot.seat(2);
    await markAway(bot, waiting);
    await bot.press(bot.people[2], bot.board(), TAKE);
    await bot.makeItCount();
    await resign(bot, bot.people[2]);
    expect(await statsOf(bot, waiting)).toContain('has not finished a game');
  });

  test('the history and the GCG record say that the seat changed hands', async () => {
    const { bot, idle, waiting, newcomer } = await withOpenSeat();
    await bot.press(newcomer, bot.board(), TAKE);
    await resign(bot, waiting);
    const history = await bot.send(idle, 'history');
    expect(textOf(history)).toMatch(new RegExp(`${idle.name}: CAT[^]*Cat: took the seat`));
    const gcg = history.attachments[0].data.toString();
    expect(gcg).toContain(`#note Cat took the seat of ${idle.name}.`);
    expect(() => parseGcg(gcg)).not.toThrow();
  });

  test.each([false, true])('/forget reaches a former player (game over: %s)', async (isOver) => {
    const { bot, idle, waiting, newcomer } = await withOpenSeat();
    await bot.press(newcomer, bot.board(), TAKE);
    if (isOver) await resign(bot, waiting);
    await forget(bot, idle);
    expect(JSON.stringify(await bot.stored())).not.toMatch(new RegExp(`${idle.id}|${idle.name}`));
    expect((await bot.view()).active).toContain(0);
    expect(await bot.store.namespace('members').get(`${idle.id}/${bot.guild.id}`)).toBeUndefined();
  });

  test('the index of both players goes when the game expires', async () => {
    const { bot, idle, newcomer } = await withOpenSeat();
    await bot.press(newcomer, bot.board(), TAKE);
    const listed = () =>
      Promise.all(
        [idle, newcomer].map(
          async ({ id }) => !!(await bot.store.namespace('members').get(`${bot.guild.id}/${id}`)),
        ),
      );
    expect(await listed()).toEqual([true, true]);
    bot.time.skip(91 * DAY);
    await bot.wait(DAY);
    expect(await listed()).toEqual([false, false]);
  });

  test('with two away, each button names its seat', async () => {
    const bot = await startTestBot();
    const [first, second, third] = await bot.seat(3);
    await markAway(bot, third);
    await markAway(bot, third);
    await bot.press(bot.people[3], bot.board(), `${TAKE} (${second.name})`);
    expect((await bot.view()).players.map(({ name }) => name)).toEqual([first.name, 'Dan', third.name]);
  });
});

describe('Claim the win', () => {
  const claimButton = async (bot) => buttonFor(bot, CLAIM, `claim:${positionIdOf(await bot.view())}`);

  test('is offered after three days, and is the idle player’s resignation', async () => {
    const { bot, idle, waiting } = await stalled();
    await bot.wait(3 * DAY - MINUTE);
    const early = await bot.press(waiting, bot.board(), 'Nudge');
    expect([labelsOf(early).includes(CLAIM), early.content]).toEqual([
      false,
      expect.stringContaining('claim the win <t:'),
    ]);
    await bot.wait(MINUTE);
    const offer = await bot.press(waiting, bot.board(), 'Nudge');
    expect(offer.content).not.toContain('does not count');
    await bot.press(waiting, offer, CLAIM);
    expect(bot.board().content).toContain(`**${idle.name}** has not moved for three days`);
    expect(await statsOf(bot, waiting)).toContain('1 game, 1 win');
    expect(await statsOf(bot, idle)).toMatch(/1 game, 0 wins[^]*1 rated game/);
  });

  test('is refused early and to anyone else, and acts once', async () => {
    const { bot, idle, waiting, other } = await stalled();
    const button = await claimButton(bot);
    await bot.wait(3 * DAY - MINUTE);
    expect((await bot.press(waiting, button, CLAIM)).content).toContain('a little longer');
    await bot.wait(MINUTE);
    expect((await bot.press(idle, button, CLAIM)).content).toContain('your own turn');
    expect((await bot.press(other, button, CLAIM)).content).toContain('not in this game');
    const replies = await Promise.all([1, 2].map(() => bot.press(waiting, button, CLAIM)));
    expect(replies.filter(({ content }) => content.includes('You have claimed'))).toHaveLength(1);
    expect((await bot.view()).ending.winners).toEqual([1]);
  });

  test('is too late once they have moved', async () => {
    const { bot, idle, waiting } = await stalled();
    await bot.wait(3 * DAY);
    const offer = await bot.press(waiting, bot.board(), 'Nudge');
    await bot.send(idle, 'pass');
    expect((await bot.press(waiting, offer, CLAIM)).content).toContain('moved on');
  });

  test.each([
    [2, { timer: 'turn', minutes: 7 * 24 * 60 }, 'timer is still running'],
    [2, { timer: 'clock', minutes: 7 * 24 * 60 }, 'timer is still running'],
    [3, {}, 'when two players are left'],
  ])('among %i with %o it is refused', async (players, options, reason) => {
    const bot = await startTestBot();
    const [, waiting] = await bot.seat(players, options);
    await bot.wait(4 * DAY);
    expect((await bot.press(waiting, bot.board(), 'Nudge')).content).not.toContain('claim');
    expect((await bot.press(waiting, await claimButton(bot), CLAIM)).content).toContain(reason);
  });

  test('says beforehand that a game of under three turns each will not count', async () => {
    const bot = await startTestBot();
    const [, waiting] = await bot.seat(2);
    await bot.wait(3 * DAY);
    const offer = await bot.press(waiting, bot.board(), 'Nudge');
    expect(offer.content).toContain('does not count');
    await bot.press(waiting, offer, CLAIM);
    expect(await statsOf(bot, waiting)).toContain('has not finished a game');
  });
});
