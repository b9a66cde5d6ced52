import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { commands } from '../../commands/index.js';
import { createClient, logIn } from '../discord/client.js';
import { ChannelHerald } from '../discord/herald.js';
import { inviteLink } from '../discord/permissions.js';
import { registerCommands } from '../discord/registration.js';
import { Router } from '../discord/router.js';
import { Announcer } from '../table/announcer.js';
import { Background } from '../table/background.js';
import type { Store } from '../table/store.js';
import { Tables } from '../table/tables.js';
import type { WordList } from '../words/word-list.js';

export interface BotParts {
  token: string;
  apiUrl?: string;
  guildId?: string;
  store: Store;
  words: WordList;
  log: Logger;
  now?: () => number;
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
  const { store, words, log, now = Date.now, random = (limit) => randomInt(limit) } = parts;
  const client = createClient(parts.apiUrl);
  const background = new Background(log);
  const tables = new Tables(store, { now, random, isWord: (word) => words.has(word) });
  const announcer = new Announcer(tables, new ChannelHerald(client.rest, words.name), background);
  const router = new Router(commands, { tables, announcer, words }, log);

  tables.on('changed', (table) => announcer.follow(table));
  client.on('interactionCreate', (interaction) => background.run('answer', router.route(interaction)));
  client.on('error', (error) => log.error({ err: error }, 'The Discord client failed'));

  async function stop(): Promise<void> {
    client.removeAllListeners('interactionCreate');
    await background.settled();
    await client.destroy();
  }

  try {
    const ready = await logIn(client, parts.token);
    if (await registerCommands(ready, commands, parts.guildId, store.shelf('notes')))
      log.info('Registered the commands');
    for await (const place of tables.places()) background.run('resume a game', announcer.catchUp(place));
    return { invite: inviteLink(ready.application.id), settled: () => background.settled(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
