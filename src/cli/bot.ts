import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { commands } from '../../commands/index.js';
import { createClient, logIn } from '../discord/client.js';
import { ChannelHerald } from '../discord/herald.js';
import { inviteLink } from '../discord/permissions.js';
import { registerCommands } from '../discord/registration.js';
import { Router } from '../discord/router.js';
import { prepareSprites } from '../render/board-image.js';
import { Announcer } from '../table/announcer.js';
import { Background } from '../table/background.js';
import { Opponent } from '../table/opponent.js';
import { Steward } from '../table/steward.js';
import type { Store } from '../table/store.js';
import { Tables } from '../table/tables.js';
import { Thinkers } from '../table/thinkers.js';
import { define } from '../words/definitions.js';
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
  const announcer = new Announcer(tables, new ChannelHerald(client.rest, words), background);
  const thinkers = new Thinkers(words.lexicon, log);
  const steward = new Steward({
    tables,
    announcer,
    opponent: new Opponent(tables, thinkers, random),
    background,
  });
  const router = new Router(commands, { tables, announcer, thinkers, words, now }, log);

  tables.on('changed', (table) => steward.follow(table));
  client.on('interactionCreate', (interaction) => background.run('answer', router.route(interaction)));
  client.on('error', (error) => log.error({ err: error }, 'The Discord client failed'));

  async function stop(): Promise<void> {
    client.removeAllListeners('interactionCreate');
    steward.stop();
    await background.settled();
    await Promise.all([client.destroy(), thinkers.close()]);
  }

  try {
    const [ready] = await Promise.all([logIn(client, parts.token), warmUp()]);
    if (await registerCommands(ready, commands, parts.guildId, store.shelf('notes')))
      log.info('Registered the commands');
    for await (const place of tables.places()) await steward.resume(place);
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
