import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/core/rules/durations.js';
import { withBag } from '../../support/positions.js';
import { labelsOf, rackIn, startTestBot } from '../../support/test-bot.js';

async function tournament(rules, options = {}) {
  const bot = await startTestBot();
  const [ann, bob] = await bot.seat(['ABCETUZ', 'DGIOOQU'], { rules, ...options });
  return { bot, ann, bob };
}

test.each(['double', 'five-point'])('under %s, a phony is withdrawn and its rack restored', async (rules) => {
  const { bot, ann, bob } = await tournament(rules);
  await bot.send(ann, 'play', { word: '8G TAC' });
  const board = structuredClone(bot.board());
  expect((await bot.press(ann, board, 'Challenge')).content).toContain('not your turn');
  await bot.press(bob, board, 'Challenge');
  await bot.press(bob, board, 'Challenge');
  expect(await bot.view()).toMatchObject({
    board: '.'.repeat(225),
    scores: [0, 0],
    toMove: 1,
    scoreless: [0],
    bagCount: 86,
  });
  expect(bot.board().content).toContain(
    `**TAC** is not valid, so it is withdrawn and **${ann.name}** loses its 10`,
  );
  expect(rackIn(await bot.send(ann, 'rack'))).toBe('ABCETUZ');
});

test.each([
  ['double', { scores: [10, 0], toMove: 0 }],
  ['five-point', { scores: [15, 0], toMove: 1 }],
])('under %s, a failed challenge has its price, once', async (rules, expected) => {
  const { bot, ann, bob } = await tournament(rules);
  await bot.send(ann, 'play', { word: '8G CAT' });
  await bot.send(bob, 'challenge');
  await bot.send(bob, 'challenge');
  expect(await bot.view()).toMatchObject(expected);
});

test('a phony stays once the opponent has acted', async () => {
  const { bot, ann, bob } = await tournament('double');
  await bot.send(ann, 'play', { word: '8G TAC' });
  await bot.send(bob, 'pass');
  await bot.send(ann, 'pass');
  expect((await bot.send(bob, 'challenge')).content).toContain('no play to challenge');
});

describe('a play that goes out', () => {
  async function wentOut(options) {
    const { bot, ann, bob } = await tournament('double', options);
    await bot.rig((game) => withBag({ ...game, racks: ['ACT', 'Q'] }, 0, bot.time.now()));
    await bot.send(ann, 'play', { word: '8C CAT' });
    return { bot, ann, bob, score: (await bot.view()).scores[0] };
  }

  test('waits, and then gains twice the other rack', async () => {
    const { bot, bob, score } = await wentOut();
    expect(labelsOf(bot.board())).toEqual(['Rack', 'Accept', 'Challenge', 'Nudge']);
    expect((await bot.send(bob, 'play', { word: '9C Q' })).content).toContain('has gone out');
    expect(labelsOf(await bot.send(bob, 'rack'))).toEqual(['Accept', 'Challenge']);
    await bot.press(bob, bot.board(), 'Accept');
    expect(await bot.view()).toMatchObject({ scores: [score + 20, 0], ending: { reason: 'out' } });
  });

  test('can be challenged off, and play goes on', async () => {
    const { bot, ann, bob } = await wentOut();
    await bot.send(bob, 'challenge');
    await bot.send(bob, 'pass');
    expect([rackIn(await bot.send(ann, 'pass')), (await bot.view()).ending]).toEqual(['ACT', undefined]);
  });

  test.each([
    [{}, DAY],
    [{ timer: 'clock', minutes: 1 }, 5 * MINUTE],
  ])('with %o is accepted by itself, with the clocks stopped', async (options, delay) => {
    const { bot, score } = await wentOut(options);
    await bot.wait(delay - 1);
    expect((await bot.view()).ending).toBeUndefined();
    await bot.wait(1);
    expect((await bot.view()).scores).toEqual([score + 20, 0]);
  });
});

test('the computer challenges a phony, and only a phony', async () => {
  const bot = await startTestBot();
  const [ann] = bot.people;
  for (const [word, challenges] of [
    ['8G TAC', 1],
    ['8G CAT', 0],
  ]) {
    await bot.seat(1);
    await bot.rig((game) => ({
      ...game,
      settings: { ...game.settings, rules: 'double' },
      players: [...game.players, { level: 'beginner', name: 'Computer' }],
      racks: ['ABCETUZ', 'DEINORS'],
    }));
    await bot.send(ann, 'play', { word });
    expect((await bot.view()).events.filter(({ type }) => type === 'challenge')).toHaveLength(challenges);
    await bot.send(ann, 'endgame');
  }
});

test('nothing in the channel tells a word from a phony', async () => {
  const { bot, ann } = await tournament('five-point');
  const [word, phony] = ['ZEBU', 'ZEUB'];
  const blind = (text) => JSON.stringify(text).replace(/[BU]/g, '_');
  for (const ask of [
    (text) => bot.send(ann, 'check', { word: text }).then(({ content }) => content),
    (text) =>
      bot.send(bot.moderator, 'score', { word: text }).then(({ content }) => content.split('\n').length),
    (text) => bot.send(ann, 'play', { word: text }).then(({ content }) => content.split('\n')[0]),
    (text) => bot.send(ann, 'play', { word: `G8 ${text}` }).then(({ content }) => content),
    (text) => ann.autocomplete(bot.channel, 'play', { word: text }, 'word').then(({ length }) => length),
  ]) {
    expect(blind(await ask(phony))).toBe(blind(await ask(word)));
  }
  expect((await bot.send(ann, 'hint')).content).toContain('Hints are off');
  await bot.send(ann, 'play', { word: `H8 ${word}` });
  expect(bot.board().content).toMatch(/^.*ZEBU.*\n<@/);
});

test.each([
  [{ players: 3 }, 'exactly two'],
  [{ players: 1 }, 'exactly two'],
  [{ hints: true }, 'no hints'],
])('challenge rules refuse %o', async (options, cause) => {
  const bot = await startTestBot();
  expect((await bot.send(bot.people[0], 'newgame', { rules: 'double', ...options })).content).toContain(
    cause,
  );
});
