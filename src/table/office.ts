import type { Logger } from 'pino';
import type { World } from '../rules/act.js';
import type { WordList } from '../words/word-list.js';
import type { Time } from './alarms.js';
import { Announcer } from './announcer.js';
import type { Herald } from './announcer.js';
import type { Background } from './background.js';
import { Forgetting } from './forgetting.js';
import { Ledger } from './ledger.js';
import { Opponent } from './opponent.js';
import { Retention } from './retention.js';
import type { Shards } from './shards.js';
import { Steward } from './steward.js';
import type { Store } from './store.js';
import { Tables } from './tables.js';
import { Thinkers } from './thinkers.js';
import { Uptime } from './uptime.js';

export interface Premises {
  store: Store;
  shards: Shards;
  words: WordList;
  herald: Herald;
  background: Background;
  log: Logger;
  time: Time;
  random: World['random'];
}

/** All that keeps the games of one process going, whatever chat they are played in. */
export interface Office {
  tables: Tables;
  ledger: Ledger;
  announcer: Announcer;
  thinkers: Thinkers;
  opponent: Opponent;
  steward: Steward;
  uptime: Uptime;
  forgetting: Forgetting;
  retention: Retention;
}

export async function openOffice({
  store,
  shards,
  words,
  herald,
  background,
  log,
  time,
  random,
}: Premises): Promise<Office> {
  const uptime = await Uptime.load(store.shelf('notes'), shards.ids, time.now);
  const surroundings = { now: time.now, random, isWord: words.has, outage: () => uptime.outage() };
  const ledger = new Ledger(store, log);
  const tables = new Tables(store, shards, ledger, surroundings);
  const announcer = new Announcer(tables, herald, background);
  const thinkers = new Thinkers(words.lexicon, log);
  const opponent = new Opponent(tables, thinkers, surroundings);
  const holdings = { store, shards, tables, ledger, log };
  return {
    tables,
    ledger,
    announcer,
    thinkers,
    opponent,
    uptime,
    steward: new Steward({ tables, announcer, opponent, background, uptime, time }),
    forgetting: new Forgetting(holdings),
    retention: new Retention(holdings, time.now),
  };
}
