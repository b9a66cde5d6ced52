import pRetry from 'p-retry';
import { z } from 'zod';
import { RevisionConflict, UnreadableValue } from './adapter.js';
import type { Namespace, Store } from './store.js';

export const LEASE_NAMESPACE = 'leases';
const KEY = 'holders';

const holder = z.object({
  id: z.string(),
  name: z.string(),
  shards: z.object({ count: z.int().positive(), ids: z.array(z.int()).readonly() }),
  /** Goes up with each renewal. */
  beat: z.int(),
});
const record = z.object({ revision: z.int(), holders: z.array(holder) });
const BLANK = { revision: 0, holders: [] };

export type Holder = z.infer<typeof holder>;

/** Who holds a lease. It is one record, so that checking for rivals and joining them is one compare-and-set. */
export class LeaseRegistry {
  readonly #namespace: Namespace;
  #lastWritten = 0;

  constructor(store: Store) {
    this.#namespace = store.namespace(LEASE_NAMESPACE);
  }

  /** Stores what `edit` gives, if anything, and says whether it did. `rolledBack` means our last write is gone. */
  change(edit: (holders: Holder[], rolledBack: boolean) => Holder[] | undefined): Promise<boolean> {
    const attempt = async (): Promise<boolean> => {
      const before = await this.#read();
      const holders = edit(before.holders, before.revision < this.#lastWritten);
      if (!holders) return false;
      const revision = before.revision + 1;
      await this.#namespace.set(KEY, { revision, holders });
      this.#lastWritten = revision;
      return true;
    };
    return pRetry(attempt, {
      retries: Infinity,
      minTimeout: 0,
      shouldRetry: ({ error }) => error instanceof RevisionConflict,
    });
  }

  /** A damaged record is wiped, or no process could ever start. Live holders then enter themselves again. */
  async #read(): Promise<z.infer<typeof record>> {
    try {
      return record.parse((await this.#namespace.get(KEY)) ?? BLANK);
    } catch (error) {
      if (!(error instanceof UnreadableValue || error instanceof z.ZodError)) throw error;
      await this.#namespace.delete(KEY);
      return BLANK;
    }
  }
}
