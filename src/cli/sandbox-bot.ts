import { checkWordLists } from '../core/lexicon/word-lists.js';
import { openStore } from '../platform/store/store.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import { type Bot, type BotDependencies, startBot } from './bot.js';
import { createLog } from './log.js';
import { readSettings } from './settings.js';

/** Runs the real bot on the stand-in for Discord, with its games in memory, until `use` has finished. */
export async function withSandboxBot(
  { token, apiUrl }: Sandbox,
  web: BotDependencies['web'],
  use: (bot: Bot) => Promise<void>,
): Promise<void> {
  const log = createLog('warn');
  const lists = await checkWordLists(readSettings().wordLists, log);
  const store = await openStore('sqlite://:memory:');
  const bot = await startBot({ token, apiUrl, store, lists, web, log });
  try {
    await use(bot);
  } finally {
    await bot.stop();
    await store.close();
  }
}
