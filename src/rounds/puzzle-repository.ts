import { createHmac, randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { EnginePool } from '../engine/pool.js';
import { Records, sweep } from '../games/records.js';
import { tileSetOf } from '../languages/tile-sets.js';
import type { Lexicon } from '../lexicon/graph.js';
import { Queues } from '../queues.js';
import type { BoardAndRack } from '../rules/legality.js';
import { tiles } from '../rules/schema.js';
import type { Language } from '../rules/tile-set.js';
import { RevisionConflict } from '../store/store.js';
import type { Store } from '../store/store.js';
import type { Day } from './days.js';
import { board, scored, scoredPlay } from './round.js';
import type { ScoredPlay } from './round.js';

const secret = z.object({ secret: z.string() });
const puzzle = z.object({ board, rack: tiles, best: scoredPlay });

export type DailyPuzzle = BoardAndRack & { best: ScoredPlay };

/**
 * One puzzle a day for each language, seeded from a stored secret. The puzzle is stored too, so that a new release
 * or word list does not change it in the course of a day.
 */
export class PuzzleRepository {
  readonly #secrets: Records<z.infer<typeof secret>>;
  readonly #puzzles: Records<z.infer<typeof puzzle>>;
  readonly #queues = new Queues();

  constructor(
    store: Store,
    private readonly engines: EnginePool,
    private readonly log: Logger,
  ) {
    this.#secrets = new Records(store.namespace('secrets'), secret, log);
    this.#puzzles = new Records(store.namespace('puzzles'), puzzle, log);
  }

  async find(day: Day, language: Language): Promise<DailyPuzzle | undefined> {
    const stored = await this.#puzzles.getIfReadable(`${day}/${language}`);
    return stored && { ...stored, tileSet: tileSetOf({ language }) };
  }

  /** Makes the puzzle if nobody has yet. Gives nothing if the word list has none to offer. */
  async get(day: Day, lexicon: Lexicon): Promise<DailyPuzzle | undefined> {
    const { tileSet } = lexicon;
    const key = `${day}/${tileSet.language}`;
    const make = async (): Promise<z.infer<typeof puzzle> | undefined> => {
      const found = await this.engines.puzzle(await this.#seedFor(key), lexicon);
      return found && { ...found, best: scored({ ...found, tileSet }, found.best) };
    };
    const stored = await this.#queues.run(key, () => getOrCreate(this.#puzzles, key, make));
    return stored && { ...stored, tileSet };
  }

  deleteBefore(day: Day): Promise<void> {
    return sweep(
      this.#puzzles.keys(),
      this.log,
      async (key) => parseInt(key) < day && this.#puzzles.delete(key),
    );
  }

  async #seedFor(key: string): Promise<number> {
    const make = (): Promise<z.infer<typeof secret>> =>
      Promise.resolve({ secret: randomBytes(32).toString('base64url') });
    const { secret: stored } = (await getOrCreate(this.#secrets, 'daily', make))!;
    return createHmac('sha256', stored).update(key).digest().readInt32BE();
  }
}

/** Every shard's process writes these records, so the first to do so wins. */
async function getOrCreate<T extends object>(
  records: Records<T>,
  key: string,
  make: () => Promise<T | undefined>,
): Promise<T | undefined> {
  const stored = await records.get(key);
  if (stored) return stored;
  const made = await make();
  return records
    .update(key, (before) => before ?? made)
    .catch((error: unknown) => {
      if (error instanceof RevisionConflict) return records.get(key);
      throw error;
    });
}
