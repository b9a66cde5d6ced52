import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/rules/time.js';
import { labelsOf, openClub, rackIn } from '../support/club.js';
import { withBag } from '../support/positions.js';

async function tournament(rules, options = {}) {
  const club = await openClub();
  const [ann, bob] = await club.seat(['ABCETUZ', 'DGIOOQU'], { rules, ...options });
  return { club, ann, bob };
}

test.each(['double', 'five-point'])('under %s, a phony is withdrawn and its rack restored', async (rules) => {
  const { club, ann, bob } = await tournament(rules);
  await club.send(ann, 'play', { word: '8G TAC' });
  const board = structuredClone(club.board());
  expect((await club.press(ann, board, 'Challenge')).content).toContain('not your turn');
  await club.press(bob, board, 'Challenge');
  await club.press(bob, board, 'Challenge');
  expect(await club.view()).toMatchObject({
    board: '.'.repeat(225),
    scores: [0, 0],
    toMove: 1,
    scoreless: [0],
    bagCount: 86,
  });
  expect(club.board().content).toContain(
    `**TAC** is not valid, so it is withdrawn and **${ann.name}** loses its 10`,
  );
  expect(rackIn(await club.send(ann, 'rack'))).toBe('ABCETUZ');
});

test.each([
  ['double', { scores: [10, 0], toMove: 0 }],
  ['five-point', { scores: [15, 0], toMove: 1 }],
])('under %s, a failed challenge has its price, once', async (rules, standing) => {
  const { club, ann, bob } = await tournament(rules);
  await club.send(ann, 'play', { word: '8G CAT' });
  await club.send(bob, 'challenge');
  await club.send(bob, 'challenge');
  expect(await club.view()).toMatchObject(standing);
});

test('a phony stays once the opponent has acted', async () => {
  const { club, ann, bob } = await tournament('double');
  await club.send(ann, 'play', { word: '8G TAC' });
  await club.send(bob, 'pass');
  await club.send(ann, 'pass');
  expect((await club.send(bob, 'challenge')).content).toContain('no play to challenge');
});

describe('a play that goes out', () => {
  async function wentOut(options) {
    const { club, ann, bob } = await tournament('double', options);
    await club.rig((game) => withBag({ ...game, racks: ['ACT', 'Q'] }, 0, club.time.now()));
    await club.send(ann, 'play', { word: '8C CAT' });
    return { club, ann, bob, score: (await club.view()).scores[0] };
  }

  test('waits, and then gains twice the other rack', async () => {
    const { club, bob, score } = await wentOut();
    expect(labelsOf(club.board())).toEqual(['Rack', 'Accept', 'Challenge', 'Nudge']);
    expect((await club.send(bob, 'play', { word: '9C Q' })).content).toContain('has gone out');
    expect(labelsOf(await club.send(bob, 'rack'))).toEqual(['Accept', 'Challenge']);
    await club.press(bob, club.board(), 'Accept');
    expect(await club.view()).toMatchObject({ scores: [score + 20, 0], ending: { reason: 'out' } });
  });

  test('can be challenged off, and play goes on', async () => {
    const { club, ann, bob } = await wentOut();
    await club.send(bob, 'challenge');
    await club.send(bob, 'pass');
    expect([rackIn(await club.send(ann, 'pass')), (await club.view()).ending]).toEqual(['ACT', undefined]);
  });

  test.each([
    [{}, DAY],
    [{ timer: 'clock', minutes: 1 }, 5 * MINUTE],
  ])('with %o is accepted by itself, with the clocks stopped', async (options, delay) => {
    const { club, score } = await wentOut(options);
    await club.wait(delay - 1);
    expect((await club.view()).ending).toBeUndefined();
    await club.wait(1);
    expect((await club.view()).scores).toEqual([score + 20, 0]);
  });
});

test('the computer challenges a phony, and only a phony', async () => {
  const club = await openClub();
  const [ann] = club.people;
  for (const [word, challenges] of [
    ['8G TAC', 1],
    ['8G CAT', 0],
  ]) {
    await club.seat(1);
    await club.rig((game) => ({
      ...game,
      settings: { ...game.settings, rules: 'double' },
      players: [...game.players, { level: 'beginner', name: 'Computer' }],
      racks: ['ABCETUZ', 'DEINORS'],
    }));
    await club.send(ann, 'play', { word });
    expect((await club.view()).events.filter(({ type }) => type === 'challenge')).toHaveLength(challenges);
    await club.send(ann, 'endgame');
  }
});

test('nothing in the channel tells a word from a phony', async () => {
  const { club, ann } = await tournament('five-point');
  const [word, phony] = ['ZEBU', 'ZEUB'];
  const blind = (text) => JSON.stringify(text).replace(/[BU]/g, '_');
  for (const ask of [
    (text) => club.send(ann, 'check', { word: text }).then(({ content }) => content),
    (text) =>
      club.send(club.moderator, 'score', { word: text }).then(({ content }) => content.split('\n').length),
    (text) => club.send(ann, 'play', { word: text }).then(({ content }) => content.split('\n')[0]),
    (text) => club.send(ann, 'play', { word: `G8 ${text}` }).then(({ content }) => content),
    (text) => ann.autocomplete(club.channel, 'play', { word: text }, 'word').then(({ length }) => length),
  ]) {
    expect(blind(await ask(phony))).toBe(blind(await ask(word)));
  }
  expect((await club.send(ann, 'hint')).content).toContain('Hints are off');
  await club.send(ann, 'play', { word: `H8 ${word}` });
  expect(club.board().content).toMatch(/^.*ZEBU.*\n<@/);
});

test.each([
  [{ players: 3 }, 'exactly two'],
  [{ players: 1 }, 'exactly two'],
  [{ hints: true }, 'no hints'],
])('tournament rules refuse %o', async (options, cause) => {
  const club = await openClub();
  expect((await club.send(club.people[0], 'newgame', { rules: 'double', ...options })).content).toContain(
    cause,
  );
});
