import { expect, test } from 'vitest';
import { labelsOf, rackIn, startTestBot, textOf } from '../../support/test-bot.js';

const movesIn = (hint) =>
  Array.from(hint.content.matchAll(/`(\w+ \w+ [\w[\]]+)` · \*\*(\d+)/g), ([, move, score]) => ({
    move,
    score: +score,
  }));

test('a game against the computer, played by hints, has one message a round', async () => {
  const bot = await startTestBot();
  const [ann] = bot.people;
  await bot.send(ann, 'newgame', { computer: 'casual', board: 'text' });
  let rounds = 0;
  for (; !labelsOf(bot.board()).includes('Rematch'); rounds++) {
    expect(bot.board()).toMatchObject({ pinged: [ann.id], silent: true });
    const hint = await bot.send(ann, 'hint');
    const [best] = movesIn(hint);
    // Alternately by one tap, and by typing the line as it is spelled.
    const taken = !best
      ? bot.send(ann, 'pass')
      : rounds % 2
        ? bot.press(ann, hint, best.move)
        : bot.send(ann, 'play', { word: best.move });
    expect((await taken).content).toContain(best ? `for **${best.score} point` : 'You passed');
    expect(bot.board().content).toContain('A hint was used');
  }
  expect(rounds).toBeGreaterThan(8);
  expect(
    bot.channel.messages.filter(({ content }) => /Ann.*played[^]*Computer.*played/.test(content)).length,
  ).toBeGreaterThan(rounds / 2);

  await bot.press(ann, bot.board(), 'Rematch');
  expect((await bot.view()).players.map(({ name }) => name).sort()).toEqual(['Ann', 'Computer (casual)']);
});

test('a hint is private, has five plays and a picture, and marks only the next move', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(['AEIRS??']);
  const hint = await bot.send(ann, 'hint');
  expect([hint.ephemeral, movesIn(hint).length, hint.attachments.length, rackIn(hint)]).toEqual([
    true,
    5,
    1,
    'AEIRS??',
  ]);
  await bot.restart();
  await bot.send(ann, 'pass');
  await bot.send(ann, 'pass');
  expect(bot.channel.messages.slice(1).map(({ content }) => content.includes('hint'))).toEqual([true, false]);
});

test('hints are off between humans unless asked for, and wait for your turn', async () => {
  const bot = await startTestBot();
  const [first] = await bot.seat(2);
  expect((await bot.send(first, 'hint')).content).toContain('Hints are off');
  expect(labelsOf(await bot.send(first, 'rack'))).not.toContain('Hint');
  await bot.send(bot.moderator, 'endgame');
  const [mover, other] = await bot.seat(2, { hints: true });
  expect((await bot.send(other, 'hint')).content).toContain('not your turn');
  expect(movesIn(await bot.send(mover, 'hint'))).toHaveLength(5);
});

test('the host adds computers, and the game ends when no human is left', async () => {
  const bot = await startTestBot();
  const [ann, bob] = bot.people;
  await bot.send(ann, 'newgame', { players: 4 });
  const add = (user, level) => bot.settle(user.select(bot.board(), 'Add a computer', [level]));
  expect((await add(bob, 'expert')).content).toContain('Only the host');
  for (const level of ['expert', 'expert', 'beginner']) await add(ann, level);
  await bot.send(ann, 'pass');
  expect(textOf(bot.board())).toMatch(/Computer 2 \(expert\): [1-9]/);
  await bot.press(ann, await bot.send(ann, 'resign'), 'Confirm');
  expect((await bot.view()).ending.reason).toBe('resignation');
});

test('a restart resumes the computer’s turn, and a search does not hold the channel up', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  await bot.rig((game) => ({
    ...game,
    players: [{ level: 'champion', name: 'Computer' }, ...game.players],
    racks: ['ACDEIRT', 'EEIOQUV'],
  }));
  await bot.reboot();
  expect(rackIn((await ann.command(bot.channel, 'rack')).message)).toBe('EEIOQUV');
  expect((await bot.view()).turn).toBe(0);
  await bot.settled();
  expect(bot.board().content).toContain('**Computer** played');
});

test('a hint says when an exchange is better, and the panel then shows the computer’s reply', async () => {
  const bot = await startTestBot();
  const [ann] = await bot.seat(1);
  await bot.rig((game) => ({
    ...game,
    players: [...game.players, { level: 'expert', name: 'Computer' }],
    racks: ['IIUUVVW', 'AEINRST'],
  }));
  const hint = await bot.send(ann, 'hint');
  expect(hint.content).toContain('Better still, exchange');
  await bot.press(ann, hint, 'Exchange');
  await bot.settle(ann.select(hint, 'Tiles to exchange', ['V4']));
  expect(textOf(hint)).toMatch(/You exchanged[^]*Computer\*\* played[^]*▸ \*\*Ann/);
});
