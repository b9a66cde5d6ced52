import Keyv from 'keyv';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { Background } from '../../src/games/background.js';
import { openServices } from '../../src/games/services.js';
import { progressOf, stageIdOf } from '../../src/games/table.js';
import { storeOn } from '../../src/store/store.js';
import { words } from './positions.js';
import { seeded } from './seeded.js';
import { TestTime } from './time.js';

export const [ANN, BOB, CAT] = ['Ann', 'Bob', 'Cat'].map((name, index) => ({ id: `${index + 1}`, name }));

/** The real services on a stock in-memory Keyv, with no Discord. A test fails if they logged an error. */
export async function startServices() {
  const errors = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(line) });
  const [time, background] = [new TestTime(), new Background(log)];
  const publisher = {
    show: async (table) => ({
      stageId: stageIdOf(table),
      progress: progressOf(table),
      messageId: '1',
      line: '',
    }),
    shrink: async () => {},
    updateDeadline: async () => {},
  };
  const services = await openServices({
    store: storeOn(new Keyv()),
    shards: { count: 1, ids: [0] },
    random: seeded(1),
    ...{ words, publisher, background, log, time },
  });
  const { games, scheduler, engines } = services;
  onTestFinished(async () => {
    scheduler.stop();
    await background.stop();
    await engines.close();
    expect(errors).toEqual([]);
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
  return { games, engines, as, view, seat, time, settled: () => background.settled() };
}
