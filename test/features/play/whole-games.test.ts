import { expect, test } from 'vitest';
import { makeMove } from '../../../src/core/notation/move.js';
import { valueOf } from '../../../src/core/rules/tiles.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { anyPlay } from '../../support/positions.js';
import { labelsOf, rackIn, startTestBot, textOf } from '../../support/test-bot.js';

test.each([
  [1, 'text'],
  [2, 'image'],
  [4, 'text'],
])('%i play a whole %s game, across a restart', async (count, board) => {
  const bot = await startTestBot({ seed: count });
  const players = await bot.seat(count, { board });
  const points = players.map(() => 0);
  const racksHeld = new Set();

  for (let turn = 0; !labelsOf(bot.board()).includes('Rematch'); turn++) {
    if (turn === 9) await bot.restart();
    const seat = turn % count;
    expect(bot.board()).toMatchObject({ pinged: [players[seat].id], silent: count === 1 });
    const rack = rackIn(await bot.press(players[seat], bot.board(), 'Rack'));
    racksHeld.add(rack);

    const { board } = await bot.view();
    const play = anyPlay({ board, rack });
    const answer = await (play
      ? bot.send(players[seat], 'play', { word: makeMove(ENGLISH_TILES, board, play) })
      : bot.send(players[seat], 'pass'));
    expect(answer).toMatchObject({ ephemeral: true, content: expect.stringMatching(/^You (played|passed)/) });
    if (play) points[seat] += Number(/\*\*(\d+) point/.exec(answer.content)[1]);
  }

  const { racks, reason } = (await bot.view()).ending;
  const finals = racks.map(
    (rack, seat) =>
      points[seat] + (rack ? -valueOf(ENGLISH_TILES, rack) : valueOf(ENGLISH_TILES, racks.join(''))),
  );
  expect(['out', 'stalemate']).toContain(reason);
  expect(Math.min(...finals)).toBeGreaterThan(30);
  players.forEach(({ name }, seat) => expect(textOf(bot.board())).toContain(`${name}: **${finals[seat]}**`));

  const [last, ...earlier] = bot.channel.messages.toReversed();
  expect(last.attachments.length).toBe(board === 'image' ? 1 : 0);
  expect(
    earlier.flatMap((message) => [...message.attachments, ...message.embeds, ...message.components]),
  ).toEqual([]);

  // The last board shows what was left; before it, no rack may appear, however it is spaced.
  const said = JSON.stringify(bot.published.filter(({ id }) => id !== last.id)).replace(
    /```.*?```|[ ,]/g,
    '',
  );
  expect([...racksHeld].filter((rack) => rack.length > 4 && said.includes(rack))).toEqual([]);
  expect(racksHeld.size).toBeGreaterThan(20);
});

test('of two moves sent at once, one is played', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(['ACDGOST', 'EEEIIIU']);
  const answers = await Promise.all(['8G CAT', '8G DOG'].map((word) => bot.send(ann, 'play', { word })));
  expect(answers.filter(({ content }) => content.startsWith('You played')).length).toBe(1);
  expect(await bot.view()).toMatchObject({ turn: 1, scores: [10, 0], bagCount: 83 });
});

test('a repeated event acts once', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  bot.sandbox.repeat(await ann.command(bot.channel, 'pass'));
  await bot.send(ann, 'rack');
  expect((await bot.view()).turn).toBe(1);
});

test('a rematch after a stalemate keeps the settings and nothing else', async () => {
  const bot = await startTestBot();
  const players = await bot.seat(2, { board: 'text' });
  for (let turn = 0; turn < 6; turn++) {
    expect(textOf(bot.board()).includes('One more scoreless round')).toBe(turn >= 4);
    await bot.send(players[turn % 2], 'pass');
  }
  const [old, final] = [await bot.view(), bot.board()];
  expect((await bot.press(bot.moderator, final, 'Rematch')).content).toContain('not in this game');

  await bot.press(players[0], final, 'Rematch');
  expect(bot.board().pinged).toEqual([players[1].id]);
  await bot.press(players[1], final, 'Rematch');
  const rematch = await bot.view();
  expect(rematch).toMatchObject({
    settings: old.settings,
    scores: [0, 0],
    scoreless: [],
    turn: 0,
    bagCount: 86,
  });
  expect(rematch.id).not.toBe(old.id);
  expect(textOf(final)).toContain('left with');
});
