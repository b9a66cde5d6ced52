import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { seededRandom } from '../../src/engine/random.js';
import { AccessService } from '../../src/games/access-service.js';
import { Archive } from '../../src/games/archive.js';
import { MemberIndex } from '../../src/games/member-index.js';
import { sweep } from '../../src/games/records.js';
import { monthOf } from '../../src/games/statistics.js';
import { ServerSettingsRepository } from '../../src/games/server-settings.js';
import { StatsRepository } from '../../src/games/stats-repository.js';
import type { MemberRecord } from '../../src/games/stats-repository.js';
import { TableRepository } from '../../src/games/table-repository.js';
import type { GameTable } from '../../src/games/table.js';
import { UserDeletion } from '../../src/games/user-deletion.js';
import { loadWordList } from '../../src/lexicon/word-list.js';
import { WordLists } from '../../src/lexicon/word-lists.js';
import { act } from '../../src/rules/act.js';
import type { Game } from '../../src/rules/game.js';
import { isRefusal } from '../../src/rules/refusal.js';
import { openStore } from '../../src/store/store.js';
import { freshSqliteUrl } from '../rig/rig.js';
import { percentile, show } from './figures.js';
import { selfPlayPositions } from './positions.js';

const MEMBERS = 50_000;
const GAMES = 30_000;
const CHANNELS = 300;
/** Those who are measured play one side of every game, so each has 300. */
const REGULARS = 100;
const RUNS = 10;
const GUILD_ID = '100000000000000000';

const userId = (member: number): string => String(10n ** 18n + BigInt(member));

/** A game's end, `/leaderboard` and `/forget` on one very large server, below the front end. */
export async function benchMembers(): Promise<void> {
  console.log(`Members: ${MEMBERS} on one server, with ${GAMES} finished games, on SQLite`);
  const store = await openStore(freshSqliteUrl());
  const [log, shards] = [pino(), { count: 1, ids: [0] }];
  const index = new MemberIndex(store, log);
  const archive = new Archive(store, index, log);
  const stats = new StatsRepository(store, index, log);
  const parts = { store, shards, archive, index, stats, log };
  const rules = { random: () => 0, isWord: () => true };
  const wordLists = new WordLists(await loadWordList('en'), {}, pino());
  const tables = new TableRepository(parts, { ...rules, wordLists, now: Date.now, outage: () => undefined });
  const access = new AccessService({ ...parts, tables, now: Date.now });
  const serverSettings = new ServerSettingsRepository(store, shards, log);
  const userDeletion = new UserDeletion({ extensions: [], ...parts, tables, access, serverSettings });

  const longest = (await selfPlayPositions()).reduce((a, b) =>
    b.game.log.length > a.game.log.length ? b : a,
  );
  const rated: Game = { ...longest.game, settings: { ...longest.game.settings, hints: false } };
  const ended = act(rated, 0, { type: 'resign' }, { ...rules, now: Date.now(), cause: 'end' });
  if (isRefusal(ended)) throw new Error('The sample game could not be ended.');
  const tableOf = (number: number): GameTable => {
    const seated = [number % REGULARS, REGULARS + (number % (MEMBERS - REGULARS))];
    const players = seated.map((member) => ({ id: userId(member), name: `Member ${member}` }));
    const channel = { guildId: GUILD_ID, channelId: String(number % CHANNELS) };
    return { channel, game: { ...ended, id: `game${number}`, players }, votes: [] };
  };

  await stats.save(GUILD_ID, 'en', memberRecords(), monthOf(Date.now()));
  const storeGame = (number: number): Promise<unknown> =>
    Promise.all([index.add(tableOf(number)), archive.add(tableOf(number))]);
  await sweep(Array(GAMES).keys(), log, storeGame, CHANNELS);

  await measure("a game's end", async (run) => {
    const table = tableOf(GAMES + run);
    await tables.change(table.channel, 'end', () => table);
    await tables.count(table.channel);
    await tables.retire(table.channel, table.game.id);
  });
  await measure('/leaderboard', (run) => stats.leaderboard(GUILD_ID, userId(run), 'en'), 1000);
  await measure(`/forget of ${GAMES / REGULARS} games`, (run) => userDeletion.request(userId(run)));
  await store.close();
}

function memberRecords(): [string, MemberRecord][] {
  const random = seededRandom(1);
  return Array.from({ length: MEMBERS }, (_, member) => {
    const allTime = {
      ...{ games: 2, wins: 1, points: 700, bingos: 1, ratedGames: 2 },
      skill: { mu: 15 + 20 * random(), sigma: 8 },
      bestGame: 200 + Math.floor(300 * random()),
      bestWord: { word: 'QUIXOTE', score: 20 + Math.floor(100 * random()) },
    };
    const languages = { en: { allTime, monthly: { ...allTime, month: monthOf(Date.now()) } } };
    return [userId(member), { name: `Member ${member}`, languages, counted: [] }];
  });
}

async function measure(
  what: string,
  work: (run: number) => Promise<unknown>,
  mostMs?: number,
): Promise<void> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  const durations = [];
  delays.enable();
  for (let run = 0; run < RUNS; run++) {
    // The monitor needs a tick of its own on each side of a stall.
    await sleep(10);
    const began = performance.now();
    await work(run);
    durations.push(performance.now() - began);
  }
  await sleep(10);
  delays.disable();
  show(`${what}, longest stall`, delays.max / 1e6, 'ms', { most: 50 });
  show(`${what}, median time`, percentile(durations, 50), 'ms', mostMs ? { most: mostMs } : undefined);
}
