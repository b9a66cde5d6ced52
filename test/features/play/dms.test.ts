import { expect, test } from 'vitest';
import { HOUR } from '../../../src/core/rules/durations.js';
import { positionIdOf } from '../../../src/core/rules/view.js';
import { groupDmOf } from '../../support/dms.js';
import { at } from '../../support/positions.js';
import { labelsOf, rackIn, startTestBot, textOf } from '../../support/test-bot.js';
import { fragmentOf, linkIn, startWebBot } from '../../support/web.js';

async function started(start = startTestBot, ...game) {
  const bot = await start();
  const chat = groupDmOf(bot);
  await chat.start(...game);
  return { bot, chat, ...chat };
}

async function pass({ press, board }, user) {
  const { reply: panel } = await press(user, board(), 'Rack');
  return press(user, (await press(user, panel, 'Pass')).reply, 'Confirm');
}

test('two people finish a game, one by buttons alone, across a restart and with no channel route', async () => {
  const { bot, chat, dm, ann, bob, board, send, press, type, outcomeOf, channelCalls } = await started();
  await expect(bob.command(dm, 'rack')).rejects.toThrow('has not installed');
  const first = board();
  const { shown, reply } = await type(bob, '8G CAT');
  expect(shown).toMatchObject({ content: expect.stringContaining('CAT'), pinged: [ann.id] });
  expect(reply).toMatchObject({ visibleTo: bob.id, content: expect.stringContaining('You played') });
  expect(rackIn(reply)).toBe((await bot.view(0, dm)).rack);
  expect(labelsOf(dm.messages.find(({ id }) => id === first.id))).toEqual([]);

  await bot.restart({ downFor: HOUR });
  expect((await send(ann, 'rack')).shown).toBeUndefined();
  expect((await send(ann, 'play', { word: '8G CATS' })).shown.pinged).toEqual([bob.id]);
  const { reply: picker } = await press(bob, (await press(bob, board(), 'Rack')).reply, 'Exchange');
  const [menu] = picker.components[0].components;
  expect(
    (await outcomeOf(bob.select(picker, menu.custom_id, [menu.options[0].value]))).shown.content,
  ).toContain('exchanged');
  for (let turn = 0; !(await bot.view(0, dm)).ending; turn++) await pass(chat, turn % 2 ? bob : ann);

  expect(labelsOf(board())).toEqual(['Rematch']);
  expect(await bot.tables().find({ guildId: null, channelId: dm.id })).toBeUndefined();
  expect((await send(ann, 'help')).shown).toBeUndefined();
  expect((await press(bob, board(), 'Rematch')).shown.pinged).toEqual([ann.id]);
  expect((await press(ann, board(), 'Decline')).shown).toMatchObject({ pinged: [bob.id] });
  expect(channelCalls).toEqual([]);
  expect(bot.published.filter(({ content }) => /your rack/i.test(content))).toEqual([]);
});

test('a refusal stays private, a timer is refused with its reason, and a computer’s reply shares the board', async () => {
  const bot = await startTestBot();
  const { dm, ann, send } = groupDmOf(bot);
  const timed = await send(ann, 'newgame', { minutes: 5 });
  expect([timed.shown, timed.reply.content]).toEqual([
    undefined,
    expect.stringContaining('cannot have a timer'),
  ]);
  await send(ann, 'newgame', { computer: 'beginner' });
  expect((await send(ann, 'play', { word: '8H ZZZZZZ' })).shown).toBeUndefined();
  const { shown } = await send(ann, 'pass');
  expect(shown.content).toMatch(/passed[^]*Computer[^]*it is your turn/);
  expect([shown.attachments.length, dm.messages.length]).toEqual([1, 2]);
});

test('a move on the page shows once at the next interaction, and so does the end of a game', async () => {
  const { bot, dm, ann, bob, cat, board, send, press } = await started(startWebBot);
  const { ticket } = fragmentOf(linkIn((await press(bob, board(), 'Open board')).reply));
  const page = await bot.open((await bot.post('s/0/link', { ticket })).seatToken);
  const [old, count] = [board(), dm.messages.length];
  await page.call({ type: 'act', positionId: positionIdOf(page.game()), action: { type: 'pass' } });
  await bot.settled();
  expect(dm.messages).toHaveLength(count);

  const both = await Promise.all([press(ann, old, 'Rack'), press(cat, old, 'Rack')]);
  expect(both.flatMap(({ shown }) => shown?.content ?? [])).toEqual([expect.stringContaining('passed')]);
  expect(both.map(({ reply }) => rackIn(reply))).toEqual(['BEGHOSX', undefined]);

  await page.call({ type: 'resign', gameId: page.game().id });
  await page.call({ type: 'rematch', gameId: page.game().id });
  await bot.settled();
  expect((await send(ann, 'games')).shown.content).toMatch(/resigned[^]*you are invited/);
  expect((await press(ann, board(), 'Join')).shown.content).not.toContain('resigned');
});

test('Take back and Resign work once, and only for their player; a late one brings the board', async () => {
  const { bot, dm, ann, bob, cat, board, send, press, type } = await started();
  const panel = structuredClone((await type(bob, '8G CAT')).reply);
  await expect(ann.press(panel, 'Take back')).rejects.toThrow('cannot see');
  expect((await press(bob, panel, 'Take back')).shown.pinged).toEqual([ann.id]);
  expect((await press(bob, panel, 'Take back')).shown).toBeUndefined();
  const asking = board();
  for (const user of [bob, cat]) expect((await press(user, asking, 'Agree')).shown).toBeUndefined();
  expect((await press(ann, asking, 'Agree')).shown.content).toContain('took back');
  const late = await press(ann, asking, 'Agree');
  expect([late.shown, labelsOf(late.reply)]).toEqual([undefined, labelsOf(board())]);

  const refused = await type(bob, '8G QATK');
  await press(bob, refused.reply, 'Ask to allow');
  await press(ann, board(), 'Agree');
  expect((await type(bob, '8G QATK')).shown.content).toContain('QATK');
  await send(ann, 'pass');
  expect(textOf((await press(bob, panel, 'Take back')).reply)).toContain('it is your turn');
  expect((await bot.view(0, dm)).request).toBeUndefined();

  const question = structuredClone((await press(bob, panel, 'Resign')).reply);
  expect((await press(bob, question, 'Confirm')).shown.content).toContain('resigned');
  expect((await press(bob, question, 'Confirm')).shown).toBeUndefined();
});

test('Play on a board that the page has overtaken brings the new board, with its meanings, and no form', async () => {
  const { bot, ann, bob, board, press, type } = await started(startWebBot, ['AEINOTT', 'ADEGOSX']);
  await type(bob, '8G TIN');
  const { ticket } = fragmentOf(linkIn((await press(ann, board(), 'Open board')).reply));
  const page = await bot.open((await bot.post('s/0/link', { ticket })).seatToken);
  const action = { type: 'play', placement: at('7G AX') };
  await page.call({ type: 'act', positionId: positionIdOf(page.game()), action });
  const { form, shown, reply } = await press(bob, board(), 'Play');
  expect([form, shown.content, reply.content]).toEqual([
    undefined,
    expect.stringMatching(/AX[^]*-# XI/),
    expect.stringContaining('moved on'),
  ]);
  expect((await press(bob, board(), 'Play')).form).toBeDefined();
});

test('a friend challenges by its button', async () => {
  const { chat, ann, bob, board, send, press } = await started(startTestBot, undefined, { rules: 'double' });
  await pass(chat, bob);
  await send(ann, 'play', { word: '8G XGH' });
  expect((await press(bob, board(), 'Challenge')).shown.content).toContain('challenged');
});

test('an answer that had to be deferred shows the board in public, and never the rack', async () => {
  const { dm, ann, bob, send, type } = await started(() =>
    startTestBot({ sandboxNow: () => Date.now() - 2000 }),
  );
  const count = dm.messages.length;
  const looked = await send(ann, 'rack');
  expect([looked.shown, rackIn(looked.reply), dm.messages.length]).toEqual([undefined, 'BEGHOSX', count]);
  const { shown, reply } = await type(bob, '8G CAT');
  expect([rackIn(shown), shown.content, reply.visibleTo]).toEqual([
    undefined,
    expect.stringContaining('CAT'),
    bob.id,
  ]);
});

test('a reply that a 5xx hid, or whose picture is refused, still makes one board that notifies', async () => {
  const { bot, dm, ann, bob, board, press, outcomeOf } = await started(
    () => startTestBot({ faulty: true }),
    undefined,
    { board: 'image' },
  );
  const { form } = await press(bob, board(), 'Play');
  const [count, faults] = [dm.messages.length, ['error-after']];
  Object.assign(bot.sandbox.faults, { inject: () => faults.pop(), uploadsLimited: true });
  const { shown, reply } = await outcomeOf(bob.submit(form, { word: '8G CAT' }));
  expect([shown.pinged, shown.embeds.length, reply.visibleTo]).toEqual([[ann.id], 1, bob.id]);
  await press(ann, board(), 'Rack');
  expect(dm.messages).toHaveLength(count + 1);
});

test('/review puts its result in the private reply, and not in the board that came before it', async () => {
  const { bot, dm, ann, bob, send, type } = await started();
  await type(bob, '8G CAT');
  await send(ann, 'play', { word: '8G CATS' });
  const { reply: question } = await send(ann, 'resign');
  await bot.settle(ann.press(question, 'Confirm'));
  const table = await bot.tables().latest({ guildId: null, channelId: dm.id });
  await bot.tables().archive.recordPost(table, { ...table.posted, progress: 1 });
  const { shown, reply } = await send(ann, 'review');
  expect([labelsOf(shown), reply.visibleTo, labelsOf(reply).length > 0]).toEqual([['Rematch'], ann.id, true]);
});

test('a server without the bot is told in private what can be done', async () => {
  const bot = await startTestBot();
  const foreign = bot.sandbox.addForeignChannel();
  for (const name of ['newgame', 'rack', 'pass'])
    expect(await bot.send(bot.people[0], name, {}, foreign)).toMatchObject({
      ephemeral: true,
      content: expect.stringMatching(/play a friend in a DM.*oauth2/),
    });
});

test('a thread is named for a player who joins later', async () => {
  const bot = await startTestBot();
  const [ann, bob, cat] = bot.people;
  await bot.send(ann, 'newgame', { players: 2, thread: true });
  await bot.seat(1);
  await bot.press(ann, await bot.send(ann, 'newgame', { player2: cat.id }), 'Start in a thread');
  await bot.restart();
  const { threads } = bot.channel;
  await bot.press(bob, bot.board(threads[0]), 'Join');
  await bot.press(cat, bot.board(threads[1]), 'Join');
  expect(threads.map(({ name }) => name.match(/Ann|Bob|Cat/g).sort())).toEqual([
    ['Ann', 'Bob'],
    ['Ann', 'Cat'],
  ]);
});

test('a nudge from the page is refused with its reason, and calls no channel route', async () => {
  const { bot, ann, board, press, channelCalls } = await started(startWebBot);
  await bot.wait(HOUR);
  const { ticket } = fragmentOf(linkIn((await press(ann, board(), 'Open board')).reply));
  const page = await bot.open((await bot.post('s/0/link', { ticket })).seatToken);
  const { refusal } = await page.call({
    type: 'nudge',
    positionId: positionIdOf(page.game()),
    regardless: true,
  });
  expect([refusal?.refused, channelCalls]).toEqual(['no-pings-here', []]);
});

test('a board that is slow to arrive does not have the one after it posted twice', async () => {
  const { bot, dm, ann, bob, send, type } = await started();
  const slow = await bot.tables().find({ guildId: null, channelId: dm.id });
  await type(bob, '8G CAT');
  expect(await bot.tables().recordPost(slow, slow.posted)).toEqual(slow.posted);
  expect((await send(ann, 'rack')).shown).toBeUndefined();
});
