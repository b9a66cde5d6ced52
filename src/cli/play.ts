import { Sandbox } from '../sandbox/sandbox.js';
import { runTerminal } from '../sandbox/terminal.js';
import { openStore } from '../store/store.js';
import { loadWordList } from '../lexicon/word-list.js';
import { startBot } from './bot.js';
import { createLog } from './log.js';
import { readSettings } from './settings.js';

/** The real bot, on a stand-in for Discord. Its games last as long as the terminal. */
export async function play(): Promise<void> {
  const words = await loadWordList(readSettings().wordList);
  const store = await openStore('sqlite://:memory:');
  const sandbox = await Sandbox.start();
  const bot = await startBot({
    token: sandbox.token,
    apiUrl: sandbox.apiUrl,
    store,
    words,
    log: createLog('warn'),
  });
  try {
    await runTerminal(sandbox, {
      input: process.stdin,
      output: process.stdout,
      settled: () => bot.settled(),
    });
  } finally {
    await bot.stop();
    await sandbox.close();
    await store.close();
  }
}
