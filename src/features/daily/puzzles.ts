import { createHmac, randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Lexicon } from '../../core/lexicon/graph.js';
import { DAY } from '../../core/rules/durations.js';
import { tiles } from '../../core/rules/schema.js';
import type { Platform } from '../../platform/platform.js';
import { RevisionConflict } from '../../platform/store/adapter.js';
import type { Collection } from '../../platform/store/collection.js';
import { board, scored, scoredPlay } from '../shared-rack/judge.js';
import type { PuzzleDay } from './server-dailies.js';

const secret = z.object({ secret: z.string() });
const puzzle = z.object({ board, rack: tiles, best: scoredPlay });

export type StoredPuzzle = z.infer<typeof puzzle>;

/** A puzzle of release 2 is under its language. */
const puzzleKey = ({ day, language, wordListId }: PuzzleDay): string => `${day}/${wordListId ?? language}`;

/**
 * One puzzle a day for each word list, seeded from a stored secret. The puzzle is stored too, so that a new release
 * does not change it in the course of a day.
 */
export class Puzzles {
  readonly #secrets: Collection<z.infer<typeof secret>>;
  readonly #puzzles: Collection<StoredPuzzle>;

  constructor(private readonly platform: Platform) {
    const { collections } = platform;
    this.#secrets = collections.define({ name: 'secrets', scope: 'name', schema: secret });
    // Yesterday's is kept for its answer.
    this.#puzzles = collections.define({
      name: 'puzzles',
      scope: 'day/list',
      schema: puzzle,
      keepFor: 2 * DAY,
    });
  }

  find(opened: PuzzleDay): Promise<StoredPuzzle | undefined> {
    return this.#puzzles.get(puzzleKey(opened));
  }

  /** Makes the puzzle if nobody has yet. Gives nothing if the lexicon has none to offer. */
  get(opened: PuzzleDay, lexicon: Lexicon): Promise<StoredPuzzle | undefined> {
    const key = puzzleKey(opened);
    return getOrCreate(this.#puzzles, key, async () => {
      const found = await this.platform.engines.puzzle((await this.digest(key)).readInt32BE(), lexicon);
      return found && { ...found, best: scored({ ...found, tileSet: lexicon.tileSet }, found.best) };
    });
  }

  /** A hash that nobody can work out without the secret. */
  async digest(key: string): Promise<Buffer> {
    const stored = await getOrCreate(this.#secrets, 'daily', () =>
      Promise.resolve({ secret: randomBytes(32).toString('base64url') }),
    );
    return createHmac('sha256', stored!.secret).update(key).digest();
  }
}

/** Every shard's process writes these records, so the first to do so wins. */
async function getOrCreate<T extends object>(
  collection: Collection<T>,
  key: string,
  make: () => Promise<T | undefined>,
): Promise<T | undefined> {
  return (
    (await collection.get(key)) ??
    collection
      .change(key, async (before) => before ?? make())
      .catch((error: unknown) => {
        if (error instanceof RevisionConflict) return collection.get(key);
        throw error;
      })
  );
}
