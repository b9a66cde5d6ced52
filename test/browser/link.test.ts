import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from '../../src/sandbox/sandbox.js';
import { launch } from '../support/cli.js';
import { freshStoreUrl } from '../support/stores.js';
import { linkIn, startWebBot, webOptions } from '../support/web.js';
import { driver, linkFor, openBoard } from './board.js';
import { newPage, PHONE } from './chromium.js';

test('the first load is under 60 KB of gzipped script, all from its own host', async () => {
  const bot = await startWebBot({ folder: 'words/' });
  const [user] = await bot.seat(2);
  const page = await newPage(PHONE);
  const requests = [];
  page.on('request', (request) => requests.push(request));
  await page.goto(await linkFor(bot, user));
  await page.locator('[data-rack]').waitFor();
  await page.evaluate(() => document.fonts.ready);

  expect(requests.map((request) => request.url()).filter((url) => !url.startsWith(bot.url))).toEqual([]);
  let bytes = 0;
  for (const request of requests.filter((one) => one.resourceType() === 'script'))
    bytes += gzipSync(await (await request.response()).body()).length;
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(60_000);
});

test('a link works again in its own browser, and tells any other how to get a new one', async () => {
  const bot = await startWebBot();
  const [user] = await bot.seat(2);
  const link = await linkFor(bot, user);
  const [own, other] = [await newPage(PHONE), await newPage(PHONE)];
  await own.goto(link);
  await own.locator('[data-rack]').waitFor();
  expect(own.url()).not.toContain('ticket');
  const secondTab = await own.context().newPage();
  await secondTab.goto(link);
  await secondTab.locator('[data-rack]').waitFor();

  await other.goto(link);
  expect(await other.getByRole('alert').textContent()).toContain('/board style:web');
  await other.goto(await linkFor(bot, user));
  await other.locator('[data-rack]').waitFor();

  await bot.press(user, await bot.send(user, 'forget'), 'Confirm');
  await own.getByText('This link is used or expired').waitFor();
});

test('a name is only text', async () => {
  const bot = await startWebBot();
  const name = '<img src=x><b>Eve</b>';
  const user = bot.sandbox.addUser(name);
  await bot.send(user, 'newgame', { players: 1 });
  const board = await openBoard(bot, user);
  await board.shows('.scoreboard', name);
  expect(await board.find('img, b').count()).toBe(0);
});

test('a draft outlasts a bot that is killed, and is then played', async () => {
  const sandbox = await Sandbox.start();
  onTestFinished(() => sandbox.close());
  const [channel, user] = [sandbox.addChannel(sandbox.addGuild()), sandbox.addUser('Ann')];
  const { url, port } = await webOptions();
  const env = {
    DISCORD_API_URL: sandbox.apiUrl,
    DISCORD_TOKEN: sandbox.token,
    DATABASE_URL: await freshStoreUrl(),
    WEB_URL: url,
    WEB_PORT: port,
  };
  const first = launch(['start'], { env });
  await first.printed(/ready/);
  await user.command(channel, 'newgame', { players: 1 });
  const page = await newPage(PHONE);
  const board = await driver(page, PHONE);
  await page.goto(linkIn((await user.command(channel, 'board', { style: 'web' })).message).href);
  await board.press('Hint');
  await board.tap(board.find('.choices button').first());
  const draft = await board.draft();

  first.child.kill('SIGKILL');
  await board.shows('[role="alert"]', 'Reconnecting');
  await board.press('Shuffle');
  await launch(['start'], { env }).printed(/ready/);
  await board.find('.words').waitFor();
  expect(await board.draft()).toBe(draft);
  await board.press(/^Play \d/);
  await board.shows('.news', 'You played');
});

test('a socket that falls silent is replaced, and the move that it held is not sent again', async () => {
  const bot = await startWebBot();
  const [user] = await bot.seat(['ACDEIST', 'BOXGHJK']);
  const page = await newPage(PHONE);
  const board = await driver(page, PHONE);
  let silence;
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer();
    silence = () => socket.onMessage(() => {});
  });
  await page.clock.install();
  await page.goto(await linkFor(bot, user));
  await board.lay('8H CAT');

  silence();
  await board.press('Play 10');
  await page.clock.runFor(31_000);
  await board.shows('[role="alert"]', 'before that was confirmed');
  expect((await bot.view()).turn).toBe(0);
  await board.press('Play 10');
  await board.shows('.news', 'You played CAT');
});

test('an Activity that Discord never answers points to the link', async () => {
  const bot = await startWebBot();
  bot.sandbox.enableActivities();
  await bot.restart({ web: { ...bot.web, clientSecret: bot.sandbox.activities.clientSecret } });
  const page = await newPage(PHONE);
  await page.clock.install();
  await page.goto(`${bot.url}?frame_id=1&instance_id=1&platform=mobile`);
  const later = () => page.clock.runFor(1000).then(() => page.locator('main').textContent());
  await expect.poll(later).toContain('/board style:web');
});

test('someone who is invited sees what kind of game it is, and can decline on the page', async () => {
  const bot = await startWebBot();
  const [ann, bob] = bot.people;
  await bot.send(ann, 'newgame', { player2: bob.id, length: 'short' });
  const page = await newPage(PHONE);
  await page.goto(await linkFor(bot, bob));
  await page.getByText('Length: short').waitFor();
  const kept = page.getByText('Kept for you');
  await kept.waitFor();
  await page.getByRole('button', { name: 'Leave' }).tap();
  await kept.waitFor({ state: 'detached' });
  expect(await page.getByRole('button').allTextContents()).toEqual(['Join']);
});
