import { expect, test } from 'vitest';
import { labelsOf, openClub, rackIn, textOf } from '../support/club.js';

const movesIn = (hint) =>
  Array.from(hint.content.matchAll(/`(\w+ \w+ [\w[\]]+)` · \*\*(\d+)/g), ([, move, score]) => ({
    move,
    score: +score,
  }));

test('a game against the computer, played by hints, has one message a round', async () => {
  const club = await openClub();
  const [ann] = club.people;
  await club.send(ann, 'newgame', { computer: 'casual', board: 'text' });
  let rounds = 0;
  for (; !labelsOf(club.board()).includes('Rematch'); rounds++) {
    expect(club.board()).toMatchObject({ pinged: [ann.id], silent: true });
    const hint = await club.send(ann, 'hint');
    const [best] = movesIn(hint);
    // Alternately by one tap, and by typing the line as it is spelled.
    const taken = !best
      ? club.send(ann, 'pass')
      : rounds % 2
        ? club.press(ann, hint, best.move)
        : club.send(ann, 'play', { word: best.move });
    expect((await taken).content).toContain(best ? `for **${best.score} point` : 'You passed');
    expect(club.board().content).toContain('A hint was used');
  }
  expect(rounds).toBeGreaterThan(8);
  expect(
    club.channel.messages.filter(({ content }) => /Ann.*played[^]*Computer.*played/.test(content)).length,
  ).toBeGreaterThan(rounds / 2);

  await club.press(ann, club.board(), 'Rematch');
  expect((await club.view()).players.map(({ name }) => name).sort()).toEqual(['Ann', 'Computer (casual)']);
});

test('a hint is private, has five plays and a picture, and marks only the next move', async () => {
  const club = await openClub();
  const [ann] = await club.seat(['AEIRS??']);
  const hint = await club.send(ann, 'hint');
  expect([hint.ephemeral, movesIn(hint).length, hint.attachments.length, rackIn(hint)]).toEqual([
    true,
    5,
    1,
    'AEIRS??',
  ]);
  await club.restart();
  await club.send(ann, 'pass');
  await club.send(ann, 'pass');
  expect(club.channel.messages.slice(1).map(({ content }) => content.includes('hint'))).toEqual([
    true,
    false,
  ]);
});

test('hints are off between humans unless asked for, and wait for your turn', async () => {
  const club = await openClub();
  const [first] = await club.seat(2);
  expect((await club.send(first, 'hint')).content).toContain('Hints are off');
  expect(labelsOf(await club.send(first, 'rack'))).not.toContain('Hint');
  await club.send(club.moderator, 'endgame');
  const [mover, other] = await club.seat(2, { hints: true });
  expect((await club.send(other, 'hint')).content).toContain('not your turn');
  expect(movesIn(await club.send(mover, 'hint'))).toHaveLength(5);
});

test('the host adds computers, and the game ends when no human is left', async () => {
  const club = await openClub();
  const [ann, bob] = club.people;
  await club.send(ann, 'newgame', { players: 4 });
  const add = (user, level) => club.settle(user.select(club.board(), 'Add a computer', [level]));
  expect((await add(bob, 'expert')).content).toContain('Only the host');
  for (const level of ['expert', 'expert', 'beginner']) await add(ann, level);
  await club.send(ann, 'pass');
  expect(textOf(club.board())).toMatch(/Computer 2 \(expert\): [1-9]/);
  await club.press(ann, await club.send(ann, 'resign'), 'Confirm');
  expect((await club.view()).ending.reason).toBe('resignation');
});

test('a restart resumes the computer’s turn, and a search does not hold the channel up', async () => {
  const club = await openClub();
  const [ann] = await club.seat(1);
  await club.rig((game) => ({
    ...game,
    players: [{ level: 'champion', name: 'Computer' }, ...game.players],
    racks: ['ACDEIRT', 'EEIOQUV'],
  }));
  await club.reboot();
  expect(rackIn((await ann.command(club.channel, 'rack')).message)).toBe('EEIOQUV');
  expect((await club.view()).turn).toBe(0);
  await club.settled();
  expect(club.board().content).toContain('**Computer** played');
});

test('a hint says when an exchange is better, and the panel then shows the computer’s reply', async () => {
  const club = await openClub();
  const [ann] = await club.seat(1);
  await club.rig((game) => ({
    ...game,
    players: [...game.players, { level: 'expert', name: 'Computer' }],
    racks: ['IIUUVVW', 'AEINRST'],
  }));
  const hint = await club.send(ann, 'hint');
  expect(hint.content).toContain('Better still, exchange');
  await club.press(ann, hint, 'Exchange');
  await club.settle(ann.select(hint, 'Tiles to exchange', ['V4']));
  expect(textOf(hint)).toMatch(/You exchanged[^]*Computer\*\* played[^]*▸ \*\*Ann/);
});
