import { expect, test } from 'vitest';
import { labelsOf, openClub, rackIn, textOf } from '../support/club.js';

test('a mistake is private, names its cause, shows the rack and keeps the turn', async () => {
  const club = await openClub();
  const [ann, bob] = await club.seat(['ACDGOST', 'EEEIIIU']);
  const posted = club.published.length;
  for (const [name, options, cause] of [
    ['play', { word: '8G TAC' }, 'TAC'],
    ['play', { word: '1A CAT' }, 'centre'],
    ['play', { word: '8G ZAX' }, 'Z and X'],
    ['play', { word: '8G ?AT' }, '[C]AT'],
    ['exchange', { tiles: 'Q' }, 'short of Q'],
  ]) {
    const answer = await club.send(ann, name, options);
    expect([answer.ephemeral, rackIn(answer)]).toEqual([true, 'ACDGOST']);
    expect(answer.content).toContain(cause);
  }
  expect((await club.send(bob, 'pass')).content).toContain('not your turn');
  expect((await club.send(club.moderator, 'rack')).content).toContain('not in this game');
  expect([(await club.view()).turn, club.published.length]).toEqual([0, posted]);
});

test('the board tells every word made, and only the size of an exchange', async () => {
  const club = await openClub();
  const [ann, bob] = await club.seat(['ACEEEET', 'IIOQUUX']);
  await club.send(ann, 'play', { word: 'cat', at: 'g8', direction: 'across' });
  await club.send(bob, 'play', { word: '9H XI' });
  expect(club.board().content).toContain('**XI** at 9H across for **22 points**, also making AX and TI.');
  await club.send(ann, 'exchange', { tiles: 'e e' });
  expect(club.board().content).toBe(`**${ann.name}** exchanged 2 tiles.\n<@${bob.id}>, it is your turn.`);
});

test('two readings are asked about, and a double tap plays once', async () => {
  const club = await openClub();
  const [ann] = await club.seat(['ACEEEET']);
  const question = structuredClone(await club.send(ann, 'play', { word: 'H8 CAT' }));
  expect(labelsOf(question)).toEqual(['Across', 'Down', 'Cancel']);
  await club.restart();
  await Promise.all([club.press(ann, question, 'Down'), club.press(ann, question, 'Down')]);
  await club.press(ann, question, 'Across');
  expect(await club.view()).toMatchObject({ turn: 1, events: [{}, { placement: { direction: 'down' } }] });
});

test('an unmarked blank waits for Confirm', async () => {
  const club = await openClub();
  const [ann] = await club.seat(['ABFFLU?']);
  await club.press(ann, await club.send(ann, 'play', { word: '8D FLUFF' }), 'Cancel');
  expect((await club.view()).turn).toBe(0);
  await club.press(ann, await club.send(ann, 'play', { word: '8D FLUFF' }), 'Confirm');
  expect((await club.view()).scores).toEqual([28]);
});

test('/board is private, in either style, and counts the unseen tiles', async () => {
  const club = await openClub();
  const [ann] = await club.seat(['JKQVVXZ']);
  const text = await club.send(ann, 'board', { style: 'text' });
  expect(text.ephemeral).toBe(true);
  expect(textOf(text)).toMatch(/\(93\): AAAAAAAAA BB .* IIIIIIIII LLLL [^]*```[^]*93 tiles in the bag/);
  expect((await club.send(club.moderator, 'board')).attachments).toMatchObject([
    { description: 'An empty Scrabble board.' },
  ]);
});

test('resigning is confirmed, and the others play on', async () => {
  const club = await openClub();
  const [first, second] = await club.seat(3);
  const question = await club.send(first, 'resign');
  expect((await club.view()).active).toEqual([0, 1, 2]);
  await club.press(first, question, 'Confirm');
  expect(club.board().pinged).toEqual([second.id]);
  expect((await club.send(first, 'rack')).content).toContain('resigned');
});

test('a display name cannot ping, format or link', async () => {
  const club = await openClub();
  const prankster = club.sandbox.addUser(`@everyone **[x](http://a.b)`);
  await club.send(prankster, 'newgame', { players: 1 });
  expect(club.board().pinged).toEqual([prankster.id]);
  expect(club.board().content).toContain('\\@\u200beveryone \\*\\*\\[x\\](http\\:\\/\\/a\\.b)');
});
