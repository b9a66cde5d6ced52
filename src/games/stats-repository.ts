import type { Logger } from 'pino';
import { z } from 'zod';
import { withGame } from './statistics.js';
import type { Members } from './statistics.js';
import { endingOf } from '../rules/game.js';
import { view } from '../rules/view.js';
import { parseStored } from './schema.js';
import { Queues } from '../queues.js';
import { UnreadableValue } from '../store/store.js';
import type { Namespace, Store } from '../store/store.js';
import type { GameTable } from './table.js';

const member = z.object({
  name: z.string(),
  games: z.int(),
  wins: z.int(),
  points: z.int(),
  bingos: z.int(),
  ratedGames: z.int(),
  skill: z.object({ mu: z.number(), sigma: z.number() }).optional(),
  bestGame: z.int().optional(),
  bestWord: z.object({ word: z.string(), score: z.int() }).optional(),
});

const page = z.object({
  version: z.literal(1),
  revision: z.int(),
  members: z.record(z.string(), member),
  /** The games that have been counted, and are still on the live shelf. */
  counted: z.array(z.string()),
});

type Page = z.infer<typeof page>;

const BLANK_PAGE: Page = { version: 1, revision: 0, members: {}, counted: [] };

/** Statistics: one record a server, behind its own queue. */
export class StatsRepository {
  readonly #queues = new Queues();
  readonly #namespace: Namespace;

  constructor(
    store: Store,
    private readonly log: Logger,
  ) {
    this.#namespace = store.namespace('statistics');
  }

  async members(guildId: string): Promise<Members> {
    return (await this.#read(guildId)).members;
  }

  /** Counts a game that has a result. Its id is stored with the totals, so that it counts once however often this runs. */
  async count({ channel: { guildId }, game }: GameTable): Promise<void> {
    if (!guildId || (endingOf(game)?.reason ?? 'abandoned') === 'abandoned') return;
    await this.#change(guildId, ({ members, counted }) =>
      counted.includes(game.id)
        ? undefined
        : { members: withGame(members, view(game)), counted: [...counted, game.id] },
    );
  }

  /** Drops the id of a game that has left the live shelf, and so cannot be counted again. */
  async release({ channel: { guildId }, game }: GameTable): Promise<void> {
    if (!guildId) return;
    await this.#change(guildId, ({ counted }) =>
      counted.includes(game.id) ? { counted: counted.filter((id) => id !== game.id) } : undefined,
    );
  }

  async forget(guildId: string, userIds: string[]): Promise<void> {
    await this.#change(guildId, ({ members }) => {
      const others = Object.entries(members).filter(([id]) => !userIds.includes(id));
      return others.length < Object.keys(members).length
        ? { members: Object.fromEntries(others) }
        : undefined;
    });
  }

  discard(guildId: string): Promise<void> {
    return this.#queues.run(guildId, () => this.#namespace.delete(guildId));
  }

  servers(): AsyncIterable<string> {
    return this.#namespace.keys();
  }

  /** A record that cannot be read is left as it is, so that it does not hold up the server's games. */
  async #change(guildId: string, change: (before: Page) => Partial<Page> | undefined): Promise<void> {
    const changing = this.#queues.run(guildId, async () => {
      const before = await this.#read(guildId);
      const changes = change(before);
      if (changes)
        await this.#namespace.set(guildId, { ...before, ...changes, revision: before.revision + 1 });
    });
    await changing.catch((err: unknown) => {
      if (!(err instanceof UnreadableValue)) throw err;
      this.log.error({ err, guildId }, 'Left statistics that cannot be read');
    });
  }

  async #read(guildId: string): Promise<Page> {
    return parseStored(page, guildId, (await this.#namespace.get(guildId)) ?? BLANK_PAGE);
  }
}
