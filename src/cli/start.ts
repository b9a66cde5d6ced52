import { once } from 'node:events';
import { openStore } from '../table/store.js';
import { InputError } from '../words/input-error.js';
import { loadWordList } from '../words/word-list.js';
import { createLog } from './log.js';
import { readSettings } from './settings.js';

export async function start(): Promise<void> {
  const { token, ...settings } = readSettings();
  if (!token) {
    throw new InputError(
      'DISCORD_TOKEN is not set. Put your bot’s token in .env (see .env.example), or run "tripleword play", which needs none.',
    );
  }
  const log = createLog(settings.logLevel);
  const words = await loadWordList(settings.wordList);
  log.info({ name: words.name, words: words.size, skippedLines: words.skippedLines }, 'Read the word list');

  const store = await openStore(settings.databaseUrl);
  try {
    const { startBot } = await import('./bot.js');
    const bot = await startBot({ ...settings, token, store, words, log });
    const stopping = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    console.log(
      `Tripleword is ready.\nInvite it to a server: ${bot.invite}\nIts data is in ${store.location}`,
    );
    await stopping;
    log.info('Stopping');
    await bot.stop();
  } finally {
    await store.close();
  }
}
