import { expect, test, vi } from 'vitest';
import { SqliteFile } from '../../../src/platform/store/sqlite-file.js';
import { freshSqliteUrl } from '../../support/stores.js';
import { startTestBot } from '../../support/test-bot.js';

test('a move is one write that waits for the disk, and the record of its post is one that does not', async () => {
  const bot = await startTestBot({ storeUrl: await freshSqliteUrl() });
  const [mover] = await bot.seat(['AEINRST', 'DGLOOUV']);
  const transaction = vi.spyOn(SqliteFile.prototype, 'transaction');
  await bot.send(mover, 'play', { word: '8H RETAINS' });
  expect(transaction.mock.calls.map(([, options]) => !!options?.unsynced)).toEqual([false, true]);
});
