import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import { DAY } from '../../core/rules/durations.js';
import type { Time } from '../jobs/time.js';
import type { UnreadableValue } from './adapter.js';
import type { Namespace, Store } from './store.js';
import { sweep } from './sweep.js';

const KEPT_FOR = 90 * DAY;

/** Copies of the records that could not be read, for an operator to repair. A copy's key is `collection/key/time-id`. */
export class DamagedRecords {
  readonly #copies: Namespace;

  constructor(private readonly dependencies: { store: Store; log: Logger; time: Time }) {
    this.#copies = dependencies.store.namespace('damaged');
  }

  async add(collection: string, key: string, { message, text }: UnreadableValue): Promise<void> {
    const { log, time } = this.dependencies;
    const copy = `${collection}/${key}/${time.now()}-${randomUUID()}`;
    await this.#copies.set(copy, { text });
    log.error({ collection, key, reason: message, copy }, 'Set a damaged record aside');
  }

  /** Deletes the copies of a collection's records under a path, as those may name people too. */
  delete(collection: string, path: string, matches: (key: string) => boolean): Promise<void> {
    return sweep(
      this.#copies.keys(`${collection}/${path}/`),
      (copy) => matches(copy.slice(collection.length + 1)) && this.#copies.delete(copy),
    );
  }

  expire(): Promise<void> {
    const isOld = (copy: string): boolean =>
      parseInt(copy.split('/').at(-1)!) + KEPT_FOR <= this.dependencies.time.now();
    return sweep(this.#copies.keys(), (copy) => isOld(copy) && this.#copies.delete(copy));
  }
}
