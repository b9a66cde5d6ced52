import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { commands } from '../../commands/index.js';
import { createClient, isConnected, logIn } from '../discord/client.js';
import { ChannelHerald } from '../discord/herald.js';
import { inviteLink } from '../discord/permissions.js';
import { registerCommands } from '../discord/registration.js';
import { Router } from '../discord/router.js';
import { prepareSprites } from '../render/board-image.js';
import { REAL_TIME } from '../table/alarms.js';
import type { Time } from '../table/alarms.js';
import { Announcer } from '../table/announcer.js';
import { Background } from '../table/background.js';
import { Ledger } from '../table/ledger.js';
import { Opponent } from '../table/opponent.js';
import { Steward } from '../table/steward.js';
import type { Store } from '../table/store.js';
import { Tables } from '../table/tables.js';
import { Thinkers } from '../table/thinkers.js';
import { HEARTBEAT, Uptime } from '../table/uptime.js';
import { define } from '../words/definitions.js';
import type { WordList } from '../words/word-list.js';

export interface BotParts {
  token: string;
  apiUrl?: string;
  guildId?: string;
  store: Store;
  words: WordList;
  log: Logger;
  time?: Time;
  random?: (limit: number) => number;
}

export interface Bot {
  invite: string;
  /** Resolves when there is nothing left to answer or post. */
  settled(): Promise<void>;
  stop(): Promise<void>;
}

/** Wires the parts together, logs in and picks up the games that were under way. */
export async function startBot(parts: BotParts): Promise<Bot> {
  const { store, words, log, time = REAL_TIME, random = (limit) => randomInt(limit) } = parts;
  const notes = store.shelf('notes');
  const uptime = await Uptime.load(notes, [0], time.now);
  const surroundings = { now: time.now, random, isWord: words.has, outage: () => uptime.outage() };

  const client = createClient(parts.apiUrl);
  const background = new Background(log);
  const ledger = new Ledger(store);
  const tables = new Tables(store, ledger, surroundings);
  const announcer = new Announcer(tables, new ChannelHerald(client.rest, words), background);
  const thinkers = new Thinkers(words.lexicon, log);
  const opponent = new Opponent(tables, thinkers, surroundings);
  const steward = new Steward({ tables, announcer, opponent, background, uptime, time });
  const router = new Router(commands, { tables, announcer, thinkers, ledger, words, now: time.now }, log);

  client.on('interactionCreate', (interaction) => background.run('answer', router.route(interaction)));
  client.on('error', (error) => log.error({ err: error }, 'The Discord client failed'));

  async function beat(): Promise<void> {
    if (isConnected(client)) await uptime.beat(() => steward.resumeAll());
  }

  async function stop(): Promise<void> {
    client.removeAllListeners('interactionCreate');
    steward.stop();
    await background.stop();
    if (!uptime.isDown) await beat().catch(() => undefined);
    await Promise.all([client.destroy(), thinkers.close()]);
  }

  try {
    const [ready] = await Promise.all([logIn(client, parts.token), warmUp()]);
    if (await registerCommands(ready, commands, parts.guildId, notes)) log.info('Registered the commands');
    background.repeat('record a heartbeat', beat, { every: HEARTBEAT });
    return { invite: inviteLink(ready.application.id), settled: () => background.settled(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Pays at start-up what the first moves would otherwise pay. */
async function warmUp(): Promise<void> {
  await define('WORDS');
  prepareSprites();
}
