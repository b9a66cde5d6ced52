import { expect, test } from 'vitest';
import { Engine } from '../../../src/core/engine/engine.js';
import { makeMove } from '../../../src/core/notation/move.js';
import { chancesOf } from '../../../src/features/review/review.js';
import { words } from '../../support/positions.js';
import { ANN, startServices } from '../../support/service.js';
import { startTestBot, textOf } from '../../support/test-bot.js';

const recordOf = (...lines) => Buffer.from(lines.join('\n'));
const upload = (bot, bytes) => ({ file: bot.sandbox.upload('game.gcg', bytes) });

test('the chance that the text gives for a move is the chart’s, on the last turn too', async () => {
  const bot = await startTestBot({ reviewRollouts: 200 });
  const record = recordOf('#player1 a', '#player2 b', '>a: DGLOOUV 8G GO +6 6', '>b: AELQTUZ 9H AT +5 5');
  const review = await bot.send(bot.people[0], 'review', upload(bot, record));
  const [, made] = /Turn 2[^]*?played left a chance of winning of about (\d+)%; the better one would/.exec(
    textOf(review),
  );
  expect(review.attachments[0].description).toMatch(
    new RegExp(`Player 2, in percent: \\d+, \\d+, ${made}\\.`),
  );
});

test('the chart ends on the result, after the last turn’s chance', async () => {
  const { reviews, as } = await startServices();
  const record = recordOf('#player1 a', '#player2 b', '>a: DGLOOUV 8G GO +6 6', '>a: (Q) +20 26');
  const { id } = await reviews.openFile(as(ANN), async () => record);
  const deep = await reviews.deepen(as(ANN), id, () => {});
  expect(chancesOf(deep).map(([first]) => first)).toEqual([expect.any(Number), deep.turns[0].chance, 1]);
});

test('a person’s mistake comes before a worse one of the computer’s', async () => {
  const bot = await startTestBot({ reviewRollouts: 200 });
  const leader = async (nick) => {
    const record = recordOf(
      `#player1 ${nick}`,
      '#player2 b',
      `>${nick}: AELQTUZ - +0 0`,
      '>b: EEIJOUX - +0 0',
    );
    return (await bot.send(bot.people[0], 'review', upload(bot, record))).embeds.map(
      ({ description }) => /Turn (\d)/.exec(description)[1],
    );
  };
  expect([await leader('a'), await leader('Computer_beginner')]).toEqual([
    ['1', '2'],
    ['2', '1'],
  ]);
});

test('every turn of the bot’s own short game is judged from its record', async () => {
  const bot = await startTestBot();
  const engine = new Engine(words.lexicon);
  const [user] = bot.people;
  await bot.send(user, 'newgame', { computer: 'beginner', length: 'short' });
  const seat = (await bot.view()).players.findIndex(({ id }) => id === user.id);
  for (let view = await bot.view(seat); !view.ending; view = await bot.view(seat)) {
    const best = engine.rank(view, 10).findLast(({ action }) => action.type === 'play');
    if (best)
      await bot.send(user, 'play', { word: makeMove(view.tileSet, view.board, best.action.placement) });
    else await bot.send(user, 'pass');
  }
  const [record] = (await bot.send(user, 'history')).attachments;
  const [stored, uploaded] = [
    await bot.send(user, 'review'),
    await bot.send(user, 'review', upload(bot, record.data)),
  ];
  expect(uploaded.content).not.toContain('not judged');
  expect(uploaded.content.match(/in \d+ turns/g)).toEqual(stored.content.match(/in \d+ turns/g));
  for (const review of [stored, uploaded]) expect(review.embeds[0].description).toContain(user.name);
});

test('a French game’s history and review say which way a word runs as its board shows it', async () => {
  const bot = await startTestBot();
  const [user] = await bot.seat(['ACHTEEE'], { language: 'fr' });
  await bot.rig((game) => ({ ...game, settings: { ...game.settings, transposed: true } }));
  expect((await bot.send(user, 'play', { word: 'H8 across CHAT' })).content).toContain('You played');
  await bot.send(bot.moderator, 'endgame');
  expect(textOf(await bot.send(user, 'history'))).toContain('CHAT, H8 across');
  expect(textOf(await bot.press(user, await bot.send(user, 'review'), 'Every turn'))).toContain(
    '**CHAT**, H8 across',
  );
});
