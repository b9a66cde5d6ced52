import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/core/engine/random.js';
import { act } from '../../src/core/rules/act.js';
import type { Game, Human } from '../../src/core/rules/game.js';
import { isRefusal } from '../../src/core/rules/refusal.js';
import { viewOf } from '../../src/core/rules/view.js';
import type { GameTable } from '../../src/features/play/tables/table.js';
import type { GameResult } from '../../src/features/stats/game-results.js';
import type { MemberRecord } from '../../src/features/stats/game-stats.js';
import { monthOf, NO_TOTALS, outcomesOf } from '../../src/features/stats/game-totals.js';
import type { Caller } from '../../src/platform/caller.js';
import { openStore } from '../../src/platform/store/store.js';
import { sweep } from '../../src/platform/store/sweep.js';
import { freshSqliteUrl, openFeatures } from '../rig/rig.js';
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

const playersOf = (game: number): Human[] =>
  [game % REGULARS, REGULARS + (game % (MEMBERS - REGULARS))].map((member) => ({
    id: userId(member),
    name: `Member ${member}`,
  }));

/** A game's end, `/leaderboard`, `/forget` and a void on one very large server, below the front end. */
export async function benchMembers(): Promise<void> {
  console.log(`Members: ${MEMBERS} on one server, with ${GAMES} finished games, on SQLite`);
  const store = await openStore(freshSqliteUrl());
  const {
    play: { tables },
    stats: { gameStats, rankings },
    services,
    platform,
  } = await openFeatures(store);
  const rules = { random: () => 0, isWord: () => true };
  const callerOf = (run: number): Caller => ({
    channel: { guildId: GUILD_ID, channelId: '0' },
    user: { id: userId(run), name: '' },
    requestId: '',
  });

  const longest = (await selfPlayPositions()).reduce((a, b) =>
    b.game.log.length > a.game.log.length ? b : a,
  );
  const rated: Game = { ...longest.game, settings: { ...longest.game.settings, hints: false } };
  const ended = act(rated, 0, { type: 'resign' }, { ...rules, now: Date.now(), requestId: 'end' });
  if (isRefusal(ended)) throw new Error('The sample game could not be ended.');
  const tableOf = (number: number): GameTable => {
    const players = playersOf(number);
    const channel = { guildId: GUILD_ID, channelId: String(number % CHANNELS) };
    return { channel, game: { ...ended, id: `game${number}`, players }, votes: [] };
  };

  const members = memberRecords();
  await sweep(
    members,
    ([userId, record]) => gameStats.records.change(`${GUILD_ID}/${userId}`, () => record),
    CHANNELS,
  );
  await rankings.update(
    { guildId: GUILD_ID, kind: 'games', language: 'en', month: monthOf(Date.now()) },
    members.map(([userId]) => userId),
  );
  const [outcomes, firstEnd] = [outcomesOf(viewOf(ended), rules.isWord), Date.now() - GAMES];
  const resultOf = (number: number): GameResult => ({
    ...{ id: `game${number}`, endedAt: firstEnd + number, order: number, language: 'en', isRated: true },
    seats: playersOf(number).map((player, seat) => ({
      player,
      career: player.id,
      outcome: outcomes[seat]!,
      before: { allTime: NO_TOTALS, monthly: NO_TOTALS },
    })),
  });
  const storeGame = async (number: number): Promise<void> => {
    const table = tableOf(number);
    await gameStats.results.add(GUILD_ID, resultOf(number));
    await tables.index.add(table);
    await tables.index.markEnded(table);
    await tables.archive.add(table);
  };
  await sweep(Array(GAMES).keys(), storeGame, CHANNELS);

  await measure("a game's end", async (run) => {
    const table = tableOf(GAMES + run);
    await tables.change(table.channel, 'end', () => table);
    await tables.retire(table);
  });
  await measure('/leaderboard', (run) => services.stats.ratings(callerOf(run)), { mostMs: 1000 });
  await measure(`/forget of ${GAMES / REGULARS} games`, (run) => platform.collections.forget(userId(run)));
  // No job runs here, so the void is only noted. The next change to the server's totals carries it out.
  await gameStats.void(GUILD_ID, resultOf(0));
  await measure('a void of the oldest game', () => gameStats.reset(GUILD_ID, userId(0)), { runs: 1 });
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
    return [userId(member), { name: `Member ${member}`, career: userId(member), languages }];
  });
}

async function measure(
  what: string,
  work: (run: number) => Promise<unknown>,
  { mostMs, runs = RUNS }: { mostMs?: number; runs?: number } = {},
): Promise<void> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  const durations = [];
  delays.enable();
  for (let run = 0; run < runs; run++) {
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
