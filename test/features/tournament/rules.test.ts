import { describe, expect, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../../src/core/rules/durations.js';
import { seatOf } from '../../../src/core/rules/game.js';
import { viewOf } from '../../../src/core/rules/view.js';
import { BlockedError } from '../../../src/platform/jobs/job.js';
import { removeChannel } from '../../../src/platform/platform.js';
import { holdNext } from '../../support/faults.js';
import { ANN, BOB, CAT, makeItCount, TRACE_OF_BOB } from '../../support/service.js';
import { DAN, EVE, startTournament } from '../../support/tournament.js';

const FIVE = [ANN, BOB, CAT, DAN, EVE];
const [WON, LOST] = [
  [1, 0, 50],
  [0, 1, -50],
];

async function begun(...args) {
  const event = await startTournament(...args);
  await event.organise('start');
  return { ...event, games: await event.open() };
}
const recordsAt = async ({ records }, { players }) => {
  const all = await records();
  return players.map(({ name }) => all[name]);
};
const gamesCounted = async ({ gameStats }, { id }) => (await gameStats.member('10', id, 'en'))?.games ?? 0;
const manager = (t) => t.as(EVE, { managesServer: true });

async function playOut(t, game) {
  const as = (user) => t.as(user, { channel: game.channel });
  const view = async (user) => viewOf(await t.matches.find(game.channel, game.id), seatOf(game, user.id));
  await makeItCount({ turns: t.turns, as, view }, game.players);
  await t.passOut(game);
}

test('results enter by themselves, are rated, and the next round follows a break', async () => {
  const t = await begun();
  for (const game of t.games) await playOut(t, game);
  const { scores, settings } = await t.viewOf(t.games[0]);
  expect((await recordsAt(t, t.games[0]))[0][2]).toBe(scores[0] - scores[1]);
  expect([settings.hints, settings.timer]).toEqual([false, { kind: 'clock', minutes: 25 }]);
  expect(await gamesCounted(t, ANN)).toBe(1);
  expect(t.told()).toMatch(/standings[^]*Round 2 begins/);
  await t.wait(2 * MINUTE - 1);
  expect(t.threads).toHaveLength(2);
  await t.wait(1);
  expect(t.threads.slice(2)).toEqual([expect.stringMatching(/^Round 2: \w+ v \w+$/), expect.any(String)]);
});

test('a round opens once, however many ask at once', async () => {
  const t = await begun(FIVE);
  await t.finishRound();
  await Promise.all([t.organise('start'), t.organise('start'), t.wait(2 * MINUTE)]);
  expect(await t.organise('start')).toEqual({ refused: 'games-unfinished', count: 2 });
  expect([t.threads.length, (await t.stored()).rounds.length]).toEqual([4, 2]);
});

test('players are seeded by their ratings', async () => {
  const t = await startTournament([ANN, BOB]);
  vi.spyOn(t.gameStats, 'member').mockResolvedValue({ skill: { mu: 30, sigma: 1 } });
  await t.organise('add', CAT);
  await t.organise('start');
  expect((await t.records()).Bob).toEqual(WON);
});

describe('absence', () => {
  test('whoever makes no first move in ten minutes of their own forfeits, unrated', async () => {
    const t = await begun();
    await t.wait(9 * MINUTE);
    await t.act(t.games[1], 0, 'pass');
    await t.wait(MINUTE);
    expect(await recordsAt(t, t.games[0])).toEqual([LOST, WON]);
    await t.wait(9 * MINUTE - 1);
    expect(await t.open()).toHaveLength(1);
    await t.wait(1);
    expect(await recordsAt(t, t.games[1])).toEqual([WON, LOST]);
    expect((await t.viewOf(t.games[1])).ending.reason).toBe('abandoned');
    expect(t.told(t.games[1].channel.channelId)).toMatch(/stopped, and is not rated.*\(forfeit\)$/);
  });

  test('a turn that the timer passes is no first move', async () => {
    const t = await begun([ANN, BOB], { minutes: 2 });
    await t.wait(10 * MINUTE);
    expect(await recordsAt(t, t.games[0])).toEqual([LOST, LOST]);
  });

  test('the second player does not forfeit when their first turn has only just come', async () => {
    const t = await begun([ANN, BOB], { minutes: 9 });
    await t.wait(10 * MINUTE);
    expect(await recordsAt(t, t.games[0])).toEqual([LOST, WON]);
  });

  test('two players who both walk away from a turn timer do not hold up the round', async () => {
    const t = await begun([ANN, BOB], { minutes: 2 });
    await t.passOut(t.games[0], 2);
    await t.wait(14 * MINUTE);
    expect(await recordsAt(t, t.games[0])).toEqual([LOST, LOST]);
  });

  test('running out of time in play loses by at least 50', async () => {
    const t = await begun([ANN, BOB]);
    await t.passOut(t.games[0], 2);
    await t.wait(36 * MINUTE);
    expect((await t.stored()).rounds[0][0].result.type).toBe('resigned');
    expect(await recordsAt(t, t.games[0])).toEqual([LOST, WON]);
  });

  test('a live format must have a timer, and a league need not', async () => {
    expect((await startTournament([], { timer: 'off' })).created).toEqual({ refused: 'event-needs-timer' });
    expect(
      (await startTournament([], { timer: 'off', format: 'league' })).created.settings.timer,
    ).toBeUndefined();
  });
});

describe('leaving and entering', () => {
  test('a removal in mid-game is an unrated forfeit, and only those left are paired', async () => {
    const t = await begun();
    const [game] = t.games;
    await t.passOut(game, 5);
    await t.organise('remove', game.players[1]);
    expect(await recordsAt(t, game)).toEqual([WON, LOST]);
    expect([(await t.viewOf(game)).ending.reason, await gamesCounted(t, game.players[0])]).toEqual([
      'abandoned',
      0,
    ]);
    await t.finishRound();
    await t.organise('start');
    expect((await t.stored()).rounds[1].map(({ players }) => players.length)).toEqual([2, 1]);
  });

  test('a removal while the thread is opening leaves no game behind', async () => {
    const t = await startTournament();
    const { reached, release } = holdNext(t.publisher, 'post');
    await t.tournaments.start(t.organiser());
    await reached;
    await t.tournaments.remove(t.organiser(), ANN);
    release();
    await t.settled();
    expect(await t.tables.gamesOf({ guildId: '10', userId: ANN.id })).toEqual([]);
    expect([(await t.records()).Ann, (await t.open()).length]).toEqual([LOST, 1]);
  });

  test('a game that has ended but is not yet posted is not forfeited', async () => {
    const t = await begun();
    const [game] = t.games;
    await t.passOut(game, 5);
    t.jobs.stop();
    await t.act(game, 1, 'pass');
    await t.organise('remove', game.players[0]);
    expect((await t.stored()).rounds[0][0].result.type).toBe('played');
  });

  test.each(['round-robin', 'league'])(
    'in a %s, a leaver’s opponents win by forfeit, and nobody joins',
    async (format) => {
      const t = await begun(undefined, { format });
      expect(t.threads).toHaveLength(format === 'league' ? 6 : 2);
      await t.organise('remove', ANN);
      for (const player of [ANN, EVE])
        expect(await t.organise('add', player)).toEqual({ refused: 'entries-closed' });
      while (!(await t.stored()).isOver) await t.finishRound().then(() => t.wait(2 * MINUTE));
      const forfeits = (await t.stored()).rounds.flat().filter(({ result }) => result.type === 'forfeit');
      expect(forfeits.flatMap(({ players }) => players).sort()).toEqual([0, 0, 0, 1, 2, 3]);
      expect((await t.records()).Ann).toEqual([0, 3, -150]);
    },
  );

  test('a late entrant, or one who comes back, loses the rounds missed; the last round takes neither', async () => {
    const t = await begun(undefined, { rounds: 3 });
    await t.organise('remove', ANN);
    await t.finishRound();
    await t.organise('start');
    for (const player of [ANN, EVE]) await t.organise('add', player);
    expect(await t.records()).toMatchObject({ Ann: [0, 2, -100], Eve: [0, 2, -100] });
    await t.finishRound();
    await t.organise('start');
    expect((await t.stored()).rounds[2].flatMap(({ players }) => players)).toHaveLength(5);
    expect(await t.organise('add', { id: '6', name: 'Fay' })).toEqual({ refused: 'entries-closed' });
  });

  test('a banned member cannot enter, and is withdrawn before the next round', async () => {
    const t = await begun();
    t.features.push({ bans: async ({ userId }) => [ANN.id, EVE.id].includes(userId) });
    expect(await t.tournaments.enter(t.as(EVE), t.created.id)).toEqual({ refused: 'banned' });
    expect(await t.organise('add', EVE)).toEqual({ refused: 'entrant-banned', name: 'Eve' });
    await t.finishRound();
    await t.wait(2 * MINUTE);
    expect(t.threads.slice(2).join()).toMatch(/^Round 2: (?!.*Ann)/);
  });

  test('a ban withdraws a member from a league, which has no next round', async () => {
    const t = await begun(undefined, { format: 'league' });
    await t.settle(t.moderation.ban(manager(t), ANN.id));
    expect([(await t.records()).Ann, (await t.open()).length]).toEqual([[0, 3, -150], 3]);
  });

  test('a banned leader gets no medal', async () => {
    const t = await begun();
    await t.finishRound();
    const [leader] = t.games[0].players;
    await t.settle(t.moderation.ban(manager(t), leader.id));
    await t.organise('end');
    expect(Object.keys(await t.records()).at(-1)).toBe(leader.name);
    expect(t.told()).not.toMatch(new RegExp(`(🥇|🥈|🥉).*${leader.name}`));
  });

  test('an event that is ended gives no bye for a round in which nobody played', async () => {
    const t = await begun(FIVE, { format: 'league' });
    await t.organise('end');
    expect(Object.values(await t.records())).toEqual(Array(5).fill([0, 0, 0]));
  });

  test('the event ends when everyone withdraws', async () => {
    const t = await begun(FIVE);
    for (const player of FIVE) await t.organise('remove', player);
    expect(t.told().match(/is over\./g)).toHaveLength(1);
    expect((await t.organise('create', { name: 'Next', threadType: 11 })).players).toEqual([]);
  });

  test('a field is 2 to 128, and a league has no more games than Discord has threads', async () => {
    const t = await startTournament([ANN], { format: 'league' });
    expect(await t.organise('start')).toEqual({ refused: 'too-few-entrants' });
    for (let id = 100; id < 227; id++)
      await t.tournaments.enter(t.as({ id: `${id}`, name: 'P' }), t.created.id);
    expect(await t.organise('add', BOB)).toEqual({ refused: 'event-full', limit: 128 });
    expect(await t.organise('start')).toMatchObject({ refused: 'league-too-big', games: 8128 });
  });
});

describe('a result by hand', () => {
  test('ends the running game', async () => {
    const t = await begun();
    await t.organise('enterResult', { player: t.games[0].players[1], score: 410, opponentScore: 400 });
    expect(await recordsAt(t, t.games[0])).toEqual([
      [0, 1, -10],
      [1, 0, 10],
    ]);
    expect((await t.viewOf(t.games[0])).ending.reason).toBe('abandoned');
  });

  test('corrects the standings, keeps the pairings, and tells the channel once who changed what', async () => {
    const t = await begun();
    await t.finishRound();
    await t.organise('start');
    const before = await t.open();
    const correction = { player: t.games[0].players[0], score: 350, opponentScore: 350, round: 1 };
    for (let time = 0; time < 2; time++) await t.organise('enterResult', correction);
    expect(await recordsAt(t, t.games[0])).toEqual([
      [0.5, 0.5, 0],
      [0.5, 0.5, 0],
    ]);
    expect(await t.open()).toEqual(before);
    expect(t.told().match(/Org\*\* set a result in round 1: .*350–350.*\n.*It was: .*400–300/g)).toHaveLength(
      1,
    );
  });

  test('is refused for a bye, a round to come, or a league game with no round', async () => {
    const [swiss, league] = [await begun(FIVE), await begun(FIVE, { format: 'league' })];
    const enter = async (t, more) =>
      (await t.organise('enterResult', { player: EVE, score: 1, opponentScore: 0, ...more })).refused;
    expect([await enter(swiss), await enter(swiss, { round: 2 }), await enter(league)]).toEqual([
      'no-opponent',
      'round-not-paired',
      'which-round',
    ]);
  });
});

test('an abandoned game counts for neither, and the round closes', async () => {
  const t = await begun([ANN, BOB], { rounds: 2 });
  await t.settle(t.matches.abandon(t.games[0].channel, t.games[0].id));
  expect(await t.records()).toEqual({ Ann: [0, 0, 0], Bob: [0, 0, 0] });
  expect(t.told()).toMatch(/was abandoned[^]*Round 2 begins/);
});

test('a voided game leaves the standings and the podium, with its highest word', async () => {
  const t = await begun([ANN, BOB]);
  await playOut(t, t.games[0]);
  expect(t.posts.at(-1).content).toMatch(/🥇[^]*Highest word/);
  await t.settle(t.moderation.void(manager(t), ANN.id, t.games[0].id));
  expect(await t.records()).toEqual({ Ann: [0, 0, 0], Bob: [0, 0, 0] });
  expect(t.told()).toMatch(/A moderator voided the round 1 game.*\n.*is over/);
  expect(t.posts.at(-1).content).not.toMatch(/🥇|Highest/);
});

test('ending early stops the games, which count for nobody', async () => {
  const t = await begun();
  await t.organise('end');
  for (const game of t.games) expect((await t.viewOf(game)).ending.reason).toBe('abandoned');
  expect([(await t.records()).Ann, await t.organise('end')]).toEqual([[0, 0, 0], { refused: 'event-over' }]);
});

test('games wait while threads are refused, the channel is told once, and nobody forfeits', async () => {
  const t = await startTournament();
  const refusing = vi.spyOn(t.publisher, 'openThread').mockRejectedValue(new BlockedError('No.'));
  await t.organise('start');
  await t.wait(15 * MINUTE);
  refusing.mockRestore();
  await t.wait(MINUTE);
  expect([t.threads.length, (await t.open()).length]).toEqual([2, 2]);
  expect(t.told().match(/will not let me start a thread/g)).toHaveLength(1);
});

test('/forget leaves no trace, and the event can finish', async () => {
  const t = await begun();
  await t.settle(t.privacy.forget(t.as(BOB)));
  expect(t.store.contents().replace(/"players":\[[\d,]+]/g, '')).not.toMatch(TRACE_OF_BOB);
  while (!(await t.stored()).isOver) await t.finishRound().then(() => t.wait(2 * MINUTE));
  expect((await t.records())['A former player']).toEqual([0, 2, -100]);
});

test('/forget finds someone who has only entered, however long ago', async () => {
  const t = await startTournament();
  t.time.skip(30 * DAY);
  await t.collections.expire();
  await t.settle(t.privacy.forget(t.as(BOB)));
  expect(t.store.contents()).not.toMatch(TRACE_OF_BOB);
});

test('a tournament goes with its channel, or after 90 days', async () => {
  const [deleted, old] = [await startTournament(), await startTournament()];
  await removeChannel(deleted, deleted.channel);
  old.time.skip(90 * DAY);
  await old.collections.expire();
  expect(await deleted.stored()).toBeUndefined();
  expect(old.store.contents()).not.toMatch(/tournament/);
});
