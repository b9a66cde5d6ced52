import { expect, test } from 'vitest';
import { makeMove } from '../../../src/core/notation/move.js';
import { valueOf } from '../../../src/core/rules/tiles.js';
import { tileSetOf } from '../../../src/core/tilesets/index.js';
import { allTilesOf, alphabetOf, LANGUAGES } from '../../../src/core/tilesets/tile-set.js';
import { anyPlay } from '../../support/positions.js';
import { startTestBot, textOf } from '../../support/test-bot.js';

test.each(LANGUAGES)('the short bag in %s has half the tiles, vowels, blanks and value', (language) => {
  const [full, short] = [tileSetOf({ language }), tileSetOf({ language, length: 'short' })];
  for (const kind of [/./gu, /[AEIOUÄÖÜ]/gu, /\?/g]) {
    const count = (set) => allTilesOf(set).match(kind).length;
    expect(Math.abs(count(short) - count(full) / 2)).toBeLessThanOrEqual(1);
  }
  expect(valueOf(short, allTilesOf(short)) / valueOf(full, allTilesOf(full))).toBeCloseTo(0.5, 1);
  expect(alphabetOf(short)).toBe(alphabetOf(full));
});

test('a short game is played out with 50 tiles, and rated, but sets no best and no average', async () => {
  const bot = await startTestBot();
  const players = await bot.seat(2, { length: 'short' });
  expect(textOf(bot.board())).toContain('36 tiles in the bag');
  await bot.restart();
  expect((await bot.send(players[0], 'board')).content).toContain('cannot see (43)');

  for (let view; !(view = await bot.view((await bot.view()).toMove)).ending;) {
    const [player, play] = [players[view.seat], anyPlay(view)];
    if (!play) await bot.send(player, 'pass');
    else await bot.send(player, 'play', { word: makeMove(view.tileSet, view.board, play) });
    expect((await bot.view()).turn).toBeGreaterThan(view.turn);
  }
  const { board, ending } = await bot.view();
  expect(board.replaceAll('.', '') + ending.racks.join('')).toHaveLength(50);

  const result = bot.board();
  const stats = (await bot.send(players[0], 'stats')).content;
  expect(stats).toContain('1 rated game');
  expect(stats).not.toMatch(/average|Best/);
  const [gcg] = (await bot.send(players[0], 'history')).attachments;
  expect(gcg.data.toString()).toContain('with a short bag of 50 tiles');
  expect(textOf(await bot.send(players[0], 'review'))).toMatch(/mistakes? in \d+ turns/);
  await bot.press(players[0], result, 'Rematch');
  expect(bot.board().content).toContain('Length: short');
});

test('the computer plays a short game in a thread that was offered', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  await bot.press(
    ann,
    await bot.send(ann, 'newgame', { length: 'short', computer: 'expert' }),
    'Start in a thread',
  );
  const [thread] = bot.channel.threads;
  await bot.send(ann, 'pass', {}, thread);
  const { board, bagCount } = await bot.view(undefined, thread);
  expect(bagCount).toBeLessThan(36);
  expect(bagCount + board.replaceAll('.', '').length).toBe(36);
});
