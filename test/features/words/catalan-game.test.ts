import { expect, test } from 'vitest';
import { Engine } from '../../../src/core/engine/engine.js';
import { loadWordList } from '../../../src/core/lexicon/word-list.js';
import { makeMove } from '../../../src/core/notation/move.js';
import { parseGcg } from '../../../src/core/notation/parse-gcg.js';
import { rescore } from '../../../src/core/notation/rescore.js';
import { standingPlays } from '../../../src/core/rules/view.js';
import { startTestBot } from '../../support/test-bot.js';

test('a whole game against the computer plays in Catalan, and its record scores the same', async () => {
  const words = await loadWordList('ca');
  const engine = new Engine(words.lexicon);
  const bot = await startTestBot();
  const [user] = bot.people;
  await bot.send(user, 'newgame', { language: 'ca', computer: 'expert' });
  const seat = (await bot.view()).players.findIndex(({ id }) => id === user.id);
  for (let view = await bot.view(seat); !view.ending; view = await bot.view(seat)) {
    const best = engine.rank(view, 10).find(({ action }) => action.type === 'play');
    const answer = await (best
      ? bot.send(user, 'play', { word: makeMove(view.tileSet, view.board, best.action.placement) })
      : bot.send(user, 'pass'));
    expect(answer.content).toMatch(/^You (played|passed)/);
  }

  const view = await bot.view();
  const made = standingPlays(view).flatMap((play) => play.words);
  expect([view.bagCount, made.filter((word) => !words.has(word.toUpperCase()))]).toEqual([0, []]);
  const [record] = (await bot.send(user, 'history')).attachments;
  expect(rescore(parseGcg(record.data))).toMatchObject({ totals: view.scores, mismatches: [] });
}, 120_000);
