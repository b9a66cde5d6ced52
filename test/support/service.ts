import Keyv from 'keyv';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { createFeatures } from '../../src/features/index.js';
import { createPlatform } from '../../src/platform/platform.js';
import { lists as builtInLists } from './positions.js';
import { seeded } from './seeded.js';
import { playsIn } from './shared-rack.js';
import { sorted } from './stores.js';
import { NO_HEARTBEAT, TestTime } from './time.js';

export const [ANN, BOB, CAT] = ['Ann', 'Bob', 'Cat'].map((name, index) => ({ id: `${index + 1}`, name }));

/** A store on keyv's own in-memory adapter, to show that games need nothing else but a listing. */
export function memoryStore() {
  const all = new Map();
  function namespace(name) {
    const store = all.get(name) ?? all.set(name, new Map()).get(name);
    const keyv = new Keyv({ store, useKeyPrefix: false, throwOnErrors: true });
    async function* keys(prefix = '') {
      yield* [...store.keys()].filter((key) => key.startsWith(prefix));
    }
    return Object.assign(keyv, { keys });
  }
  const contents = () =>
    JSON.stringify(
      [...all]
        .filter(([name]) => name !== 'word-lists')
        .flatMap(([name, store]) => [...store].map(([key, text]) => [`${name}:${key}`, JSON.parse(text)])),
    );
  /** Gives a way to put back what the store holds now. */
  function snapshot() {
    const saved = new Map([...all].map(([name, store]) => [name, [...store]]));
    return () =>
      all.forEach((store, name) => {
        store.clear();
        for (const [key, text] of saved.get(name) ?? []) store.set(key, text);
      });
  }
  return { namespace, contents, snapshot, indexKeys: async () => {}, close: async () => {} };
}

/** A platform with no Discord: every post succeeds. */
export function testPlatform({
  store = memoryStore(),
  shards = { count: 1, ids: [0] },
  time = new TestTime(),
  log = pino({ level: 'silent' }),
  lists = builtInLists,
} = {}) {
  const publisher = {
    post: async () => ({ messageId: '1' }),
    edit: async () => true,
    shrink: async () => {},
    reword: async () => {},
  };
  return createPlatform({
    ...{ store, shards, publisher, log, time, random: seeded(1), hasWeb: false, heartbeat: NO_HEARTBEAT },
    lists,
  });
}

/**
 * The real services with no Discord, on a stock in-memory Keyv unless given a store. A test fails if they logged an
 * error, unless it is `faulty`.
 */
export async function startServices({
  store = memoryStore(),
  shards = { count: 1, ids: [0] },
  time = new TestTime(),
  faulty = false,
  resumes = true,
  lists = builtInLists,
} = {}) {
  const errors = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(line) });
  const platform = await testPlatform({ store, shards, time, log, lists });
  const { services, play, stats } = createFeatures(platform, { reviewRollouts: 20 });
  const { background, jobs, engines, outages } = platform;
  const { games, lobbies } = services;
  if (resumes) await outages.beat(() => jobs.resume());
  onTestFinished(async () => {
    jobs.stop();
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
    const { lobby } = await lobbies.create(as(ANN), { players: 2, ...options });
    return (await lobbies.join(as(BOB), lobby.id)).game.players;
  }
  const settled = () => background.settled();
  const { gameStats, answerStats, rankings } = stats;
  return {
    ...platform,
    ...play,
    ...services,
    gameStats,
    answerStats,
    rankings,
    store,
    errors,
    channel,
    as,
    view,
    seat,
    time,
    settled,
  };
}

/** Bob's name, or his id in a key or a value. */
export const TRACE_OF_BOB = /Bob|"2"|:2\/|:10\/2"/;

/** Each of two players, given in turn order, makes three poor plays, which is enough for their game to count. */
export async function makeItCount({ turns, as, view }, players) {
  for (let turn = 0; turn < 6; turn++) {
    const { placement } = playsIn(await view(players[turn % 2])).at(-1);
    await turns.act(as(players[turn % 2]), { type: 'play', placement });
  }
}

/** Ann and Bob play for long enough for their game to count, and then pass until it ends. */
export async function passOut(services) {
  const { turns, as, seat, settled } = services;
  const players = await seat();
  await makeItCount(services, players);
  for (let turn = 0; turn < 6; turn++) await turns.act(as(players[turn % 2]), { type: 'pass' });
  await settled();
}

export const keysIn = ({ store }, name) => sorted(store.namespace(name).keys());
