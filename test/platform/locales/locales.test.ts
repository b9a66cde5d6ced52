import { expect, test } from 'vitest';
import { scratchFile } from '../../support/scratch.js';
import { labelsOf, startTestBot, textOf } from '../../support/test-bot.js';

test.each([
  ['es-ES', 'Empieza una con `/nueva-partida`'],
  ['es-419', 'Empieza una con `/nueva-partida`'],
  ['fr', 'Lances-en une avec `/nouvelle-partie`'],
  ['de', 'Starte eine mit `/neue-partie`'],
  ['pl', 'Start one with `/newgame`'],
])('a private reply follows the locale %s', async (locale, expected) => {
  const bot = await startTestBot();
  const [ann] = bot.people;
  ann.locale = locale;
  expect(await bot.send(ann, 'rack')).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining(expected),
  });
});

test.each([
  ['the game’s language', undefined, 'es', 'te toca', 'Atril'],
  ['the server’s setting before the game’s', 'fr', 'es', 'à toi de jouer', 'Chevalet'],
  ['English, whoever asks', undefined, undefined, 'it is your turn', 'Rack'],
])('a public board follows %s', async (_, setting, language, expected, button) => {
  const bot = await startTestBot({ wordLists: { WORD_LIST_ES: scratchFile('es.txt', 'sol\ncasa\n') } });
  const [ann] = bot.people;
  ann.locale = 'de';
  if (setting) await bot.send(bot.moderator, 'settings', { language: setting });
  await bot.send(ann, 'newgame', { players: 1, board: 'text', ...(language && { language }) });

  expect(textOf(bot.board())).toContain(expected);
  expect(labelsOf(bot.board())).toContain(button);
  expect((await bot.press(ann, bot.board(), button)).content).toContain('Deine Bank');
});

test('a reply follows the server if it is public, and the user if it is private', async () => {
  const bot = await startTestBot();
  const [ann] = bot.people;
  ann.locale = 'de';
  await bot.send(bot.moderator, 'settings', { language: 'fr' });
  const score = async (options) =>
    (await bot.send(ann, 'score', { word: 'quiz', language: 'en', ...options })).content;

  expect(await score()).toContain('vaut 22 points');
  expect(await score({ private: true })).toContain('22 Punkte');
  expect((await bot.send(ann, 'leaderboard')).content).toContain('Personne n’est encore classé');
});

test('a thread is named in the server’s language', async () => {
  const bot = await startTestBot();
  await bot.send(bot.moderator, 'settings', { language: 'fr' });
  await bot.send(bot.people[0], 'newgame', { thread: true, language: 'en' });
  expect(bot.channel.threads.at(-1).name).toContain('Scrabble avec');
});

test.each([
  ['es-ES', /^8[A-H] horizontal RETAINS · \d+ puntos$/],
  ['de', /^8[A-H] waagerecht RETAINS · \d+ Punkte$/],
])('in %s, the label of a suggestion can be sent as the move', async (locale, label) => {
  const bot = await startTestBot();
  const [ann] = bot.people;
  ann.locale = locale;
  await bot.seat(['AEINRST']);
  const { name } = (await ann.autocomplete(bot.channel, 'play', { word: 'retains' }, 'word')).find(
    ({ name }) => label.test(name),
  );
  await bot.send(ann, 'play', { word: name });
  expect(textOf(bot.board())).toContain('played **RETAINS**');
});
