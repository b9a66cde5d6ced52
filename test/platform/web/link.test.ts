import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/core/rules/durations.js';
import { copy } from '../../../src/platform/store/copy.js';
import { openStore } from '../../../src/platform/store/store.js';
import { scratchFolder } from '../../support/scratch.js';
import { labelsOf } from '../../support/test-bot.js';
import { fragmentOf, linkIn, startWebBot } from '../../support/web.js';

const EXPIRED = { status: 401, denied: 'expired' };

async function storedAccess({ store }) {
  const records = {};
  for await (const key of store.namespace('access').keys())
    records[key] = await store.namespace('access').get(key);
  return records;
}

test('Open board answers privately with a link, from the channel and from the rack', async () => {
  const bot = await startWebBot({ folder: 'words/' });
  const [ann] = await bot.seat(['AEINRST', 'BCDFGHJ']);
  const panel = await bot.send(ann, 'rack');
  for (const message of [bot.board(), panel]) {
    const reply = await bot.press(ann, message, 'Open board');
    expect(reply).toMatchObject({ ephemeral: true, content: expect.stringContaining('sees your tiles') });
    expect(labelsOf(reply)).toEqual(['Open in browser']);
    const link = linkIn(reply);
    expect(link.href.split('#')[0]).toBe(bot.url);
    const { ticket, shard } = fragmentOf(link);
    const board = await bot.open((await bot.post(`s/${shard}/link`, { ticket })).seatToken);
    expect(board.game().rack).toBe('AEINRST');
    expect(board.received[0]).toMatchObject({ user: { id: ann.id }, locale: 'en-US', purpose: 'game' });
  }
  expect(labelsOf(panel)).toContain('Shuffle');
});

test('a link works once, even at the same moment or after a restart, and its seat lasts', async () => {
  const bot = await startWebBot();
  const [ann] = await bot.seat(2);
  const [ticket, unused] = [await bot.ticketFor(ann), await bot.ticketFor(ann)];
  const answers = await Promise.all([1, 2, 3].map(() => bot.post('s/0/link', { ticket })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
  const { seatToken } = answers.find(({ status }) => status === 200);
  const board = await bot.open(seatToken);

  await bot.restart();
  expect(await board.closed).toBe(1006);
  expect(await bot.post('s/0/link', { ticket })).toEqual(EXPIRED);
  expect(await bot.post('s/0/link', { ticket: unused })).toMatchObject({ status: 200 });
  expect((await bot.open(seatToken)).game().seat).toBe(0);
});

test('a ticket expires, and no token can be altered or used as the other kind', async () => {
  const bot = await startWebBot();
  const [ann, bob] = await bot.seat(2);
  await bot.seatFor(bob);
  const [ticket, seatToken] = [await bot.ticketFor(ann), await bot.seatFor(ann)];
  expect(await bot.post('s/0/link', { ticket: seatToken })).toEqual(EXPIRED);
  for (const wrong of [ticket, seatToken.replace(ann.id, bob.id), `${seatToken}x`, '../live', ''])
    expect(await (await bot.open(wrong)).closed).toBe('expired');
  await bot.wait(10 * MINUTE);
  expect(await bot.post('s/0/link', { ticket })).toEqual(EXPIRED);
});

test('after a day a seat token works only for a player, and then only for 90 days', async () => {
  const bot = await startWebBot();
  const [ann] = await bot.seat(2);
  const seatToken = await bot.seatFor(ann);
  const onlooker = await bot.boardOf(bot.moderator);
  await bot.wait(DAY + HOUR);
  expect(await onlooker.closed).toBe('expired');

  await bot.restart({ downFor: 80 * DAY });
  const board = await bot.open(seatToken);
  expect((await board.call({ type: 'resign', gameId: board.game().id })).refusal).toBeUndefined();
  await bot.restart({ downFor: 10 * DAY });
  expect(await (await bot.open(seatToken)).closed).toBe('expired');
  await bot.wait(HOUR);
  expect(await storedAccess(bot)).toEqual({});
});

test('the store holds no token, and only so many hashes', async () => {
  const bot = await startWebBot();
  const [ann] = await bot.seat(2);
  const tokens = [await bot.seatFor(ann)];
  while (tokens.length < 12) tokens.push(await bot.ticketFor(ann));
  const stored = await storedAccess(bot);
  for (const token of tokens) expect(JSON.stringify(stored)).not.toContain(token.split('/').at(-1));
  expect(Object.values(stored).map(({ tickets }) => tickets.length)).toEqual([8]);
});

test('/forget closes the open boards, and ends every link and seat of that user alone', async () => {
  const bot = await startWebBot();
  const [ann, bob] = await bot.seat(2);
  const cat = bot.people[2];
  for (const user of [ann, cat]) {
    const [ticket, seatToken] = [await bot.ticketFor(user), await bot.seatFor(user)];
    const [own, other] = [await bot.open(seatToken), await bot.boardOf(bob)];
    const question = await bot.send(user, 'forget');
    await bot.press(user, question, labelsOf(question)[0]);
    expect(await own.closed).toBe('expired');
    expect(await bot.post('s/0/link', { ticket })).toEqual(EXPIRED);
    expect(await (await bot.open(seatToken)).closed).toBe('expired');
    expect(JSON.stringify(await storedAccess(bot))).not.toContain(user.id);
    expect(await other.call({ type: 'ping' })).toMatchObject({ type: 'reply' });
  }
});

test('a seat moves with the store', async () => {
  const [from, to] = ['from.db', 'to.db'].map((name) => `sqlite://${join(scratchFolder(), name)}`);
  const stores = [await openStore(from)];
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  const bot = await startWebBot({ store: stores[0] });
  const [ann] = bot.people;
  await bot.send(ann, 'newgame', { players: 1 });
  const seatToken = await bot.seatFor(ann);
  await copy(from, to);
  stores.push(await openStore(to));
  await bot.restart({ store: stores[1] });
  expect((await bot.open(seatToken)).game().rack).toHaveLength(7);
});

test('removing the bot from a server deletes its seats', async () => {
  const bot = await startWebBot();
  const [ann] = await bot.seat(2);
  await bot.seatFor(ann);
  bot.sandbox.removeGuild(bot.guild);
  await expect.poll(() => storedAccess(bot)).toEqual({});
});

test('a new link replaces a damaged record', async () => {
  const bot = await startWebBot({ faulty: true });
  const [ann] = await bot.seat(2);
  await bot.store.namespace('access').set(`${ann.id}/${bot.key}/game`, { seats: 'damaged' });
  expect((await bot.boardOf(ann)).game().seat).toBe(0);
});
