// The bot without Discord's limit on requests, which no setting lifts. It runs until it is killed.
import { startBot } from '../../src/cli/bot.js';
import { createLog } from '../../src/cli/log.js';
import { readSettings } from '../../src/cli/settings.js';
import { loadWordList } from '../../src/core/lexicon/word-list.js';
import { openStore } from '../../src/platform/store/store.js';

const { token, apiUrl, databaseUrl, logLevel } = readSettings();
if (!token || !apiUrl) throw new Error('This is for the sandbox alone: run "npm run bench -- scale".');
await startBot({
  token,
  apiUrl,
  store: await openStore(databaseUrl),
  words: await loadWordList('en'),
  log: createLog(logLevel),
  requestsASecond: 100_000,
});
console.log('Tripleword is ready.');
