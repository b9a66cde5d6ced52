import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { REQUESTS_A_SECOND } from '../../src/discord/rest.js';
import { ENGLISH_TILES } from '../../src/languages/en/tiles.js';
import type { Action } from '../../src/rules/act.js';
import type { Board } from '../../src/rules/board.js';
import { makeMove } from '../../src/notation/move.js';
import { Sandbox } from '../../src/sandbox/sandbox.js';
import type { Answer, Channel, Message, User } from '../../src/sandbox/sandbox.js';
import { buttonsOf } from '../../src/sandbox/user.js';
import { openStore } from '../../src/store/store.js';
import type { Store } from '../../src/store/store.js';
import type { ChannelRef } from '../../src/games/table.js';
import { upgrade } from '../../src/games/upgrade.js';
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
    private readonly storeUrl: string,
  ) {}

  static async open(storeUrl: string): Promise<BenchRig> {
    const sandbox = await Sandbox.start({ keepsFiles: false });
    sandbox.faults.requestsASecond = REQUESTS_A_SECOND;
    const store = await openStore(storeUrl);
    await upgrade(store, { wordList: WORD_SETTINGS.wordList, log: pino() });
    return new BenchRig(sandbox, store, storeUrl);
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

export const hasButton = (message: Message, label: string): boolean =>
  buttonsOf(message).some((button) => button.label === label);

/** Takes a turn as a player would type it. */
export function sendMove(user: User, channel: Channel, board: Board, action: Action): Promise<Answer> {
  if (action.type === 'play')
    return user.command(channel, 'play', { word: makeMove(ENGLISH_TILES, board, action.placement) });
  return user.command(channel, action.type, action.type === 'exchange' ? { tiles: action.tiles } : {});
}

export const confirmsMove = ({ message }: Answer): boolean =>
  /^You (played|exchanged|passed|challenged|accepted)/m.test(message?.content ?? '');
