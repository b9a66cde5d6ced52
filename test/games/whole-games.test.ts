import { expect, test } from 'vitest';
import { makeMove } from '../../src/rules/notation.js';
import { valueOf } from '../../src/rules/tiles.js';
import { labelsOf, openClub, rackIn, textOf } from '../support/club.js';
import { anyPlay } from '../support/positions.js';

test.each([
  [1, 'text'],
  [2, 'image'],
  [4, 'text'],
])('%i play a whole %s game, across a restart', async (count, board) => {
  const club = await openClub({ seed: count });
  const players = await club.seat(count, { board });
  const points = players.map(() => 0);
  const racksHeld = new Set();

  for (let turn = 0; !labelsOf(club.board()).includes('Rematch'); turn++) {
    if (turn === 9) await club.restart();
    const seat = turn % count;
    expect(club.board()).toMatchObject({ pinged: [players[seat].id], silent: count === 1 });
    const rack = rackIn(await club.press(players[seat], club.board(), 'Rack'));
    racksHeld.add(rack);

    const { board } = await club.view();
    const play = anyPlay({ board, rack });
    const answer = await (play
      ? club.send(players[seat], 'play', { word: makeMove(board, play) })
      : club.send(players[seat], 'pass'));
    expect(answer).toMatchObject({ ephemeral: true, content: expect.stringMatching(/^You (played|passed)/) });
    if (play) points[seat] += Number(/\*\*(\d+) point/.exec(answer.content)[1]);
  }

  const { racks, reason } = (await club.view()).ending;
  const finals = racks.map((rack, seat) => points[seat] + (rack ? -valueOf(rack) : valueOf(racks.join(''))));
  expect(['out', 'stalemate']).toContain(reason);
  expect(Math.min(...finals)).toBeGreaterThan(30);
  players.forEach(({ name }, seat) => expect(textOf(club.board())).toContain(`${name}: **${finals[seat]}**`));

  const [last, ...earlier] = club.channel.messages.toReversed();
  expect(last.attachments.length).toBe(board === 'image' ? 1 : 0);
  expect(
    earlier.flatMap((message) => [...message.attachments, ...message.embeds, ...message.components]),
  ).toEqual([]);

  // The last board shows what was left; before it, no rack may appear, however it is spaced.
  const said = JSON.stringify(club.published.filter(({ id }) => id !== last.id)).replace(
    /```.*?```|[ ,]/g,
    '',
  );
  expect([...racksHeld].filter((rack) => rack.length > 4 && said.includes(rack))).toEqual([]);
  expect(racksHeld.size).toBeGreaterThan(20);
});

test('of two moves sent at once, one is played', async () => {
  const club = await openClub();
  const [ann] = await club.seat(['ACDGOST', 'EEEIIIU']);
  const answers = await Promise.all(['8G CAT', '8G DOG'].map((word) => club.send(ann, 'play', { word })));
  expect(answers.filter(({ content }) => content.startsWith('You played')).length).toBe(1);
  expect(await club.view()).toMatchObject({ turn: 1, scores: [10, 0], bagCount: 83 });
});

test('a repeated event acts once', async () => {
  const club = await openClub();
  const [ann] = await club.seat(1);
  club.sandbox.repeat(await ann.command(club.channel, 'pass'));
  await club.send(ann, 'rack');
  expect((await club.view()).turn).toBe(1);
});

test('a rematch after a stalemate keeps the settings and nothing else', async () => {
  const club = await openClub();
  const players = await club.seat(2, { board: 'text' });
  for (let turn = 0; turn < 6; turn++) {
    expect(textOf(club.board()).includes('One more scoreless round')).toBe(turn >= 4);
    await club.send(players[turn % 2], 'pass');
  }
  const [old, final] = [await club.view(), club.board()];
  expect((await club.press(club.moderator, final, 'Rematch')).content).toContain('not in this game');

  await club.press(players[0], final, 'Rematch');
  expect(club.board().pinged).toEqual([players[1].id]);
  await club.press(players[1], final, 'Rematch');
  const rematch = await club.view();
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
