import { z } from 'zod';
import type { WordArchive } from '../../core/lexicon/word-lists.js';
import { RevisionConflict } from './adapter.js';
import type { Collections } from './collections.js';

/**
 * The words of each list that has been used, by its id, so that a game outlives its list's file. A record is written
 * once and is large, so it has no `expire`, which would read it every day.
 */
export function wordArchive(collections: Collections): WordArchive {
  const lists = collections.define({
    name: 'word-lists',
    scope: 'id',
    schema: z.object({ words: z.string() }),
  });
  return {
    find: async (id) => (await lists.get(id))?.words,
    async keep(id, words) {
      try {
        await lists.change(id, () => ({ words }));
      } catch (error) {
        // Another shard's process has just stored the same words.
        if (!(error instanceof RevisionConflict)) throw error;
      }
    },
  };
}
