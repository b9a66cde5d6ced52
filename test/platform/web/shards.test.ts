import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../../src/cli/bot.js';
import { shardOf } from '../../../src/platform/store/shards.js';
import { lists } from '../../support/positions.js';
import { labelsOf } from '../../support/test-bot.js';
import { fragmentOf, linkIn, startWebBot, webClient, webOptions } from '../../support/web.js';

const WRONG_SHARD = { status: 421, denied: 'wrong-shard' };

/** Two processes of one bot. The game is on `near`, and `farChannel` is on `far`. */
async function twoShards() {
  const near = await startWebBot();
  const { sandbox, store, time } = near;
  const shard = shardOf(near.guild.id, 2);
  const farChannel = sandbox.addChannel(sandbox.addGuild());
  sandbox.enableActivities();
  await near.restart({ shards: { count: 2, ids: [shard] } });
  const web = { ...(await webOptions()), clientSecret: sandbox.activities.clientSecret };
  const { token, apiUrl } = sandbox;
  const shards = { count: 2, ids: [1 - shard] };
  const other = await startBot({
    token,
    apiUrl,
    store,
    time,
    lists,
    log: pino({ level: 'error' }),
    shards,
    web,
  });
  onTestFinished(() => other.stop());
  const [ann] = await near.seat(2);
  return { near, far: webClient(web.url), farChannel, shard, ann };
}

async function forget(bot, user, where?) {
  const question = await bot.send(user, 'forget', {}, where);
  await bot.press(user, question, labelsOf(question)[0]);
}

test('a link names its shard, and no other process takes its ticket, its seat or its Activity', async () => {
  const { near, far, shard, ann } = await twoShards();
  const { ticket, ...fragment } = fragmentOf(linkIn(await near.send(ann, 'board', { style: 'web' })));
  expect(fragment.shard).toBe(String(shard));
  expect(await far.post(`s/${1 - shard}/link`, { ticket })).toEqual(WRONG_SHARD);
  const { seatToken } = await near.post(`s/${shard}/link`, { ticket });
  expect(await (await far.open(seatToken)).closed).toBe('wrong-shard');

  const { activities } = near.sandbox;
  const body = { code: activities.authorize(ann), instanceId: activities.launch(ann, near.channel).id };
  expect(await far.post(`s/${1 - shard}/activity`, body)).toEqual(WRONG_SHARD);
});

test('/forget on another shard refuses a board’s very next request', async () => {
  const { near, farChannel, ann } = await twoShards();
  const board = await near.boardOf(ann);
  await forget(near, ann, farChannel);
  board.send({ id: 'pass', call: { type: 'resign', gameId: board.game().id } });
  expect(await board.closed).toBe('expired');
  expect((await near.view()).ending).toBeUndefined();
});

test('/forget on another shard closes an idle board when that shard applies it', async () => {
  const { near, farChannel, ann } = await twoShards();
  const board = await near.boardOf(ann);
  await forget(near, ann, farChannel);
  // Anyone's /forget applies all that are due, which otherwise takes up to 30 seconds.
  await forget(near, near.moderator);
  expect(await board.closed).toBe('expired');
});
