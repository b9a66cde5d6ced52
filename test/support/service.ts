import Keyv from 'keyv';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { Background } from '../../src/games/background.js';
import { openServices } from '../../src/games/services.js';
import { progressOf, stageIdOf } from '../../src/games/table.js';
import { WordLists } from '../../src/lexicon/word-lists.js';
import { storeOn } from '../../src/store/store.js';
import { words } from './positions.js';
import { seeded } from './seeded.js';
import { TestTime } from './time.js';

export const [ANN, BOB, CAT] = ['Ann', 'Bob', 'Cat'].map((name, index) => ({ id: `${index + 1}`, name }));

/**
 * The real services with no Discord, on a stock in-memory Keyv unless given a store. A test fails if they logged an
 * error, unless it is `faulty`.
 */
export async function startServices({
  store = storeOn(new Keyv()),
  shards = { count: 1, ids: [0] },
  time = new TestTime(),
  faulty = false,
} = {}) {
  const errors = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(line) });
  const background = new Background(log);
  const publisher = {
    show: async (table) => ({
      stageId: stageIdOf(table),
      progress: progressOf(table),
      messageId: '1',
      line: (table.game ?? table.lobby).players.map(({ name }) => name).join(),
    }),
    shrink: async () => {},
    updateDeadline: async () => {},
  };
  const services = await openServices({
    random: seeded(1),
    reviewRollouts: 20,
    ...{ store, shards, wordLists: new WordLists(words, {}, log), publisher, background, log, time },
  });
  const { games, scheduler, engines } = services;
  onTestFinished(async () => {
    scheduler.stop();
    await background.stop();
    await engines.close();
    if (!faulty) expect(errors).toEqual([]);
  });

  const channel = { guildId: '10', channelId: '20' };
  let requests = 0;
  const as = (user, more = {}) => ({ user, channel, requestId: `r${++requests}`, ...more });
  const view = async (user) => (await games.view(as(user))).game;

  /** Starts a game for Ann and Bob, and gives them in turn order. */
  async function seat(options = {}) {
    const { lobby } = await games.create(as(ANN), { players: 2, ...options });
    return (await games.join(as(BOB), lobby.id)).game.players;
  }
  const settled = () => background.settled();
  return { ...services, store, publisher, errors, channel, as, view, seat, time, settled };
}

/** Bob's name, or his id in a key or a value. */
export const TRACE_OF_BOB = /Bob|"2"|:2\/|statistics:\d+\/2/;

/** Ann and Bob pass until their game ends, which is long enough for it to count. */
export async function passOut({ games, as, seat, settled }) {
  const players = await seat();
  for (let turn = 0; turn < 6; turn++) await games.act(as(players[turn % 2]), { type: 'pass' });
  await settled();
}
