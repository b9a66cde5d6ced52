import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { REST } from 'discord.js';
import { pino } from 'pino';
import { checkWordLists } from '../../src/core/lexicon/word-lists.js';
import { makeMove } from '../../src/core/notation/move.js';
import type { Action } from '../../src/core/rules/act.js';
import type { Board } from '../../src/core/rules/board.js';
import { ENGLISH_TILES } from '../../src/core/tilesets/english.js';
import { createFeatures, type Features } from '../../src/features/index.js';
import { upgrade } from '../../src/migrations/upgrade.js';
import type { ChannelRef } from '../../src/platform/caller.js';
import { FollowUps } from '../../src/platform/discord/follow-ups.js';
import { Pacer } from '../../src/platform/discord/pacer.js';
import { Publisher } from '../../src/platform/discord/publisher.js';
import { REQUESTS_A_SECOND } from '../../src/platform/discord/rest.js';
import { REAL_TIME } from '../../src/platform/jobs/time.js';
import { createPlatform } from '../../src/platform/platform.js';
import { openStore, type Store } from '../../src/platform/store/store.js';
import { type Answer, type Channel, type Message, Sandbox, type User } from '../../src/sandbox/sandbox.js';
import { buttonsOf } from '../../src/sandbox/user.js';
import { WORD_SETTINGS } from '../options.js';
import { Child, scratchFolder } from './child.js';

const TRIPLEWORD = new URL('../../src/cli/main.js', import.meta.url);

export const freshSqliteUrl = (): string => `sqlite://${join(scratchFolder(), 'tripleword.db')}`;

/** A sandbox under Discord's global limit, and a store, for bots that run in processes of their own. */
export class BenchRig {
  readonly #bots: Child[] = [];

  private constructor(
    readonly sandbox: Sandbox,
    readonly store: Store,
    readonly features: Features,
    private readonly storeUrl: string,
  ) {}

  static async open(storeUrl: string): Promise<BenchRig> {
    const sandbox = await Sandbox.start({ keepsFiles: false });
    sandbox.faults.requestsASecond = REQUESTS_A_SECOND;
    const store = await openStore(storeUrl);
    await upgrade(store, { wordList: WORD_SETTINGS.wordList, log: pino() });
    return new BenchRig(sandbox, store, await openFeatures(store), storeUrl);
  }

  async startBot(settings: Record<string, string> = {}, entry = TRIPLEWORD): Promise<Child> {
    const bot = await Child.start([process.execPath, fileURLToPath(entry), 'start'], 'is ready', {
      DISCORD_TOKEN: this.sandbox.token,
      DISCORD_API_URL: this.sandbox.apiUrl,
      DATABASE_URL: this.storeUrl,
      ...settings,
    });
    this.#bots.push(bot);
    return bot;
  }

  async close(): Promise<void> {
    await Promise.all(this.#bots.map((bot) => bot.kill()));
    await this.sandbox.close();
    await this.store.close();
  }
}

export const channelOf = ({ guildId, id }: Channel): ChannelRef => ({
  guildId: guildId ?? null,
  channelId: id,
});

/** The features with no Discord, on a store that a bot may be using, to read or fill it through their own records. */
export async function openFeatures(store: Store): Promise<Features> {
  const [log, pacer] = [pino(), new Pacer(REQUESTS_A_SECOND)];
  const platform = await createPlatform({
    ...{ store, log, shards: { count: 1, ids: [0] }, time: REAL_TIME, random: () => 0, hasWeb: false },
    lists: await checkWordLists({}, pino({ level: 'warn' })),
    publisher: new Publisher({
      rest: new REST(),
      pacer,
      followUps: new FollowUps(Date.now),
      mayEmbedIn: () => true,
    }),
  });
  const features = createFeatures(platform);
  // So it posts nothing, and takes no turn.
  platform.jobs.stop();
  await platform.engines.close();
  return features;
}

export const hasButton = (message: Message, label: string): boolean =>
  buttonsOf(message).some((button) => button.label === label);

/** Takes a turn as a player would type it. */
export function sendMove(user: User, channel: Channel, board: Board, action: Action): Promise<Answer> {
  if (action.type === 'play')
    return user.command(channel, 'play', { word: makeMove(ENGLISH_TILES, board, action.placement) });
  return user.command(channel, action.type, action.type === 'exchange' ? { tiles: action.tiles } : {});
}

export const confirmsMove = ({ message, followUps }: Answer): boolean =>
  [message, ...followUps].some((each) =>
    /^You (played|exchanged|passed|challenged|accepted)/m.test(each?.content ?? ''),
  );
