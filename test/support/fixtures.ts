import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { upgrade } from '../../src/migrations/upgrade.js';
import { copy } from '../../src/platform/store/copy.js';
import { openStore } from '../../src/platform/store/store.js';
import { scratchFolder } from './scratch.js';
import { freshStoreUrl } from './stores.js';

const urlOf = (path) => new URL(`../fixtures/${path}`, import.meta.url);

export const readFixture = (path) => JSON.parse(readFileSync(urlOf(path), 'utf8'));

/** A copy of a pinned SQLite store, in the kind of store under test. */
export async function copyOfFixture(path) {
  const file = join(scratchFolder(), 'fixture.db');
  copyFileSync(urlOf(path), file);
  const url = await freshStoreUrl();
  await copy(`sqlite://${file}`, url);
  return url;
}

export const UPGRADE_OPTIONS = { wordList: 'club.txt', log: pino({ level: 'silent' }) };

export async function upgraded(url, key?, options = {}) {
  const store = await openStore(url, key);
  await upgrade(store, { ...UPGRADE_OPTIONS, ...options }).finally(() => store.close());
  return url;
}

/** An old table with the fields that format 3 renamed. */
export const inFormat3 = (table) =>
  JSON.parse(
    JSON.stringify(table).replaceAll('"cause":', '"requestId":').replaceAll('"stageId":', '"lobbyOrGameId":'),
  );
