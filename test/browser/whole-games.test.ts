import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Engine } from '../../src/core/engine/engine.js';
import { loadWordList } from '../../src/core/lexicon/word-list.js';
import { makeMove } from '../../src/core/notation/move.js';
import { sortTiles } from '../../src/core/rules/tiles.js';
import { ENGLISH_TILES } from '../../src/core/tilesets/english.js';
import { framePage } from '../../src/sandbox/activity-frame.js';
import { words } from '../support/positions.js';
import { startWebBot } from '../support/web.js';
import { driver, openBoard, spelled } from './board.js';
import { DESKTOP, newPage, PHONE } from './chromium.js';

const english = new Engine(words.lexicon);

/** Takes a turn on the page, by one of the three ways. */
const onBoard = (board, way) => async (action) => {
  await board.shows('.status', 'Your turn');
  if (action.type === 'pass') return board.press('Pass').then(() => board.confirm('Pass'));
  await board.lay(action.placement, way);
  await (way === 'typing' ? board.page.keyboard.press('Enter') : board.press(/^Play \d+$/));
};

const byCommand =
  (bot, user) =>
  (action, { board }) =>
    action.type === 'pass'
      ? bot.send(user, 'pass')
      : bot.send(user, 'play', { word: makeMove(ENGLISH_TILES, board, action.placement) });

/** Plays the best play, or passes, until the game ends. Gives its end, and every full rack that each seat held. */
async function playOut(bot, players, engine = english) {
  const racks = players.map(() => new Set());
  for (;;) {
    await bot.settled();
    const game = await bot.view();
    if (game.ending) return { game, racks };
    const view = await bot.view(game.toMove);
    if (view.rack.length === 7) racks[game.toMove].add(sortTiles(ENGLISH_TILES, view.rack));
    const { action = { type: 'pass' } } = engine.hints(view).find((one) => one.action.type === 'play') ?? {};
    await players[game.toMove](action, view);
    await expect.poll(async () => (await bot.view()).turn).toBeGreaterThan(game.turn);
  }
}

/** The racks that occur as any string in the frames received before the end, other than as a word played. */
function racksSeenBy({ received }, racks) {
  const strings = new Set();
  for (const frame of received.filter((one) => !JSON.parse(one).table?.game?.ending)) {
    JSON.parse(frame, function (key, value) {
      // With the bag empty, anyone can work out the other rack.
      const isPublic =
        ['letters', 'word', 'headword'].includes(key) || (key === 'unseen' && this.bagCount === 0);
      if (typeof value === 'string' && !isPublic) strings.add(sortTiles(ENGLISH_TILES, value));
      return value;
    });
  }
  const bingos = received.flatMap(
    (one) => JSON.parse(one).table?.game?.events.flatMap((event) => event.words ?? []) ?? [],
  );
  return [...racks].filter(
    (rack) => strings.has(rack) && !bingos.some((word) => sortTiles(ENGLISH_TILES, word) === rack),
  );
}

async function expectTheEnd(board, game) {
  await board.find('.tally').waitFor();
  expect(game.ending.reason).toBe('out');
  expect(await board.letters()).toBe(spelled(game.board.toUpperCase()));
  expect(await board.find('.tally strong').allTextContents()).toEqual(game.scores.map(String));
}

test('by touch, against a player who uses slash commands', async () => {
  const bot = await startWebBot();
  const [first, second] = await bot.seat(2);
  const board = await openBoard(bot, first, PHONE);
  let turns = 0;
  const byTouch = (action) => onBoard(board, turns++ % 2 ? 'tapping' : 'dragging')(action);
  const { game, racks } = await playOut(bot, [byTouch, byCommand(bot, second)]);

  await expectTheEnd(board, game);
  expect(bot.board().content).toContain('the game is over');
  expect(racksSeenBy(board, racks[0]).length).toBeGreaterThan(5);
  expect(racksSeenBy(board, racks[1])).toEqual([]);
});

test('by mouse against the keyboard alone, while a third member watches', async () => {
  const bot = await startWebBot({ seed: 2 });
  const [first, second] = await bot.seat(2);
  const [mouse, keys, watcher] = [
    await openBoard(bot, first, DESKTOP),
    await openBoard(bot, second, DESKTOP),
    await openBoard(bot, bot.people[2], PHONE),
  ];
  await watcher.shows('.status', 'You are watching');
  expect(await watcher.find('[data-rack], .actions').count()).toBe(0);
  const { game, racks } = await playOut(bot, [onBoard(mouse, 'dragging'), onBoard(keys, 'typing')]);

  for (const board of [mouse, keys, watcher]) await expectTheEnd(board, game);
  expect(racksSeenBy(mouse, racks[1])).toEqual([]);
  expect(racksSeenBy(keys, racks[0])).toEqual([]);
  expect(racksSeenBy(watcher, [...racks[0], ...racks[1]])).toEqual([]);

  await mouse.press('Rematch');
  await keys.shows('.tally', 'wants a rematch');
  await keys.button('Join').press('Enter');
  await expect
    .poll(async () => [(await mouse.rack()).length, await mouse.letters()])
    .toEqual([7, '.'.repeat(225)]);
});

test('in Spanish, where typing C and then H lays the CH tile', async () => {
  const bot = await startWebBot();
  const [user] = bot.people;
  await bot.send(user, 'newgame', { players: 1, language: 'es', length: 'short' });
  await bot.rig((game) => ({ ...game, racks: ['ĈU?OAEI'] }));
  const board = await openBoard(bot, user, PHONE);
  await board.lay('8H ĈUŕO', 'typing');
  await expect.poll(board.draft).toBe('H8 CH, I8 U, J8 RR, K8 O');
  await board.page.keyboard.press('Enter');
  await expect.poll(async () => (await bot.view()).scores).toEqual([14]);

  const spanish = new Engine((await loadWordList('es')).lexicon);
  await expectTheEnd(board, (await playOut(bot, [onBoard(board, 'tapping')], spanish)).game);
});

test('in an Activity, through the SDK, after refusing to sign in once', async () => {
  const bot = await startWebBot({ seed: 3 });
  const { activities } = bot.sandbox;
  bot.sandbox.enableActivities();
  await bot.restart({ web: { ...bot.web, clientSecret: activities.clientSecret } });
  const [user] = bot.people;
  await bot.send(user, 'newgame', { computer: 'expert' });

  // The SDK hears another origin only at this address, and one origin would hide a reload or a ban on frames.
  const html = framePage({ url: bot.url, user, instance: activities.launch(user, bot.channel), codes: [] });
  const host = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
  await once(host.listen(3333, '127.0.0.1'), 'listening');
  onTestFinished(() => host.close());
  const page = await newPage(PHONE);
  const board = await driver(page, PHONE, page.frameLocator('iframe'));
  await page.goto('http://localhost:3333/');

  await board.shows('[role="alert"]', '/board style:web');
  await page.evaluate(`codes.push('${activities.authorize(user)}')`);
  await board.press('Try again');
  const play = onBoard(board, 'dragging');
  await expectTheEnd(board, (await playOut(bot, [play, play])).game);
});
