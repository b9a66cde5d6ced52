// The bot without Discord's limit on requests, which no setting lifts. It runs until it is killed.
import { startBot } from '../../src/cli/bot.js';
import { createLog } from '../../src/cli/log.js';
import { readSettings } from '../../src/cli/settings.js';
import { checkWordLists } from '../../src/core/lexicon/word-lists.js';
import { openStore } from '../../src/platform/store/store.js';

const { token, apiUrl, databaseUrl, logLevel } = readSettings();
if (!token || !apiUrl) throw new Error('This is for the sandbox alone: run "npm run bench -- rate".');
const log = createLog(logLevel);
await startBot({
  token,
  apiUrl,
  store: await openStore(databaseUrl),
  lists: await checkWordLists({}, log),
  log,
  requestsASecond: 100_000,
});
console.log('Tripleword is ready.');
