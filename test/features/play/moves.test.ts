import { expect, test } from 'vitest';
import { escape } from '../../../src/platform/discord/markdown.js';
import { toOptions } from '../../../src/platform/discord/message.js';
import { labelsOf, rackIn, startTestBot, textOf } from '../../support/test-bot.js';

test('a mistake is private, names its cause, shows the rack and keeps the turn', async () => {
  const bot = await startTestBot();
  const [ann, bob] = await bot.seat(['ACDGOST', 'EEEIIIU']);
  const posted = bot.published.length;
  for (const [name, options, cause] of [
    ['play', { word: '8G TAC' }, 'TAC'],
    ['play', { word: '1A CAT' }, 'centre'],
    ['play', { word: '8G ZAX' }, 'one more Z and one more X'],
    ['play', { word: '8G ?AT' }, '[C]AT'],
    ['exchange', { tiles: 'Q' }, 'one more Q'],
  ]) {
    const answer = await bot.send(ann, name, options);
    expect([answer.ephemeral, rackIn(answer)]).toEqual([true, 'ACDGOST']);
    expect(answer.content).toContain(cause);
  }
  expect((await bot.send(bob, 'pass')).content).toContain('not your turn');
  expect((await bot.send(bot.moderator, 'rack')).content).toContain('not in this game');
  expect([(await bot.view()).turn, bot.published.length]).toEqual([0, posted]);
});

test('the board tells every word made, and only the size of an exchange', async () => {
  const bot = await startTestBot();
  const [ann, bob] = await bot.seat(['ACEEEET', 'IIOQUUX']);
  await bot.send(ann, 'play', { word: 'cat', at: 'g8', direction: 'across' });
  await bot.send(bob, 'play', { word: '9H XI' });
  expect(bot.board().content).toContain('**XI** at 9H across for **22 points**, also making AX and TI.');
  await bot.send(ann, 'exchange', { tiles: 'e e' });
  expect(bot.board().content).toContain(`**${ann.name}** exchanged 2 tiles.\n<@${bob.id}>, it is your turn.`);
});

test('two readings are asked about, and a double tap plays once', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(['ACEEEET']);
  const question = structuredClone(await bot.send(ann, 'play', { word: 'H8 CAT' }));
  expect(labelsOf(question)).toEqual(['Across', 'Down', 'Cancel']);
  await bot.restart();
  await Promise.all([bot.press(ann, question, 'Down'), bot.press(ann, question, 'Down')]);
  await bot.press(ann, question, 'Across');
  expect(await bot.view()).toMatchObject({ turn: 1, events: [{}, { placement: { direction: 'down' } }] });
});

test('an unmarked blank waits for Confirm', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(['ABFFLU?']);
  await bot.press(ann, await bot.send(ann, 'play', { word: '8D FLUFF' }), 'Cancel');
  expect((await bot.view()).turn).toBe(0);
  await bot.press(ann, await bot.send(ann, 'play', { word: '8D FLUFF' }), 'Confirm');
  expect((await bot.view()).scores).toEqual([28]);
});

test('/board is private, in either style, and counts the unseen tiles', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(['JKQVVXZ']);
  const text = await bot.send(ann, 'board', { style: 'text' });
  expect(text.ephemeral).toBe(true);
  expect(textOf(text)).toMatch(/\(93\): AAAAAAAAA BB .* IIIIIIIII LLLL [^]*93 tiles in the bag[^]*```/);
  expect((await bot.send(bot.moderator, 'board')).attachments).toMatchObject([
    { description: 'An empty Scrabble board.' },
  ]);
});

test('resigning is confirmed, and the others play on', async () => {
  const bot = await startTestBot();
  const [first, second] = await bot.seat(3);
  const question = await bot.send(first, 'resign');
  expect((await bot.view()).active).toEqual([0, 1, 2]);
  await bot.press(first, question, 'Confirm');
  expect(bot.board().pinged).toEqual([second.id]);
  expect((await bot.send(first, 'rack')).content).toContain('You are out of this game');
});

test('a display name cannot ping, format or link', async () => {
  const bot = await startTestBot();
  const prankster = bot.sandbox.addUser(`@everyone **[x](http://a.b)`);
  await bot.send(prankster, 'newgame', { players: 1 });
  expect(bot.board().pinged).toEqual([prankster.id]);
  expect(bot.board().content).toContain('\\@\u200beveryone \\*\\*\\[x\\](http\\:\\/\\/a\\.b)');
});

test.each([
  ['a\nb\u2028# c', 'a b \\# c'],
  ['\u202eevil', 'evil'],
  ['- `a` ||b|| <@1>', '\\- \\`a\\` \\|\\|b\\|\\| \\<\\@\u200b1\\>'],
])('%j is shown as text', (typed, shown) => {
  expect(escape(typed)).toBe(shown);
});

test('no message of a game shows a name, or what was typed, as markdown', async () => {
  const bot = await startTestBot();
  const said = [];
  bot.sandbox.on('message', ({ content, embeds }) => said.push(content, JSON.stringify(embeds)));
  bot.people.splice(0, 2, ...['~~Ann~~', '~~Bob~~'].map((name) => bot.sandbox.addUser(name)));
  const [first, second] = await bot.seat(['AEINRST', 'Q'], { board: 'text' });
  await bot.makeItCount();
  for (const name of ['play', 'check', 'score']) await bot.send(first, name, { word: 'a~~b~~c' });
  await bot.send(first, 'exchange', { tiles: 'a~~b~~c' });
  for (const name of ['pass', 'rack', 'endgame']) await bot.send(second, name);
  await bot.send(first, 'play', { word: '8H RETAINS' });
  await bot.press(second, await bot.send(second, 'resign'), 'Confirm');
  for (const name of ['board', 'history', 'stats', 'leaderboard']) await bot.send(first, name);
  expect(said.join('\n')).toContain('\\~\\~Ann');
  expect(said.filter((text) => text.includes('~~'))).toEqual([]);
});

test('a mention that was not meant notifies nobody, in a post or a reply', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  const [board, stored] = [bot.board(), await bot.stored()];
  stored.table.posted.line = `<@${bot.moderator.id}>`;
  await bot.overwrite(stored);
  await bot.send(ann, 'pass');
  expect(bot.channel.messages.find(({ id }) => id === board.id)).toMatchObject({
    content: stored.table.posted.line,
    mentioned: [],
  });
  expect(toOptions({ content: '@everyone' }).allowedMentions).toEqual({ parse: [], users: [] });
});
