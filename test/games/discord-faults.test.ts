import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { openClub, rackIn } from '../support/club.js';

const { AttachFiles, EmbedLinks, SendMessages } = PermissionFlagsBits;

test('without files and embeds, a game goes on in plain text', async () => {
  const club = await openClub({ faulty: true });
  const [ann] = await club.seat(1);
  club.channel.permissions &= ~(AttachFiles | EmbedLinks);
  await club.send(ann, 'pass');
  expect(club.board()).toMatchObject({
    content: expect.stringMatching(/passed[^]*```/),
    embeds: [],
    attachments: [],
  });
});

test('a board that may not be posted is shown privately, and posted once it may', async () => {
  const club = await openClub({ faulty: true });
  const [ann] = await club.seat(1);
  club.channel.permissions &= ~SendMessages;
  const answer = await club.send(ann, 'pass');
  expect([answer.content, answer.attachments.length]).toEqual([
    expect.stringContaining('**Send Messages**'),
    1,
  ]);
  club.channel.permissions |= SendMessages;
  await club.wait(30_000);
  expect(club.board().content).toContain('passed');
  expect(club.channel.messages).toHaveLength(2);
});

test('a channel that refuses the bot is asked seldom', async () => {
  const club = await openClub({ faulty: true });
  const [ann] = await club.seat(1);
  club.channel.permissions &= ~SendMessages;
  await club.send(ann, 'pass');
  await club.wait(10 * 60_000);
  // Five tries, each with and without the picture.
  expect(club.sandbox.refusals).toHaveLength(10);
});

test('a plain board keeps its grid when a restart moves its deadline', async () => {
  const club = await openClub({ faulty: true });
  const [ann] = await club.seat(2, { timer: 'turn' });
  club.channel.permissions &= ~(AttachFiles | EmbedLinks);
  await club.send(ann, 'pass');
  const before = club.board().content;
  await club.restart({ downFor: 60_000 });
  expect(club.board().content).not.toBe(before);
  expect(club.board().content.replace(/<t:\d+/, '')).toBe(before.replace(/<t:\d+/, ''));
});

test('a damaged note does not stop start-up', async () => {
  const club = await openClub();
  await club.restart({ meanwhile: () => club.store.shelf('notes').set('commands', 'rubbish') });
  expect(await club.seat(1)).toHaveLength(1);
});

test('a token that is reset while the bot runs shuts it out', async () => {
  const club = await openClub({ faulty: true });
  const [ann] = await club.seat(1);
  club.sandbox.faults.inject = ({ needsBotToken }) => (needsBotToken ? 'token-reset' : undefined);
  await club.send(ann, 'pass');
  expect(await club.shutOut()).toContain('rejected the token');
});

test('a deleted board is no obstacle', async () => {
  const club = await openClub({ faulty: true });
  const [ann] = await club.seat(1);
  club.sandbox.deleteMessage(club.board());
  await club.send(ann, 'pass');
  expect([club.channel.messages.length, club.errors]).toEqual([1, []]);
});

test('a move sent while the gateway is down is played once it resumes', async () => {
  const club = await openClub();
  const [ann] = await club.seat(1);
  club.sandbox.dropGateway();
  expect((await club.send(ann, 'pass')).content).toContain('You passed');
});

test.each([
  ['help', 150],
  ['hint', 40],
])('a flood of /%s is slowed after %i, and nobody else is', async (name, allowed) => {
  const club = await openClub();
  const [ann, bob] = await club.seat(2);
  const flooder = club.people[3];
  for (let count = 0; count < allowed; count++)
    expect((await club.send(flooder, name)).content).not.toContain('Slow down');
  expect((await club.send(flooder, name)).content).toMatch(/Slow down.*in \d+ seconds/);
  for (const player of [ann, bob]) expect(rackIn(await club.send(player, 'pass'))).toHaveLength(7);
});

test('the log holds no token and no rack, even of a reply that failed', async () => {
  const lines = [];

  const club = await openClub({
    faulty: true,
    log: createLog('trace', { write: (line) => lines.push(line) }),
  });
  const [ann] = await club.seat(['JKQVVXZ']);
  const answer = await ann.command(club.channel, 'rack');
  await club.restart();
  // The new process has not seen it, so it answers, and is refused.
  club.sandbox.repeat(answer);
  await club.send(ann, 'help');
  expect(lines.join()).toContain('Could not answer');
  const secret = club.sandbox.refusals[0].path.split('/').at(-2);
  expect(lines.join()).not.toMatch(new RegExp(`J ?K ?Q|${club.sandbox.token}|${secret}`));
});

test.each([
  ['has expired is not played', 4000, 0],
  ['only looks old, by a fast clock, is played', 0, 1],
])('a move that %s', async (_, delay, turn) => {
  let lag = 0;
  const club = await openClub({ faulty: true, sandboxNow: () => Date.now() - 60_000 + lag });
  const [ann] = await club.seat(1);
  const answer = ann.command(club.channel, 'pass').catch(() => undefined);
  lag += delay;
  await answer;
  await club.settled();
  expect((await club.view()).turn).toBe(turn);
});
