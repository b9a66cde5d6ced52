import { expect, test } from 'vitest';
import { openClub } from '../support/club.js';

test('/score is public, with its working, even where only the user has the app', async () => {
  const club = await openClub();
  const options = { word: 'QUIZ', 'triple-letter': 'Z', 'word-bonus': 2 };
  expect(await club.send(club.people[0], 'score', options, club.sandbox.addForeignChannel())).toMatchObject({
    ephemeral: false,
    content: 'The Scrabble score of QUIZ is 84.\n(Q 10 + U 1 + I 1 + Z 10×3) × 2 = 84',
  });
});

test('it is private for a seated player, unless they say otherwise', async () => {
  const club = await openClub();
  const [ann] = await club.seat(1);
  expect((await club.send(ann, 'score', { word: 'zoo' })).ephemeral).toBe(true);
  expect((await club.send(ann, 'score', { word: 'zoo', private: false })).ephemeral).toBe(false);
  expect((await club.send(club.moderator, 'score', { word: 'zoo', private: true })).ephemeral).toBe(true);
});

test('it scores anything, says what it is not, and pings nobody', async () => {
  const club = await openClub();
  const [ann, bob] = club.people;
  const answer = await club.send(ann, 'score', { word: `*zq*<@${bob.id}>` });
  expect(answer.pinged).toEqual([]);
  expect(answer.content).toMatch(
    /^The Scrabble score of \\\*zq\\\*\\<.* is 20\.[^]*score nothing[^]*not in the word list/,
  );
});

test('/help fits a phone screen', async () => {
  const club = await openClub();
  const { content, ephemeral } = await club.send(club.people[0], 'help');
  const wrappedLines = content
    .split('\n')
    .reduce((sum, line) => sum + Math.ceil(line.replace(/[*`]/g, '').length / 45), 0);
  expect([ephemeral, wrappedLines <= 24]).toEqual([true, true]);
});
