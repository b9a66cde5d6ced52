import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../../src/platform/web/limits.js';
import { labelsOf } from '../../support/test-bot.js';
import { linkIn, startWebBot } from '../../support/web.js';

const UNCONFIRMED = { status: 401, denied: 'unconfirmed' };

async function withActivity({ enabled = true, clientSecret, ...options } = {}) {
  const bot = await startWebBot(options);
  const { sandbox, web } = bot;
  const { activities } = sandbox;
  if (enabled) sandbox.enableActivities();
  await bot.restart({ web: { ...web, clientSecret: clientSecret ?? activities.clientSecret } });
  const [ann, bob] = await bot.seat(['AEINRST', 'BCDFGHJ']);
  const origin = `https://${sandbox.bot.id}.discordsays.com`;
  const signIn = (code, instanceId, more = {}) =>
    bot.post('s/0/activity', { code, instanceId, ...more }, { origin });
  return { bot, activities, ann, bob, origin, signIn };
}

test('the Activity is offered beside the link, and Discord alone says who is in it and where', async () => {
  const { bot, activities, ann, bob, origin, signIn } = await withActivity();
  const offer = await bot.press(ann, bot.board(), 'Open board');
  expect(labelsOf(offer)).toEqual(['Open in browser', 'Open in Discord']);
  ann.locale = 'fr';
  const { activity } = await ann.press(offer, 'Open in Discord');
  const config = await fetch(`${bot.url}config`);
  expect(await config.json()).toEqual({ clientId: bot.sandbox.bot.id, shardCount: 1 });
  expect(config.headers.get('content-security-policy')).not.toContain('frame-ancestors');
  expect(config.headers.has('x-frame-options')).toBe(false);

  const claims = { user: { id: bob.id }, userId: bob.id, channelId: '1' };
  const { seatToken, accessToken } = await signIn(activities.authorize(ann), activity.id, claims);
  const inside = await bot.open(seatToken, { origin });
  expect(inside.received).toMatchObject([{ locale: 'fr' }, { table: { game: { rack: 'AEINRST' } } }]);
  const stored = await bot.store.namespace('access').get(`${bot.guild.id}/${ann.id}/${bot.channel.id}/game`);
  expect(JSON.stringify(stored)).not.toContain(accessToken);

  const elsewhere = activities.launch(ann, bot.sandbox.addDm(ann));
  const board = await bot.open((await signIn(activities.authorize(ann), elsewhere.id)).seatToken);
  expect(board.tables()).toEqual([{ type: 'table', now: bot.time.now() }]);
});

test('opening the Activity again and again does not sign a browser out', async () => {
  const { bot, activities, ann, signIn } = await withActivity();
  const inBrowser = await bot.seatFor(ann);
  const { id } = activities.launch(ann, bot.channel);
  for (let count = 0; count < 10; count++)
    expect(await signIn(activities.authorize(ann), id)).toMatchObject({ status: 200 });
  expect((await bot.open(inBrowser)).game()?.rack).toBe('AEINRST');
});

test('a used code, an unknown instance and someone who is not in the instance are turned away', async () => {
  const { bot, activities, ann, bob, signIn } = await withActivity({ faulty: true });
  const { id } = activities.launch(ann, bot.channel);
  const code = activities.authorize(ann);
  expect(await signIn(code, id)).toMatchObject({ status: 200 });
  expect(await signIn(code, id)).toEqual(UNCONFIRMED);
  expect(await signIn(activities.authorize(ann), 'i-1-pc-2')).toEqual(UNCONFIRMED);
  expect(await signIn(activities.authorize(bob), id)).toEqual(UNCONFIRMED);
  expect(await signIn(activities.authorize(ann), '../commands')).toEqual({
    status: 400,
    denied: 'malformed',
  });
  expect(bot.errors).toEqual([]);
});

test('someone whom Discord lists late gets in', async () => {
  const { bot, activities, ann, bob, signIn } = await withActivity();
  const { id } = activities.launch(ann, bot.channel);
  let looks = 0;
  bot.sandbox.on(
    'request',
    ({ path }) => path.endsWith(id) && ++looks === 2 && activities.launch(bob, bot.channel),
  );
  expect(await signIn(activities.authorize(bob), id)).toMatchObject({ status: 200 });
});

test('when Discord refuses the launch, the link is offered again', async () => {
  const { bot, activities, ann } = await withActivity({ faulty: true });
  activities.refusesLaunches = true;
  const sorry = await bot.press(ann, await bot.press(ann, bot.board(), 'Open board'), 'Open in Discord');
  expect(sorry).toMatchObject({ ephemeral: true, content: expect.stringContaining('could not open') });
  expect(linkIn(await bot.press(ann, sorry, 'Open board')).href).toContain(bot.url);
});

test('a launch is not deferred when this machine’s clock is fast', async () => {
  const { bot, ann } = await withActivity({ sandboxNow: () => Date.now() - 60_000 });
  const offer = await bot.press(ann, bot.board(), 'Open board');
  expect((await ann.press(offer, 'Open in Discord')).activity).toBeDefined();
});

test('with Activities off in the portal, only the link is offered', async () => {
  const { bot, ann } = await withActivity({ enabled: false });
  expect(labelsOf(await bot.press(ann, bot.board(), 'Open board'))).toEqual(['Open in browser']);
});

test('a wrong client secret is named in the log, and the bot carries on', async () => {
  const { bot, activities, ann, signIn } = await withActivity({ clientSecret: 'wrong', faulty: true });
  const { id } = activities.launch(ann, bot.channel);
  expect(await signIn(activities.authorize(ann), id)).toEqual({ status: 503, denied: 'unavailable' });
  expect(bot.errors.join()).toContain('DISCORD_CLIENT_SECRET');
  await bot.send(ann, 'play', { word: '8H RETAINS' });
  expect(bot.board().content).toContain('RETAINS');
});

test('sign-ins past the limit do not reach Discord', async () => {
  const usual = { ...LIMITS };
  LIMITS.activitySignInsAMinute = 2;
  onTestFinished(() => void Object.assign(LIMITS, usual));
  const { bot, signIn } = await withActivity({ faulty: true });
  const statuses = [];
  while (statuses.length < 3) statuses.push((await signIn('code', 'instance')).status);
  expect(statuses).toEqual([401, 401, 429]);
  expect(bot.sandbox.refusals).toHaveLength(2);
});

test('one client cannot use up the sign-ins of others, even from behind the same proxy', async () => {
  const usual = { ...LIMITS };
  Object.assign(LIMITS, { activitySignInsAMinute: 2, allActivitySignInsAMinute: 5, requestsAMinute: 6 });
  onTestFinished(() => void Object.assign(LIMITS, usual));
  const { bot, activities, ann, origin } = await withActivity({ faulty: true });
  const signIn = (server, body, headers) =>
    bot.post(`s/0/activity?server=${server}`, body, { origin, ...headers });
  await bot.press(ann, bot.board(), 'Open board');
  const { id: instanceId } = activities.launch(ann, bot.channel);
  for (let madeUp = 1; madeUp < 9; madeUp++) await signIn(madeUp, { code: 'code', instanceId: 'instance' });

  const { seatToken } = await signIn(bot.guild.id, { code: activities.authorize(ann), instanceId });
  const board = await bot.open(seatToken, { origin, path: `s/0/socket?server=${bot.guild.id}` });
  expect(board.game().rack).toBe('AEINRST');
  const another = { 'x-forwarded-for': '192.0.2.1' };
  expect(await signIn('', { code: activities.authorize(ann), instanceId }, another)).toMatchObject({
    status: 200,
  });
});
