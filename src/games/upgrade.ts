import { z } from 'zod';
import { InputError } from '../input-error.js';
import { SECOND } from '../rules/durations.js';
import { FORMAT_KEY, OWN_NAMESPACE } from '../store/backend.js';
import { Lease } from '../store/lease.js';
import type { LeaseOptions } from '../store/lease.js';
import type { Store } from '../store/store.js';
import { Archive } from './archive.js';
import { MemberIndex } from './member-index.js';
import { sweep } from './records.js';
import { FORMAT, gameTable, header, makeStored, parseStored, parseTable, readNote, table } from './schema.js';
import { totals } from './statistics.js';
import { StatsRepository } from './stats-repository.js';
import type { MemberRecord } from './stats-repository.js';
import { userIdsAt } from './table.js';

/** One shard of one overlaps every process, however they are divided. */
const ALL_SHARDS = { count: 1, ids: [0] };
const RECORDS_AT_A_TIME = 100;
const PROGRESS_INTERVAL = 2 * SECOND;

const formatNote = z.object({ format: z.int(), isComplete: z.boolean() });

const stage1 = z.looseObject({ settings: z.looseObject({}) }).optional();
const table1 = z.object({
  version: z.literal(1),
  revision: z.int(),
  table: z.looseObject({ game: stage1, lobby: stage1 }),
});
const statistics1 = z.object({
  version: z.literal(1),
  members: z.record(z.string(), totals.extend({ name: z.string() })),
  counted: z.array(z.string()),
});

export interface UpgradeOptions extends LeaseOptions {
  /** The name of the operator's word list, which games of format 1 did not record. */
  wordList: string;
}

/**
 * Brings a store to the current format, holding every shard's lease so that no other process runs meanwhile.
 * Call it before taking this process's own lease.
 */
export async function upgrade(store: Store, options: UpgradeOptions): Promise<void> {
  const notes = store.namespace(OWN_NAMESPACE);

  async function isNeeded(): Promise<boolean> {
    const { format = 1, isComplete = false } = (await readNote(notes, FORMAT_KEY, formatNote)) ?? {};
    if (format > FORMAT)
      throw new InputError(
        `${store.location} was written by a newer release. Run that, or restore a backup.`,
      );
    return !isComplete;
  }

  if (!(await isNeeded())) return;
  // Of several processes that start together, one upgrades the store and the rest stop waiting when it has.
  const done = new AbortController();
  const watching = setInterval(
    () =>
      void isNeeded().then(
        (needed) => needed || done.abort(),
        () => {},
      ),
    SECOND / 4,
  );
  const lease = await Lease.acquire(store, ALL_SHARDS, {
    ...options,
    signal: AbortSignal.any([done.signal, options.signal ?? done.signal]),
    mend: 'The store must be upgraded, so stop every process of the older release, or wait for the one that is upgrading it',
  })
    .catch((error: unknown) => {
      if (!done.signal.aborted) throw error;
    })
    .finally(() => clearInterval(watching));
  if (!lease) return;

  const lost = new AbortController();
  void lease.lost.then(() =>
    lost.abort(new InputError('Another process took over the store during its upgrade.')),
  );
  try {
    if (!(await isNeeded())) return;
    await notes.set(FORMAT_KEY, { format: FORMAT, isComplete: false });
    await store.shutOutRelease1();
    await new Migration(store, {
      ...options,
      signal: AbortSignal.any([lost.signal, options.signal ?? lost.signal]),
    }).run();
    await notes.set(FORMAT_KEY, { format: FORMAT, isComplete: true });
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const reason = (cause as Error).message;
    throw new InputError(`The store's upgrade stopped (${reason}). Start again to carry on.`, { cause });
  } finally {
    await lease.release();
  }
}

/**
 * Rewrites format 1 as format 2. Each old record is replaced or deleted only after all that comes of it is stored,
 * and every write can be repeated, so it is safe to kill at any point.
 */
class Migration {
  readonly #index: MemberIndex;
  readonly #archive: Archive;
  readonly #stats: StatsRepository;

  constructor(
    private readonly store: Store,
    private readonly options: UpgradeOptions,
  ) {
    this.#index = new MemberIndex(store, options.log);
    this.#archive = new Archive(store, this.#index, options.log);
    this.#stats = new StatsRepository(store, this.#index, options.log);
  }

  async run(): Promise<void> {
    await this.#each('live', /\//, RECORDS_AT_A_TIME, (key, value) => this.#liveTable(key, value));
    await this.#each('finished', /\//, RECORDS_AT_A_TIME, (key, value) => this.#finishedTable(key, value));
    await this.#each('statistics', /^\d+$/, 10, (guildId, value) => this.#statistics(guildId, value));
  }

  /** Converts the records whose keys are in format 1's form. */
  async #each(
    name: string,
    oldKey: RegExp,
    together: number,
    convert: (key: string, value: unknown) => Promise<void>,
  ): Promise<void> {
    const { log, signal } = this.options;
    const namespace = this.store.namespace(name);
    const keys: string[] = [];
    for await (const key of namespace.keys()) if (oldKey.test(key)) keys.push(key);
    if (keys.length === 0) return;

    let started = 0;
    const report = (): void => log.info(`Upgrading the store: ${started} of ${keys.length} ${name} records`);
    const visit = async (key: string): Promise<void> => {
      signal?.throwIfAborted();
      started++;
      await convert(key, await namespace.get(key));
    };
    report();
    const reporting = setInterval(report, PROGRESS_INTERVAL);
    await sweep(keys, log, visit, together).finally(() => clearInterval(reporting));
    report();
  }

  async #liveTable(key: string, value: unknown): Promise<void> {
    if (header.safeParse(value).success) return;
    const old = parseStored(table1, key, value);
    const converted = parseStored(table, key, this.#convert(old.table));
    await this.#index.add(converted);
    await this.store.namespace('live').set(key, makeStored(converted, old.revision + 1));
  }

  async #finishedTable(key: string, value: unknown): Promise<void> {
    const converted = parseStored(gameTable, key, this.#convert(parseStored(table1, key, value).table));
    await this.#index.add(converted);
    await this.#archive.add(converted);
    await this.store.namespace('finished').delete(key);
  }

  #convert({ place, shown, game, lobby, ...rest }: z.infer<typeof table1>['table']): unknown {
    const withLanguage = (stage: z.infer<typeof stage1>): unknown =>
      stage && { ...stage, settings: { ...stage.settings, language: 'en', wordList: this.options.wordList } };
    return { ...rest, channel: place, posted: shown, game: withLanguage(game), lobby: withLanguage(lobby) };
  }

  async #statistics(guildId: string, value: unknown): Promise<void> {
    const { members, counted } = parseStored(statistics1, guildId, value);
    const stillLive = counted.length > 0 ? await this.#playersOf(guildId, counted) : [];
    const records = Object.entries(members).map(([userId, { name, ...allTime }]): [string, MemberRecord] => {
      const counted = stillLive
        .filter(({ userIds }) => userIds.includes(userId))
        .map(({ gameId }) => ({ gameId }));
      return [userId, { name, languages: { en: { allTime } }, counted }];
    });
    await this.#stats.save(guildId, 'en', records);
    await this.store.namespace('statistics').delete(guildId);
  }

  /** Finds those of a server's counted games that are still live, as they must not be counted again. */
  async #playersOf(guildId: string, gameIds: string[]): Promise<{ gameId: string; userIds: string[] }[]> {
    const live = this.store.namespace('live');
    const found: { gameId: string; userIds: string[] }[] = [];
    await sweep(live.keys(`${guildId}/`), this.options.log, async (key) => {
      const { table } = parseTable(key, await live.get(key));
      if (table.game && gameIds.includes(table.game.id))
        found.push({ gameId: table.game.id, userIds: userIdsAt(table) });
    });
    return found;
  }
}
